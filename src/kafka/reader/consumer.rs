//! A consumer of one topic.

use super::{
    fetched::{Fetched, FetchedRecord},
    starts::{Start, StartAt, StartChooser},
};
use crate::{
    kafka::{
        access::Access,
        connection::{CloseInBackground, Connection, REQUEST_TIMEOUT, SETTLE_TIMEOUT},
        failure::{Failure, FailureKind},
        outage::{self, Outage},
    },
    model::{
        cluster::Isolation,
        deadline::Deadline,
        error::{Error, Result},
        record::{Offset, Partition, Settings, Stored, settings},
    },
    words::{Message, message},
};
use rdkafka::{
    TopicPartitionList,
    consumer::{BaseConsumer, Consumer},
    error::{KafkaError, KafkaResult, RDKafkaErrorCode},
};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

/// A reader that has heard nothing for this long asks whether the cluster is still there.
const QUIET: Duration = Duration::from_secs(2);

pub struct Reader {
    pub(super) consumer: CloseInBackground<BaseConsumer<StartChooser>>,
    pub(super) connection: Connection,
    isolation: Isolation,
    pub(super) topic: String,
    group: Option<String>,
    /// The partitions that have been read to their end.
    ended: BTreeSet<Partition>,
    /// What `commit_position` has committed.
    pub(super) committed: BTreeMap<Partition, Offset>,
    quiet_since: Option<Instant>,
    outage: RefCell<Option<Outage>>,
}

fn group_settings(group: &str, start: StartAt) -> Settings {
    let reset = match start {
        StartAt::Beginning => "earliest",
        StartAt::End | StartAt::Offset(_) => "latest",
    };
    settings([("group.id", group), ("auto.offset.reset", reset)])
}

impl Reader {
    /// For a lab. It joins no group, and is given its partitions by `assign`.
    pub(in crate::kafka) fn for_lab(connection: &Connection, isolation: Isolation) -> Result<Self> {
        // It only ever reads to the end, which it learns of when a fetch has waited in vain.
        let required = settings([("fetch.wait.max.ms", "2")]);
        let chooser = StartChooser::default();
        Self::open(connection.for_lab(), isolation, required, chooser)
    }

    /// For a lab. It joins no group, and waits at the broker for what is committed to a topic.
    pub fn following(connection: &Connection, topic: &str, partitions: u16) -> Result<Self> {
        let required = settings([("fetch.wait.max.ms", "250")]);
        let isolation = Isolation::ReadCommitted;
        let chooser = StartChooser::default();
        let mut reader = Self::open(connection.for_lab(), isolation, required, chooser)?;
        let start = |number: u16| (Partition(number.into()), StartAt::Beginning);
        reader.assign(topic, (0..partitions).map(start))?;
        Ok(reader)
    }

    /// It joins no group, is given its partitions by `assign`, and no open transaction stops it.
    pub fn waiting_at_the_broker(connection: &Connection) -> Result<Self> {
        let required = settings([("fetch.wait.max.ms", "250")]);
        let (isolation, chooser) = (Isolation::ReadUncommitted, StartChooser::default());
        Self::open(connection.for_lab(), isolation, required, chooser)
    }

    /// For a lab. `start` applies only to partitions for which the group has no commit.
    pub fn in_group(
        connection: &Connection,
        isolation: Isolation,
        group: &str,
        topic: &str,
        start: StartAt,
    ) -> Result<Self> {
        let required = group_settings(group, start);
        let chooser = StartChooser::default();
        Self::open(connection.for_lab(), isolation, required, chooser)?.join(group, topic)
    }

    /// With the user's settings. It joins no group, and is given its partitions by `assign`.
    pub fn for_free_play(connection: &Connection) -> Result<Self> {
        let connection = connection.for_free_play();
        let chooser = StartChooser::default();
        Self::open(connection, Isolation::default(), Settings::new(), chooser)
    }

    /// Like `in_group`, with the user's settings. It knows its `starts`.
    pub fn for_free_play_in_group(
        connection: &Connection,
        group: &str,
        topic: &str,
        start: StartAt,
    ) -> Result<Self> {
        let required = group_settings(group, start);
        let chooser = StartChooser::new(connection, topic, start);
        let connection = connection.for_free_play();
        Self::open(connection, Isolation::default(), required, chooser)?.join(group, topic)
    }

