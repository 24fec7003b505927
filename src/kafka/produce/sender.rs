//! A producer for one topic.

use super::{
    limits::Limits,
    receipts::{Fate, Listener, Receipts},
};
use crate::{
    kafka::{
        access::Access,
        connection::{
            CloseInBackground, Connection, QUICK_ANSWER, REQUEST_TIMEOUT, SETTLE_TIMEOUT,
        },
        failure::Failure,
        outage::{self, Outage},
        properties,
    },
    model::{
        error::{Error, Result, input_error},
        error_code::ErrorName,
        record::{Outgoing, Partition, Settings},
    },
    process::signals::StopRequest,
    words::{Message, message},
};
use rdkafka::{
    TopicPartitionList,
    consumer::ConsumerGroupMetadata,
    error::{KafkaResult, RDKafkaErrorCode},
    message::{Header, OwnedHeaders},
    producer::{BaseProducer, BaseRecord, Producer, PurgeConfig},
};
use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

/// librdkafka would keep a student waiting for five minutes.
pub const DELIVERY_TIMEOUT_MS: &str = "30000";
const SHORT_POLL: Duration = Duration::from_millis(1);
/// Fresh metadata makes an idempotent producer ask for its id at once, and not in 500 ms.
const FIRST_NUDGE: Duration = Duration::from_millis(10);
const LAST_NUDGE: Duration = Duration::from_millis(160);
/// How long a silent broker is waited for, once the user has asked to stop.
const LAST_WAIT: Duration = Duration::from_secs(3);

/// A stretch in which records are under way and no answer comes.
struct Silence {
    answered_before: usize,
    since: Instant,
    outage: Option<Outage>,
}

pub struct Sender {
    producer: CloseInBackground<BaseProducer<Receipts>>,
    connection: Connection,
    topic: String,
    transactional_id: String,
    is_idempotent: bool,
    sent: Cell<usize>,
    silence: RefCell<Option<Silence>>,
    stop: StopRequest,
}

impl Sender {
    /// For a lab, whose `required` settings alone say how it behaves.
    pub fn new(
        connection: &Connection,
        topic: &str,
        required: &Settings,
        listener: Option<Listener>,
    ) -> Result<Self> {
        let mut connection = connection.for_lab();
        if required.contains_key("transactional.id") {
            // It must not be longer than the transaction's timeout.
            connection.settings.remove("socket.timeout.ms");
        }
        Self::open(connection, topic, required, listener)
    }

    /// With the user's settings. After `stop`, it no longer waits for a silent broker.
    pub fn for_free_play(
        connection: &Connection,
        topic: &str,
        limits: &Limits,
        stop: StopRequest,
    ) -> Result<Self> {
        let required = limits.producer_settings();
        let mut connection = connection.for_free_play();
        if connection.is_local() {
            // We can see whether our own broker is alive, so it gets all the time that Java gives.
            let timeout = connection.settings.entry("delivery.timeout.ms".into());
            timeout.or_insert_with(|| "120000".into());
        }
        let sender = Self::open(connection, topic, &required, None)?;
        Ok(Self { stop, ..sender })
    }

    fn open(
        connection: Connection,
        topic: &str,
        required: &Settings,
        listener: Option<Listener>,
    ) -> Result<Self> {
        let mut required = properties::with_main_names(required);
        // Whoever says otherwise, we wait for a report on every record.
        required.insert("delivery.report.only.error".into(), "false".into());
        let may_be_idempotent = properties::allows_idempotence(&connection.settings)
            && properties::allows_idempotence(&required);
        // Java's partitioner and Java's idempotence, neither of which is librdkafka's default.
        let defaults = [
            ("partitioner", "murmur2_random"),
            ("enable.idempotence", &may_be_idempotent.to_string()),
            ("delivery.timeout.ms", DELIVERY_TIMEOUT_MS),
        ];
        let producer = connection.client(&defaults, &required, Receipts::new(listener))?;
        let by_the_user = connection.settings.get("enable.idempotence");
        let chosen = required.get("enable.idempotence").or(by_the_user);
        let is_idempotent = chosen.map_or(may_be_idempotent, |it| it.eq_ignore_ascii_case("true"));
        let transactional_id = required.get("transactional.id");
        Ok(Self {
            producer: CloseInBackground::new(producer),
            connection,
            topic: topic.to_owned(),
            transactional_id: transactional_id.cloned().unwrap_or_default(),
            is_idempotent,
            sent: Cell::new(0),
            silence: RefCell::new(None),
            stop: StopRequest::default(),
        })
    }

