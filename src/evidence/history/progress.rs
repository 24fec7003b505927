//! How one group moved through one partition.

use super::{log::Log, operations::Process};
use crate::model::{offsets::OffsetSet, record::Offset};
use std::collections::{BTreeMap, BTreeSet};

/// One member's spell as a partition's owner. A restart or a new assignment begins another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tenure<'a> {
    pub member: &'a str,
    /// The line on which it began, unless that was before the recording did.
    pub since: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Processed(Offset),
    Committed(Offset),
    /// A commit that is indeterminate. One that failed is no move.
    MayHaveCommitted(Offset),
    ReachedEnd,
}

#[derive(Debug, Clone, Copy)]
pub struct Step<'a> {
    pub line: u32,
    pub tenure: Tenure<'a>,
    pub made: Move,
}

#[derive(Debug, Default)]
pub struct Progress<'a> {
    /// In the order of the recording.
    pub steps: Vec<Step<'a>>,
    /// Each time that each record was processed.
    pub processed: BTreeMap<Offset, Vec<Process<'a>>>,
    /// The commit in each view that has this partition, with the view's line.
    pub views: Vec<(u32, Option<Offset>)>,
    /// Every commit that the broker showed. One that no member made comes from a reset.
    pub shown_commits: BTreeSet<Offset>,
}

impl<'a> Progress<'a> {
    pub fn processed_offsets(&self) -> OffsetSet {
        self.processed.keys().copied().collect()
    }

    pub fn lowest_processed(&self) -> Option<Offset> {
        self.processed.keys().next().copied()
    }

    /// The tenure of the first member to process or to commit.
    pub fn first_tenure(&self) -> Option<Tenure<'a>> {
        let first = self
            .steps
            .iter()
            .find(|step| step.made != Move::ReachedEnd)?;
        Some(first.tenure)
    }

    pub fn has_processed_in(&self, tenure: Tenure<'_>) -> bool {
        let is_work = |step: &Step<'_>| matches!(step.made, Move::Processed(_));
        self.steps
            .iter()
            .any(|step| step.tenure == tenure && is_work(step))
    }

    /// Whether a member's commit, done or indeterminate, names this offset.
    pub fn has_commit_of(&self, offset: Offset) -> bool {
        let commits = [Move::Committed(offset), Move::MayHaveCommitted(offset)];
        self.steps.iter().any(|step| commits.contains(&step.made))
    }

    /// Whether a member went straight past an offset that nobody wrote or processed. Either the
    /// log has a gap there, or the member skipped a record.
    pub fn steps_over_a_gap(&self, log: &Log) -> bool {
        let mut positions = BTreeMap::new();
        let mut commit = None;
        for step in &self.steps {
            let mut position = positions.get(&step.tenure).copied();
            let reached = match step.made {
                Move::Processed(offset) => {
                    // A new owner resumes at the commit.
                    if !self.shown_commits.contains(&offset) {
                        position = position.or(commit);
                    }
                    positions.insert(step.tenure, offset.next());
                    Some(offset)
                }
                Move::ReachedEnd => log.end_after(step.line),
                Move::Committed(offset) => {
                    commit = Some(offset);
                    None
                }
                Move::MayHaveCommitted(_) => None,
            };
            if let Some((position, reached)) = position.zip(reached)
                && position < reached
                && !log.witnessed.contains(position)
            {
                return true;
            }
        }
        false
    }
}
