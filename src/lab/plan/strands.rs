//! Which steps have nothing to do with the ones before them, and so need not wait for their turn.

use super::outline::{Plan, Step};
use crate::{
    lab::action::Action,
    model::names::{FileName, GroupName, TopicName},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// Steps that follow from one another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strand {
    pub steps: Range<usize>,
    /// It can begin once the steps before this one are done.
    pub due: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Thing<'a> {
    Topic(&'a TopicName),
    Group(&'a GroupName),
    File(&'a FileName),
    /// A lab runs only one at a time.
    ConsoleProducer,
}

/// All of a lab's actions that name each group.
type ActionsByGroup<'a> = BTreeMap<&'a GroupName, Vec<&'a Action>>;

/// A scene, or a step outside any scene.
#[derive(Default)]
struct Part<'a> {
    steps: Range<usize>,
    reads: BTreeSet<Thing<'a>>,
    changes: BTreeSet<Thing<'a>>,
    needs_solitude: bool,
}

impl<'a> Part<'a> {
    /// Options that are not picked count too, since a scene that is played again undoes them all.
    fn of(plan: &'a Plan, steps: Range<usize>, by_group: &ActionsByGroup<'a>) -> Self {
        let mut part = Self::default();
        let mut groups = BTreeSet::new();
        for step in &plan.steps[steps.clone()] {
            for action in step.possible_actions() {
                part.add_topics(action);
                part.changes.extend(action.output().map(Thing::File));
                if action.runs_the_console_producer() {
                    part.changes.insert(Thing::ConsoleProducer);
                }
                part.needs_solitude |= needs_solitude(action);
                groups.extend(action.groups());
            }
            let checked = step.checks.iter().flat_map(|check| &check.evidence);
            let aimed_at = step.goal.iter().flat_map(|goal| &goal.rules.evidence);
            part.reads.extend(checked.chain(aimed_at).map(Thing::File));
        }
        // A group brings along topics that other steps have named: its table shows their end
        // offsets, and a share group writes its dead letters.
        for group in groups {
            part.changes.insert(Thing::Group(group));
            for action in by_group.get(group).into_iter().flatten() {
                part.add_topics(action);
            }
        }
        part.steps = steps;
        part
    }

    fn add_topics(&mut self, action: &'a Action) {
        self.reads
            .extend(action.topics().into_iter().map(Thing::Topic));
        self.changes.extend(action.target_topic().map(Thing::Topic));
    }

    fn clashes_with(&self, other: &Self) -> bool {
        self.needs_solitude
            || other.needs_solitude
            || !self.changes.is_disjoint(&other.changes)
            || !self.changes.is_disjoint(&other.reads)
            || !self.reads.is_disjoint(&other.changes)
    }
}

/// Nodes, ACLs and the files of Kafka's own topics are everybody's.
fn needs_solitude(action: &Action) -> bool {
    let footprint = action.footprint();
    footprint.needs_three_nodes || footprint.needs_authorizer || footprint.needs_broker_files
}

fn mostly_waits(action: &Action) -> bool {
    action.footprint().is_live
        || matches!(action, Action::Wait(_))
        || action.as_publish().is_some_and(|it| it.pause_ms > 0)
}

impl Strand {
    /// `clashing` is the earlier parts that a part has to come after, in order. It goes on this
    /// strand if it follows from the strand's last part, and from none that the strand overtakes.
    fn can_take(&self, clashing: &[&Part<'_>]) -> bool {
        let overtaken = self.due..self.steps.start;
        let follows = clashing
            .last()
            .is_some_and(|it| it.steps.end == self.steps.end);
        follows
            && !clashing
                .iter()
                .any(|it| overtaken.contains(&it.steps.start))
    }
}

impl Plan {
    /// Those that can begin before their turn, in order. Work that keeps the processor busy is left
    /// out, since it would only slow down the step whose turn it is.
    pub fn early_strands(&self) -> Vec<Strand> {
        let mut strands = self.strands();
        strands.retain(|strand| {
            let mut overtaken = self.actions_in(strand.due..strand.steps.start);
            overtaken.next().is_some() && self.actions_in(strand.steps.clone()).any(mostly_waits)
        });
        strands
    }

    fn strands(&self) -> Vec<Strand> {
        let parts = self.parts();
        let mut strands: Vec<Strand> = Vec::new();
        for (number, part) in parts.iter().enumerate() {
            let earlier = parts[..number].iter();
            let clashing: Vec<_> = earlier.filter(|it| it.clashes_with(part)).collect();
            match strands.last_mut() {
                Some(last) if last.can_take(&clashing) => last.steps.end = part.steps.end,
                Some(_) | None => strands.push(Strand {
                    steps: part.steps.clone(),
                    due: clashing.last().map_or(0, |it| it.steps.end),
                }),
            }
        }
        strands
    }

    /// Those that have actions.
    fn parts(&self) -> Vec<Part<'_>> {
        let mut by_group = ActionsByGroup::new();
        for action in self.steps.iter().flat_map(Step::possible_actions) {
            for group in action.groups() {
                by_group.entry(group).or_default().push(action);
            }
        }
        let mut parts = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let steps = step.scene.clone().unwrap_or(index..index + 1);
            if steps.start == index && self.actions_in(steps.clone()).next().is_some() {
                parts.push(Part::of(self, steps, &by_group));
            }
        }
        parts
    }
}