    fn receipts(&self) -> &Receipts {
        self.producer.context()
    }

    /// With `acks=0` the broker never answers, and a record counts as delivered once it has left.
    pub fn is_acknowledged(&self) -> bool {
        properties::number(&self.connection.settings, "acks") != Some(0)
    }

    /// Queues a record. Without a `partition`, the partitioner chooses.
    pub fn send(&self, record: &Outgoing<'_>, partition: Option<Partition>) -> Result<()> {
        self.send_stamped(record, partition, None)
    }

    /// Without a `timestamp`, in milliseconds since 1970, the record gets the present time.
    pub fn send_stamped(
        &self,
        record: &Outgoing<'_>,
        partition: Option<Partition>,
        timestamp: Option<i64>,
    ) -> Result<()> {
        let index = self.sent.get();
        if index == 0 {
            // Records queued before the producer knows the partitions would scatter one by one.
            self.learn_partitions()?;
        }
        let mut outgoing = BaseRecord::with_opaque_to(&self.topic, index);
        outgoing.timestamp = timestamp;
        outgoing.key = record.key;
        outgoing.payload = record.value;
        outgoing.headers = headers_of(record);
        outgoing.partition = partition.map(|partition| partition.0);
        while let Err((error, unsent)) = self.producer.send(outgoing) {
            if error.rdkafka_error_code() != Some(RDKafkaErrorCode::QueueFull) {
                return Err(self.error(Failure::from(error).code));
            }
            self.poll(SHORT_POLL);
            self.check()?;
            outgoing = unsent;
        }
        self.sent.set(index + 1);
        Ok(())
    }

    /// How many records have been queued.
    pub fn sent(&self) -> usize {
        self.sent.get()
    }

    fn unanswered(&self) -> usize {
        self.sent() - self.receipts().answered()
    }

    /// Takes in the broker's answers for this long.
    pub fn poll(&self, time: Duration) {
        self.producer.poll(time);
    }

    /// Fails if a record has failed, or if no answer can be expected any more.
    pub fn check(&self) -> Result<()> {
        self.endure_silence()?;
        match self.receipts().first_error() {
            Some(code) => Err(self.error(code)),
            None => Ok(()),
        }
    }

    /// Waits until the broker has answered for every record, whatever it said.
    pub fn drain(&self) -> Result<()> {
        let began = Instant::now();
        let mut next_nudge = FIRST_NUDGE;
        while self.unanswered() > 0 {
            self.poll(SHORT_POLL);
            self.endure_silence()?;
            let is_due = next_nudge <= LAST_NUDGE && began.elapsed() > next_nudge;
            if is_due && self.receipts().answered() == 0 {
                let _ = self.fetch_metadata(LAST_NUDGE);
                next_nudge *= 2;
            }
        }
        Ok(())
    }

    /// Returns once every record is in the log.
    pub fn finish(&self) -> Result<()> {
        self.drain()?;
        self.check()
    }

    /// Gives up on whatever is still under way. One fate for each record, in the order of sending.
    pub fn into_fates(self) -> impl Iterator<Item = Fate> {
        if self.unanswered() > 0 {
            self.receipts().note_lost_touch();
            self.producer
                .purge(PurgeConfig::default().queue().inflight());
        }
        while self.unanswered() > 0 {
            self.poll(SHORT_POLL);
        }
        let failures = self.receipts().failures();
        let otherwise = if self.is_acknowledged() {
            Fate::Arrived
        } else {
            Fate::Unknown
        };
        (0..self.sent()).map(move |index| failures.get(&index).copied().unwrap_or(otherwise))
    }

    /// For each poll while records may be under way.
    fn endure_silence(&self) -> Result<()> {
        let answered = self.receipts().answered();
        let mut silence = self.silence.borrow_mut();
        silence.take_if(|silence| silence.answered_before < answered);
        if self.unanswered() == 0 {
            return Ok(());
        }
        let silence = silence.get_or_insert_with(|| Silence {
            answered_before: answered,
            since: Instant::now(),
            outage: None,
        });
        if self.stop.is_made() && silence.since.elapsed() > LAST_WAIT {
            return Err(Error::stopped());
        }
        if silence.since.elapsed() > REQUEST_TIMEOUT {
            let begin = || Outage::begin(&self.connection);
            let outage = silence.outage.get_or_insert_with(begin);
            let verdict = outage.endure(self.producer.client());
            verdict.map_err(|cause| cause.causing(self.cannot_publish()))?;
            silence.since = Instant::now();
        }
        Ok(())
    }

