//! A connection with the clients that are worth keeping.

use super::{
    connection::{CloseInBackground, Connection, QUICK_ANSWER, REQUEST_TIMEOUT},
    failure::Failure,
    outage,
    reader::Reader,
};
use crate::{
    model::{
        error::Result,
        record::{NodeId, Offset, settings},
        transactions::MarkerKind,
    },
    words::{Message, message},
};
use rdkafka::{
    admin::{AdminClient, AdminOptions},
    client::DefaultClientContext,
    consumer::BaseConsumer,
    error::RDKafkaErrorCode,
};
use std::{cell::RefCell, time::Duration};

pub(super) type Admin = CloseInBackground<AdminClient<DefaultClientContext>>;
pub(super) type GroupAdmin = CloseInBackground<BaseConsumer>;

/// A commit or an abort that the coordinator has confirmed.
pub(super) struct Ending {
    pub topic_id: Option<String>,
    /// Each partition's end offset just before it.
    pub ends: Vec<Offset>,
    pub kind: MarkerKind,
}

pub struct Cluster {
    pub connection: Connection,
    admin: Admin,
    /// Opened at the first request to a coordinator.
    pub(super) group_admin: RefCell<Option<GroupAdmin>>,
    pub(super) reader: RefCell<Option<Reader>>,
    /// The transactions that our own producers have ended, where no marker can be read.
    pub(super) endings: RefCell<Vec<Ending>>,
}

fn new_admin(connection: &Connection) -> Result<Admin> {
    // End offsets then include open transactions, as in Apache's tools.
    let required = settings([("isolation.level", "read_uncommitted")]);
    let client = connection.client(&[], &required, DefaultClientContext)?;
    Ok(CloseInBackground::new(client))
}

/// For the crate's admin calls. None of those that we make goes through a coordinator.
pub(super) fn admin_options() -> AdminOptions {
    AdminOptions::new()
        .request_timeout(Some(REQUEST_TIMEOUT))
        .operation_timeout(Some(REQUEST_TIMEOUT))
}

impl Cluster {
    pub fn new(connection: Connection) -> Result<Self> {
        let admin = new_admin(&connection)?;
        Ok(Self {
            connection,
            admin,
            group_admin: RefCell::new(None),
            reader: RefCell::new(None),
            endings: RefCell::default(),
        })
    }

    pub(super) fn admin(&self) -> &Admin {
        &self.admin
    }

    /// Repeats a request that can be made twice without harm. `what` says what could not be done.
    pub(super) fn retry<T, E: Into<Failure>>(
        &self,
        what: impl Fn() -> Message,
        request: impl FnMut() -> Result<T, E>,
    ) -> Result<T> {
        outage::retry(&self.connection, self.admin.inner(), what, request)
    }

    pub fn id(&self) -> Result<String> {
        let client = self.admin().inner();
        // librdkafka only waits for metadata that is on its way. If its first request came to
        // nothing, as after a laptop's sleep, it would not make another for minutes.
        let known = || client.fetch_cluster_id(QUICK_ANSWER);
        let ask = || {
            if known().is_none() {
                client.fetch_metadata(None, REQUEST_TIMEOUT)?;
            }
            known().ok_or(Failure::from(RDKafkaErrorCode::OperationTimedOut))
        };
        self.retry(|| message!(kafka_cannot_ask_for_cluster_id), ask)
    }

    /// The brokers that are up and not fenced.
    pub fn nodes(&self) -> Result<Vec<NodeId>> {
        let ask = || {
            let metadata = self.admin().inner().fetch_metadata(None, REQUEST_TIMEOUT)?;
            let nodes: Vec<_> = metadata
                .brokers()
                .iter()
                .map(|broker| NodeId(broker.id()))
                .collect();
            // A broker that has missed its heartbeats lists nobody, not even itself, until the next
            // one.
            if nodes.is_empty() {
                return Err(Failure::from(RDKafkaErrorCode::BrokerNotAvailable));
            }
            Ok(nodes)
        };
        self.retry(|| message!(kafka_cannot_list_brokers), ask)
    }

    pub fn pulse(&self, topic: &str) -> Result<Pulse> {
        Ok(Pulse {
            admin: new_admin(&self.connection)?,
            connection: self.connection.clone(),
            topic: topic.to_owned(),
        })
    }
}

/// The cheapest question that any client may ask, for another thread to time.
pub struct Pulse {
    admin: Admin,
    connection: Connection,
    topic: String,
}

impl Pulse {
    pub fn is_answered_within(&self, limit: Duration) -> bool {
        let client = self.admin.inner();
        let is_answered = client.fetch_metadata(Some(&self.topic), limit).is_ok();
        if !is_answered {
            outage::bootstrap_again(client, &self.connection);
        }
        is_answered
    }
}
