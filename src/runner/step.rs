//! Plays steps: the prediction, the actions, and then the checks and the questions.

use super::{
    groups,
    journal::Journal,
    learner::{Learner, Screen},
    live::LiveClients,
    offer::{Acted, Offers, Reached},
    outputs::Outputs,
    perform::Performer,
    place::{Place, Take},
    quiz::Quiz,
    recovery::{self, Played},
    scene,
    setting::{Setting, needs_broker},
    topics::{Topics, history::History},
    tuning::Tuning,
};
use crate::{
    kafka::{PauseWatch, Pauses},
    lab::{action::Action, plan::Plan},
    model::{
        error::{Blame, Result},
        record::Settings,
    },
    words::{List, message},
    workspace::progress::StepState,
};

/// How often one step is played again because the machine paused. The try after that is left alone.
const MAX_REPLAYS: usize = 3;

/// What lasts from one step to the next.
pub struct Stage {
    clients: LiveClients,
    pauses: PauseWatch,
    is_connected: bool,
    /// Asked for once, and so before any node is killed.
    broker_settings: Option<Settings>,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            clients: LiveClients::default(),
            pauses: PauseWatch::start(),
            is_connected: false,
            broker_settings: None,
        }
    }

    /// For other steps on the same cluster.
    pub(super) fn twin(&self) -> Self {
        Self {
            is_connected: self.is_connected,
            broker_settings: self.broker_settings.clone(),
            ..Self::new()
        }
    }
}

pub struct StepPlayer<'a, 'r> {
    pub(super) setting: Setting<'a>,
    pub(super) journal: &'r mut Journal<'a>,
    pub(super) learner: &'r mut dyn Learner,
    pub(super) stage: &'r mut Stage,
}

impl<'a, 'r> StepPlayer<'a, 'r> {
    pub fn new(
        setting: Setting<'a>,
        journal: &'r mut Journal<'a>,
        learner: &'r mut dyn Learner,
        stage: &'r mut Stage,
    ) -> Self {
        Self {
            setting,
            journal,
            learner,
            stage,
        }
    }

    pub fn play_open_steps(mut self) -> Result<()> {
        let plan = self.setting.plan;
        for index in 0..plan.steps.len() {
            if self.journal.state_of(index) != Some(StepState::Done) {
                let played = plan.as_played(&self.journal.answers().goals);
                self.with_plan(&played, |player| player.play(index))?;
            }
        }
        Ok(())
    }

    /// Goes on with the same lab under other picks.
    pub(super) fn with_plan<T>(
        &mut self,
        plan: &Plan,
        work: impl FnOnce(&mut StepPlayer<'_, '_>) -> T,
    ) -> T {
        let setting = Setting {
            plan,
            ..self.setting
        };
        let journal = &mut self.journal.share(plan);
        let result = work(&mut StepPlayer::new(
            setting,
            journal,
            self.learner,
            self.stage,
        ));
        self.journal.catch_up();
        result
    }

    fn play(&mut self, index: usize) -> Result<()> {
        if self.journal.state_of(index) != Some(StepState::Acted) {
            return self.play_whole(index, |player| player.carry_out(index));
        }
        self.announce(index)?;
        for action in &self.setting.plan.steps[index].actions {
            Outputs::of(&self.setting).show(action, self.setting.handle, self.learner)?;
        }
        self.leave_scene_if_over(index);
        self.conclude(index)
    }

    /// `carry_out` does the step's actions, or shows what another thread does of them.
    pub(super) fn play_whole(
        &mut self,
        index: usize,
        carry_out: impl FnOnce(&mut Self) -> Result<Acted>,
    ) -> Result<()> {
        self.announce(index)?;
        self.quiz().predict(index)?;
        match carry_out(self)? {
            Acted::Done => self.conclude(index),
            Acted::Skipped => Ok(()),
        }
    }

    fn announce(&mut self, index: usize) -> Result<()> {
        let steps = &self.setting.plan.steps;
        self.learner.show(Screen::Step {
            number: index + 1,
            of: steps.len(),
            prose: &steps[index].prose,
            is_optional: steps[index].is_optional,
        })
    }

