//! What the members of one group did, and what the broker showed of it.

use super::{
    operations::{Commit, Process},
    progress::Progress,
};
use crate::{
    evidence::timeline::Entry,
    model::{
        cluster::{GroupView, Isolation},
        record::TopicPartition,
    },
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct GroupHistory<'a> {
    pub name: &'a str,
    pub views: Vec<(&'a Entry, &'a GroupView)>,
    pub processes: Vec<Process<'a>>,
    pub commits: Vec<Commit<'a>>,
    /// Those that reported anything. A recording made from outside, by `group watch`, has none.
    pub members: BTreeSet<&'a str>,
    /// Whether its first view shows an owner of any partition.
    pub(super) had_owners_at_first: bool,
    pub(super) isolation: Isolation,
    pub(super) partitions: BTreeMap<&'a TopicPartition, Progress<'a>>,
}

impl<'a> GroupHistory<'a> {
    /// For each record that was processed, every time that it was. By partition and offset.
    pub fn processed(&self) -> impl DoubleEndedIterator<Item = &[Process<'a>]> {
        let partitions = self.partitions.values();
        partitions.flat_map(|progress| progress.processed.values().map(Vec::as_slice))
    }

    /// The same, for the records that were processed more than once.
    pub fn repeated(&self) -> impl Iterator<Item = &[Process<'a>]> {
        self.processed().filter(|times| times.len() > 1)
    }

    /// How many different records each member processed.
    pub fn shares(&self) -> BTreeMap<&'a str, u64> {
        let mut shares = BTreeMap::new();
        for times in self.processed() {
            let members: BTreeSet<_> = times.iter().map(|process| process.member).collect();
            for member in members {
                *shares.entry(member).or_default() += 1;
            }
        }
        shares
    }
}
