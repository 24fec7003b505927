//! Holds a group's work against the log: which records it passed, or never reached, unprocessed.

use super::{
    group::GroupHistory,
    log::{Log, Tally},
    progress::{Move, Progress},
    recorded::History,
};
use crate::model::{
    cluster::Isolation,
    offsets::OffsetSet,
    record::{Offset, TopicPartition},
};
use std::{collections::BTreeSet, ops::Range};

/// An offset that the evidence may only narrow down.
#[derive(Debug, Clone, Copy)]
struct Estimate {
    lowest: Offset,
    highest: Offset,
}

impl Estimate {
    fn exactly(offset: Offset) -> Self {
        Self {
            lowest: offset,
            highest: offset,
        }
    }
}

/// How much of its partitions a group processed.
#[derive(Debug, Default)]
pub struct Coverage {
    pub processed: u64,
    pub missed: Tally,
}

/// One group in one partition.
struct Reading<'h, 'a> {
    group: &'h GroupHistory<'a>,
    progress: &'h Progress<'a>,
    log: &'h Log,
}

impl Reading<'_, '_> {
    /// The commit in each view of this partition, with the view's line.
    fn shown_commits(&self) -> impl DoubleEndedIterator<Item = (u32, Option<Offset>)> {
        self.progress.views.iter().copied()
    }

    /// The line on which the first member to work here began, if the recording has it.
    fn joined_on(&self) -> Option<u32> {
        self.progress.first_tenure()?.since
    }

    /// Whether that member owned partitions already, so that work may have gone unrecorded.
    fn began_before_the_recording(&self) -> bool {
        self.joined_on().is_none() && self.group.had_owners_at_first
    }

    /// The commit that the group had before any recorded member touched the partition.
    fn inherited_commit(&self) -> Option<Offset> {
        if let Some(joined) = self.joined_on()
            && let Some((_, commit)) = self.shown_commits().rfind(|(line, _)| *line < joined)
        {
            return commit;
        }
        // The broker is only asked now and then, so its first answer may show a member's commit.
        let first = self.shown_commits().next()?.1?;
        let is_inherited = self.began_before_the_recording() || !self.progress.has_commit_of(first);
        is_inherited.then_some(first)
    }

    /// Where the group began: at its commit, or else at the start or the end of the log, as
    /// `auto.offset.reset` says. No recording shows that setting.
    fn beginning(&self) -> Estimate {
        let processed = self.progress.lowest_processed();
        if let Some(commit) = self.inherited_commit() {
            let lowest = commit.min(processed.unwrap_or(commit));
            if self.began_before_the_recording() {
                // A zombie may go on with an old batch, whose rest its successor has long done.
                return Estimate {
                    lowest,
                    highest: commit,
                };
            }
            return Estimate::exactly(lowest);
        }
        let earlier = self
            .joined_on()
            .and_then(|line| self.log.bounds_before(line));
        let start = earlier
            .and_then(|bounds| bounds.start)
            .or(self.log.first_start());
        let unsure = Estimate {
            lowest: start.unwrap_or(Offset(0)),
            highest: processed.unwrap_or(Offset(i64::MAX)),
        };
        let first_tenure = self.progress.first_tenure();
        let first_has_worked = first_tenure.is_some_and(|it| self.progress.has_processed_in(it));
        let is_late = self.began_before_the_recording();
        if !first_has_worked {
            // Its commit says that all before it is done, and none of it is.
            return match start {
                Some(start) if !is_late => Estimate::exactly(start),
                _ => unsure,
            };
        }
        let first_record = unsure.highest;
        if earlier.and_then(|bounds| bounds.end) > Some(first_record) {
            // It got a record that was there before it joined, so it did not begin at the end.
            Estimate::exactly(unsure.lowest)
        } else if self.log.first_end() > Some(first_record) && !is_late {
            unsure
        } else {
            Estimate::exactly(first_record)
        }
    }

    /// The broker's last word, and whatever members committed after it.
    fn final_commit(&self) -> Option<Estimate> {
        let (shown_on, mut done) = self.shown_commits().next_back().unwrap_or((0, None));
        let mut possible = None;
        for step in self
            .progress
            .steps
            .iter()
            .filter(|step| step.line > shown_on)
        {
            match step.made {
                Move::Committed(offset) => done = done.max(Some(offset)),
                Move::MayHaveCommitted(offset) => possible = possible.max(Some(offset)),
                Move::Processed(_) | Move::ReachedEnd => {}
            }
        }
        Some(Estimate {
            lowest: done.unwrap_or(Offset(0)),
            highest: done.max(possible)?,
        })
    }

