//! Holds an exercise to its promises: each solution passes, each starter fails where the lab says,
//! and no scenario passes a program that does nothing.

use super::{
    review::{LeftOut, Rejection, Review, Rule, Severity},
    spot::Spot,
};
use crate::{
    broker::RuntimeSource,
    kafka::Connection,
    lab::{
        Lab,
        answers::Mode,
        plan::{Audience, Plan, Step},
        score::{Checked, Outcome},
    },
    model::{
        error::{Blame, Error, Result},
        estimate::Estimate,
        language::Language,
        waits::Waits,
    },
    runner::exercise::{Bench, Candidate, Hearing, Histories},
    toolchain::{Draft, Programs, Toolchain},
    words::{Message, Trouble, message, trouble},
    workspace::Workspace,
};
use std::{path::Path, sync::atomic::AtomicBool};

/// One play of one exercise.
pub struct Examination<'a> {
    pub lab: &'a Lab,
    pub programs: &'a Programs,
    /// These must be played. If there are none, all are that this machine can run.
    pub languages: &'a [Language],
    /// Found wanting by an earlier exercise.
    pub left_out: &'a [LeftOut],
    /// An empty folder.
    pub scratch: &'a Path,
    pub connection: &'a Connection,
    pub runtime: &'a RuntimeSource,
    pub waits: &'a Waits,
}

/// The verdict in each scenario, or what the compiler said.
type Verdicts<'a> = Result<Vec<(&'a Step, Checked)>, Vec<String>>;

