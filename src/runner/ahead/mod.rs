//! Plays a demonstration in less time than its steps take one after another. A strand of steps that
//! needs nothing from those before it begins early, on a thread of its own. What it has to show is
//! kept until its turn, so the lab reads the same.

mod kept;
mod relay;

use self::relay::{Follower, Relay};
use super::{
    cluster_handle::CallOff,
    learner::ActionChoice,
    offer::Acted,
    scripted::Scripted,
    setting::{Setting, needs_broker},
    step::StepPlayer,
};
use crate::{
    lab::plan::Strand,
    model::{error::Result, waits::Waits},
};
use std::{
    sync::Arc,
    thread::{self, Scope},
};

/// That have begun and are yet to be shown. Two cores must keep the timers of all their members.
const MAX_EARLY_STRANDS: usize = 5;

/// Whether a step may begin before its turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    Never,
    /// Only for a script, which takes each goal's first way and has every command run.
    WherePossible,
}

/// The strands that can begin early. Dropping it stops those that have.
struct Ahead {
    not_begun: Vec<Strand>,
    begun: Vec<(Strand, Follower)>,
    call_off: CallOff,
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.call_off.now();
    }
}

/// For a lab of which no step has been begun.
pub fn play(mut player: StepPlayer<'_, '_>) -> Result<()> {
    let plan = player.setting.plan;
    thread::scope(|threads| {
        let mut ahead = Ahead {
            not_begun: plan.early_strands(),
            begun: Vec::new(),
            call_off: CallOff::default(),
        };
        for index in 0..plan.steps.len() {
            player.play_whole(index, |player| ahead.take_turn(index, player, threads))?;
        }
        Ok(())
    })
}

impl Ahead {
    /// Carries out the step, or follows the strand that has begun it.
    fn take_turn<'a: 't, 't>(
        &mut self,
        turn: usize,
        player: &mut StepPlayer<'a, '_>,
        threads: &'t Scope<'t, '_>,
    ) -> Result<Acted> {
        let Setting { plan, handle, .. } = player.setting;
        if plan.steps[turn].actions.iter().any(needs_broker) {
            player.connect()?;
            self.begin_those_due(turn, player, threads)?;
        }
        let Some(follower) = self.follower_of(turn) else {
            return player.carry_out(turn);
        };
        let acted = follower.follow_step(player.learner, &handle.waits)?;
        // Neither our journal nor our clients have seen what the strand did.
        player.journal.catch_up();
        handle.cluster()?.forget_topics();
        Ok(acted)
    }

    fn begin_those_due<'a: 't, 't>(
        &mut self,
        turn: usize,
        player: &StepPlayer<'a, '_>,
        threads: &'t Scope<'t, '_>,
    ) -> Result<()> {
        self.begun.retain(|(strand, _)| turn < strand.steps.end);
        self.not_begun.retain(|strand| turn < strand.steps.start);
        let room = MAX_EARLY_STRANDS - self.begun.len();
        let due = self.not_begun.extract_if(.., |strand| strand.due <= turn);
        for strand in due.take(room) {
            let follower = begin(&strand, player, &self.call_off, threads)?;
            self.begun.push((strand, follower));
        }
        Ok(())
    }

    fn follower_of(&mut self, step: usize) -> Option<&mut Follower> {
        let mut begun = self.begun.iter_mut();
        let (_, follower) = begun.find(|(strand, _)| strand.steps.contains(&step))?;
        Some(follower)
    }
}

fn begin<'a: 't, 't>(
    strand: &Strand,
    player: &StepPlayer<'a, '_>,
    call_off: &CallOff,
    threads: &'t Scope<'t, '_>,
) -> Result<Follower> {
    let Setting {
        plan,
        course,
        workspace,
        handle,
    } = player.setting;
    let (relay, follower) = Relay::new();
    let handle = handle.twin(Waits::shown_on(Arc::new(relay.clone())), call_off)?;
    let journal = player.journal.share(plan);
    let mut stage = player.stage.twin();
    let steps = strand.steps.clone();
    threads.spawn(move || {
        let setting = Setting {
            plan,
            course,
            workspace,
            handle: &handle,
        };
        let (mut journal, mut viewer) = (journal, relay.clone());
        let mut learner = Scripted::new(&mut viewer, ActionChoice::RunIt);
        let mut player = StepPlayer::new(setting, &mut journal, &mut learner, &mut stage);
        for index in steps {
            let acted = player.carry_out(index);
            let has_failed = acted.is_err();
            if relay.end_step(acted).is_err() || has_failed {
                return;
            }
        }
    });
    Ok(follower)
}
