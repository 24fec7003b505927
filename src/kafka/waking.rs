//! Has a new broker make its own topics, which it does only when it is first asked for a
//! coordinator.

use super::{connection::REQUEST_TIMEOUT, wire::Wire};
use kafka_protocol::{messages::FindCoordinatorRequest, protocol::StrBytes};

/// The last that asks about one key.
pub(super) const FIND_COORDINATOR_VERSION: i16 = 3;

/// The numbers are the protocol's.
#[derive(Debug, Clone, Copy)]
pub enum Coordinator {
    Group = 0,
    Transaction = 1,
}

/// Asking is enough, whatever the answer. If this fails, the first client does the same.
pub fn wake(broker: &str, coordinator: Coordinator) {
    let request = FindCoordinatorRequest::default()
        .with_key(StrBytes::from_static_str("kafka-lab"))
        .with_key_type(coordinator as i8);
    if let Some(mut wire) = Wire::connect(broker, REQUEST_TIMEOUT) {
        wire.ask(&request, FIND_COORDINATOR_VERSION);
    }
}