    pub fn learn_partitions(&self) -> Result<()> {
        if self.is_idempotent && self.sent() == 0 {
            self.connect_at_once();
        }
        self.retry(|| self.fetch_metadata(REQUEST_TIMEOUT))
    }

    /// A new client pauses between its bootstrap connection and the next, unless it has a question
    /// for a leader. A late answer may cost that connection, which only idempotence makes harmless.
    fn connect_at_once(&self) {
        let client = self.producer.client();
        let _ = client.fetch_watermarks(&self.topic, 0, QUICK_ANSWER);
    }

    fn retry(&self, request: impl Fn() -> KafkaResult<()>) -> Result<()> {
        let client = self.producer.client();
        outage::retry(&self.connection, client, || self.cannot_publish(), request)
    }

    fn fetch_metadata(&self, timeout: Duration) -> KafkaResult<()> {
        let client = self.producer.client();
        client.fetch_metadata(Some(&self.topic), timeout)?;
        Ok(())
    }

    /// Also aborts whatever an earlier producer with this `transactional.id` left open.
    pub fn init_transactions(&self) -> Result<()> {
        self.learn_partitions()?;
        self.transact(|| self.producer.init_transactions(REQUEST_TIMEOUT))
    }

    pub fn begin(&self) -> Result<()> {
        self.transact(|| self.producer.begin_transaction())
    }

    pub fn commit(&self) -> Result<()> {
        self.transact(|| self.producer.commit_transaction(REQUEST_TIMEOUT))
    }

    /// Commits a group's offsets as part of the transaction, and then the transaction.
    pub(in crate::kafka) fn commit_with_offsets(
        &self,
        offsets: &TopicPartitionList,
        group: &ConsumerGroupMetadata,
    ) -> KafkaResult<()> {
        let producer = &self.producer;
        producer.send_offsets_to_transaction(offsets, group, SETTLE_TIMEOUT)?;
        producer.commit_transaction(SETTLE_TIMEOUT)
    }

    /// The error after which this producer is of no more use.
    pub(in crate::kafka) fn fatal_error(&self) -> Option<RDKafkaErrorCode> {
        self.producer.client().fatal_error().map(|(code, _)| code)
    }

    pub fn abort(&self) -> Result<()> {
        self.transact(|| self.producer.abort_transaction(REQUEST_TIMEOUT))
    }

    /// librdkafka takes up a call that timed out when it is made again.
    fn transact(&self, request: impl Fn() -> KafkaResult<()>) -> Result<()> {
        let outcome = self.retry(request);
        let access = Access::UseTransactionalId(&self.transactional_id);
        outcome.map_err(|error| access.name_in(error, &self.connection))
    }

    fn cannot_publish(&self) -> Message {
        message!(producer_cannot_publish, topic = self.topic)
    }

    fn error(&self, code: RDKafkaErrorCode) -> Error {
        use RDKafkaErrorCode::*;
        // After a fatal error, records fail with codes that only say that there was one.
        let code = self.fatal_error().unwrap_or(code);
        let topic = &self.topic;
        match code {
            // The cluster refuses an id to a producer that may write to no topic at all.
            TopicAuthorizationFailed | ClusterAuthorizationFailed => {
                Access::WriteTopic(topic).denied(&self.connection)
            }
            TransactionalIdAuthorizationFailed => {
                Access::UseTransactionalId(&self.transactional_id).denied(&self.connection)
            }
            MessageSizeTooLarge | MessageBatchTooLarge => input_error!(producer_too_large, topic),
            InvalidRecord => input_error!(producer_invalid_record, topic),
            MessageTimedOut => {
                let text = message!(producer_timed_out).to_string();
                Failure { code, text }.into_error(self.cannot_publish(), &self.connection)
            }
            _ => {
                let text = ErrorName::from(code as i32).to_string();
                Failure { code, text }.into_error(self.cannot_publish(), &self.connection)
            }
        }
    }
}

fn headers_of(record: &Outgoing<'_>) -> Option<OwnedHeaders> {
    if record.headers.is_empty() {
        return None;
    }
    let mut headers = OwnedHeaders::new();
    for &(key, value) in &record.headers {
        headers = headers.insert(Header { key, value });
    }
    Some(headers)
}
