//! Stands between the runner and the student, and tells the reporter what passes between them.

use super::reporter::Reporter;
use crate::{
    broker::shell::Shell,
    claim::Claim,
    lab::{
        answers::Mode,
        definition::Expect,
        plan::{Plan, Question, Step},
        reply::Reply,
        score::{Checked, Solution},
        tries::Reach,
    },
    model::error::Result,
    runner::{
        ahead::Overlap,
        exercise::{Activity, Board, Hearing, Row, Stage, Watcher, Wish},
        lab_run::{self, Begin, Ending},
        learner::{ActionChoice, ClaimMenu, Learner, Menu, Screen, Viewer},
        mistake::Mistake,
        setting::Setting,
    },
    words::{Message, message},
};

/// Plays a lab, and reports how it goes.
pub fn run(
    setting: &Setting<'_>,
    begin: Begin<'_>,
    overlap: Overlap,
    learner: &mut dyn Learner,
    reporter: &Reporter,
) -> Result<Ending> {
    let mut reported = ReportedLearner {
        learner,
        plan: setting.plan,
        reporter,
        miss: None,
        has_counted_hint: false,
        is_experimenting: false,
    };
    let ending = lab_run::run(setting, begin, overlap, &mut reported)?;
    if ending.open_steps == 0 {
        reporter.finished();
    }
    Ok(ending)
}

enum Miss {
    Unexplained,
    /// By the first note after the command. Later ones are about what comes next.
    Because(Message),
}

struct ReportedLearner<'a> {
    learner: &'a mut dyn Learner,
    plan: &'a Plan,
    reporter: &'a Reporter,
    /// While the student's own command is judged: what to report if they are asked again.
    miss: Option<Miss>,
    /// A hint from the menu of an action may be prose or the command, so the choice is counted.
    has_counted_hint: bool,
    /// What goes wrong in an experiment is no error.
    is_experimenting: bool,
}

impl ReportedLearner<'_> {
    fn observe(&mut self, screen: &Screen<'_>) {
        let reporter = self.reporter;
        reporter.activity();
        match screen {
            Screen::ExperimentBegins => self.is_experimenting = true,
            Screen::ExperimentEnds => self.is_experimenting = false,
            _ if self.is_experimenting => {}
            Screen::Step { number, of, .. } => {
                self.miss = None;
                reporter.step(&self.plan.steps[number - 1].id, *number, *of);
            }
            Screen::Hint(_) if !self.has_counted_hint => reporter.hint(),
            Screen::Did(_) => self.miss = None,
            Screen::Note(note) if matches!(self.miss, Some(Miss::Unexplained)) => {
                self.miss = Some(Miss::Because((*note).clone()));
            }
            Screen::Mistake(mistake) => {
                self.miss = None;
                reporter.error(&mistake.what);
            }
            // What the student answered or picked stays on their machine.
            Screen::Wrong { question, .. } => {
                reporter.error(&message!(progress_wrong_answer, question = question.id));
            }
            Screen::Tried { tried, .. } if tried.reach() == Reach::Missed => {
                reporter.error(&message!(progress_goal_missed));
            }
            Screen::Checks { checks, .. } if !checks.iter().all(Checked::passed) => {
                reporter.error(&message!(progress_check_failed));
            }
            _ => {}
        }
    }

    /// The learner, at a prompt: getting there took a key.
    fn prompted(&mut self) -> &mut dyn Learner {
        self.reporter.activity();
        self.learner
    }
}

#[deny(clippy::missing_trait_methods)]
impl Viewer for ReportedLearner<'_> {
    fn show(&mut self, screen: Screen<'_>) -> Result<()> {
        self.observe(&screen);
        self.learner.show(screen)
    }

    fn recall(&mut self, screen: Screen<'_>) -> Result<()> {
        self.learner.recall(screen)
    }

    fn note(&mut self, note: Message) -> Result<()> {
        self.observe(&Screen::Note(&note));
        self.learner.note(note)
    }
}

