//! `group`, with the flags and the tables of `kafka-consumer-groups.sh`, and the live view.

mod arguments;
mod describe;
mod reset;
mod watch;

pub use arguments::GroupCommand;

use super::{context::Context, options::Format};
use crate::{
    kafka::{Access, Cluster},
    model::{
        cluster::{GroupState, GroupView},
        error::Result,
        text::printable,
    },
    words::message,
};
use serde::Serialize;
use std::time::Duration;

#[derive(Serialize)]
struct Groups<'a> {
    groups: &'a [String],
}

#[derive(Serialize)]
struct Deleted<'a> {
    group: &'a str,
}

pub fn group(context: &Context, command: GroupCommand) -> Result<()> {
    let format = context.format(&[])?;
    context.with_cluster(|cluster| {
        let work = || carry_out(context, cluster, &command, format);
        match command {
            GroupCommand::Watch { .. } => work(),
            _ => cluster.connection.waits.if_kafka_is_slow(work),
        }
    })
}

fn carry_out(
    context: &Context,
    cluster: &Cluster,
    command: &GroupCommand,
    format: Format,
) -> Result<()> {
    match command {
        GroupCommand::List => list(context, cluster),
        GroupCommand::Describe(describe) => {
            let group = describe.which.name();
            let view =
                cluster.needing(Access::DescribeGroup(group), || existing(cluster, group))?;
            describe::print(context, &view, describe.table())
        }
        GroupCommand::Watch { which, timeout_ms } => {
            let group = which.name();
            let limit = timeout_ms.map(Duration::from_millis);
            cluster.needing(Access::DescribeGroup(group), || {
                watch::watch(cluster, group, limit, format)
            })
        }
        GroupCommand::ResetOffsets(reset) => {
            let access = Access::ResetOffsets {
                group: reset.which.name(),
                topic: &reset.topic,
            };
            cluster.needing(access, || reset::reset_offsets(context, cluster, reset))
        }
        GroupCommand::Delete { which } => {
            let group = which.name();
            cluster.needing(Access::DeleteGroup(group), || delete(cluster, group))?;
            let as_text = || format!("{}\n", message!(group_deleted, group = printable(group)));
            context.print(|| Deleted { group }, as_text)
        }
    }
}

fn list(context: &Context, cluster: &Cluster) -> Result<()> {
    let groups = &cluster.group_names()?;
    let line = |name: &String| format!("{}\n", printable(name));
    context.print(|| Groups { groups }, || groups.iter().map(line).collect())
}

fn existing(cluster: &Cluster, group: &str) -> Result<GroupView> {
    let view = cluster.describe_group(group)?;
    if view.state == Some(GroupState::Dead) {
        return Err(cluster.no_such_group(group));
    }
    Ok(view)
}

fn delete(cluster: &Cluster, group: &str) -> Result<()> {
    existing(cluster, group)?;
    cluster
        .require_no_members(group)
        .map_err(|error| error.causing(message!(kafka_cannot_delete_group, group)))?;
    cluster.delete_group(group)
}
