//! What the requests about a share group have in common.

use crate::{
    kafka::{
        connection::REQUEST_TIMEOUT, failure::Failure, waking::FIND_COORDINATOR_VERSION, wire::Wire,
    },
    model::error_code::ErrorName,
};
use kafka_protocol::{
    messages::{FindCoordinatorRequest, GroupId},
    protocol::{Request, StrBytes},
};
use rdkafka::{error::RDKafkaErrorCode, types::RDKafkaRespErr};

/// That of every share request, since Kafka 4.1.
pub const SHARE_VERSION: i16 = 1;
pub const SILENCE: RDKafkaErrorCode = RDKafkaErrorCode::BrokerTransportFailure;

pub fn text(words: &str) -> StrBytes {
    StrBytes::from_string(words.to_owned())
}

pub fn group_id(group: &str) -> GroupId {
    GroupId(text(group))
}

/// Fails unless a reply's error code is zero.
pub fn require_success(code: i16, said: Option<&StrBytes>) -> Result<(), Failure> {
    if code == 0 {
        return Ok(());
    }
    let known = RDKafkaRespErr::try_from(i32::from(code));
    let name = || ErrorName::from(i32::from(code)).to_string();
    Err(Failure {
        code: known.map_or(RDKafkaErrorCode::Unknown, Into::into),
        text: said.map_or_else(name, |said| said.trim_end_matches('.').to_owned()),
    })
}

pub fn ask_any<R: Request>(
    brokers: &str,
    request: &R,
    version: i16,
) -> Result<R::Response, Failure> {
    let ask = |address: &str| Wire::connect(address.trim(), REQUEST_TIMEOUT)?.ask(request, version);
    Ok(brokers.split(',').find_map(ask).ok_or(SILENCE)?)
}

pub fn connect_to_coordinator(brokers: &str, group: &str) -> Result<Wire, Failure> {
    let request = FindCoordinatorRequest::default().with_key(text(group));
    let found = ask_any(brokers, &request, FIND_COORDINATOR_VERSION)?;
    require_success(found.error_code, None)?;
    let address = (found.host.as_str(), found.port as u16);
    Ok(Wire::connect(address, REQUEST_TIMEOUT).ok_or(SILENCE)?)
}