    /// The step's actions, or the tries at its goal.
    pub(super) fn carry_out(&mut self, index: usize) -> Result<Acted> {
        let step = &self.setting.plan.steps[index];
        let acted = match &step.goal {
            Some(goal) => self.pursue(index, goal)?,
            None => self.act(index, Take::Step)?,
        };
        if acted == Acted::Skipped {
            self.leave_scene();
            self.journal.mark(index, StepState::Skipped)?;
            return Ok(acted);
        }
        if !step.actions.is_empty() {
            self.journal.mark(index, StepState::Acted)?;
        }
        self.leave_scene_if_over(index);
        Ok(acted)
    }

    /// All that follows the step's actions.
    fn conclude(&mut self, index: usize) -> Result<()> {
        let state = if self.quiz().reflect(index)? {
            StepState::Done
        } else {
            StepState::Acted
        };
        self.journal.mark(index, state)?;
        let was_asked = self.offer_experiments(index)?;
        if !was_asked && index + 1 < self.setting.plan.steps.len() {
            self.learner.pause()?;
        }
        Ok(())
    }

    fn leave_scene_if_over(&mut self, index: usize) {
        let scene = self.setting.plan.steps[index].scene.as_ref();
        if scene.is_none_or(|scene| scene.end == index + 1) {
            self.leave_scene();
        }
    }

    pub(super) fn quiz(&mut self) -> Quiz<'a, '_> {
        Quiz {
            plan: self.setting.plan,
            workspace: self.setting.workspace,
            journal: self.journal,
            learner: self.learner,
        }
    }

    pub(super) fn leave_scene(&mut self) {
        self.stage.clients.close(&self.setting.handle.waits);
        self.stage.pauses.stop_probing();
    }

    /// Does the step's actions, and does them again if the machine's pauses have spoilt them.
    pub(super) fn act(&mut self, index: usize, take: Take<'_>) -> Result<Acted> {
        let step = &self.setting.plan.steps[index];
        if step.actions.iter().any(needs_broker) || step.scene.is_some() {
            self.connect()?;
        }
        if take == Take::Step {
            self.show_tuning(index)?;
        }
        let mut reached = Reached::default();
        for replays_left in (0..=MAX_REPLAYS).rev() {
            self.stage.pauses.may_interrupt(replays_left > 0);
            let acted = self.act_once(index, take, &mut reached);
            self.stage.clients.patience = None;
            let played = match acted {
                Ok(Acted::Skipped) => return Ok(Acted::Skipped),
                Ok(Acted::Done) => Played::of(&self.setting, index, take),
                Err(error) if error.blame == Blame::Stopped => return Err(error),
                Err(error) => {
                    // Whatever failed, a moved workspace or a dead broker is the cause.
                    self.setting.workspace.require_in_place()?;
                    self.setting.handle.require_alive()?;
                    Played::Failed(error)
                }
            };
            let pauses = self.pauses_so_far();
            match recovery::reason_to_replay(&played, step.scene.is_some(), pauses) {
                Some(reason) if replays_left > 0 => {
                    self.learner.note(reason)?;
                    recovery::await_calm(
                        &self.setting,
                        &mut self.stage.clients,
                        &self.stage.pauses,
                    )?;
                }
                reason => {
                    played.into_result()?;
                    if reason.is_some() {
                        self.learner
                            .note(message!(recovery_gave_up, lab = self.setting.plan.id))?;
                    }
                    break;
                }
            }
        }
        self.show_recording(index, take)?;
        if let Some(wait) = self.stage.clients.unmet.take() {
            self.learner.note(message!(again_wait_unmet, wait))?;
        }
        Ok(Acted::Done)
    }

