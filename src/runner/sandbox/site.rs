//! Makes the sandbox's topic, and removes it and the groups again, even if it takes the next `play`
//! to do so. Nothing that somebody else made is touched.

use super::names::Names;
use crate::{
    broker::Size,
    kafka::{Cluster, Creation},
    model::{
        cluster::GroupState,
        error::{Result, machine_error},
        estimate::Estimate,
        record::{Offset, Settings, settings},
    },
    runner::{cluster_handle::ClusterHandle, groups},
    words::message,
    workspace::sandbox::{Ledger, Made},
};

const FIRST_PARTITIONS: u16 = 3;
/// So many people may play on one cluster under the same prefix.
const MAX_NAMES_TRIED: u32 = 200;

/// The topic and the groups' names, for as long as they are ours.
pub struct Site<'a> {
    pub handle: &'a ClusterHandle,
    pub names: Names,
    ledger: Ledger,
    cluster_id: String,
}

impl<'a> Site<'a> {
    /// First removes what an earlier `play` has left on this cluster.
    pub fn prepare(handle: &'a ClusterHandle, mut ledger: Ledger) -> Result<Self> {
        let cluster = handle.cluster()?;
        let cluster_id = cluster.id()?;
        if let Some(made) = ledger.on(&cluster_id) {
            let _waiting = handle
                .waits
                .begin(message!(play_wait_leftovers), Estimate::seconds(10));
            remove(handle, made)?;
            ledger.note(&cluster_id, None)?;
        }
        let _waiting = handle
            .waits
            .begin(message!(play_wait_preparing), Estimate::BRIEF);
        for number in 1..=MAX_NAMES_TRIED {
            let names = Names::nth(&cluster.connection.student_prefix, number)?;
            if !are_free(cluster, &names)? {
                continue;
            }
            let mut made = Made {
                topic: names.topic.clone(),
                groups: names.groups().map(Clone::clone).into(),
                topic_id: None,
            };
            ledger.note(&cluster_id, Some(made.clone()))?;
            if create_topic(handle, &names)? != Creation::Created {
                ledger.note(&cluster_id, None)?;
                continue;
            }
            made.topic_id = cluster.topic_id(&names.topic)?;
            ledger.note(&cluster_id, Some(made))?;
            return Ok(Self {
                handle,
                names,
                ledger,
                cluster_id,
            });
        }
        Err(machine_error!(play_no_free_name, tried = MAX_NAMES_TRIED))
    }

    pub fn clear(mut self) -> Result<()> {
        if let Some(made) = self.ledger.on(&self.cluster_id) {
            remove(self.handle, made)?;
        }
        self.ledger.note(&self.cluster_id, None)
    }
}

fn are_free(cluster: &Cluster, names: &Names) -> Result<bool> {
    if cluster.topic_id(&names.topic)?.is_some() {
        return Ok(false);
    }
    for group in names.groups() {
        if cluster.members_of(group)?.state != Some(GroupState::Dead) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn create_topic(handle: &ClusterHandle, names: &Names) -> Result<Creation> {
    let (replicas, settings) = match handle.local().map(|local| local.size) {
        Some(Size::Three) => (Some(3), settings([("min.insync.replicas", "2")])),
        Some(Size::One | Size::Guarded) | None => (None, Settings::new()),
    };
    let cluster = handle.cluster()?;
    cluster.create_topic(&names.topic, Some(FIRST_PARTITIONS), replicas, &settings)
}

fn remove(handle: &ClusterHandle, made: &Made) -> Result<()> {
    let cluster = handle.cluster()?;
    let topic = &made.topic;
    let found = cluster.topic_id(topic)?;
    if made.topic_id.is_none() {
        // Its name was free, and then the run was killed. It had made no group and sent nothing.
        let is_unused = |ends: Vec<Offset>| ends.iter().all(|end| *end == Offset(0));
        if found.is_some() && is_unused(cluster.end_offsets(topic)?) {
            cluster.delete_topic(topic)?;
        }
        return Ok(());
    }
    if found.is_some() && found != made.topic_id {
        // Ours was deleted, and the names have been taken again since.
        return Ok(());
    }
    // The topic goes last, since it keeps the groups' names from being taken.
    for group in &made.groups {
        let view = cluster.describe_group(group)?;
        if view.offsets.iter().all(|row| row.place.topic == **topic) {
            groups::remove(handle, group)?;
        }
    }
    if found.is_some() {
        let _waiting = handle
            .waits
            .begin(message!(play_wait_deleting, topic), Estimate::BRIEF);
        cluster.delete_topic(topic)?;
    }
    Ok(())
}
