//! The conditions of the `wait` action.

use super::{clients::LiveClients, waiter::Waiter, workload};
use crate::{
    kafka::Cluster,
    lab::action::Wait,
    model::{
        cluster::{GroupState, GroupView, Isolation, PartitionView},
        deadline::Deadline,
        error::Result,
        error_code::ErrorName,
        event::now_ms,
        names::{GroupName, Id, TopicName},
        record::NodeId,
    },
    words::{Message, message},
};
use std::{collections::BTreeSet, time::Duration};

/// A state in the middle of a rebalance that has not come by then has probably passed unseen.
const PASSING_STATE_LIMIT: Duration = Duration::from_secs(12);
/// Each node learns of a change in its own time, and any of them may answer next.
const LOOKS_THAT_MUST_AGREE: usize = 10;

impl Waiter<'_> {
    pub fn wait(&mut self, wait: &Wait) -> Result<()> {
        self.workload = workload::of(self.clients, wait);
        match wait {
            Wait::Stable { group, members } => self.stable(group, *members),
            Wait::State { group, is } => self.state(group, *is),
            Wait::CaughtUp { group } => self.caught_up(group),
            Wait::Lag {
                group,
                at_least,
                at_most,
            } => self.lag(group, *at_least, *at_most),
            Wait::Processed { member, count } => self.processed(member, *count),
            Wait::FailedCommits { member, count } => {
                let what = message!(wait_for_failed_commits, member, count);
                self.until(what, None, |clients| {
                    Ok(clients.member(member)?.tally.failed_commits >= *count)
                })
            }
            Wait::Error { member, is } => self.error(member, is),
            Wait::Writes { feed, count } => self.writes(feed, *count),
            Wait::Records { topic, count } => self.records(topic, *count),
            Wait::Aged { topic, ms } => self.aged(topic, *ms),
            Wait::InSync { topic, count } => self.in_sync(topic, *count),
            Wait::Failover { topic } => self.failover(topic),
            Wait::NoLeader { topic } => self.no_leader(topic),
        }
    }

    fn until_group(
        &mut self,
        group: &GroupName,
        what: Message,
        mut is_met: impl FnMut(&LiveClients, &GroupView) -> Result<bool>,
    ) -> Result<()> {
        self.until(what, Some(group), |clients| {
            match clients.groups.get(group) {
                Some(view) => is_met(clients, view),
                None => Ok(false),
            }
        })
    }

    fn stable(&mut self, group: &GroupName, members: usize) -> Result<()> {
        let cluster = self.cluster;
        self.until_group(
            group,
            message!(wait_for_stable, group, members),
            |clients, view| Ok(view.members.len() == members && is_stable(cluster, clients, view)?),
        )
    }

    fn state(&mut self, group: &GroupName, state: GroupState) -> Result<()> {
        let pauses = self.pauses;
        let mut probably_missed = Deadline::after(PASSING_STATE_LIMIT);
        self.until_group(group, message!(wait_for_state, group, state), |_, view| {
            if state.is_rebalancing() && probably_missed.has_passed() {
                pauses.require_none()?;
            }
            Ok(view.state == Some(state))
        })
    }

    fn caught_up(&mut self, group: &GroupName) -> Result<()> {
        let cluster = self.cluster;
        self.until_group(
            group,
            message!(wait_for_caught_up, group),
            |clients, view| {
                let mut members = clients
                    .members
                    .values()
                    .filter(|member| member.spec.group == *group);
                let are_at_end =
                    members.all(|member| member.tally.at_end.is_superset(&member.tally.owned));
                Ok(are_at_end && is_stable(cluster, clients, view)?)
            },
        )
    }

    fn lag(
        &mut self,
        group: &GroupName,
        at_least: Option<u32>,
        at_most: Option<u32>,
    ) -> Result<()> {
        let what = match at_most {
            Some(lag) => message!(wait_for_lag_to_fall, group, lag),
            None => message!(wait_for_lag_to_build, group),
        };
        let bounds = at_least.map_or(i64::MIN, i64::from)..=at_most.map_or(i64::MAX, i64::from);
        self.until_group(group, what, |_, view| {
            Ok(view.lag().is_some_and(|lag| bounds.contains(&lag)))
        })
    }

    fn processed(&mut self, member: &Id, count: usize) -> Result<()> {
        self.until(
            message!(wait_for_processed, member, count),
            None,
            |clients| {
                let process = clients.member(member)?;
                let tally = &process.tally;
                // At its limit it still has a commit or a position to report.
                let has_more_to_say =
                    process.spec.limit == Some(tally.processed) && !tally.is_stalled;
                Ok(tally.processed >= count && !has_more_to_say)
            },
        )?;
        // The condition was met after the broker was last asked.
        self.clients.look(self.cluster, None)
    }

    fn error(&mut self, member: &Id, error: &str) -> Result<()> {
        let is_meant = |said: &str| ErrorName::from(said).is_meant_by(error);
        self.until(message!(wait_for_error, member, error), None, |clients| {
            let said = &clients.member(member)?.tally.last_error;
            Ok(said.as_deref().is_some_and(is_meant))
        })
    }

    fn writes(&mut self, feed: &Id, count: usize) -> Result<()> {
        self.clients.hear_clients();
        let before = self.clients.feeds.get(feed).map_or(0, |feed| feed.answered);
        self.until(message!(wait_for_writes, count), None, |clients| {
            let Some(feed) = clients.feeds.get_mut(feed) else {
                return Ok(true);
            };
            Ok((feed.answered - before) as usize >= count || feed.is_over()?)
        })
    }

    fn records(&mut self, topic: &TopicName, count: usize) -> Result<()> {
        let cluster = self.cluster;
        self.until(message!(wait_for_cleaning, topic, count), None, |_| {
            Ok(cluster.read(topic, Isolation::default(), &[])?.len() <= count)
        })?;
        // The condition was met after the broker was last asked.
        self.clients.look(cluster, None)
    }

    fn aged(&mut self, topic: &TopicName, ms: u32) -> Result<()> {
        let records = self.cluster.read(topic, Isolation::default(), &[])?;
        let newest = records
            .iter()
            .filter_map(|record| record.timestamp.millis())
            .max();
        self.until(message!(wait_for_age, topic, ms), None, |_| {
            Ok(newest.is_none_or(|newest| now_ms() - newest > i64::from(ms)))
        })
    }

    fn in_sync(&mut self, topic: &TopicName, count: usize) -> Result<()> {
        let what = message!(wait_for_in_sync, topic, count);
        self.until_partitions(topic, what, |_, row| {
            Ok(row.leader.is_some() && row.in_sync.len() == count)
        })
    }

    fn failover(&mut self, topic: &TopicName) -> Result<()> {
        let mut dead: Vec<_> = self.clients.killed_nodes.iter().map(|it| it.node).collect();
        let frozen = self.clients.freeze.iter().flat_map(|freeze| &freeze.nodes);
        dead.extend(frozen.map(|it| it.node));
        self.until_partitions(topic, message!(wait_for_failover, topic), |_, row| {
            let is_right = |node: &NodeId| dead.contains(node) != row.in_sync.contains(node);
            Ok(row.leader.is_some() && row.replicas.iter().all(is_right))
        })
    }

    fn no_leader(&mut self, topic: &TopicName) -> Result<()> {
        let what = message!(wait_for_no_leader, topic);
        self.until_partitions(topic, what, |cluster, row| {
            let is_replica = |node: &NodeId| row.replicas.contains(node);
            Ok(row.leader.is_none() && cluster.nodes()?.iter().any(is_replica))
        })
    }

    fn until_partitions(
        &mut self,
        topic: &TopicName,
        what: Message,
        is_right: impl Fn(&Cluster, &PartitionView) -> Result<bool>,
    ) -> Result<()> {
        let usual = self.cluster;
        let mut in_a_row = 0;
        self.until(what, None, |clients| {
            let cluster = clients.reachable(usual);
            let mut is_met = true;
            for row in cluster.partitions(topic)? {
                is_met &= is_right(cluster, &row)?;
            }
            in_a_row = if is_met { in_a_row + 1 } else { 0 };
            Ok(in_a_row == LOOKS_THAT_MUST_AGREE)
        })
    }
}

/// Stable, with every partition owned, and the lab's members knowing what the broker knows.
fn is_stable(cluster: &Cluster, clients: &LiveClients, view: &GroupView) -> Result<bool> {
    if view.state != Some(GroupState::Stable) {
        return Ok(false);
    }
    let mut topics = BTreeSet::new();
    for member in &view.members {
        let Some(process) = clients.process_of(&view.group, member) else {
            return Ok(false);
        };
        if *process.spec.group != *view.group || !process.tally.owned.iter().eq(&member.partitions)
        {
            return Ok(false);
        }
        topics.extend(&process.spec.topics);
    }
    let mut partitions = 0;
    for topic in topics {
        partitions += cluster.partitions(topic)?.len();
    }
    Ok(view.owners().len() == partitions)
}
