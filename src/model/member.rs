//! What the runner tells a group member, which is a process of its own.

use super::{
    names::{GroupName, Id, TopicName},
    record::Settings,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The setting by which a member of a classic group names its assignor.
pub const ASSIGNOR: &str = "partition.assignment.strategy";

pub const TRANSACTIONAL_ID: &str = "transactional.id";

/// When a member commits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CommitPolicy {
    /// Synchronously, after processing each batch.
    #[default]
    After,
    /// Synchronously, before processing each batch.
    Before,
    /// Asynchronously after each batch, and synchronously at close.
    Async,
    /// On the client's own timer: `enable.auto.commit=true`.
    Auto,
    /// Only when a `commit` action says so.
    Manual,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct MemberSpec {
    pub name: Id,
    pub group: GroupName,
    pub topics: Vec<TopicName>,
    pub settings: Settings,
    pub commit: CommitPolicy,
    pub batch: usize,
    pub work_ms: u64,
    pub limit: Option<usize>,
    pub output: Option<OutputSpec>,
}

impl MemberSpec {
    /// A static member's.
    pub fn instance_id(&self) -> Option<&str> {
        self.settings.get("group.instance.id").map(String::as_str)
    }
}

/// Where a member copies its records to, and the settings of the producer that does so.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OutputSpec {
    pub topic: TopicName,
    pub settings: Settings,
}

impl OutputSpec {
    pub fn transactional_id(&self) -> Option<&String> {
        self.settings.get(TRANSACTIONAL_ID)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemberOrder {
    Stall,
    Resume,
    Work { ms: u64 },
    Commit,
    Close,
}
