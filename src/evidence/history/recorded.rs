//! Turns the events of a recording into a history.

use super::{
    group::GroupHistory,
    log::{Bounds, Log},
    operations::{Commit, Outcome, Process, Write},
    progress::{Move, Progress, Step, Tenure},
};
use crate::{
    evidence::timeline::{Entry, MemberReport, Timeline},
    model::{
        cluster::{GroupView, Isolation},
        event::{Deed, Report, What},
        record::{Offset, TopicPartition},
    },
};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct History<'a> {
    pub writes: Vec<Write<'a>>,
    pub groups: BTreeMap<&'a str, GroupHistory<'a>>,
    pub(super) logs: BTreeMap<&'a TopicPartition, Log>,
    /// The line on which each client was last started.
    starts: BTreeMap<&'a str, u32>,
    /// The line on which each member was last given each partition.
    assignments: BTreeMap<(&'a str, &'a TopicPartition), u32>,
}

impl<'a> History<'a> {
    pub fn of(recording: &'a Timeline) -> Self {
        let mut history = Self::default();
        for entry in &recording.entries {
            history.add(entry);
        }
        history.note_witnessed_records();
        history.note_gaps();
        history.note_isolation();
        history
    }

    /// Whether the offset holds a record of any kind, if the recording shows it.
    pub fn has_record(&self, place: &TopicPartition, offset: Offset) -> Option<bool> {
        self.logs.get(place)?.has_record(offset)
    }

    fn add(&mut self, entry: &'a Entry) {
        match &entry.event.what {
            What::Group(view) => self.add_group_view(entry, view),
            What::Topic(_)
            | What::Watermark(_)
            | What::Transactions(_)
            | What::Drill(_)
            | What::Share(_)
            | What::Trial(_) => {}
            What::Log(view) => self.log(&view.place).add_view(entry.line, view),
            What::Action { target, did } => {
                if *did == Deed::Started {
                    self.starts.insert(target, entry.line);
                }
            }
            What::Member {
                member,
                group,
                report,
            } => self.add_report(MemberReport {
                entry,
                member,
                group,
                report,
            }),
            What::Delivery { payload, outcome } => {
                self.writes.push(Write::new(entry, payload, outcome));
            }
        }
    }

    fn log(&mut self, place: &'a TopicPartition) -> &mut Log {
        self.logs.entry(place).or_default()
    }

    fn group(&mut self, name: &'a str) -> &mut GroupHistory<'a> {
        let group = self.groups.entry(name).or_default();
        group.name = name;
        group
    }

    fn progress(&mut self, group: &'a str, place: &'a TopicPartition) -> &mut Progress<'a> {
        self.logs.entry(place).or_default();
        self.group(group).partitions.entry(place).or_default()
    }

    fn add_group_view(&mut self, entry: &'a Entry, view: &'a GroupView) {
        let group = self.group(&view.group);
        if group.views.is_empty() {
            group.had_owners_at_first = !view.owners().is_empty();
        }
        group.views.push((entry, view));
        for row in &view.offsets {
            let progress = self.progress(&view.group, &row.place);
            progress.shown_commits.extend(row.committed);
            // Of a partition that an edited view lists twice, the first row counts.
            if progress
                .views
                .last()
                .is_none_or(|(line, _)| *line != entry.line)
            {
                progress.views.push((entry.line, row.committed));
            }
            self.log(&row.place).bounds.push(Bounds {
                line: entry.line,
                start: row.start,
                end: row.end,
            });
        }
    }

    fn add_report(&mut self, said: MemberReport<'a>) {
        let MemberReport { entry, member, .. } = said;
        self.group(said.group).members.insert(member);
        match said.report {
            Report::Assigned { partitions } => {
                for place in partitions {
                    self.assignments.insert((member, place), entry.line);
                }
            }
            Report::Processed { at, .. } => {
                let process = Process { entry, member, at };
                self.group(said.group).processes.push(process);
                let processed = &mut self.progress(said.group, &at.place).processed;
                processed.entry(at.offset).or_default().push(process);
                self.add_step(said, &at.place, Move::Processed(at.offset));
            }
            Report::Commit {
                mode,
                offsets,
                error,
            } => {
                let outcome = Outcome::after(error.as_ref());
                for at in offsets {
                    let made = match outcome {
                        Outcome::Done => Move::Committed(at.offset),
                        Outcome::Indeterminate(_) => Move::MayHaveCommitted(at.offset),
                        Outcome::Failed(_) => continue,
                    };
                    self.add_step(said, &at.place, made);
                }
                self.group(said.group).commits.push(Commit {
                    entry,
                    mode: *mode,
                    outcome,
                });
            }
            Report::AtEnd(place) => self.add_step(said, place, Move::ReachedEnd),

            Report::Revoked { .. }
            | Report::Polled { .. }
            | Report::Position(_)
            | Report::Stalled
            | Report::Error { .. } => {}
        }
    }

    fn add_step(&mut self, said: MemberReport<'a>, place: &'a TopicPartition, made: Move) {
        let started = self.starts.get(said.member);
        let assigned = self.assignments.get(&(said.member, place));
        let tenure = Tenure {
            member: said.member,
            since: started.max(assigned).copied(),
        };
        let line = said.entry.line;
        self.progress(said.group, place)
            .steps
            .push(Step { line, tenure, made });
    }

    fn note_witnessed_records(&mut self) {
        let written = self.writes.iter().filter_map(|write| write.stored_at);
        let processes = self.groups.values().flat_map(|group| &group.processes);
        let mut witnessed: BTreeMap<_, Vec<Offset>> = BTreeMap::new();
        for at in written.chain(processes.map(|process| process.at)) {
            witnessed.entry(&at.place).or_default().push(at.offset);
        }
        for (place, offsets) in witnessed {
            self.log(place).witnessed = offsets.into_iter().collect();
        }
    }

    /// No recording shows the setting. Only a group that processed an aborted record owes them all.
    fn note_isolation(&mut self) {
        let is_uncommitted = |process: &Process<'_>| {
            let log = self.logs.get(&process.at.place);
            log.is_some_and(|log| log.is_uncommitted(process.at.offset))
        };
        for group in self.groups.values_mut() {
            group.isolation = match group.processes.iter().any(is_uncommitted) {
                true => Isolation::ReadUncommitted,
                false => Isolation::ReadCommitted,
            };
        }
    }

    fn note_gaps(&mut self) {
        for (place, progress) in self.groups.values().flat_map(|group| &group.partitions) {
            let log = self.logs.entry(place).or_default();
            log.shows_gaps |= progress.steps_over_a_gap(log);
        }
    }
}
