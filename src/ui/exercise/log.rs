//! An exercise as lines that stay: for a pipe, a log or a screen reader.

use super::{guide::Guide, pane};
use crate::{
    model::error::Result,
    process::signals::StopRequest,
    runner::exercise::{Asked, Board, Doing, Row, Stage, Watcher, Wish},
    ui::{
        findings,
        layout::{Lines, cross, hanging, paragraphs, wrapped},
        page,
    },
    words::{Message, message},
};
use std::{collections::BTreeSet, time::Duration};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// `--hint` counts the idea, the client's setting or call, and this.
const SOLUTION_STEP: usize = 3;

/// Nothing until it has been judged.
fn result_line(row: &Row<'_>) -> Lines {
    let Some(checked) = &row.checked else {
        return Lines::new();
    };
    let (scenario, title) = (&row.step.id, &row.step.prose.title);
    let result = message!(exercise_result, scenario, title);
    hanging(&findings::mark(checked.outcome()), &result)
}

pub fn results(board: &Board<'_>) -> Lines {
    board.rows.iter().flat_map(result_line).collect()
}

/// What follows the results: why there are none, the easiest failure, or the recap.
pub fn conclusion(guide: &Guide<'_>, board: &Board<'_>, hint_steps: usize) -> Lines {
    if let Some(obstacle) = pane::obstacle(&board.stage) {
        if !matches!(board.stage, Stage::NotBuilt(_)) {
            return obstacle;
        }
        return [hanging(&cross(), &message!(judge_not_built)), obstacle].concat();
    }
    let mut parts = Vec::new();
    match board.rows.iter().find(|row| !row.has_passed()) {
        Some(row) => {
            parts.push(pane::scenario(row));
            parts.extend(guide.hints(row.step).into_iter().take(hint_steps));
        }
        None => parts.push(pane::finish(guide, board)),
    }
    if hint_steps >= SOLUTION_STEP {
        // Whole lines, so that it can be copied.
        parts.push(guide.solution(|line| vec![line.to_owned()]));
    }
    paragraphs(parts)
}

/// The help that [`conclusion`] gives.
pub fn help_in_conclusion(guide: &Guide<'_>, board: &Board<'_>, hint_steps: usize) -> Vec<Asked> {
    let mut asked = Vec::new();
    if board.stage.is_obstacle() {
        return asked;
    }
    if let Some(row) = board.rows.iter().find(|row| !row.has_passed())
        && let number @ 1.. = hint_steps.min(guide.hints(row.step).len())
    {
        let scenario = row.step.id.clone();
        asked.push(Asked::Hint { scenario, number });
    }
    if hint_steps >= SOLUTION_STEP && guide.solution.is_some() {
        asked.push(Asked::Solution);
    }
    asked
}

/// Watches without a terminal, until a signal ends that.
pub struct Log<'a> {
    guide: &'a Guide<'a>,
    stop: StopRequest,
    round: usize,
    /// The rows of this round whose result has been printed.
    printed: BTreeSet<usize>,
    has_concluded: bool,
    /// What the toolchain was last seen to do.
    doing: Option<Message>,
}

impl<'a> Log<'a> {
    pub fn new(guide: &'a Guide<'a>, stop: StopRequest) -> Self {
        Self {
            guide,
            stop,
            round: 0,
            printed: BTreeSet::new(),
            has_concluded: false,
            doing: None,
        }
    }

    fn news(&mut self, board: &Board<'_>) -> Lines {
        let mut lines = Lines::new();
        if board.round != self.round {
            if self.has_concluded || !self.printed.is_empty() {
                lines.push(String::new());
                lines.extend(wrapped(&message!(exercise_judging_again)));
            }
            *self = Self::new(self.guide, self.stop.clone());
            self.round = board.round;
        }
        for (index, row) in board.rows.iter().enumerate() {
            if row.checked.is_some() && self.printed.insert(index) {
                lines.extend(result_line(row));
            }
        }
        let has_ended = !matches!(board.stage, Stage::Building | Stage::Judging);
        if has_ended && !self.has_concluded {
            self.has_concluded = true;
            let (passed, scenarios) = (board.passed(), board.rows.len());
            lines.push(String::new());
            lines.extend(conclusion(self.guide, board, 0));
            lines.push(String::new());
            lines.extend(wrapped(&message!(exercise_watching, passed, scenarios)));
        }
        lines
    }
}

impl Watcher for Log<'_> {
    fn attend(&mut self, board: &mut Board<'_>) -> Result<Wish> {
        for line in self.news(board) {
            page::print_live(&(line + "\n"))?;
        }
        if let Some(Doing { awaited, .. }) = &board.doing
            && self.doing.as_ref() != Some(&awaited.what)
        {
            let (what, estimate) = (&awaited.what, awaited.estimate.in_words());
            page::tell("", &message!(wait_in_log, what, estimate));
            self.doing = Some(what.clone());
        }
        if self.stop.is_made() {
            return Ok(Wish::Quit);
        }
        std::thread::sleep(BETWEEN_LOOKS);
        Ok(Wish::Nothing)
    }

    /// It never asks for that.
    fn suspend(&mut self) -> Result<()> {
        Ok(())
    }
}
