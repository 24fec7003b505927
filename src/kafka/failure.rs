//! What librdkafka reported, from either of its interfaces, and whether trying again can help.

use super::connection::{Condition, Connection};
use crate::{
    model::{deadline, error::Error},
    words::{Message, message},
};
use rdkafka::error::{KafkaError, RDKafkaErrorCode};
use std::{convert::Infallible, time::Duration};

/// A broker's connections break a moment before its keeper sees that it has died.
const DEATH_IS_NOTICED: Duration = Duration::from_secs(5);

#[derive(Debug, Clone)]
pub struct Failure {
    pub code: RDKafkaErrorCode,
    /// In librdkafka's or the broker's words.
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FailureKind {
    /// No answer came.
    Silence,
    /// The cluster answered that a leader or a coordinator is not ready yet.
    NotReady,
    /// Asking again would get the same answer.
    Refusal,
}

impl From<RDKafkaErrorCode> for Failure {
    fn from(code: RDKafkaErrorCode) -> Self {
        Self {
            code,
            text: code.to_string(),
        }
    }
}

impl From<KafkaError> for Failure {
    fn from(error: KafkaError) -> Self {
        match error {
            KafkaError::AdminOp(code) => code.into(),
            other => Self {
                code: other.rdkafka_error_code().unwrap_or(RDKafkaErrorCode::Fail),
                text: other.to_string(),
            },
        }
    }
}

impl Failure {
    pub fn kind(&self) -> FailureKind {
        use RDKafkaErrorCode::*;
        match self.code {
            OperationTimedOut
            | BrokerTransportFailure
            | AllBrokersDown
            | MessageTimedOut
            | Resolve
            | Authentication
            | SSL
            | RequestTimedOut
            | TimedOutQueue
            | Partial
            | NetworkException
            | KafkaStorageError => FailureKind::Silence,
            NotLeaderForPartition
            | LeaderNotAvailable
            | OffsetNotAvailable
            | BrokerNotAvailable
            | ReplicaNotAvailable
            | FencedLeaderEpoch
            | UnknownLeaderEpoch
            | NotCoordinator
            | CoordinatorNotAvailable
            | CoordinatorLoadInProgress
            | WaitingForCoordinator
            | NotController
            | DestroyBroker => FailureKind::NotReady,
            _ => FailureKind::Refusal,
        }
    }

    fn local_cause(&self, connection: &Connection) -> Option<Error> {
        use RDKafkaErrorCode::{AllBrokersDown, BrokerTransportFailure, NetworkException};
        let monitor = connection.monitor.as_ref()?;
        let patience = match self.code {
            BrokerTransportFailure | AllBrokersDown | NetworkException => DEATH_IS_NOTICED,
            _ => Duration::ZERO,
        };
        let Ok(cause) = deadline::poll(patience, || match monitor.condition() {
            Condition::Impaired(cause) | Condition::Gone(cause) => Ok(Some(cause)),
            Condition::Running => Ok::<_, Infallible>(None),
        });
        cause
    }

    /// `what` says what could not be done. If the local cluster's state explains it, that is the
    /// cause.
    pub fn into_error(self, what: Message, connection: &Connection) -> Error {
        use RDKafkaErrorCode::*;
        if self.kind() != FailureKind::Refusal
            && let Some(cause) = self.local_cause(connection)
        {
            return cause.causing(what);
        }
        let what = message!(
            error_with_cause,
            what,
            cause = connection.redacted(&self.text)
        );
        match self.code {
            TopicAuthorizationFailed
            | GroupAuthorizationFailed
            | ClusterAuthorizationFailed
            | TransactionalIdAuthorizationFailed => {
                Error::machine(what, message!(kafka_remedy_ask_for_permission))
            }
            InvalidConfig
            | InvalidPartitions
            | InvalidReplicationFactor
            | InvalidTopic
            | InvalidRequest
            | InvalidArgument
            | PolicyViolation => Error::input(what, message!(kafka_remedy_change_the_request)),
            UnknownTopicOrPartition | UnknownTopic => {
                Error::input(what, message!(kafka_remedy_list_topics))
            }
            _ => Error::machine(what, message!(kafka_remedy_try_again)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        kafka::connection::BrokerMonitor,
        model::{error::machine_error, record::Settings},
    };
    use std::sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    };

    /// It knows of the death only when it is asked again.
    #[derive(Default)]
    struct LateKeeper(AtomicBool);

    impl BrokerMonitor for LateKeeper {
        fn condition(&self) -> Condition {
            match self.0.swap(true, Ordering::Relaxed) {
                false => Condition::Running,
                true => Condition::Gone(machine_error!(broker_keeper_killed)),
            }
        }
    }

    #[test]
    fn a_broken_connection_is_put_down_to_a_death_that_is_noticed_after_it() {
        let mut connection = Connection::new(String::new(), Settings::new());
        connection.monitor = Some(Arc::new(LateKeeper::default()));
        let failure = Failure::from(RDKafkaErrorCode::BrokerTransportFailure);
        let error = failure.into_error(Message::verbatim("cannot fetch"), &connection);
        assert_eq!(error.remedy.id(), "broker_keeper_killed");
    }
}
