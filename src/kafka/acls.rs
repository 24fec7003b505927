//! Lists and changes the ACLs of the local broker. The rdkafka crate has no calls for that.

use super::{
    cluster::Cluster,
    connection::{REQUEST_TIMEOUT, SETTLE_TIMEOUT},
    wire::Wire,
};
use crate::{
    model::{
        acl::{Acl, Difference, Operation, Pattern, PatternType, Permission, ResourceType},
        deadline,
        error::{Error, Result, machine_error},
    },
    words::message,
};
use kafka_protocol::{
    messages::{
        CreateAclsRequest, DeleteAclsRequest, DescribeAclsRequest,
        create_acls_request::AclCreation,
        delete_acls_request::DeleteAclsFilter,
        describe_acls_response::{AclDescription, DescribeAclsResource},
    },
    protocol::{Request, StrBytes},
};
use rdkafka::{error::RDKafkaErrorCode, types::RDKafkaRespErr};

const VERSION: i16 = 3;
/// In a filter, it matches every value of an enum.
const ANY: i8 = 1;

type Answer<T> = Result<T, RDKafkaErrorCode>;

impl Cluster {
    /// As the broker applies them at this moment.
    pub fn acls(&self) -> Result<Vec<Acl>> {
        let request = DescribeAclsRequest::default()
            .with_resource_type_filter(ANY)
            .with_resource_name_filter(None)
            .with_pattern_type_filter(ANY)
            .with_principal_filter(None)
            .with_host_filter(None)
            .with_operation(ANY)
            .with_permission_type(ANY);
        let ask = || -> Answer<_> {
            let reply = self.ask_plainly(&request)?;
            check(reply.error_code)?;
            let mut acls = Vec::new();
            for resource in &reply.resources {
                for entry in &resource.acls {
                    acls.push(described(resource, entry).ok_or(RDKafkaErrorCode::BadMessage)?);
                }
            }
            acls.sort();
            Ok(acls)
        };
        self.retry(|| message!(acls_cannot_list), ask)
    }

    /// Removes every ACL that is not `wanted`, adds those that are missing, and waits until
    /// the broker applies them.
    pub fn replace_acls(&self, wanted: &[Acl]) -> Result<()> {
        if !self.connection.is_local() {
            return Err(machine_error!(acls_not_ours));
        }
        // An ACL that the broker has yet to hear of would stay.
        self.await_metadata();
        let difference = Difference::exactly(&self.acls()?, wanted);
        if difference.is_empty() {
            return Ok(());
        }
        self.retry(|| message!(acls_cannot_change), || self.mend(&difference))?;
        let have_arrived = deadline::wait_until(SETTLE_TIMEOUT, || {
            Ok::<_, Error>(Difference::exactly(&self.acls()?, wanted).is_empty())
        })?;
        if !have_arrived {
            return Err(machine_error!(acls_not_applied));
        }
        Ok(())
    }

    fn mend(&self, Difference { missing, surplus }: &Difference) -> Answer<()> {
        if !surplus.is_empty() {
            let filters = surplus.iter().map(filter).collect();
            let reply = self.ask_plainly(&DeleteAclsRequest::default().with_filters(filters))?;
            let mut results = reply.filter_results.iter();
            results.try_for_each(|result| check(result.error_code))?;
        }
        if !missing.is_empty() {
            let new = missing.iter().map(creation).collect();
            let reply = self.ask_plainly(&CreateAclsRequest::default().with_creations(new))?;
            let mut results = reply.results.iter();
            results.try_for_each(|result| check(result.error_code))?;
        }
        Ok(())
    }

    fn ask_plainly<R: Request>(&self, request: &R) -> Answer<R::Response> {
        let wire = Wire::connect(&self.connection.bootstrap_server, REQUEST_TIMEOUT);
        let reply = wire.and_then(|mut wire| wire.ask(request, VERSION));
        reply.ok_or(RDKafkaErrorCode::BrokerTransportFailure)
    }
}

fn check(code: i16) -> Answer<()> {
    if code == 0 {
        return Ok(());
    }
    let known = RDKafkaRespErr::try_from(i32::from(code));
    Err(known.map_or(RDKafkaErrorCode::Unknown, Into::into))
}

fn described(resource: &DescribeAclsResource, entry: &AclDescription) -> Option<Acl> {
    Some(Acl {
        pattern: Pattern {
            resource_type: ResourceType::with_code(resource.resource_type)?,
            name: resource.resource_name.to_string(),
            pattern_type: PatternType::with_code(resource.pattern_type)?,
        },
        principal: entry.principal.to_string(),
        host: entry.host.to_string(),
        operation: Operation::with_code(entry.operation)?,
        permission: Permission::with_code(entry.permission_type)?,
    })
}

fn text(text: &str) -> StrBytes {
    StrBytes::from_string(text.to_owned())
}

fn creation(acl: &Acl) -> AclCreation {
    AclCreation::default()
        .with_resource_type(acl.pattern.resource_type.code())
        .with_resource_name(text(&acl.pattern.name))
        .with_resource_pattern_type(acl.pattern.pattern_type.code())
        .with_principal(text(&acl.principal))
        .with_host(text(&acl.host))
        .with_operation(acl.operation.code())
        .with_permission_type(acl.permission.code())
}

/// It matches this ACL and no other.
fn filter(acl: &Acl) -> DeleteAclsFilter {
    DeleteAclsFilter::default()
        .with_resource_type_filter(acl.pattern.resource_type.code())
        .with_resource_name_filter(Some(text(&acl.pattern.name)))
        .with_pattern_type_filter(acl.pattern.pattern_type.code())
        .with_principal_filter(Some(text(&acl.principal)))
        .with_host_filter(Some(text(&acl.host)))
        .with_operation(acl.operation.code())
        .with_permission_type(acl.permission.code())
}
