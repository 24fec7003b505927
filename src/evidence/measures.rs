//! The five measures of a consumer group, over a stretch of its timeline.

use super::timeline::Timeline;
use crate::model::{cluster::GroupView, event::Report, record::TopicPartition};
use serde::Serialize;
use std::collections::BTreeSet;

/// `None` is a measure that the timeline cannot show, which is never the same as zero.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Measures {
    pub window_ms: i64,
    pub lag: Option<i64>,
    /// Committed offsets per second.
    pub consumption_rate: Option<f64>,
    /// The share of commits that failed. Only the clients know it.
    pub commit_failure_rate: Option<f64>,
    pub rebalances: usize,
    pub rebalances_per_minute: Option<f64>,
    pub active_members: Option<usize>,
}

/// The broker's view of a group, and its time.
type Seen = (i64, GroupView);

/// Takes the measures of one group as its events come in.
#[derive(Default)]
pub struct Meter {
    /// The first view, and each that had a commit in more partitions than any before it.
    milestones: Vec<Seen>,
    latest: Option<Seen>,
    rebalances: usize,
    commits: u32,
    failed_commits: u32,
}

impl Measures {
    pub fn of(timeline: &Timeline, group: &str) -> Self {
        let mut meter = Meter::default();
        for (entry, view) in timeline.groups().filter(|(_, view)| view.group == group) {
            meter.see(entry.event.at_ms, view);
        }
        for said in timeline.reports().filter(|said| said.group == group) {
            meter.hear(said.report);
        }
        meter.measures()
    }
}

impl Meter {
    pub fn see(&mut self, at_ms: i64, view: &GroupView) {
        if let Some((_, before)) = &self.latest {
            // A quick rebalance falls between two looks, but it leaves other members or owners
            // behind.
            let has_changed = !view.is_settled() || assignments(before) != assignments(view);
            self.rebalances += usize::from(before.is_settled() && has_changed);
        }
        let most = self.milestones.last();
        if most
            .is_none_or(|(_, most)| partitions_with_a_commit(most) < partitions_with_a_commit(view))
        {
            self.milestones.push((at_ms, view.clone()));
        }
        self.latest = Some((at_ms, view.clone()));
    }

    pub fn hear(&mut self, report: &Report) {
        if let Report::Commit { error, .. } = report {
            self.commits += 1;
            self.failed_commits += u32::from(error.is_some());
        }
    }

    pub fn view(&self) -> Option<&GroupView> {
        self.latest.as_ref().map(|(_, view)| view)
    }

    pub fn measures(&self) -> Measures {
        let Some(((first_ms, _), (last_ms, now))) =
            self.milestones.first().zip(self.latest.as_ref())
        else {
            return Measures::default();
        };
        let window_ms = last_ms.saturating_sub(*first_ms);
        let failure_rate = || f64::from(self.failed_commits) / f64::from(self.commits);
        Measures {
            window_ms,
            lag: now.lag(),
            consumption_rate: self.consumption_rate(*last_ms, now),
            commit_failure_rate: (self.commits > 0).then(failure_rate),
            rebalances: self.rebalances,
            rebalances_per_minute: per_second(self.rebalances as f64 * 60.0, window_ms),
            active_members: now.member_count,
        }
    }

    fn consumption_rate(&self, now_ms: i64, now: &GroupView) -> Option<f64> {
        // A partition shows progress from its first commit on, so the count waits for the last.
        let needed = partitions_with_a_commit(now).max(1);
        let has_enough = |(_, view): &Seen| partitions_with_a_commit(view) >= needed;
        let index = self.milestones.iter().position(has_enough)?;
        let (then_ms, then) = &self.milestones[index];
        let mut moved = 0.0;
        let offsets_now = now.offsets_by_place();
        for old in &then.offsets {
            let new = offsets_now.get(&old.place).and_then(|row| row.committed);
            if let Some((old, new)) = old.committed.zip(new) {
                moved += new.0.saturating_sub(old.0).max(0) as f64;
            }
        }
        // A first commit that none has followed yet is progress, but of an unknown amount.
        if moved == 0.0 && index > 0 {
            return None;
        }
        per_second(moved, now_ms.saturating_sub(*then_ms))
    }
}

fn per_second(amount: f64, millis: i64) -> Option<f64> {
    (millis > 0).then(|| amount * 1000.0 / millis as f64)
}

fn partitions_with_a_commit(view: &GroupView) -> usize {
    view.offsets
        .iter()
        .filter(|row| row.committed.is_some())
        .count()
}

fn assignments(view: &GroupView) -> BTreeSet<(&str, &[TopicPartition])> {
    let members = view.members.iter();
    members
        .map(|member| (member.id.as_str(), &member.partitions[..]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{
        cluster::GroupOffset,
        event::{Event, What},
        record::{Offset, Partition},
    };

    /// One look at the group each second.
    fn rate(commits: &[Option<i64>]) -> Option<f64> {
        let mut timeline = Timeline::default();
        for (second, committed) in (0..).zip(commits) {
            let place = TopicPartition::new("t", Partition(0));
            let offsets = vec![GroupOffset {
                place,
                committed: committed.map(Offset),
                start: None,
                end: None,
            }];
            let view = GroupView {
                group: "g".into(),
                offsets,
                ..GroupView::default()
            };
            timeline.push(0, Event::at(second * 1000, What::Group(view)));
        }
        Measures::of(&timeline, "g").consumption_rate
    }

    #[test]
    fn a_first_commit_gives_no_rate_but_a_standing_one_gives_zero() {
        assert_eq!(rate(&[None, Some(50), Some(50)]), None);
        assert_eq!(rate(&[None, Some(50), Some(60)]), Some(10.0));
        assert_eq!(rate(&[Some(50), Some(50)]), Some(0.0));
    }
}
