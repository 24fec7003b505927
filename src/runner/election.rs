//! An unclean election, by Apache's own tool. The rdkafka crate has no call for it.

use super::{mistake::Seen, setting::Setting};
use crate::{
    lab::action::unclean_election,
    model::{
        deadline,
        error::{Error, Result, machine_error},
        estimate::Estimate,
        names::TopicName,
        text,
    },
    process,
    words::{Message, message},
};
use std::time::Duration;

/// The tool ends when the controller has decided, and the brokers hear of that a moment later.
const BROKERS_HEAR: Duration = Duration::from_secs(5);

pub fn hold(setting: Setting<'_>, topic: &TopicName, partition: u16) -> Result<Message> {
    let shell = setting.handle.shell(setting.workspace)?;
    let script = unclean_election(topic, partition, setting.target()?);
    let _waiting = setting
        .handle
        .waits
        .begin(message!(election_wait), Estimate::seconds(5));
    let output = process::capture(&mut shell.running(&format!("exec {script}")))
        .map_err(|cause| Error::io(message!(election_cannot_run), &cause))?;
    if let Seen::Done(outcome) = inspect(setting, topic, partition)? {
        return Ok(outcome);
    }
    let said = [output.stdout, output.stderr].concat();
    let said = text::clip(text::decode(&said).trim(), 300).to_string();
    Err(machine_error!(election_failed, partition, topic, said))
}

pub fn inspect(setting: Setting<'_>, topic: &TopicName, partition: u16) -> Result<Seen> {
    let cluster = setting.handle.cluster()?;
    let leader = deadline::poll(BROKERS_HEAR, || {
        let rows = cluster.partitions(topic)?;
        Ok::<_, Error>(rows.get(usize::from(partition)).and_then(|row| row.leader))
    })?;
    Ok(match leader {
        Some(node) => Seen::Done(message!(election_won, node, partition, topic)),
        None => Seen::NotYet(message!(election_not_held, partition, topic)),
    })
}
