//! How records arrived in a group's partitions, and how its members kept up, over a recording.

use super::{case::Case, views::Seen};
use crate::{
    evidence::MemberReport,
    model::{
        cluster::{GroupOffset, GroupView, Member},
        event::{Deed, Report, What},
        record::{Offset, TopicPartition},
    },
};
use itertools::Itertools;
use std::collections::BTreeMap;

/// Longer than the 5 s between automatic commits.
const STANDSTILL_MS: i64 = 6000;
/// Enough where the other members are seen to commit again and again meanwhile.
const SHORT_STANDSTILL_MS: i64 = 1000;
const COMMITS_OF_OTHERS: usize = 3;
/// A standstill must also be this many times as long as any earlier pause of the member.
const USUAL_PAUSES: i64 = 3;

/// The offsets from the commit, or else from the start, to the end.
fn backlog(row: &GroupOffset) -> i64 {
    let from = row.committed.or(row.start).unwrap_or(Offset(0));
    row.end.map_or(0, |end| end.0.saturating_sub(from.0))
}

/// One view of the group, beside the one before it.
struct Look<'a> {
    line: u32,
    at_ms: i64,
    rows: BTreeMap<&'a TopicPartition, &'a GroupOffset>,
    /// Where the commit has risen.
    advanced: Vec<&'a TopicPartition>,
}

impl Look<'_> {
    fn backlog(&self) -> i64 {
        let backlogs = self.rows.values().map(|row| backlog(row));
        backlogs.fold(0, i64::saturating_add)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Moving,
    /// Its commits never moved, but the recording is too short to make anything of that.
    Unseen,
    Stuck,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    /// The last commit left more of it than there was at first.
    Growing,
    /// It is at its highest, but no commit has yet shown how much of that stays.
    Risen,
    /// It was as high before, and each commit leaves no more of it than there was at first.
    Steady,
    Unseen,
}

pub struct Flow<'c, 'a> {
    case: &'c Case<'a>,
    looks: Vec<Look<'a>>,
}

impl<'c, 'a> Flow<'c, 'a> {
    /// For a case whose only group has a view with offsets.
    pub fn of(case: &'c Case<'a>) -> Self {
        let mut looks: Vec<Look<'a>> = Vec::new();
        let has_offsets = |(_, view): &Seen<'a, GroupView>| !view.offsets.is_empty();
        for (entry, view) in case.groups().into_iter().filter(has_offsets) {
            let has_advanced = |row: &&GroupOffset| {
                let before = looks.last().and_then(|look| look.rows.get(&row.place));
                before.is_some_and(|before| before.committed < row.committed)
            };
            let advanced = view.offsets.iter().filter(has_advanced);
            let advanced = advanced.map(|row| &row.place).collect();
            looks.push(Look {
                line: entry.line,
                at_ms: entry.event.at_ms,
                rows: view.offsets.iter().map(|row| (&row.place, row)).collect(),
                advanced,
            });
        }
        Self { case, looks }
    }

    /// How far the partition's end offset rose.
    pub fn arrivals(&self, place: &TopicPartition) -> i64 {
        let mut ends = self
            .looks
            .iter()
            .filter_map(|look| look.rows.get(place)?.end);
        let span = ends.next().zip(ends.next_back());
        span.map_or(0, |(first, last)| last.0.saturating_sub(first.0))
    }

    /// Lag rises between any two commits, so only what a commit leaves of it shows a trend.
    pub fn trend(&self, harmless: i64) -> Trend {
        let [first, .., last] = &self.looks[..] else {
            return Trend::Unseen;
        };
        let at_first = first.backlog().saturating_add(harmless);
        let left = self.looks.iter().rfind(|look| !look.advanced.is_empty());
        let earlier = &self.looks[..self.looks.len() - 1];
        let was_as_high = earlier.iter().any(|look| look.backlog() >= last.backlog());
        match left {
            Some(left) if left.backlog() > at_first => Trend::Growing,
            Some(_) if was_as_high => Trend::Steady,
            _ if last.backlog() > at_first => Trend::Risen,
            _ => Trend::Unseen,
        }
    }

    /// Whether the last that the recording says of the member is that it has stopped working.
    fn is_known_to_stand(&self, member: &Member) -> bool {
        for entry in self.case.recording().entries.iter().rev() {
            if let What::Action { target, did } = &entry.event.what
                && *target == member.client_id
            {
                return matches!(did, Deed::Stalled | Deed::Frozen | Deed::Killed);
            }
            if MemberReport::of(entry).is_some_and(|said| {
                said.member == member.client_id && *said.report == Report::Stalled
            }) {
                return true;
            }
        }
        false
    }

    pub fn pace(&self, member: &Member) -> Pace {
        if self.is_known_to_stand(member) {
            return Pace::Stuck;
        }
        let owned: foldhash::HashSet<_> = member.partitions.iter().collect();
        let is_own = |place: &&TopicPartition| owned.contains(place);
        let commits = self
            .looks
            .iter()
            .filter(|it| it.advanced.iter().any(is_own));
        let mut signs: Vec<_> = commits.map(|look| (look.line, look.at_ms)).collect();
        for said in self.case.recording().reports() {
            if let Report::Processed { at, .. } = said.report
                && is_own(&&at.place)
            {
                signs.push((said.entry.line, said.entry.event.at_ms));
            }
        }
        signs.sort_unstable();
        let pauses = signs.iter().tuple_windows();
        let usual_pause = pauses.map(|(one, next)| next.1.saturating_sub(one.1)).max();

        let since = signs.last().map_or(0, |(line, _)| *line);
        let has_work = |look: &&Look<'_>| {
            let mut rows = member.partitions.iter().filter_map(|it| look.rows.get(it));
            look.line >= since && rows.any(|row| backlog(row) > 0)
        };
        let waiting: Vec<_> = self.looks.iter().filter(has_work).collect();
        let span = waiting.first().zip(waiting.last());
        let standstill = span.map_or(0, |(first, last)| last.at_ms.saturating_sub(first.at_ms));
        let later = waiting.iter().skip(1);
        let limit = match later.filter(|look| !look.advanced.is_empty()).count() {
            COMMITS_OF_OTHERS.. => SHORT_STANDSTILL_MS,
            _ => STANDSTILL_MS,
        };
        if standstill >= limit.max(usual_pause.unwrap_or(0).saturating_mul(USUAL_PAUSES)) {
            Pace::Stuck
        } else if signs.is_empty() {
            Pace::Unseen
        } else {
            Pace::Moving
        }
    }
}