impl Examination<'_> {
    /// Unless it `is_required`, it is only a warning that no language could be played.
    pub fn run(&self, is_required: bool) -> Result<Review> {
        let plan = Plan::new(self.lab, Audience::default())?;
        let mut review = Review::unplayed(plan.id.clone(), Vec::new());
        self.require_programs(&plan, &mut review);
        for language in Language::ALL {
            let is_wanted = self.languages.is_empty() || self.languages.contains(&language);
            if !is_wanted || self.programs.files(language, Draft::Solution).is_none() {
                continue;
            }
            match self.in_language(&plan, language, &mut review)? {
                None => review.languages.push(language),
                Some(cause) => review.left_out.push(LeftOut { language, cause }),
            }
        }
        if review.languages.is_empty() {
            let severity = if is_required {
                Severity::Error
            } else {
                Severity::Warning
            };
            let trouble = trouble!(verify_not_played, lab = plan.id);
            review.report(severity, Rule::NotPlayed, self.spot_of_exercise(), trouble);
        } else {
            self.with_an_idle_program(&plan, &mut review)?;
        }
        Ok(review)
    }

    fn spot_of(&self, step: &Step, word: &str) -> Spot {
        let mut steps = self.lab.definition.steps.iter();
        match steps.find(|written| written.id.value == step.id) {
            Some(written) => Spot::of_word(&self.lab.source, &written.span, word),
            None => self.spot_of_exercise(),
        }
    }

    fn spot_of_exercise(&self) -> Spot {
        Spot::of_key(&self.lab.source, "[exercise]")
    }

    /// Nothing could be shown of a starter without a solution, or of one that is not there.
    fn require_programs(&self, plan: &Plan, review: &mut Review) {
        let has = |language, draft| self.programs.files(language, draft).is_some();
        for language in Language::ALL {
            let mut scenarios = plan.scenarios();
            let is_named =
                scenarios.any(|(_, scenario)| scenario.starter_fails.contains(&language));
            let missing = match [Draft::Starter, Draft::Solution].map(|draft| has(language, draft))
            {
                [true, false] => Draft::Solution,
                [false, _] if is_named => Draft::Starter,
                _ => continue,
            };
            let (id, main) = (language.id(), language.main_file());
            let file = format!("programs/{id}/{}/{main}", missing.id());
            let trouble = trouble!(verify_program_missing, file, language);
            review.report(
                Severity::Error,
                Rule::RunFailed,
                self.spot_of_exercise(),
                trouble,
            );
        }
    }

    /// Returns why this machine cannot run the language, if it cannot and need not.
    fn in_language(
        &self,
        plan: &Plan,
        language: Language,
        review: &mut Review,
    ) -> Result<Option<Message>> {
        let is_ours = self.programs.foreign_folder().is_none();
        let leave_out = |error: Error| match error.blame {
            Blame::Machine if self.languages.is_empty() => Ok(Some(error.what)),
            _ => Err(error),
        };
        let known = self.left_out.iter().find(|left| left.language == language);
        if let Some(known) = known.filter(|_| is_ours) {
            return Ok(Some(known.cause.clone()));
        }
        if let Err(missing) = Toolchain::find(language) {
            return leave_out(missing);
        }
        for draft in [Draft::Solution, Draft::Starter] {
            let Some(files) = self.programs.files(language, draft) else {
                continue;
            };
            let program = name_of(language, draft);
            let folder = self.scratch.join(language.id()).join(draft.id());
            match Candidate::laid_out(&files, &folder, self.runtime.clone(), self.waits) {
                Ok(candidate) => {
                    let _waiting = self.waits.begin(
                        message!(verify_judging, lab = plan.id, program),
                        Estimate::JUDGING,
                    );
                    let verdicts = self.judge(plan, &candidate)?;
                    self.hold_to_the_lab(language, draft, verdicts, review);
                }
                Err(error) if is_ours => return leave_out(error),
                // The author's own list of dependencies may be at fault.
                Err(error) => self.report_unbuilt(&program, error.in_words(), review),
            }
        }
        Ok(None)
    }

    fn judge<'p>(&self, plan: &'p Plan, candidate: &Candidate) -> Result<Verdicts<'p>> {
        let workspace = Workspace::new(self.scratch)?;
        let bench = Bench {
            histories: &Histories::open(plan, &workspace, Mode::Demonstrated)?,
            connection: self.connection,
            candidate,
            seed: None,
        };
        let (waits, stop) = (Waits::default(), AtomicBool::new(false));
        let hearing = Hearing::hold(bench, &plan.scenario_ids(), &waits, &stop, &mut |_| Ok(()))?;
        if let Some(lines) = hearing.not_built {
            return Ok(Err(lines));
        }
        let steps = plan.scenarios().map(|(step, _)| step);
        let verdicts = hearing.rulings.into_iter().map(|ruling| ruling.checked);
        Ok(Ok(steps.zip(verdicts).collect()))
    }

    fn report_unbuilt(&self, program: &Message, remedy: Message, review: &mut Review) {
        let what = message!(verify_program_not_built, program);
        let spot = self.spot_of_exercise();
        review.report(
            Severity::Error,
            Rule::RunFailed,
            spot,
            Trouble { what, remedy },
        );
    }

    fn hold_to_the_lab(
        &self,
        language: Language,
        draft: Draft,
        verdicts: Verdicts<'_>,
        review: &mut Review,
    ) {
        let program = name_of(language, draft);
        let verdicts = match verdicts {
            Ok(verdicts) => verdicts,
            Err(lines) => {
                return self.report_unbuilt(&program, Message::verbatim(lines.join("\n")), review);
            }
        };
        for (step, checked) in verdicts {
            let (scenario, verdict) = (&step.id, checked.finding.verdict.word());
            let failing = step
                .scenario()
                .map_or(&[][..], |scenario| &scenario.starter_fails);
            let (severity, word, what) = match (draft, checked.outcome()) {
                (Draft::Starter, Outcome::Failed) if failing.contains(&language) => {
                    prove(step, &program, review);
                    continue;
                }
                (Draft::Starter, _) if failing.contains(&language) => {
                    let what = message!(verify_starter_not_refuted, program, scenario, verdict);
                    (Severity::Error, language.id(), what)
                }
                (_, Outcome::Passed) => continue,
                (Draft::Starter, _) => {
                    let what = message!(verify_starter_unlisted, program, scenario, verdict);
                    (Severity::Warning, &**scenario, what)
                }
                (Draft::Solution, _) => {
                    let what = message!(verify_solution_fails, program, scenario, verdict);
                    (Severity::Error, &**scenario, what)
                }
            };
            let remedy = checked.finding.summary;
            let spot = self.spot_of(step, word);
            review.report(severity, Rule::CheckFailed, spot, Trouble { what, remedy });
        }
    }

    fn with_an_idle_program(&self, plan: &Plan, review: &mut Review) -> Result<()> {
        let program = message!(verify_idle_program);
        let _waiting = self.waits.begin(
            message!(verify_judging, lab = plan.id, program),
            Estimate::JUDGING,
        );
        let candidate = Candidate::Command {
            command: "/bin/sh".into(),
            arguments: vec!["-c".into(), ":".into()],
            folder: self.scratch.to_owned(),
        };
        for (step, checked) in self.judge(plan, &candidate)?.unwrap_or_default() {
            match checked.outcome() {
                Outcome::Failed => prove(step, &program, review),
                Outcome::Undecided => {}
                Outcome::Passed => {
                    let trouble = trouble!(verify_idle_program_passes, scenario = step.id);
                    let spot = self.spot_of(step, &step.id);
                    review.report(Severity::Error, Rule::CannotFail, spot, trouble);
                }
            }
        }
        Ok(())
    }
}

fn name_of(language: Language, draft: Draft) -> Message {
    match draft {
        Draft::Starter => message!(verify_starter, language),
        Draft::Solution => message!(verify_solution, language),
    }
}

/// The first program that a check refutes stands for them all.
fn prove(step: &Step, program: &Message, review: &mut Review) {
    for check in &step.checks {
        if review.proved.iter().all(|proved| proved.id != check.id) {
            review.proved.push(Rejection {
                id: check.id.clone(),
                rejects: program.clone(),
            });
        }
    }
}
