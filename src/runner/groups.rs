//! A lab's consumer groups: whose they are, and their committed offsets.

use super::{cluster_handle::ClusterHandle, journal::Journal, mistake::Seen};
use crate::{
    kafka::{Cluster, ResetTarget},
    lab::action::{Action, ResetOffsets, ResetTo},
    model::{
        cluster::{GroupState, Isolation},
        error::{Result, input_error, machine_error},
        estimate::Estimate,
        names::GroupName,
        record::{Offset, TopicPartition, event_id},
    },
    words::{List, Message, message},
};
use std::collections::BTreeMap;

type Offsets = BTreeMap<TopicPartition, Offset>;

/// Notes which cluster the lab is on. Groups of the same names on another cluster are not ours.
pub fn adopt_cluster(cluster: &Cluster, journal: &mut Journal<'_>) -> Result<()> {
    let id = Some(cluster.id()?);
    if id == journal.progress().cluster {
        return Ok(());
    }
    journal.update(|progress| {
        progress.groups.clear();
        progress.topics.retain(|_, ledger| ledger.id.is_some());
        progress.cluster = id;
    })
}

/// Notes a group as this lab's, unless somebody else has one of that name.
pub fn claim(handle: &ClusterHandle, journal: &mut Journal<'_>, group: &GroupName) -> Result<()> {
    if journal.progress().groups.contains(group) {
        return Ok(());
    }
    let _waiting = handle
        .waits
        .begin(message!(groups_wait_for_coordinator), Estimate::BRIEF);
    if handle.cluster()?.members_of(group)?.state != Some(GroupState::Dead) {
        return Err(machine_error!(groups_not_ours, group));
    }
    journal.update(|progress| {
        progress.groups.insert(group.clone());
    })
}

/// [`claim`] sees consumer groups only.
pub fn refuse_foreign_share_group(
    handle: &ClusterHandle,
    journal: &Journal<'_>,
    group: &GroupName,
) -> Result<()> {
    let is_ours = journal.progress().groups.contains(group);
    if !is_ours && handle.cluster()?.describe_share_group(group)?.is_some() {
        return Err(machine_error!(groups_not_ours, group));
    }
    Ok(())
}

pub fn remove(handle: &ClusterHandle, group: &GroupName) -> Result<()> {
    let _waiting = handle
        .waits
        .begin(message!(groups_wait_deleting, group), Estimate::seconds(10));
    handle.cluster()?.delete_group(group)
}

/// Where a `reset_offsets` puts its group.
pub struct Reset<'a> {
    group: &'a GroupName,
    offsets: Offsets,
    /// Of a reset to a record's time, as `--to-datetime` takes it.
    pub time: Option<String>,
}

impl<'a> Reset<'a> {
    pub fn wanted(cluster: &Cluster, reset: &'a ResetOffsets, id_field: &str) -> Result<Self> {
        let mut time = None;
        let target = match &reset.to {
            ResetTo::Earliest => ResetTarget::Earliest,
            ResetTo::Latest => ResetTarget::Latest,
            ResetTo::Offset(offset) => ResetTarget::Offset(Offset((*offset).into())),
            ResetTo::TimeOf(id) => {
                let millis = time_of(cluster, &reset.topic, id, id_field)?;
                let sent = jiff::Timestamp::from_millisecond(millis);
                time = sent.ok().map(|sent| format!("{sent:.3}"));
                ResetTarget::Time(millis)
            }
        };
        let offsets = cluster.reset_targets(&reset.group, &reset.topic, target)?;
        Ok(Self {
            group: &reset.group,
            offsets,
            time,
        })
    }

    pub fn carry_out(&self, cluster: &Cluster) -> Result<()> {
        cluster.commit_for(self.group, &self.offsets)
    }

    pub fn inspect(&self, cluster: &Cluster) -> Result<Seen> {
        let committed = cluster.committed_offsets(self.group)?;
        if self
            .offsets
            .iter()
            .all(|(place, offset)| committed.get(place) == Some(offset))
        {
            Ok(Seen::Done(self.outcome()))
        } else {
            let group = self.group;
            let mut found = committed;
            found.retain(|place, _| self.offsets.contains_key(place));
            let wanted = places(&self.offsets);
            Ok(Seen::NotYet(if found.is_empty() {
                message!(typed_offsets_not_committed, group, wanted)
            } else {
                message!(
                    typed_offsets_not_moved,
                    group,
                    found = places(&found),
                    wanted
                )
            }))
        }
    }

    pub fn outcome(&self) -> Message {
        let places = places(&self.offsets);
        message!(groups_will_go_on_from, group = self.group, places)
    }
}

fn places(offsets: &Offsets) -> Message {
    List::and(offsets.iter().map(|(place, offset)| {
        let partition = place.partition;
        message!(groups_offset_in_partition, offset, partition)
    }))
}

/// The timestamp of the record with this id.
fn time_of(cluster: &Cluster, topic: &str, id: &str, id_field: &str) -> Result<i64> {
    for record in cluster.read(topic, Isolation::default(), &[])? {
        let its_id = record
            .payload
            .value_text()
            .and_then(|value| event_id(value, id_field));
        if let (Some(millis), true) = (record.timestamp.millis(), its_id.as_deref() == Some(id)) {
            return Ok(millis);
        }
    }
    Err(input_error!(groups_no_record_for_time, topic, id))
}

/// Where a reading group stood before the learner typed. A botched read moves it on, and the next
/// try must start there.
pub struct CommitsBefore<'a> {
    group: &'a GroupName,
    offsets: Offsets,
}

impl<'a> CommitsBefore<'a> {
    /// Nothing, unless the action reads as a group.
    pub fn of(cluster: &Cluster, action: &'a Action) -> Result<Option<Self>> {
        let Some(capture) = action.as_capture() else {
            return Ok(None);
        };
        let Some(group) = &capture.group else {
            return Ok(None);
        };
        let mut offsets = cluster.reset_targets(group, &capture.topic, ResetTarget::Earliest)?;
        offsets.extend(cluster.committed_offsets(group)?);
        Ok(Some(Self { group, offsets }))
    }

    /// Kafka refuses while the learner's consumer is still a member, and then nothing is done.
    pub fn restore(self, cluster: &Cluster) -> Result<()> {
        if cluster.members_of(self.group)?.members.is_empty() {
            cluster.commit_for(self.group, &self.offsets)?;
        }
        Ok(())
    }
}
