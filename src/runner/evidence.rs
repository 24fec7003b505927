//! Saves what the broker holds, as Apache's tools would print it.

use super::{cluster_handle::ClusterHandle, outputs::Outputs};
use crate::{
    evidence::tables,
    kafka::{
        Cluster, MAX_LAB_RECORDS,
        reader::{Reader, StartAt},
    },
    lab::action::{Capture, Observe, View},
    model::{
        cluster::GroupState,
        error::{Result, machine_error},
        estimate::Estimate,
        formatter::Formatter,
        names::GroupName,
        record::Stored,
    },
    words::{Message, message},
};

pub struct Saver<'a> {
    pub handle: &'a ClusterHandle,
    pub outputs: Outputs<'a>,
}

impl Saver<'_> {
    pub fn capture(&self, capture: &Capture) -> Result<Message> {
        let save = |records: &[Stored]| {
            let printed = Formatter::for_captures().render(records.iter().map(Stored::received));
            self.outputs.save(&capture.into, &printed)
        };
        let records = match &capture.group {
            Some(group) => self.read_as_group(capture, group, save)?,
            None => {
                let isolation = capture.isolation.unwrap_or_default();
                let records = self
                    .handle
                    .cluster()?
                    .read(&capture.topic, isolation, &[])?;
                save(&records)?;
                records
            }
        };
        Ok(message!(
            evidence_saved_records,
            records = records.len(),
            file = capture.into
        ))
    }

    /// Of a read, only a group's commits have to be made again.
    pub fn replay_capture(&self, capture: &Capture) -> Result<()> {
        if let Some(group) = &capture.group {
            self.read_as_group(capture, group, |_| Ok(()))?;
        }
        Ok(())
    }

    /// Commits only what `keep` has kept.
    fn read_as_group(
        &self,
        capture: &Capture,
        group: &GroupName,
        keep: impl Fn(&[Stored]) -> Result<()>,
    ) -> Result<Vec<Stored>> {
        let _waiting = self
            .handle
            .waits
            .begin(message!(evidence_wait_joining, group), Estimate::seconds(5));
        let connection = &self.handle.cluster()?.connection;
        let isolation = capture.isolation.unwrap_or_default();
        let mut reader = Reader::in_group(
            connection,
            isolation,
            group,
            &capture.topic,
            StartAt::Beginning,
        )?;
        let records = reader.rest(
            capture
                .count
                .map_or(MAX_LAB_RECORDS, |count| count.get() as usize),
        )?;
        keep(&records)?;
        reader.commit(
            records
                .iter()
                .map(|record| (record.partition, record.offset)),
        )?;
        reader.leave();
        Ok(records)
    }

    pub fn observe(&self, observe: &Observe) -> Result<Message> {
        let description = description(self.handle.cluster()?, observe)?;
        self.outputs.save(&observe.into, description.as_bytes())?;
        Ok(message!(evidence_saved_description, file = observe.into))
    }
}

/// The table that the action asks for.
pub fn description(cluster: &Cluster, observe: &Observe) -> Result<String> {
    let Some(group) = &observe.group else {
        let topic = observe.topic.as_deref().unwrap_or_default();
        return Ok(tables::topic(&cluster.describe_topic(topic)?));
    };
    let view = cluster.describe_group(group)?;
    if view.state == Some(GroupState::Dead) {
        return Err(machine_error!(evidence_group_is_gone, group));
    }
    Ok(match observe.view {
        View::Offsets => tables::group_offsets(&view),
        View::Members => tables::group_members(&view),
        View::State => tables::group_state(&view),
    })
}