#[deny(clippy::missing_trait_methods)]
impl Learner for ReportedLearner<'_> {
    fn mode(&self) -> Mode {
        self.learner.mode()
    }

    fn choose_action(
        &mut self,
        offered: &[ActionChoice],
        cursor: ActionChoice,
    ) -> Result<ActionChoice> {
        match self.miss.take() {
            Some(Miss::Because(note)) => self.reporter.error(&note),
            Some(Miss::Unexplained) => self.reporter.error(&message!(progress_command_missed)),
            None => {}
        }
        let choice = self.prompted().choose_action(offered, cursor)?;
        self.has_counted_hint = choice == ActionChoice::Hint;
        if self.has_counted_hint {
            self.reporter.hint();
        }
        Ok(choice)
    }

    fn pick(&mut self, menu: &Menu<'_>) -> Result<usize> {
        self.prompted().pick(menu)
    }

    fn fill_gap(&mut self) -> Result<String> {
        let typed = self.prompted().fill_gap()?;
        self.miss = (!typed.is_empty()).then_some(Miss::Unexplained);
        Ok(typed)
    }

    fn type_command(&mut self, shell: &Shell, command: &str) -> Result<()> {
        self.miss = Some(Miss::Unexplained);
        self.prompted().type_command(shell, command)
    }

    fn wants_repair(&mut self, mistake: &Mistake) -> Result<bool> {
        self.prompted().wants_repair(mistake)
    }

    fn predict(&mut self, question: &Question) -> Result<Option<Reply>> {
        self.prompted().predict(question)
    }

    fn answer(
        &mut self,
        question: &Question,
        solution: &Solution,
        tries: usize,
    ) -> Result<Option<Reply>> {
        self.prompted().answer(question, solution, tries)
    }

    fn build_claim(&mut self, menu: &ClaimMenu<'_>) -> Result<Option<Claim>> {
        self.prompted().build_claim(menu)
    }

    fn believe(&mut self, claim: &Claim) -> Result<Option<Expect>> {
        self.prompted().believe(claim)
    }

    fn pause(&mut self) -> Result<()> {
        self.prompted().pause()
    }
}

/// An exercise's step is its easiest scenario that has not passed. `results` are in that order.
fn report_round(reporter: &Reporter, plan: &Plan, results: &[(&Step, Option<&Checked>)]) {
    let scenarios = plan.scenario_ids();
    let mut results_left = results.iter();
    let open = results_left.find(|(_, checked)| !checked.is_some_and(Checked::passed));
    let Some((step, checked)) = open.or(results.last()) else {
        return;
    };
    let before = scenarios.iter().take_while(|id| **id != step.id).count();
    reporter.step(&step.id, before + 1, scenarios.len());
    match checked {
        Some(checked) if open.is_some() => reporter.error(&checked.finding.summary),
        Some(_) if results.len() == scenarios.len() => reporter.finished(),
        Some(_) | None => {}
    }
}

pub fn report_hearing(reporter: &Reporter, hearing: &Hearing<'_>) {
    if hearing.not_built.is_some() {
        return reporter.error(&message!(progress_not_built));
    }
    let rulings = hearing.rulings.iter();
    let results: Vec<_> = rulings.map(|it| (it.step, Some(&it.checked))).collect();
    report_round(reporter, hearing.plan, &results);
}

pub struct ReportedWatcher<'a, W> {
    watcher: W,
    reporter: &'a Reporter,
    activity: Activity,
    /// The last round that was seen to begin, and the last that was seen to end.
    begun: usize,
    ended: Option<usize>,
}

impl<'a, W> ReportedWatcher<'a, W> {
    pub fn new(watcher: W, reporter: &'a Reporter) -> Self {
        Self {
            watcher,
            reporter,
            activity: Activity::default(),
            begun: 0,
            ended: None,
        }
    }

    fn observe(&mut self, board: &Board<'_>) {
        if board.round != self.begun {
            self.begun = board.round;
            self.reporter.activity();
        }
        if self.ended == Some(board.round) {
            return;
        }
        // The harder scenarios that are still running change nothing of what is reported.
        let first_open = board.rows.iter().find(|row| !row.has_passed());
        let is_decided = first_open.is_none_or(Row::has_failed);
        match &board.stage {
            Stage::Building => return,
            Stage::Judging if !is_decided => return,
            Stage::NotBuilt(_) => self.reporter.error(&message!(progress_not_built)),
            Stage::NotPrepared(error) => self.reporter.error(&error.what),
            Stage::Judging | Stage::Judged => {
                let rows = board.rows.iter();
                let results: Vec<_> = rows.map(|it| (it.step, it.checked.as_ref())).collect();
                report_round(self.reporter, board.plan, &results);
            }
        }
        self.ended = Some(board.round);
    }
}

#[deny(clippy::missing_trait_methods)]
impl<W: Watcher> Watcher for ReportedWatcher<'_, W> {
    fn attend(&mut self, board: &mut Board<'_>) -> Result<Wish> {
        self.observe(board);
        let wish = self.watcher.attend(board)?;
        let activity = self.watcher.activity();
        if activity.keys != self.activity.keys {
            self.reporter.activity();
        }
        for _ in self.activity.hints..activity.hints {
            self.reporter.hint();
        }
        self.activity = activity;
        Ok(wish)
    }

    fn suspend(&mut self) -> Result<()> {
        self.watcher.suspend()
    }

    fn activity(&self) -> Activity {
        self.activity
    }
}
