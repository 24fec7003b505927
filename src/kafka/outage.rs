//! Waits for a cluster that has gone silent, for as long as an answer may still come.

use super::{
    connection::{Condition, Connection, SETTLE_TIMEOUT},
    diagnose,
    failure::{Failure, FailureKind},
    ffi,
};
use crate::{
    model::{
        deadline::Deadline,
        error::{Error, Result, machine_error},
        estimate::Estimate,
        waits::Waiting,
    },
    words::{Message, message},
};
use rdkafka::{ClientContext, client::Client};
use std::time::Duration;

/// We can see that our own broker is alive, so it is worth waiting for longer.
const LOCAL_LIMIT: Duration = Duration::from_secs(120);
/// Long enough for a laptop that has woken to find its network again.
const REMOTE_LIMIT: Duration = Duration::from_secs(45);

/// A lone broker that has missed its heartbeats, as after a laptop's sleep, lists no broker at all
/// for a moment. librdkafka then forgets every address that it had, and never connects again.
pub fn bootstrap_again(client: &Client<impl ClientContext>, connection: &Connection) {
    ffi::add_brokers(client, &connection.bootstrap_server);
}

/// One stretch of silence. Dropping it says that the cluster has answered.
pub struct Outage {
    connection: Connection,
    deadline: Deadline,
    waiting: Waiting,
}

impl Outage {
    pub fn begin(connection: &Connection) -> Self {
        connection.note_outage();
        let limit = if connection.is_local() {
            LOCAL_LIMIT
        } else {
            REMOTE_LIMIT
        };
        let address = &connection.bootstrap_server;
        Self {
            connection: connection.clone(),
            deadline: Deadline::after(limit),
            waiting: connection.waits.begin(
                message!(kafka_wait_for_answer, address),
                Estimate::AtMost(limit),
            ),
        }
    }

    /// For each try that gets no answer. Fails with the cause once there is no point in another.
    pub fn endure(&mut self, client: &Client<impl ClientContext>) -> Result<()> {
        let suspect = match &self.connection.monitor {
            Some(monitor) => match monitor.condition() {
                Condition::Gone(cause) => return Err(cause),
                Condition::Impaired(cause) => {
                    self.waiting.progress(cause.what.clone());
                    cause
                }
                Condition::Running => {
                    machine_error!(kafka_local_stuck, seconds = LOCAL_LIMIT.as_secs())
                }
            },
            None => self.remote_suspect()?,
        };
        if self.deadline.has_passed() {
            return Err(suspect);
        }
        self.deadline.back_off();
        bootstrap_again(client, &self.connection);
        Ok(())
    }

    /// The cluster has answered before, so its address and its settings are not at fault.
    fn remote_suspect(&self) -> Result<Error> {
        if let Err(unreachable) = diagnose::reach(&self.connection)
            && unreachable.is_final()
        {
            return Err(unreachable.into());
        }
        let address = &self.connection.bootstrap_server;
        Ok(machine_error!(
            kafka_remote_silent,
            address,
            seconds = REMOTE_LIMIT.as_secs()
        ))
    }
}

/// Repeats a request that can be made twice without harm, until it is answered or refused.
///
/// `what` says what could not be done, if it comes to that.
pub fn retry<T, E: Into<Failure>>(
    connection: &Connection,
    client: &Client<impl ClientContext>,
    what: impl Fn() -> Message,
    mut request: impl FnMut() -> Result<T, E>,
) -> Result<T> {
    let mut outage: Option<Outage> = None;
    let mut not_ready = Deadline::after(SETTLE_TIMEOUT);
    loop {
        let failure: Failure = match request() {
            Ok(answer) => return Ok(answer),
            Err(error) => error.into(),
        };
        match failure.kind() {
            FailureKind::Silence => {
                let outage = outage.get_or_insert_with(|| Outage::begin(connection));
                outage
                    .endure(client)
                    .map_err(|cause| cause.causing(what()))?;
                not_ready = Deadline::after(SETTLE_TIMEOUT);
            }
            FailureKind::NotReady if !not_ready.has_passed() => not_ready.back_off(),
            FailureKind::NotReady | FailureKind::Refusal => {
                return Err(failure.into_error(what(), connection));
            }
        }
    }
}