    pub(super) fn show_tuning(&mut self, step: usize) -> Result<()> {
        let plan = self.setting.plan;
        let tuning = Tuning { plan, step };
        if self.stage.broker_settings.is_none() && tuning.depends_on_broker() {
            let cluster = self.setting.handle.cluster()?;
            let node = cluster.nodes()?.first().copied();
            self.stage.broker_settings = node.map(|node| cluster.broker_settings(node));
        }
        let mut tuned = Vec::new();
        if let Some(settings) = &self.stage.broker_settings {
            tuned = tuning.of_broker(settings);
        }
        tuned.extend(tuning.of_clients());
        if tuned.is_empty() {
            return Ok(());
        }
        self.learner.show(Screen::Tuned(&tuned))
    }

    fn pauses_so_far(&self) -> Pauses {
        if self.stage.is_connected
            && self
                .setting
                .handle
                .cluster()
                .is_ok_and(|cluster| cluster.connection.take_outage())
        {
            self.stage.pauses.note_outage();
        }
        self.stage.pauses.so_far()
    }

    /// Waits for the broker, and starts any node of ours that is down.
    pub(super) fn connect(&mut self) -> Result<()> {
        if self.stage.is_connected {
            return Ok(());
        }
        let revived = recovery::await_whole_cluster(self.setting.handle)?;
        if !revived.is_empty() {
            self.learner.note(message!(
                recovery_nodes_revived,
                count = revived.len(),
                nodes = List::and(revived)
            ))?;
        }
        let cluster = self.setting.handle.cluster()?;
        cluster.warm_up()?;
        groups::adopt_cluster(cluster, self.journal)?;
        self.stage.is_connected = true;
        Ok(())
    }

    fn act_once(&mut self, index: usize, take: Take<'_>, reached: &mut Reached) -> Result<Acted> {
        let step = &self.setting.plan.steps[index];
        // Or what a format 1 ledger lists would be done again, on a new topic.
        for change in step.actions.iter().filter_map(|action| action.change()) {
            let history = History::of(self.setting.plan, change.topic);
            Topics::new(self.setting, self.journal)?.read_old_ledger(change.topic, &history)?;
        }
        let first = self.first_open_action(index);
        let uses_java = step.actions.iter().any(Action::runs_the_console_producer);
        // The runner cannot see for itself how long the broker keeps other processes waiting.
        if step.scene.is_some() || uses_java {
            recovery::start_probing(&self.setting, &self.stage.pauses)?;
        }
        if !self.stage.clients.has_begun {
            self.stage.pauses.forget();
        }
        let mut offers = Offers {
            performer: Performer {
                setting: self.setting,
                journal: self.journal,
                clients: &mut self.stage.clients,
                pauses: &self.stage.pauses,
            },
            learner: self.learner,
            take,
        };
        scene::play_step(&mut offers, index, first, reached)
    }

    /// Where an interrupted step goes on: after the last of its first actions that have left a
    /// trace.
    fn first_open_action(&self, index: usize) -> usize {
        let plan = self.setting.plan;
        let step = &plan.steps[index];
        if step.scene.is_some() || self.journal.state_of(index) != Some(StepState::Acting) {
            return 0;
        }
        let mut first_open = 0;
        for (number, action) in step.actions.iter().enumerate() {
            let is_done = if let Some(change) = action.change() {
                let place = Place {
                    step: index,
                    action: number,
                };
                let ledger = self.journal.ledger(change.topic);
                ledger
                    .is_some_and(|ledger| History::of(plan, change.topic).is_applied(place, ledger))
            } else if let Some(name) = action.output() {
                Outputs::of(&self.setting).is_accepted(name)
            } else {
                continue;
            };
            if !is_done {
                break;
            }
            first_open = number + 1;
        }
        first_open
    }

    fn show_recording(&mut self, index: usize, take: Take<'_>) -> Result<()> {
        for action in &self.setting.plan.steps[index].actions {
            if let Some(watch) = action.as_watch() {
                if take != Take::Experiment {
                    self.learner
                        .show(Screen::Did(&message!(live_recorded, file = watch.into)))?;
                }
                Outputs::of(&self.setting).show(action, self.setting.handle, self.learner)?;
            }
        }
        Ok(())
    }
}
