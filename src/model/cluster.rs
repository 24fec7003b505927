//! What a broker says about a group, a topic or a log at one moment.

use super::{
    offsets::OffsetSet,
    record::{NodeId, Offset, Partition, Settings, Stored, TopicPartition},
};
use crate::words::{Argument, ToArgument};
use foldhash::HashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, ops::Range};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum GroupState {
    Empty,
    PreparingRebalance,
    CompletingRebalance,
    Stable,
    Dead,
    Assigning,
    Reconciling,
    /// Between two assignments, in a state that the source does not name.
    #[serde(rename = "rebalancing")]
    Rebalancing,
}

impl GroupState {
    pub const ALL: [Self; 8] = [
        Self::Empty,
        Self::PreparingRebalance,
        Self::CompletingRebalance,
        Self::Stable,
        Self::Dead,
        Self::Assigning,
        Self::Reconciling,
        Self::Rebalancing,
    ];

    /// As Kafka spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "Empty",
            Self::PreparingRebalance => "PreparingRebalance",
            Self::CompletingRebalance => "CompletingRebalance",
            Self::Stable => "Stable",
            Self::Dead => "Dead",
            Self::Assigning => "Assigning",
            Self::Reconciling => "Reconciling",
            Self::Rebalancing => "rebalancing",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|state| state.name().eq_ignore_ascii_case(name))
    }

    pub fn is_rebalancing(self) -> bool {
        !matches!(self, Self::Empty | Self::Stable | Self::Dead)
    }
}

impl ToArgument for GroupState {
    fn to_argument(&self) -> Argument {
        self.name().to_argument()
    }
}

impl fmt::Display for GroupState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: String,
    pub client_id: String,
    pub host: String,
    pub partition_count: usize,
    /// Empty beside a positive count when the source gives counts only.
    pub partitions: Vec<TopicPartition>,
}

/// A group's commit in one partition, beside that partition's start and end offsets.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupOffset {
    #[serde(flatten)]
    pub place: TopicPartition,
    pub committed: Option<Offset>,
    pub start: Option<Offset>,
    pub end: Option<Offset>,
}

impl GroupOffset {
    /// Unknown without a commit, which is not the same as zero.
    pub fn lag(&self) -> Option<i64> {
        Some(self.end?.0.saturating_sub(self.committed?.0))
    }

    /// The same, but nothing can be waiting in an empty partition, where a group never commits.
    pub fn waiting(&self) -> Option<i64> {
        let is_empty = self.end == Some(self.start.unwrap_or(Offset(0)));
        self.lag().or(is_empty.then_some(0))
    }

    /// The commit. That of a partition which has never had a record can only be 0.
    pub fn passed(&self) -> Option<i64> {
        let is_unused = self.end == Some(Offset(0));
        let committed = self.committed.map(|offset| offset.0);
        committed.or(is_unused.then_some(0))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupView {
    pub group: String,
    pub state: Option<GroupState>,
    #[serde(default)]
    pub assignor: String,
    /// Unknown for the offsets table, which leaves idle members out.
    pub member_count: Option<usize>,
    pub members: Vec<Member>,
    pub offsets: Vec<GroupOffset>,
}

impl GroupView {
    /// During a rebalance the broker still shows the previous assignment.
    pub fn is_settled(&self) -> bool {
        !self.state.is_some_and(GroupState::is_rebalancing)
    }

    pub fn owners(&self) -> BTreeMap<&TopicPartition, &Member> {
        self.members
            .iter()
            .flat_map(|member| member.partitions.iter().map(move |place| (place, member)))
            .collect()
    }

    pub fn member(&self, client_id: &str) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.client_id == client_id)
    }

    pub fn offsets_of(&self, place: &TopicPartition) -> Option<&GroupOffset> {
        self.offsets.iter().find(|row| row.place == *place)
    }

    /// For looking up many.
    pub fn offsets_by_place(&self) -> HashMap<&TopicPartition, &GroupOffset> {
        let rows = self.offsets.iter().rev();
        rows.map(|row| (&row.place, row)).collect()
    }

    pub fn has_commits(&self) -> bool {
        self.offsets.iter().any(|row| row.committed.is_some())
    }

    /// Known only if the group has commits, and one in every partition that has records.
    pub fn lag(&self) -> Option<i64> {
        self.total(GroupOffset::waiting)
    }

    /// The sum of the commits. Known only if the group has one in every partition ever used.
    pub fn committed(&self) -> Option<i64> {
        self.total(GroupOffset::passed)
    }

    fn total(&self, of: impl Fn(&GroupOffset) -> Option<i64>) -> Option<i64> {
        if !self.has_commits() {
            return None;
        }
        let mut sum = 0_i64;
        for row in &self.offsets {
            sum = sum.saturating_add(of(row)?);
        }
        Some(sum)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartitionView {
    pub partition: Partition,
    pub leader: Option<NodeId>,
    pub replicas: Vec<NodeId>,
    pub in_sync: Vec<NodeId>,
    pub start: Option<Offset>,
    pub end: Option<Offset>,
}

impl PartitionView {
    /// From the start offset to the end offset, if the view has them.
    pub fn bounds(&self) -> Option<Range<Offset>> {
        Some(self.start?..self.end?)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopicView {
    pub topic: String,
    pub id: String,
    pub partitions: Vec<PartitionView>,
    /// Only those that differ from Kafka's defaults.
    pub settings: Settings,
}

impl TopicView {
    /// The replication factor.
    pub fn replicas(&self) -> usize {
        self.partitions
            .first()
            .map_or(0, |partition| partition.replicas.len())
    }
}

/// Which offsets of one partition hold records. The others hold a transaction marker, or held a
/// record that compaction has removed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogView {
    #[serde(flatten)]
    pub place: TopicPartition,
    pub start: Offset,
    pub end: Offset,
    /// What a `read_uncommitted` consumer gets.
    pub records: OffsetSet,
    /// The same, without the records of aborted and open transactions.
    pub read_committed: OffsetSet,
}

impl LogView {
    /// From two reads of the topic, one at each isolation level, that began after `bounds` were
    /// asked for. Records of other partitions, or outside the bounds, are left out.
    pub fn new(
        place: TopicPartition,
        bounds: Range<Offset>,
        read_uncommitted: &[Stored],
        read_committed: &[Stored],
    ) -> Self {
        let offsets = |records: &[Stored]| {
            records
                .iter()
                .filter(|record| record.partition == place.partition)
                .map(|record| record.offset)
                .filter(|offset| bounds.contains(offset))
                .collect()
        };
        Self {
            start: bounds.start,
            end: bounds.end,
            records: offsets(read_uncommitted),
            read_committed: offsets(read_committed),
            place,
        }
    }
}

/// Which records of transactions a consumer is given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Isolation {
    #[default]
    ReadUncommitted,
    ReadCommitted,
}

impl Isolation {
    /// The value of `isolation.level`.
    pub fn setting(self) -> &'static str {
        match self {
            Self::ReadUncommitted => "read_uncommitted",
            Self::ReadCommitted => "read_committed",
        }
    }
}
