//! How the program stands in each scenario, and which of them the student is working on.

use super::{
    bench::News,
    histories::{Asked, Histories},
};
use crate::{
    lab::{
        plan::{Plan, Step},
        score::{Checked, Judge, Outcome},
    },
    model::{error::Error, names::Id, waits::Awaited},
    words::Message,
};
use std::time::Instant;

pub enum Stage {
    Building,
    Judging,
    Judged,
    /// What the compiler said.
    NotBuilt(Vec<String>),
    NotPrepared(Error),
}

impl Stage {
    /// It kept the program from being judged.
    pub fn is_obstacle(&self) -> bool {
        matches!(self, Self::NotBuilt(_) | Self::NotPrepared(_))
    }
}

/// What is being waited for, such as a download.
pub struct Doing {
    pub awaited: Awaited,
    pub progress: Option<Message>,
}

pub struct Row<'a> {
    pub step: &'a Step,
    /// Nothing until the present source has been judged in it.
    pub checked: Option<Checked>,
}

impl Row<'_> {
    pub fn has_passed(&self) -> bool {
        self.checked.as_ref().is_some_and(Checked::passed)
    }

    /// An undecided scenario needs the student's attention as a refuted one does.
    pub fn has_failed(&self) -> bool {
        self.checked.is_some() && !self.has_passed()
    }
}

pub struct Board<'a> {
    pub plan: &'a Plan,
    /// Easiest first.
    pub rows: Vec<Row<'a>>,
    pub stage: Stage,
    pub doing: Option<Doing>,
    /// The row that the student has picked, or was mending at the last save.
    pub pinned: Option<usize>,
    /// How many rounds have begun, and when the last did.
    pub round: usize,
    pub began: Instant,
    /// Help that is recorded before the board is next drawn.
    pub asked: Vec<Asked>,
}

impl<'a> Board<'a> {
    pub fn new(plan: &'a Plan, scenarios: &[Id]) -> Self {
        let mut rows = Vec::new();
        for (step, _) in plan.scenarios() {
            if scenarios.contains(&step.id) {
                rows.push(Row {
                    step,
                    checked: None,
                });
            }
        }
        Self {
            plan,
            rows,
            stage: Stage::Building,
            doing: None,
            pinned: None,
            round: 0,
            began: Instant::now(),
            asked: Vec::new(),
        }
    }

    /// Takes the verdicts from the histories of the source that was judged last.
    pub(super) fn recall(&mut self, histories: &Histories<'_>) {
        let judge = Judge {
            plan: self.plan,
            files: &histories.files(),
        };
        for row in &mut self.rows {
            if judge.has_current_history(row.step) {
                row.checked = judge.scenario(row.step);
            }
        }
        self.stage = Stage::Judged;
    }

    pub fn passed(&self) -> usize {
        self.rows.iter().filter(|row| row.has_passed()).count()
    }

    pub fn has_all_passed(&self) -> bool {
        !self.rows.is_empty() && self.passed() == self.rows.len()
    }

    /// A scenario that has not been judged is undecided.
    pub fn outcome(&self) -> Outcome {
        let of = |row: &Row<'_>| {
            row.checked
                .as_ref()
                .map_or(Outcome::Undecided, Checked::outcome)
        };
        self.rows.iter().map(of).max().unwrap_or(Outcome::Undecided)
    }

    /// The row to show. It never goes back while results come in, whatever their order.
    pub fn focus(&self) -> Option<usize> {
        let first_open = || self.rows.iter().position(|row| !row.has_passed());
        self.pinned.or_else(first_open)
    }

    /// To the next row or the one before, and round at the ends.
    pub fn move_focus(&mut self, by: isize) {
        let count = self.rows.len();
        let from = self
            .focus()
            .unwrap_or(if by > 0 { count.saturating_sub(1) } else { 0 });
        self.pinned = (from + count).wrapping_add_signed(by).checked_rem(count);
    }

    /// Forgets every verdict, and pins the scenario that is being mended.
    pub(super) fn begin_round(&mut self) {
        let is_still_open = |row: &usize| !self.rows[*row].has_passed();
        let first_failed = self.rows.iter().position(Row::has_failed);
        self.pinned = self.pinned.filter(is_still_open).or(first_failed);
        for row in &mut self.rows {
            row.checked = None;
        }
        self.stage = Stage::Building;
        self.round += 1;
        self.began = Instant::now();
    }

    /// The pinned scenario comes first.
    pub fn order(&self) -> Vec<Id> {
        let mut order: Vec<_> = self.rows.iter().map(|row| row.step.id.clone()).collect();
        if let Some(pinned) = self.pinned {
            order[..=pinned].rotate_right(1);
        }
        order
    }

    pub(super) fn take(&mut self, news: News) {
        match news {
            News::Judging => {
                self.stage = Stage::Judging;
                self.began = Instant::now();
            }
            News::Judged {
                scenario, checked, ..
            } => {
                if let Some(row) = self.rows.iter_mut().find(|row| row.step.id == scenario) {
                    row.checked = Some(*checked);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        claim::{Basis, Verdict},
        lab::{plan::Audience, score::Files},
        workspace::library::Library,
    };

    fn judge_all_but(board: &mut Board<'_>, failing: &[&str]) {
        let (plan, files) = (board.plan, &Files::new());
        for row in &mut board.rows {
            let mut checked = Judge { plan, files }.scenario(row.step).unwrap();
            checked.finding.verdict = match failing.contains(&&*row.step.id) {
                true => Verdict::Refuted,
                false => Verdict::Holds(Basis::Tested),
            };
            row.checked = Some(checked);
        }
    }

    fn next_order(board: &mut Board<'_>) -> String {
        board.begin_round();
        let order = board.order();
        order[..3].iter().map(|id| format!("{id} ")).collect()
    }

    #[test]
    fn the_scenario_that_is_being_mended_goes_first() {
        let lab = Library::open(None).unwrap().lab("producer").unwrap();
        let plan = Plan::new(&lab, Audience::default()).unwrap();
        let mut board = Board::new(&plan, &plan.scenario_ids());
        judge_all_but(&mut board, &["refused", "reordered"]);
        assert_eq!(next_order(&mut board), "refused calm slow-exit ");
        // A save that does not build judges nothing.
        assert_eq!(next_order(&mut board), "refused calm slow-exit ");
        judge_all_but(&mut board, &["reordered"]);
        assert_eq!(next_order(&mut board), "reordered calm slow-exit ");
        judge_all_but(&mut board, &[]);
        assert_eq!(next_order(&mut board), "calm slow-exit refused ");
    }
}
