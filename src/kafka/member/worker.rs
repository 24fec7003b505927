//! A member's loop: poll a batch, work through it, commit.

use super::{
    ends::Ends,
    output::{Halt, Output},
    reporter::{Reporter, code_of},
};
use crate::{
    kafka::{
        access::Access,
        connection::Connection,
        ffi,
        offsets::{partition_list, positions},
        reader::FetchedRecord,
    },
    model::{
        error::{Error, Result},
        event::{CommitMode, Position, Report},
        member::{CommitPolicy, MemberOrder, MemberSpec},
        record::{Offset, Partition, Payload, Stored, TopicPartition},
        text,
    },
};
use rdkafka::{
    Message,
    consumer::{self, BaseConsumer, Consumer},
    error::{KafkaError, RDKafkaErrorCode},
    message::BorrowedMessage,
};
use std::{
    collections::{BTreeMap, VecDeque},
    ops::ControlFlow,
    sync::mpsc::Receiver,
    time::Duration,
};

const POLL: Duration = Duration::from_millis(20);
const POLL_WHILE_CLOSING: Duration = Duration::from_millis(2);

type Offsets = BTreeMap<TopicPartition, Offset>;

/// Why a member leaves its loop.
enum Ending {
    Ordered,
    Failed(Error),
    /// Its producer can do no more, and it has said why.
    Refused,
}

type Flow = ControlFlow<Ending>;

pub struct Worker<'a> {
    consumer: BaseConsumer<Reporter>,
    output: Option<Output<'a>>,
    connection: &'a Connection,
    spec: &'a MemberSpec,
    orders: &'a Receiver<MemberOrder>,
    time_per_record: Duration,
    /// It stalls when it has processed this many.
    limit: Option<usize>,
    processed: usize,
    batch: VecDeque<(Position, Payload)>,
    /// The next offset after what has been processed, in each owned partition.
    done: Offsets,
    ends: Ends,
}

impl<'a> Worker<'a> {
    pub fn new(
        consumer: BaseConsumer<Reporter>,
        output: Option<Output<'a>>,
        connection: &'a Connection,
        spec: &'a MemberSpec,
        orders: &'a Receiver<MemberOrder>,
    ) -> Self {
        Self {
            consumer,
            output,
            connection,
            spec,
            orders,
            time_per_record: Duration::from_millis(spec.work_ms),
            limit: spec.limit,
            processed: 0,
            batch: VecDeque::new(),
            done: Offsets::new(),
            ends: Ends::default(),
        }
    }

    pub fn work_until_closed(mut self) -> Result<()> {
        let ending = loop {
            if let Flow::Break(ending) = self.turn() {
                break ending;
            }
        };
        if let Some(output) = self.output.take() {
            output.close();
        }
        match ending {
            Ending::Ordered => {}
            Ending::Failed(error) => return Err(error),
            Ending::Refused => {
                // It leaves the group. Its process stays, as an exit would fail the step.
                drop(self.consumer);
                while self.orders.recv().is_ok_and(|it| it != MemberOrder::Close) {}
                return Ok(());
            }
        }
        if self.spec.commit == CommitPolicy::Async {
            // Hear the answers to the commits under way first, so that the reports are in order.
            while let Some(Err(_)) = self.consumer.poll(POLL * 5) {}
            self.commit_sync(&self.done);
        }
        self.close();
        Ok(())
    }

    /// Dropping the consumer would do the same, but always ends with a poll of 100 ms.
    fn close(&self) {
        if self.consumer.close_queue().is_ok() {
            while !self.consumer.closed() {
                self.consumer.poll(POLL_WHILE_CLOSING);
            }
        }
    }

    fn turn(&mut self) -> Flow {
        while let Ok(order) = self.orders.try_recv() {
            self.obey(order)?;
        }
        // Only now is all that came before an end processed and committed.
        for place in self.ends.take_reached(&self.consumer, self.spec) {
            self.reporter().report(Report::AtEnd(place));
        }
        self.fill_batch()?;
        let mut after_batch = Offsets::new();
        for (at, _) in &self.batch {
            after_batch.insert(at.place.clone(), at.offset.next());
        }
        self.report_polled(&after_batch);
        if self.spec.commit == CommitPolicy::Before {
            self.commit_sync(&after_batch);
        }
        self.process_batch()?;
        match self.spec.commit {
            CommitPolicy::After => self.commit_work(&after_batch)?,
            CommitPolicy::Async => self.commit_async(&after_batch),
            CommitPolicy::Before | CommitPolicy::Auto | CommitPolicy::Manual => {}
        }
        self.stall_at_limit()
    }

    /// Polls until the batch is full or nothing more is waiting.
    fn fill_batch(&mut self) -> Flow {
        while self.batch.len() < self.spec.batch {
            let polled = self.consumer.poll(POLL);
            for place in self.consumer.context().take_revoked() {
                self.batch.retain(|(at, _)| at.place != place);
                self.done.remove(&place);
            }
            match polled {
                Some(Ok(message)) => self.batch.push_back(kept(message)),
                Some(Err(KafkaError::PartitionEOF(partition))) => {
                    self.ends.hear(Partition(partition));
                    break;
                }
                Some(Err(error)) => return self.meet_error(code_of(&error)),
                None => break,
            }
        }
        Flow::Continue(())
    }