    fn open(
        connection: Connection,
        isolation: Isolation,
        mut required: Settings,
        chooser: StartChooser,
    ) -> Result<Self> {
        required.extend(settings([
            ("enable.auto.commit", "false"),
            ("enable.partition.eof", "true"),
        ]));
        let unused_group = connection.unused_group();
        let defaults = [
            ("group.id", unused_group.as_str()),
            ("isolation.level", isolation.setting()),
            ("auto.offset.reset", "earliest"),
            ("enable.auto.offset.store", "false"),
            ("fetch.wait.max.ms", "10"),
            ("fetch.queue.backoff.ms", "10"),
            ("fetch.error.backoff.ms", "25"),
        ];
        let consumer = connection.client(&defaults, &required, chooser)?;
        Ok(Self {
            consumer: CloseInBackground::new(consumer),
            connection,
            isolation,
            topic: String::new(),
            group: None,
            ended: BTreeSet::new(),
            committed: BTreeMap::new(),
            quiet_since: None,
            outage: RefCell::new(None),
        })
    }

    fn join(mut self, group: &str, topic: &str) -> Result<Self> {
        self.group = Some(group.to_owned());
        self.topic = topic.to_owned();
        let subscribed = self.consumer.subscribe(&[topic]);
        subscribed.map_err(|error| self.error(error))?;
        Ok(self)
    }

    pub(in crate::kafka) fn isolation(&self) -> Isolation {
        self.isolation
    }

    /// Whether it knows a topic, and so may have stale metadata.
    pub(in crate::kafka) fn is_used(&self) -> bool {
        !self.topic.is_empty()
    }

    /// The end as this reader's isolation level sees it.
    pub(in crate::kafka) fn end_offset(
        &mut self,
        topic: &str,
        partition: Partition,
    ) -> Result<Offset> {
        self.topic = topic.to_owned();
        let ask = || {
            self.consumer
                .fetch_watermarks(topic, partition.0, REQUEST_TIMEOUT)
        };
        let (_, end) = self.retry(|| message!(kafka_cannot_read_offsets, topic), ask)?;
        Ok(Offset(end))
    }

    pub fn assign(
        &mut self,
        topic: &str,
        starts: impl IntoIterator<Item = (Partition, StartAt)>,
    ) -> Result<()> {
        self.topic = topic.to_owned();
        self.quiet_since = None;
        self.ended.clear();
        let mut list = TopicPartitionList::new();
        for (partition, start) in starts {
            let offset = match start {
                StartAt::Beginning => rdkafka::Offset::Beginning,
                StartAt::End => rdkafka::Offset::End,
                StartAt::Offset(offset) => rdkafka::Offset::Offset(offset.0),
            };
            list.add_partition_offset(topic, partition.0, offset)
                .map_err(|error| self.error(error))?;
        }
        // A partition assigned before its leader is known waits 500 ms to ask where it starts.
        self.learn_leaders()?;
        self.consumer
            .assign(&list)
            .map_err(|error| self.error(error))?;
        // Left alone, librdkafka looks up the leaders of assigned partitions once a second.
        self.learn_leaders()
    }

    pub(in crate::kafka) fn unassign(&self) -> Result<()> {
        self.consumer.unassign().map_err(|error| self.error(error))
    }

    fn learn_leaders(&self) -> Result<()> {
        let ask = || self.fetch_metadata(REQUEST_TIMEOUT);
        self.retry(|| self.cannot_read(), ask)
    }

    pub(super) fn retry<T>(
        &self,
        what: impl Fn() -> Message,
        request: impl Fn() -> KafkaResult<T>,
    ) -> Result<T> {
        outage::retry(&self.connection, self.consumer.client(), what, request)
    }

    fn fetch_metadata(&self, timeout: Duration) -> KafkaResult<()> {
        self.consumer.fetch_metadata(Some(&self.topic), timeout)?;
        Ok(())
    }

    /// For each partition that the group has given it. Nothing until it has joined.
    pub fn starts(&self) -> Option<BTreeMap<Partition, Start>> {
        self.consumer.context().chosen().clone()
    }

