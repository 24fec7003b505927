//! Builds and judges one program in the sandbox. An error here is never the program's fault.

use crate::{
    broker::RuntimeSource,
    evidence::Evidence,
    judge::{self, Docket},
    kafka::Connection,
    lab::{
        course::Course,
        exercise::Contract,
        plan::Plan,
        score::{Files, Judge, Outcome},
    },
    model::{
        error::{Blame, Error, Result, machine_error},
        estimate::Estimate,
        event::What,
        language::Language,
        names::{FileName, Id},
        text,
        trial::{Ending, Trial},
        waits::{Waiting, Waits},
    },
    sandbox::{Cap, Room, Sandbox},
    toolchain::{self, Built, Draft, Kit, Programs, Sources, source},
    words::{Message, message},
    workspace::library::Library,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::atomic::AtomicBool,
};

const LONGEST_QUOTE: usize = 200;

/// Gives a broker that holds nothing of value.
pub trait ScratchBroker {
    /// Starts one if need be.
    fn connection(&self) -> Result<Connection>;
    /// The next program gets a new one, if the last has left anything on this one.
    fn tidy(&self);
    fn discard(&self);
}

/// What is the same for all programs.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub seed: u64,
    /// The folder for the new histories, if they are wanted.
    pub keep_in: Option<&'a Path>,
    pub course: &'a Course,
    pub library: &'a Library,
    pub sandbox: &'a Sandbox,
    pub runtime: &'a RuntimeSource,
    pub broker: &'a dyn ScratchBroker,
    pub waits: &'a Waits,
    pub stop: &'a AtomicBool,
}

pub enum Tried {
    Judged(Histories),
    /// What the compiler said.
    NotBuilt(Vec<String>),
}

/// The new ones, as they were read and as they were written.
#[derive(Default)]
pub struct Histories {
    pub files: Files,
    pub texts: BTreeMap<FileName, String>,
}

impl Histories {
    fn trials(&self) -> impl Iterator<Item = &Trial> {
        let histories = self.files.values().flatten();
        let entries = histories.filter_map(Evidence::recording);
        let entries = entries.flat_map(|history| &history.entries);
        entries.filter_map(|entry| match &entry.event.what {
            What::Trial(trial) => Some(trial),
            _ => None,
        })
    }

    /// What a program said as it failed, if it never came as far as the broker.
    pub fn failure_to_start(&self) -> Option<String> {
        let mut last_words = String::new();
        for trial in self.trials() {
            match trial {
                Trial::Connected { .. } => return None,
                Trial::Exited { stderr, .. } if !stderr.is_empty() => {
                    let cause = text::printable(toolchain::cause_among(stderr));
                    last_words = text::clip(&cause, LONGEST_QUOTE);
                }
                _ => {}
            }
        }
        Some(last_words)
    }
}

/// For one exercise in one language.
pub struct Bench<'a> {
    setup: Setup<'a>,
    kit: Kit,
}

pub fn programs_of(plan: &Plan, library: &Library) -> Result<Programs> {
    let contract = plan.contract.map_or("", Contract::name);
    Programs::of(library, &plan.id, contract)
}

impl<'a> Bench<'a> {
    /// Tries it with the exercise's own program, so that a machine on which nothing can be built or
    /// reach the broker is not mistaken for a class that has failed.
    pub fn set_up(setup: Setup<'a>, plan: &Plan, language: Language) -> Result<Self> {
        let lab = &plan.id;
        let programs = programs_of(plan, setup.library)?;
        let Some(starter) = programs.files(language, Draft::Starter) else {
            return Err(machine_error!(rerun_no_starter, lab, language));
        };
        let waiting = setup
            .waits
            .begin(message!(rerun_trying, lab, language), Estimate::minutes(1));
        let Setup { sandbox, stop, .. } = setup;
        let kit = Kit::fetch(&starter, sandbox, setup.runtime, setup.waits, stop)?;
        let bench = Self { setup, kit };

        let control = programs.files(language, Draft::Solution).unwrap_or(starter);
        let mut easiest = plan.scenario_ids();
        easiest.truncate(1);
        match bench.try_out(plan, control.all(), &easiest, &waiting)?.0 {
            Tried::NotBuilt(lines) => {
                let cause = toolchain::cause_among(&lines);
                Err(machine_error!(rerun_control_not_built, language, cause))
            }
            Tried::Judged(histories) => match histories.failure_to_start() {
                Some(mut cause) => {
                    if cause.is_empty() {
                        cause = message!(rerun_program_said_nothing).to_string();
                    }
                    Err(machine_error!(rerun_control_not_run, language, cause))
                }
                None => Ok(bench),
            },
        }
    }

