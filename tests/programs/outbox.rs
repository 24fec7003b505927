//! A producer whose delivery reports can be waited for.

use crate::{
    design::Design,
    plumbing::{PATIENCE, Result, config},
};
use rdkafka::{
    ClientContext,
    error::KafkaError,
    producer::{BaseRecord, DeliveryResult, Producer, ProducerContext, ThreadedProducer},
};
use std::{sync::mpsc, time::Duration};

/// A value, and its error if it was not delivered.
type Receipt = (String, Option<KafkaError>);

struct Receipts(mpsc::Sender<Receipt>);

impl ClientContext for Receipts {}

impl ProducerContext for Receipts {
    type DeliveryOpaque = Box<String>;

    fn delivery(&self, result: &DeliveryResult, value: Box<String>) {
        let error = result.as_ref().err().map(|(error, _)| error.clone());
        let _ = self.0.send((*value, error));
    }
}

pub struct Outbox {
    producer: ThreadedProducer<Receipts>,
    receipts: mpsc::Receiver<Receipt>,
}

impl Outbox {
    pub fn new(design: &Design, settings: &[(&str, &str)]) -> Result<Self> {
        let (sender, receipts) = mpsc::channel();
        let producer = config(design, settings).create_with_context(Receipts(sender))?;
        Ok(Self { producer, receipts })
    }

    pub fn await_connection(&self, topic: &str) -> Result {
        let client = self.producer.client();
        client.fetch_metadata(Some(topic), PATIENCE)?;
        Ok(())
    }

    pub fn send(&self, topic: &str, key: Option<&str>, value: &[u8]) -> Result {
        let text = Box::new(String::from_utf8_lossy(value).into_owned());
        let mut record = BaseRecord::with_opaque_to(topic, text).payload(value);
        record.key = key;
        Ok(self.producer.send(record).map_err(|(error, _)| error)?)
    }

    pub fn receipt(&self, limit: Duration) -> Result<Receipt> {
        Ok(self.receipts.recv_timeout(limit)?)
    }
}
