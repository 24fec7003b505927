//! A share group's settings and members, as the broker has them.

use super::requests::{
    SHARE_VERSION, SILENCE, ask_any, connect_to_coordinator, group_id, require_success, text,
};
use crate::{
    kafka::{
        Cluster,
        failure::Failure,
        wire::{API_VERSIONS_VERSION, api_versions_request},
    },
    model::{
        cluster::{GroupView, Member},
        error::Result,
        record::{Partition, Settings, TopicPartition},
    },
    words::message,
};
use kafka_protocol::{
    ResponseError,
    messages::{
        DescribeConfigsRequest, IncrementalAlterConfigsRequest, ShareGroupDescribeRequest,
        describe_configs_request::DescribeConfigsResource,
        incremental_alter_configs_request::{AlterConfigsResource, AlterableConfig},
        share_group_describe_response,
    },
};

const GROUP_RESOURCE: i8 = 32;
const DESCRIBE_CONFIGS_VERSION: i16 = 4;
const ALTER_CONFIGS_VERSION: i16 = 1;
const DELETE: i8 = 1;

fn setting(group: &str, settings: &Settings) -> IncrementalAlterConfigsRequest {
    let change = |(name, value): (&String, &String)| {
        let named = AlterableConfig::default().with_name(text(name));
        named.with_value(Some(text(value)))
    };
    changing(group, settings.iter().map(change).collect())
}

fn changing(group: &str, changes: Vec<AlterableConfig>) -> IncrementalAlterConfigsRequest {
    let resource = AlterConfigsResource::default()
        .with_resource_type(GROUP_RESOURCE)
        .with_resource_name(text(group))
        .with_configs(changes);
    IncrementalAlterConfigsRequest::default().with_resources(vec![resource])
}

impl Cluster {
    /// The feature `share.version`. It is zero where share groups are off, or unheard of.
    pub fn share_version(&self) -> Result<i16> {
        let request = api_versions_request();
        let brokers = &self.connection.bootstrap_server;
        let ask = || ask_any(brokers, &request, API_VERSIONS_VERSION);
        let reply = self.retry(|| message!(share_cannot_ask_for_features), ask)?;
        let mut features = reply.finalized_features.iter();
        let share = features.find(|feature| feature.name.as_str() == "share.version");
        Ok(share.map_or(0, |feature| feature.max_version_level))
    }

    /// With the defaults. A group has settings whether or not it exists.
    pub fn group_settings(&self, group: &str) -> Result<Settings> {
        let resource = DescribeConfigsResource::default()
            .with_resource_type(GROUP_RESOURCE)
            .with_resource_name(text(group))
            .with_configuration_keys(None);
        let request = DescribeConfigsRequest::default().with_resources(vec![resource]);
        let ask = || {
            let brokers = &self.connection.bootstrap_server;
            let mut reply = ask_any(brokers, &request, DESCRIBE_CONFIGS_VERSION)?;
            let result = reply.results.pop().ok_or(SILENCE)?;
            require_success(result.error_code, result.error_message.as_ref())?;
            Ok::<_, Failure>(result.configs)
        };
        let mut settings = Settings::new();
        for entry in self.retry(|| message!(share_cannot_read_settings, group), ask)? {
            let value = entry.value.unwrap_or_default();
            settings.insert(entry.name.to_string(), value.to_string());
        }
        Ok(settings)
    }

    /// The brokers hear of the change a moment later.
    pub fn set_group_settings(&self, group: &str, settings: &Settings) -> Result<()> {
        self.alter_group(group, &setting(group, settings))
    }

    /// Fails if the broker would refuse them, and changes nothing.
    pub fn try_group_settings(&self, group: &str, settings: &Settings) -> Result<()> {
        self.alter_group(group, &setting(group, settings).with_validate_only(true))
    }

    pub fn unset_group_settings(&self, group: &str, settings: &Settings) -> Result<()> {
        let deletion = |name: &String| {
            let named = AlterableConfig::default().with_name(text(name));
            named.with_config_operation(DELETE).with_value(None)
        };
        let request = changing(group, settings.keys().map(deletion).collect());
        self.alter_group(group, &request)
    }

    fn alter_group(&self, group: &str, request: &IncrementalAlterConfigsRequest) -> Result<()> {
        let ask = || {
            let brokers = &self.connection.bootstrap_server;
            let mut reply = ask_any(brokers, request, ALTER_CONFIGS_VERSION)?;
            let result = reply.responses.pop().ok_or(SILENCE)?;
            require_success(result.error_code, result.error_message.as_ref())
        };
        self.retry(|| message!(share_cannot_change_settings, group), ask)
    }

    /// Nothing if there is no share group of that name.
    pub fn describe_share_group(&self, group: &str) -> Result<Option<GroupView>> {
        let request = ShareGroupDescribeRequest::default().with_group_ids(vec![group_id(group)]);
        let ask = || {
            let mut wire = connect_to_coordinator(&self.connection.bootstrap_server, group)?;
            let mut reply = wire.ask(&request, SHARE_VERSION).ok_or(SILENCE)?;
            let described = reply.groups.pop().ok_or(SILENCE)?;
            if described.error_code == ResponseError::GroupIdNotFound.code() {
                return Ok(None);
            }
            require_success(described.error_code, described.error_message.as_ref())?;
            Ok::<_, Failure>(Some(described.members))
        };
        let Some(listed) = self.retry(|| message!(kafka_cannot_describe_group, group), ask)? else {
            return Ok(None);
        };
        let mut members: Vec<_> = listed.iter().map(member).collect();
        members.sort_by(|one, other| one.client_id.cmp(&other.client_id));
        Ok(Some(GroupView {
            group: group.to_owned(),
            member_count: Some(members.len()),
            members,
            ..GroupView::default()
        }))
    }
}

fn member(listed: &share_group_describe_response::Member) -> Member {
    let mut partitions = Vec::new();
    for topic in &listed.assignment.topic_partitions {
        let place = |number: &i32| TopicPartition::new(&topic.topic_name, Partition(*number));
        partitions.extend(topic.partitions.iter().map(place));
    }
    Member {
        id: listed.member_id.to_string(),
        client_id: listed.client_id.to_string(),
        host: listed.client_host.to_string(),
        partition_count: partitions.len(),
        partitions,
    }
}