    fn report_polled(&self, after_batch: &Offsets) {
        for (place, offset) in after_batch.clone() {
            let mut here = self.batch.iter().filter(|(at, _)| at.place == place);
            let first = here.next().map_or(offset, |(at, _)| at.offset);
            let position = Position { place, offset };
            self.reporter().report(Report::Polled { first, position });
        }
    }

    fn process_batch(&mut self) -> Flow {
        while let Some((at, payload)) = self.batch.pop_front() {
            // The wait is the work. An order cuts it short.
            if let Ok(order) = self.orders.recv_timeout(self.time_per_record) {
                self.obey(order)?;
            }
            self.done.insert(at.place.clone(), at.offset.next());
            let copy = self.output.is_some().then(|| payload.clone());
            self.reporter().report(Report::Processed { at, payload });
            self.processed += 1;
            if let (Some(output), Some(copy)) = (&mut self.output, copy)
                && let Err(halt) = output.write(&copy)
            {
                return self.give_up(halt);
            }
            // After the last record, the commit comes first.
            if !self.batch.is_empty() {
                self.stall_at_limit()?;
            }
        }
        Flow::Continue(())
    }

    fn obey(&mut self, order: MemberOrder) -> Flow {
        match order {
            MemberOrder::Close => return Flow::Break(Ending::Ordered),
            MemberOrder::Stall => return self.stall(),
            MemberOrder::Resume => self.limit = None,
            MemberOrder::Work { ms } => self.time_per_record = Duration::from_millis(ms),
            MemberOrder::Commit => return self.commit_work(&self.done.clone()),
        }
        Flow::Continue(())
    }

    fn stall_at_limit(&mut self) -> Flow {
        if self.limit == Some(self.processed) {
            self.stall()?;
        }
        Flow::Continue(())
    }

    /// No polling from here on, while librdkafka's own thread keeps up the heartbeats.
    fn stall(&mut self) -> Flow {
        for position in positions(&self.consumer.position().unwrap_or_default()) {
            self.reporter().report(Report::Position(position));
        }
        self.reporter().report(Report::Stalled);
        loop {
            let order = self.orders.recv().unwrap_or(MemberOrder::Close);
            self.obey(order)?;
            if order == MemberOrder::Resume {
                return Flow::Continue(());
            }
        }
    }

    /// With a transactional producer, the offsets go into its transaction.
    fn commit_work(&mut self, offsets: &Offsets) -> Flow {
        let transactional = self.output.as_mut().filter(|it| it.is_transactional());
        let (Some(output), false) = (transactional, offsets.is_empty()) else {
            self.commit_sync(offsets);
            return Flow::Continue(());
        };
        let list = partition_list(offsets);
        let outcome = output.commit(&self.consumer, &list);
        let failure = match outcome {
            Ok(()) => None,
            Err(Halt::Refused(code)) => Some(code),
            Err(broken) => return self.give_up(broken),
        };
        self.reporter()
            .report_commit(CommitMode::Sync, &list, failure);
        match failure {
            None => Flow::Continue(()),
            Some(code) => self.give_up(Halt::Refused(code)),
        }
    }

    fn give_up(&self, halt: Halt) -> Flow {
        Flow::Break(match halt {
            Halt::Broken(error) => Ending::Failed(error),
            Halt::Refused(code) => {
                self.reporter().report_error(code);
                Ending::Refused
            }
        })
    }

    fn commit_sync(&self, offsets: &Offsets) {
        if offsets.is_empty() {
            return;
        }
        let list = partition_list(offsets);
        let outcome = self.consumer.commit(&list, consumer::CommitMode::Sync);
        let failure = outcome.as_ref().err().map(code_of);
        self.reporter()
            .report_commit(CommitMode::Sync, &list, failure);
    }

    fn commit_async(&self, offsets: &Offsets) {
        if offsets.is_empty() {
            return;
        }
        let list = partition_list(offsets);
        if let Err(failure) = ffi::commit_and_report(self.consumer.client(), &list) {
            self.reporter()
                .report_commit(CommitMode::Async, &list, Some(failure.code));
        }
    }

    /// A lab may be about an error, so a member carries on, unless it will never be let in.
    fn meet_error(&self, code: RDKafkaErrorCode) -> Flow {
        let fatal = self.consumer.client().fatal_error();
        let code = fatal.map_or(code, |(fatal, _)| fatal);
        let topics = text::join(&self.spec.topics, ", ");
        let access = match code {
            RDKafkaErrorCode::GroupAuthorizationFailed => Access::JoinGroup(&self.spec.group),
            RDKafkaErrorCode::TopicAuthorizationFailed => Access::ReadTopic(&topics),
            _ => {
                self.reporter().report_error(code);
                return Flow::Continue(());
            }
        };
        Flow::Break(Ending::Failed(access.denied(self.connection)))
    }

    fn reporter(&self) -> &Reporter {
        self.consumer.context()
    }
}

/// Copies a record out of librdkafka's buffer.
fn kept(message: BorrowedMessage<'_>) -> (Position, Payload) {
    let place = TopicPartition::new(message.topic(), Partition(message.partition()));
    let Stored {
        offset, payload, ..
    } = Stored::from(&FetchedRecord(message).record());
    (Position { place, offset }, payload)
}
