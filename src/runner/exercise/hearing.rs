//! One round as `judge` reports it: each scenario's verdict, and what it takes to repeat it.

use super::{
    bench::{Bench, News, RoundEnd},
    board::{Board, Row, Stage},
};
use crate::{
    lab::{
        plan::{Plan, Step},
        score::{Checked, Outcome},
    },
    model::{
        error::Result,
        estimate::Estimate,
        names::{FileName, Id},
        waits::Waits,
    },
    words::message,
};
use std::{sync::atomic::AtomicBool, time::Duration};

pub struct Ruling<'a> {
    pub step: &'a Step,
    /// What its history is called in `output/`.
    pub file: &'a FileName,
    pub checked: Checked,
    pub took: Duration,
}

pub struct Hearing<'a> {
    pub plan: &'a Plan,
    pub seed: u64,
    /// Easiest first.
    pub rulings: Vec<Ruling<'a>>,
    /// What the compiler said, if the program could not be built.
    pub not_built: Option<Vec<String>>,
}

impl<'a> Hearing<'a> {
    /// The scenario that last failed goes first. A save in the meantime begins it again.
    pub fn hold(
        mut bench: Bench<'a>,
        scenarios: &[Id],
        waits: &Waits,
        stop: &AtomicBool,
        show: &mut dyn FnMut(&Ruling<'a>) -> Result<()>,
    ) -> Result<Self> {
        let mut hearing = Self {
            plan: bench.histories.plan,
            seed: *bench.seed.get_or_insert_with(|| fastrand::u32(..).into()),
            rulings: Vec::new(),
            not_built: None,
        };
        let mut waiting = None;
        let mut last_time = Board::new(hearing.plan, scenarios);
        last_time.recall(bench.histories);
        last_time.begin_round();
        let end = bench.round(&last_time.order(), waits, stop, &mut |news| {
            if let Some(ruling) = hearing.ruling_in(news) {
                show(&ruling)?;
                hearing.rulings.push(ruling);
            }
            let (done, scenarios) = (hearing.rulings.len(), scenarios.len());
            let waiting =
                waiting.get_or_insert_with(|| waits.begin(message!(judge_wait), Estimate::JUDGING));
            waiting.progress(message!(judge_wait_progress, done, scenarios));
            Ok(())
        });
        drop(waiting);
        match end? {
            RoundEnd::Judged => {}
            RoundEnd::NotBuilt(lines) => hearing.not_built = Some(lines),
            RoundEnd::NotPrepared(error) => return Err(error),
            RoundEnd::Outdated => return Self::hold(bench, scenarios, waits, stop, show),
        }
        let steps = &hearing.plan.steps;
        let place = |ruling: &Ruling<'_>| steps.iter().position(|it| it.id == ruling.step.id);
        hearing.rulings.sort_by_key(place);
        Ok(hearing)
    }

    fn ruling_in(&self, news: News) -> Option<Ruling<'a>> {
        let News::Judged {
            scenario,
            checked,
            took,
        } = news
        else {
            return None;
        };
        let mut scenarios = self.plan.scenarios();
        let (step, scenario) = scenarios.find(|(step, _)| step.id == scenario)?;
        Some(Ruling {
            step,
            file: &scenario.into,
            checked: *checked,
            took,
        })
    }

    pub fn into_board(self) -> Board<'a> {
        let mut board = Board::new(self.plan, &[]);
        board.stage = self.not_built.map_or(Stage::Judged, Stage::NotBuilt);
        for Ruling { step, checked, .. } in self.rulings {
            let checked = Some(checked);
            board.rows.push(Row { step, checked });
        }
        board
    }

    /// A failure outranks a doubt, and no verdict at all decides nothing.
    pub fn outcome(&self) -> Outcome {
        let outcomes = self.rulings.iter().map(|ruling| ruling.checked.outcome());
        outcomes.max().unwrap_or(Outcome::Undecided)
    }
}