    pub fn fetch(&mut self, wait: Duration) -> Result<Fetched<'_>> {
        // A poll that may wait reads the clock several times, which is dearer than a record.
        let at_once = self.consumer.poll(Duration::ZERO);
        match at_once.or_else(|| self.consumer.poll(wait)) {
            Some(Ok(message)) => {
                self.quiet_since = None;
                *self.outage.get_mut() = None;
                return Ok(Fetched::Record(FetchedRecord(message)));
            }
            Some(Err(KafkaError::PartitionEOF(partition))) => {
                self.ended.insert(Partition(partition));
                if self.owned()?.is_subset(&self.ended) {
                    return Ok(Fetched::AtEnd);
                }
            }
            Some(Err(error)) => {
                let failure = Failure::from(error);
                if self.is_ended_by(&failure) {
                    return Err(self.error(failure));
                }
            }
            None => {}
        }
        if let Some(error) = self.consumer.context().failure() {
            return Err(error.clone());
        }
        if self.quiet_since.get_or_insert_with(Instant::now).elapsed() > QUIET {
            self.check_on_cluster()?;
            self.quiet_since = None;
        }
        Ok(Fetched::Nothing)
    }

    fn is_ended_by(&self, failure: &Failure) -> bool {
        // librdkafka looks for the coordinator of a group that it will never use.
        if failure.code == RDKafkaErrorCode::GroupAuthorizationFailed {
            return self.group.is_some();
        }
        // One node's failure is no failure of the cluster, and librdkafka tries again by itself.
        failure.kind() == FailureKind::Refusal
    }

    pub(super) fn owned(&self) -> Result<BTreeSet<Partition>> {
        let list = self.consumer.assignment();
        let list = list.map_err(|error| self.error(error))?;
        let entries = list.elements().into_iter();
        Ok(entries.map(|entry| Partition(entry.partition())).collect())
    }

    /// Whether the cluster has stopped answering. `fetch` fails once no answer can be expected.
    pub fn is_in_outage(&self) -> bool {
        self.outage.borrow().is_some()
    }

    /// Tells a topic with nothing new from a cluster that has gone silent.
    fn check_on_cluster(&self) -> Result<()> {
        let mut outage = self.outage.borrow_mut();
        if self.fetch_metadata(QUIET).is_ok() {
            *outage = None;
            return Ok(());
        }
        let outage = outage.get_or_insert_with(|| Outage::begin(&self.connection));
        outage
            .endure(self.consumer.client())
            .map_err(|cause| cause.causing(self.cannot_read()))
    }

    /// Up to `limit` records: each partition's in the order they arrived, lowest partition first.
    pub fn rest(&mut self, limit: usize) -> Result<Vec<Stored>> {
        let mut records = Vec::new();
        if limit > 0 {
            self.read_while(|fetched| {
                records.push(Stored::from(&fetched.record()));
                records.len() < limit
            })?;
        }
        records.sort_by_key(|record| record.partition);
        Ok(records)
    }

    /// Hands over each record, up to the end or until `take` wants no more.
    pub fn read_while(&mut self, mut take: impl FnMut(FetchedRecord<'_>) -> bool) -> Result<()> {
        let mut next_record = Deadline::after(SETTLE_TIMEOUT);
        loop {
            let has_come = match self.fetch(Duration::from_millis(100))? {
                Fetched::Record(fetched) => {
                    if !take(fetched) {
                        break;
                    }
                    true
                }
                Fetched::AtEnd => break,
                Fetched::Nothing => false,
            };
            if has_come || self.is_in_outage() {
                next_record = Deadline::after(SETTLE_TIMEOUT);
            } else if next_record.has_passed() {
                return Err(self.error(RDKafkaErrorCode::OperationTimedOut));
            }
        }
        *self.outage.get_mut() = None;
        Ok(())
    }

    fn cannot_read(&self) -> Message {
        message!(kafka_cannot_read_topic, topic = self.topic)
    }

    pub(super) fn error(&self, failure: impl Into<Failure>) -> Error {
        let mut failure: Failure = failure.into();
        // Under the consumer protocol a refusal is fatal, and the poll says no more than that.
        if let Some((code, text)) = self.consumer.client().fatal_error() {
            failure = Failure { code, text };
        }
        match (failure.code, &self.group) {
            (RDKafkaErrorCode::GroupAuthorizationFailed, Some(group)) => {
                Access::JoinGroup(group).denied(&self.connection)
            }
            (RDKafkaErrorCode::TopicAuthorizationFailed, _) => {
                Access::ReadTopic(&self.topic).denied(&self.connection)
            }
            _ => failure.into_error(self.cannot_read(), &self.connection),
        }
    }
}
