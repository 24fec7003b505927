//! Waits until the brokers know what the controller knows.
//!
//! A request that changes a topic, a setting or an ACL is answered once the controller has stored
//! it in the metadata log. Each broker then applies that log in its own time.

use super::{
    cluster::Cluster,
    connection::{REQUEST_TIMEOUT, SETTLE_TIMEOUT},
    wire::{API_VERSIONS_VERSION, Wire, api_versions_request},
};
use crate::model::{deadline, record::Offset};
use kafka_protocol::{
    messages::{
        DescribeQuorumRequest, TopicName,
        describe_quorum_request::{PartitionData, TopicData},
    },
    protocol::StrBytes,
};

const METADATA_TOPIC: &str = "__cluster_metadata";
const DESCRIBE_QUORUM_VERSION: i16 = 0;

/// How far the brokers are behind the controller.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MetadataLag {
    CaughtUp,
    /// The cluster wants TLS or SASL, does not let us ask, or has a broker that stays behind.
    Unknown,
}

impl Cluster {
    /// Waits for every broker to apply what the metadata log holds at this moment.
    pub fn await_metadata(&self) -> MetadataLag {
        if self.speaks_plain_text() && self.await_each_broker().is_some() {
            MetadataLag::CaughtUp
        } else {
            MetadataLag::Unknown
        }
    }

    fn await_each_broker(&self) -> Option<()> {
        let client = self.admin().inner();
        let metadata = client.fetch_metadata(None, REQUEST_TIMEOUT).ok()?;
        let mut brokers = Vec::new();
        for broker in metadata.brokers() {
            let address = (broker.host(), u16::try_from(broker.port()).ok()?);
            brokers.push(Wire::connect(address, REQUEST_TIMEOUT)?);
        }
        let last_stored = last_stored(brokers.first_mut()?)?;
        for broker in &mut brokers {
            let has_caught_up = || last_applied(broker).map(|it| it >= last_stored).ok_or(());
            if deadline::wait_until(SETTLE_TIMEOUT, has_caught_up) != Ok(true) {
                return None;
            }
        }
        Some(())
    }
}

/// Any broker passes this question on to the active controller.
fn last_stored(broker: &mut Wire) -> Option<Offset> {
    let log = TopicData::default()
        .with_topic_name(TopicName(StrBytes::from_static_str(METADATA_TOPIC)))
        .with_partitions(vec![PartitionData::default()]);
    let request = DescribeQuorumRequest::default().with_topics(vec![log]);
    let reply = broker.ask(&request, DESCRIBE_QUORUM_VERSION)?;
    let quorum = reply.topics.first()?.partitions.first()?;
    (quorum.error_code == 0 && quorum.high_watermark > 0).then(|| Offset(quorum.high_watermark - 1))
}

/// No field has this name, but the epoch of a broker's features is its offset in the metadata log.
fn last_applied(broker: &mut Wire) -> Option<Offset> {
    let reply = broker.ask(&api_versions_request(), API_VERSIONS_VERSION)?;
    let epoch = reply.finalized_features_epoch;
    (reply.error_code == 0 && epoch >= 0).then_some(Offset(epoch))
}