    fn unprocessed(&self, offsets: Range<Offset>) -> OffsetSet {
        OffsetSet::from(offsets).without(&self.progress.processed_offsets())
    }
}

impl<'a> History<'a> {
    fn reading<'h>(
        &'h self,
        group: &'h GroupHistory<'a>,
        place: &TopicPartition,
    ) -> Option<Reading<'h, 'a>> {
        Some(Reading {
            group,
            progress: group.partitions.get(place)?,
            log: self.logs.get(place)?,
        })
    }

    /// The records that the group's commits have passed and that none of its members processed.
    /// Nothing if it has no commit.
    pub fn lost(&self, group: &GroupHistory<'a>) -> Option<Tally> {
        let isolation = group.isolation;
        let mut lost: Option<Tally> = None;
        for place in group.partitions.keys() {
            let reading = self.reading(group, place)?;
            let Some(commit) = reading.final_commit() else {
                continue;
            };
            let beginning = reading.beginning();
            let surely_passed = reading.unprocessed(beginning.highest..commit.lowest);
            let perhaps_passed = reading
                .unprocessed(beginning.lowest..commit.highest)
                .without(&surely_passed);
            let mut tally = reading
                .log
                .tally_assuming_no_gaps(&surely_passed, isolation);
            tally.doubtful += reading.log.tally(&perhaps_passed, isolation).at_most();
            lost.get_or_insert_default().add(tally);
        }
        lost
    }

    /// The offsets of one partition that [`Self::lost`] counts as certain.
    pub fn lost_in(&self, group: &str, place: &TopicPartition) -> Option<OffsetSet> {
        let group = self.groups.get(group)?;
        let reading = self.reading(group, place)?;
        let passed = reading.beginning().highest..reading.final_commit()?.lowest;
        let unprocessed = reading.unprocessed(passed);
        Some(reading.log.certain_records(&unprocessed, group.isolation))
    }

    /// For the offsets between the bounds in the group's last view. Nothing if it shows none.
    pub fn coverage(&self, group: &GroupHistory<'a>) -> Option<Coverage> {
        let (_, view) = group.views.last()?;
        if view.offsets.is_empty() {
            return None;
        }
        let isolation = group.isolation;
        let mut coverage = Coverage::default();
        for row in &view.offsets {
            let reading = self.reading(group, &row.place)?;
            let all = OffsetSet::from(row.start?..row.end?);
            let missed = all.without(&reading.progress.processed_offsets());
            coverage.processed += all.count() - missed.count();
            // What it committed out of the recording's sight, it may well have processed.
            let unseen_up_to = if group.members.is_empty() {
                row.committed
            } else {
                reading.inherited_commit()
            };
            let in_sight = missed.without(&(Offset(0)..unseen_up_to.unwrap_or(Offset(0))).into());
            let mut tally = reading.log.tally_assuming_no_gaps(&in_sight, isolation);
            tally.doubtful += reading
                .log
                .tally(&missed.without(&in_sight), isolation)
                .at_most();
            coverage.missed.add(tally);
        }
        // A view leaves out the partitions that the group neither owns nor has committed in.
        let topics: BTreeSet<_> = view.offsets.iter().map(|row| &row.place.topic).collect();
        let listed: BTreeSet<_> = view.offsets.iter().map(|row| &row.place).collect();
        for (place, log) in &self.logs {
            if !topics.contains(&place.topic) || listed.contains(place) {
                continue;
            }
            let bounds = log.bounds.last()?;
            let all = OffsetSet::from(bounds.start?..bounds.end?);
            let processed = group.partitions.get(place).map(Progress::processed_offsets);
            let missed = all.without(&processed.unwrap_or_default());
            coverage.processed += all.count() - missed.count();
            coverage
                .missed
                .add(log.tally_assuming_no_gaps(&missed, isolation));
        }
        Some(coverage)
    }

    /// The records that the group should have been handed between two offsets of a partition.
    pub fn records_between(
        &self,
        group: &GroupHistory<'a>,
        place: &TopicPartition,
        offsets: Range<Offset>,
    ) -> Tally {
        match self.reading(group, place) {
            Some(reading) => reading
                .log
                .tally_assuming_no_gaps(&offsets.into(), group.isolation),
            None => Log::default().tally(&offsets.into(), Isolation::ReadCommitted),
        }
    }
}
