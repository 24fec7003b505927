//! Steps that share live clients. Such a step cannot be picked up halfway, so its scene is played
//! from the start.

use super::{
    groups,
    live::Patience,
    offer::{Acted, Offers, Reached},
    outputs::Outputs,
    perform::Performer,
    place::{Pass, Place, Take},
    recovery,
};
use crate::{
    kafka::Pauses,
    lab::action::Action,
    model::error::{Error, Result},
    words::message,
    workspace::progress::{FeedKey, StepState},
};
use std::{collections::BTreeSet, ops::Range};

/// Does a step's actions from `first` on. If the learner's own picks or settings keep a wait from
/// being met, the step ends there, and saves what there is to see.
pub fn play_step(
    offers: &mut Offers<'_, '_>,
    index: usize,
    first: usize,
    reached: &mut Reached,
) -> Result<Acted> {
    match enter_and_act(offers, index, first, reached) {
        Ok(Acted::Skipped) => return Ok(Acted::Skipped),
        Ok(Acted::Done) => {}
        Err(error) if offers.performer.clients.unmet.is_none() => return Err(error),
        Err(_) => {
            let actions = &offers.performer.setting.plan.steps[index].actions;
            for (action, left) in actions.iter().enumerate().skip(reached.next_action()) {
                if left.output().is_some() {
                    let step = index;
                    offers.perform(Place { step, action }, Pass::First)?;
                }
            }
        }
    }
    offers.performer.clients.patience = None;
    end_step(&mut offers.performer, index, Pass::First)?;
    Ok(Acted::Done)
}

fn enter_and_act(
    offers: &mut Offers<'_, '_>,
    index: usize,
    first: usize,
    reached: &mut Reached,
) -> Result<Acted> {
    let plan = offers.performer.setting.plan;
    let patience = Patience::for_scene(plan.actions_in(plan.scene_so_far(index)));
    if offers.take == Take::Experiment {
        offers.performer.clients.patience = Some(patience);
    }
    enter(offers, index)?;
    // A try that should reach its goal is given all the time that any step gets.
    if let (Take::Try(picks), Some(goal)) = (offers.take, &plan.steps[index].goal)
        && !goal.rules.is_meant_to_reach(picks)
    {
        offers.performer.clients.patience = Some(patience);
    }
    offers.act(index, first, reached)
}

/// Unless the clients of the step before are still there, plays the scene up to this step.
fn enter(offers: &mut Offers<'_, '_>, index: usize) -> Result<()> {
    let setting = offers.performer.setting;
    let Some(scene) = setting.plan.steps[index].scene.clone() else {
        return Ok(());
    };
    if offers.performer.clients.next_step == Some(index) {
        return offers.performer.journal.mark(index, StepState::Acting);
    }
    offers.performer.clients.close(&setting.handle.waits);
    if scene
        .clone()
        .any(|step| offers.performer.journal.state_of(step).is_some())
    {
        recovery::await_whole_cluster(setting.handle)?;
        undo(&mut offers.performer, scene.clone())?;
    }
    offers.performer.journal.mark(index, StepState::Acting)?;
    if scene.start < index {
        offers.learner.note(match offers.take {
            Take::Step | Take::Try(_) => message!(live_scene_replayed),
            Take::Experiment => message!(again_scene_replayed),
        })?;
    }
    for step in scene.start..index {
        for action in 0..setting.plan.steps[step].actions.len() {
            if !offers.perform(Place { step, action }, Pass::Replay)? {
                return Err(Error::stopped());
            }
        }
        end_step(&mut offers.performer, step, Pass::Replay)?;
    }
    Ok(())
}

/// Removes the groups that the scene makes, and the topics that it changes.
fn undo(performer: &mut Performer<'_, '_>, scene: Range<usize>) -> Result<()> {
    let setting = performer.setting;
    let actions = |steps: Range<usize>| {
        setting.plan.steps[steps]
            .iter()
            .flat_map(|step| step.possible_actions())
    };
    let older_groups: BTreeSet<_> = actions(0..scene.start).flat_map(Action::groups).collect();
    let its_groups: BTreeSet<_> = actions(scene.clone()).flat_map(Action::groups).collect();
    for group in its_groups.difference(&older_groups) {
        if performer.journal.progress().groups.contains(*group) {
            groups::remove(setting.handle, group)?;
        }
    }
    let its_topics: BTreeSet<_> = actions(scene).filter_map(Action::target_topic).collect();
    for topic in its_topics {
        performer.topics()?.remove(topic)?;
    }
    Ok(())
}

/// Ends the step's feeds, and saves its recording.
fn end_step(performer: &mut Performer<'_, '_>, index: usize, pass: Pass) -> Result<()> {
    let setting = performer.setting;
    let step = &setting.plan.steps[index];
    if step.scene.is_none() {
        return Ok(());
    }
    let cluster = setting.handle.cluster()?;
    // After a wait, the recording ends on the view that satisfied it.
    if !matches!(step.actions.last(), Some(Action::Wait(_))) {
        performer.clients.look(cluster, None)?;
    }
    let recording = performer.clients.recording.take();
    let fed = performer.live()?.end_feeds()?;
    performer.pauses.require_less_than(Pauses::LONG)?;
    if pass == Pass::First {
        if let Some(mut recording) = recording {
            recording.add_logs(cluster, setting.plan)?;
            let name = recording.watch.into.clone();
            Outputs::of(&setting).save(&name, recording.text().as_bytes())?;
        }
        if !fed.is_empty() {
            let keyed = fed
                .into_iter()
                .map(|(feed, records)| (FeedKey::of(&step.id, &feed), records));
            performer
                .journal
                .update(|progress| progress.fed.extend(keyed))?;
        }
    }
    performer.clients.next_step = Some(index + 1);
    Ok(())
}
