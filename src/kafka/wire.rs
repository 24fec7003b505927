//! Sends a request that librdkafka has no call for. It speaks plain text only.

use bytes::Bytes;
use kafka_protocol::{
    messages::{ApiVersionsRequest, RequestHeader, ResponseHeader},
    protocol::{Decodable, Encodable, HeaderVersion, Request, StrBytes},
};
use std::{
    io::{Read, Write},
    net::{TcpStream, ToSocketAddrs},
    time::Duration,
};

const MAX_REPLY_BYTES: u32 = 16 << 20;
/// The first whose answer lists features.
pub const API_VERSIONS_VERSION: i16 = 3;

pub fn api_versions_request() -> ApiVersionsRequest {
    ApiVersionsRequest::default()
        .with_client_software_name(StrBytes::from_static_str(env!("CARGO_PKG_NAME")))
        .with_client_software_version(StrBytes::from_static_str(env!("CARGO_PKG_VERSION")))
}

pub struct Wire {
    stream: TcpStream,
    client_id: StrBytes,
}

impl Wire {
    pub fn connect(broker: impl ToSocketAddrs, timeout: Duration) -> Option<Self> {
        let mut addresses = broker.to_socket_addrs().ok()?;
        let stream = addresses.find_map(|it| TcpStream::connect_timeout(&it, timeout).ok())?;
        stream.set_read_timeout(Some(timeout)).ok()?;
        stream.set_write_timeout(Some(timeout)).ok()?;
        let client_id = StrBytes::from_static_str("kafka-lab");
        Some(Self { stream, client_id })
    }

    pub fn name_client(&mut self, client_id: &str) {
        self.client_id = StrBytes::from_string(client_id.to_owned());
    }

    /// Nothing if the broker gives no answer that can be read.
    pub fn ask<R: Request>(&mut self, request: &R, version: i16) -> Option<R::Response> {
        let header = RequestHeader::default()
            .with_request_api_key(R::KEY)
            .with_request_api_version(version)
            .with_client_id(Some(self.client_id.clone()));
        let mut sent = Vec::new();
        header.encode(&mut sent, R::header_version(version)).ok()?;
        request.encode(&mut sent, version).ok()?;
        let length = (sent.len() as u32).to_be_bytes();
        self.stream.write_all(&[&length, &sent[..]].concat()).ok()?;

        let mut length = [0; 4];
        self.stream.read_exact(&mut length).ok()?;
        let length = Some(u32::from_be_bytes(length)).filter(|it| *it <= MAX_REPLY_BYTES)?;
        let mut reply = vec![0; length as usize];
        self.stream.read_exact(&mut reply).ok()?;
        let mut reply = Bytes::from(reply);
        ResponseHeader::decode(&mut reply, R::Response::header_version(version)).ok()?;
        R::Response::decode(&mut reply, version).ok()
    }
}
