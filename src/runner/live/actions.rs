//! Acts on a scene's members and producers.

use super::{
    clients::Transactional, feed::RunningFeed, member_process::MemberProcess, recording::Recording,
    timers::Timer, waiter::Waiter,
};
use crate::{
    kafka::produce::Sender,
    lab::action::{Ending, Feed, Transaction, Watch},
    model::{
        error::{Result, input_error, machine_error},
        estimate::Estimate,
        event::Deed,
        member::{MemberOrder, MemberSpec},
        names::Id,
        transactions::MarkerKind,
        waits::LivePicture,
    },
    process::Signal,
    words::{Message, message},
};
use std::collections::BTreeMap;

pub struct Live<'r> {
    /// Most actions end by waiting for their effect.
    pub waiter: Waiter<'r>,
}

impl Live<'_> {
    pub fn watch(&mut self, watch: &Watch, picture: Option<LivePicture>) -> Result<()> {
        let Waiter {
            clients, cluster, ..
        } = &mut self.waiter;
        // What the clients said while the learner was reading is not part of this step.
        clients.hear_clients();
        clients.recording = Some(Recording::new(watch, picture));
        clients.look(cluster, None)
    }

    pub fn start(&mut self, spec: MemberSpec) -> Result<()> {
        let name = spec.name.clone();
        self.waiter.clients.record_deed(&name, Deed::Started);
        let process = MemberProcess::start(&self.waiter.cluster.connection, spec)?;
        self.waiter.clients.members.insert(name, process);
        Ok(())
    }

    /// Closes a member, or ends a feed.
    pub fn stop(&mut self, client: &Id) -> Result<()> {
        if let Some(feed) = self.waiter.clients.feeds.get(client) {
            feed.ask_to_stop();
            return self.finish_feed(client);
        }
        self.waiter.clients.record_deed(client, Deed::Stopped);
        let spec = &self.waiter.clients.member(client)?.spec;
        // A static member closes without leaving its group.
        if spec.instance_id().is_some() {
            self.set_going(Timer::SESSION, client)?;
        }
        self.end_member(client, |process| process.order(MemberOrder::Close))
    }

    pub fn kill(&mut self, member: &Id) -> Result<()> {
        self.waiter.clients.record_deed(member, Deed::Killed);
        self.set_going(Timer::SESSION, member)?;
        self.end_member(member, |process| process.signal(Signal::Kill))
    }

    fn set_going(&mut self, timer: Timer, member: &Id) -> Result<()> {
        let clients = &mut self.waiter.clients;
        let spec = &clients.member(member)?.spec;
        // Nobody sits through the default poll interval, so a lab that leaves it waits for less.
        let length = timer.if_set(spec).unwrap_or(Timer::SESSION.of(spec));
        clients.timers.set(length);
        Ok(())
    }

    fn end_member(&mut self, member: &Id, end: impl FnOnce(&mut MemberProcess)) -> Result<()> {
        // Off the list first, so that its exit is not taken for a failure.
        let removed = self.waiter.clients.members.remove(member);
        let mut process = removed.ok_or_else(|| input_error!(live_no_such_member, member))?;
        end(&mut process);
        self.waiter
            .until(message!(wait_for_exit, member), None, |_| {
                Ok(process.has_exited())
            })?;
        self.waiter.clients.record(process.new_events());
        Ok(())
    }

    pub fn stall(&mut self, member: &Id) -> Result<()> {
        self.waiter.clients.record_deed(member, Deed::Stalled);
        self.set_going(Timer::POLL_INTERVAL, member)?;
        self.waiter
            .clients
            .member(member)?
            .order(MemberOrder::Stall);
        self.waiter
            .until(message!(wait_for_stall, member), None, |clients| {
                Ok(clients.member(member)?.tally.is_stalled)
            })
    }

    pub fn freeze(&mut self, member: &Id) -> Result<()> {
        self.waiter.clients.member(member)?.signal(Signal::Freeze);
        self.waiter.clients.record_deed(member, Deed::Frozen);
        self.set_going(Timer::SESSION, member)
    }

    pub fn resume(&mut self, member: &Id) -> Result<()> {
        self.waiter.clients.record_deed(member, Deed::Resumed);
        let process = self.waiter.clients.member(member)?;
        process.order(MemberOrder::Resume);
        process.tally.is_stalled = false;
        process.signal(Signal::Wake);
        Ok(())
    }

    pub fn set_pace(&mut self, member: &Id, work_ms: u64) -> Result<()> {
        self.waiter.clients.record_deed(member, Deed::Paced);
        let process = self.waiter.clients.member(member)?;
        process.order(MemberOrder::Work { ms: work_ms });
        process.spec.work_ms = work_ms;
        Ok(())
    }

    pub fn commit(&mut self, member: &Id) -> Result<()> {
        let process = self.waiter.clients.member(member)?;
        let before = process.tally.commits;
        process.order(MemberOrder::Commit);
        self.waiter
            .until(message!(wait_for_commit, member), None, |clients| {
                Ok(clients.member(member)?.tally.commits > before)
            })
    }

    /// `as_before` is how many records the feed sent when it was first played. Returns what
    /// came of a lost acknowledgement.
    pub fn feed(&mut self, feed: &Feed, as_before: Option<u32>) -> Result<Option<Message>> {
        let running = RunningFeed::start(&self.waiter.cluster.connection, feed, as_before)?;
        let link = running.link.clone();
        let interval = running.interval;
        self.waiter.clients.feeds.insert(feed.name.clone(), running);
        if let Some(count) = feed.count {
            self.waiter.workload = interval.saturating_mul(count);
            self.finish_feed(&feed.name)?;
        }
        // Without the fault, a step's evidence would prove nothing.
        let never_came = || machine_error!(lost_ack_never_came, name = feed.name);
        link.map(|link| link.outcome().ok_or_else(never_came))
            .transpose()
    }

    fn finish_feed(&mut self, name: &Id) -> Result<()> {
        self.waiter
            .until(message!(wait_for_every_write), None, |clients| {
                clients
                    .feeds
                    .get_mut(name)
                    .map_or(Ok(true), RunningFeed::is_over)
            })?;
        let clients = &mut self.waiter.clients;
        clients.hear_clients();
        if let Some(feed) = clients.feeds.remove(name) {
            clients.ended_feeds.insert(name.clone(), feed.answered);
        }
        Ok(())
    }

    /// Ends the feeds that still run. Returns how many records each feed of the step has sent.
    pub fn end_feeds(&mut self) -> Result<BTreeMap<Id, u32>> {
        let running: Vec<Id> = self.waiter.clients.feeds.keys().cloned().collect();
        for name in running {
            self.stop(&name)?;
        }
        Ok(std::mem::take(&mut self.waiter.clients.ended_feeds))
    }

    pub fn transact(&mut self, transaction: &Transaction) -> Result<Message> {
        let topic = &transaction.topic;
        let cluster = self.waiter.cluster;
        let _waiting = self
            .waiter
            .handle
            .waits
            .begin(message!(wait_for_transaction_coordinator), Estimate::BRIEF);
        let mut producer = self.transactional_producer(transaction)?;
        let sender = &producer.sender;
        if !producer.has_open_transaction {
            sender.begin()?;
        }
        for record in &transaction.records {
            sender.send(&record.outgoing(), None)?;
        }
        sender.finish()?;
        let records = transaction.records.len();
        let outcome = match transaction.end {
            Ending::Commit => cluster
                .end_transaction(topic, MarkerKind::Commit, || sender.commit())
                .map(|()| message!(live_transaction_committed, records))?,
            Ending::Abort => cluster
                .end_transaction(topic, MarkerKind::Abort, || sender.abort())
                .map(|()| message!(live_transaction_aborted, records))?,
            Ending::Open => message!(live_transaction_left_open, records),
        };
        producer.has_open_transaction = transaction.end == Ending::Open;
        self.waiter
            .clients
            .transactions
            .insert(topic.clone(), producer);
        if transaction.end != Ending::Open {
            // The coordinator answers first and writes the markers afterwards.
            self.waiter.until(message!(wait_for_marker), None, |_| {
                cluster.has_no_open_transaction(topic)
            })?;
        }
        Ok(outcome)
    }

    /// The scene's producer for this topic, or a new one.
    fn transactional_producer(&mut self, transaction: &Transaction) -> Result<Transactional> {
        let topic = &transaction.topic;
        if let Some(kept) = self.waiter.clients.transactions.remove(topic) {
            return Ok(kept);
        }
        let required = transaction.client_settings();
        let sender = Sender::new(&self.waiter.cluster.connection, topic, &required, None)?;
        sender.init_transactions()?;
        Ok(Transactional {
            sender,
            has_open_transaction: false,
        })
    }
}