    /// With the caps at which it was stopped. After a failure of the machine, it begins once more
    /// on a new broker.
    pub fn try_out(
        &self,
        plan: &Plan,
        sources: &Sources,
        scenarios: &[Id],
        waiting: &Waiting,
    ) -> Result<(Tried, BTreeSet<Cap>)> {
        let attempt = || {
            let outcome = self.build_and_judge(plan, sources, scenarios, waiting);
            match outcome {
                Ok(_) => self.setup.broker.tidy(),
                Err(_) => self.setup.broker.discard(),
            }
            outcome
        };
        match attempt() {
            Err(error) if error.blame != Blame::Stopped => attempt(),
            outcome => outcome,
        }
    }

    fn build_and_judge(
        &self,
        plan: &Plan,
        sources: &Sources,
        scenarios: &[Id],
        waiting: &Waiting,
    ) -> Result<(Tried, BTreeSet<Cap>)> {
        waiting.progress(message!(rerun_building));
        let (room, built) = self.kit.build(sources, waiting, self.setup.stop)?;
        let launch = match built {
            Built::Ready(launch) => launch,
            Built::Failed(lines) => return Ok((Tried::NotBuilt(lines), room.caps_met())),
        };
        let program = judge::Program {
            command: launch.command.into(),
            arguments: launch.arguments,
            folder: launch.folder,
            environment: launch.environment,
            source: Some(source::digest_of_code(sources)),
        };
        let docket = Docket {
            plan,
            scenarios,
            seed: self.setup.seed,
            connection: &self.setup.broker.connection()?,
            program: &program,
            stop: self.setup.stop,
        };
        let mut histories = Histories::default();
        play(&room, docket, &mut histories, waiting)?;
        // A busy moment can leave a right program undecided.
        let scenarios = &undecided(plan, scenarios, &histories.files);
        if !scenarios.is_empty() && room.caps_met().is_empty() {
            play(
                &room,
                Docket {
                    scenarios,
                    ..docket
                },
                &mut histories,
                waiting,
            )?;
        }
        room.require_space()?;
        for trial in histories.trials() {
            if let Trial::Ended { why } = trial
                && let Ending::Abandoned(reason) = why
            {
                let reason = Message::verbatim(reason.clone());
                return Err(Error::machine(reason, message!(rerun_try_again)));
            }
        }
        Ok((Tried::Judged(histories), room.caps_met()))
    }
}

fn play(
    room: &Room,
    docket: Docket<'_>,
    histories: &mut Histories,
    waiting: &Waiting,
) -> Result<()> {
    let (mut done, scenarios) = (0_usize, docket.scenarios.len());
    waiting.progress(message!(judge_wait_progress, done, scenarios));
    judge::judge_in(room, docket, &mut |history| {
        // The name tells it from the history that was handed in.
        let name = format!("rerun/{}", history.file);
        let evidence = Evidence::read(&name, history.text.clone().into());
        histories.files.insert(history.file.clone(), evidence);
        histories.texts.insert(history.file, history.text);
        done += 1;
        waiting.progress(message!(judge_wait_progress, done, scenarios));
        Ok(())
    })
}

fn undecided(plan: &Plan, scenarios: &[Id], files: &Files) -> Vec<Id> {
    let judge = Judge { plan, files };
    let mut found = Vec::new();
    for step in plan.steps.iter().filter(|it| scenarios.contains(&it.id)) {
        if judge.scenario(step).map(|it| it.outcome()) == Some(Outcome::Undecided) {
            found.push(step.id.clone());
        }
    }
    found
}
