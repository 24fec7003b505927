//! Lays out the whole screen: the scenarios above, a text in the middle, the state and keys below.

use super::desk::{Desk, Window};
use crate::{
    model::{
        estimate::Estimate,
        text::{clip, printable},
    },
    runner::exercise::{Board, Doing, Row, Stage},
    ui::{
        caption::spinner_frame,
        findings,
        layout::{Lines, clipped, cross, padded, tick, width},
    },
    words::{Message, message},
};
use colored::Colorize;
use console::measure_text_width;
use std::time::Instant;

/// The two rules, the title, the state and the keys.
const FIXED_ROWS: usize = 5;

pub fn draw(desk: &mut Desk<'_>, board: &Board<'_>, rows: usize) -> Lines {
    let most_for_scenarios = (rows / 8).max(1);
    let height = scenarios(board, None, most_for_scenarios).len();
    let room = rows.saturating_sub(FIXED_ROWS + height).max(1);
    let Window {
        lines: mut text,
        has_more_above,
        has_more_below,
    } = desk.window(board, room);
    text.resize(room, String::new());

    let mut lines = vec![title(board)];
    lines.extend(scenarios(board, desk.shown(board), most_for_scenarios));
    lines.push(rule(
        "",
        has_more_above.then(|| message!(exercise_more_above)),
    ));
    lines.extend(text);
    let more = has_more_below.then(|| message!(exercise_more_below));
    lines.push(rule(&desk.guide.program, more));
    lines.push(state(board));
    lines.push(keys(desk.keys(board)));
    lines
}

fn title(board: &Board<'_>) -> String {
    let (passed, scenarios) = (board.passed(), board.rows.len());
    let tally = message!(exercise_tally, passed, scenarios).to_string();
    let room = width().saturating_sub(measure_text_width(&tally));
    let title = clip(&printable(&board.plan.title), room.saturating_sub(1));
    padded(&title.bold(), room) + &tally
}

fn spinner(board: &Board<'_>) -> String {
    let frame = spinner_frame(board.began.elapsed()).to_string();
    format!("{} ", frame.cyan())
}

fn mark(board: &Board<'_>, row: &Row<'_>) -> String {
    match (&row.checked, &board.stage) {
        (Some(checked), _) => findings::mark(checked.outcome()),
        (None, Stage::Judging) => spinner(board),
        (None, _) => format!("{} ", "·".dimmed()),
    }
}

/// In as few lines as fit, and as bare marks if that is more than `most`.
fn scenarios(board: &Board<'_>, shown: Option<usize>, most: usize) -> Lines {
    let mut named = Vec::new();
    let mut bare = String::new();
    for (index, row) in board.rows.iter().enumerate() {
        let (mark, id) = (mark(board, row), &*row.step.id);
        if shown == Some(index) {
            named.push(format!("{}{mark}{}", ">".cyan().bold(), id.cyan().bold()));
            bare += &format!("{}{mark}", ">".cyan().bold());
        } else {
            named.push(format!(" {mark}{id}"));
            bare += &format!(" {mark}");
        }
    }
    let mut grids = (1..=most).map(|height| grid(&named, named.len().div_ceil(height)));
    let fits = |grid: &Lines| grid.iter().all(|line| measure_text_width(line) <= width());
    grids.find(fits).unwrap_or_else(|| vec![bare])
}

fn grid(cells: &[String], columns: usize) -> Lines {
    let columns = columns.max(1);
    let width_of = |column: usize| {
        let cells = cells.iter().skip(column).step_by(columns);
        cells
            .map(|cell| measure_text_width(cell))
            .max()
            .unwrap_or(0)
    };
    let mut lines = Lines::new();
    for row in cells.chunks(columns) {
        let row = row.iter().enumerate();
        let row: Lines = row.map(|(at, cell)| padded(cell, width_of(at))).collect();
        lines.push(row.join(" ").trim_end().to_owned());
    }
    lines
}

fn rule(label: &str, more: Option<Message>) -> String {
    let right = more.map(|more| format!(" {} ", more.to_string().yellow()));
    let right = right.unwrap_or_default();
    let mut room = width().saturating_sub(measure_text_width(&right) + 2);
    let mut left = String::new();
    if !label.is_empty() {
        left = format!(" {} ", clip(&printable(label), room.saturating_sub(2)));
        room = room.saturating_sub(measure_text_width(&left));
    }
    let [end, middle] = [1, room].map(|length| "─".repeat(length).dimmed());
    format!("{end}{left}{middle}{right}{end}")
}

fn state(board: &Board<'_>) -> String {
    let busy = |what: &Message, estimate: Estimate, since: Instant| {
        let seconds = message!(exercise_seconds, seconds = since.elapsed().as_secs());
        let estimate = message!(wait_estimate_aside, estimate = estimate.in_words());
        let seconds = format!("{seconds} {estimate}");
        let room = width().saturating_sub(measure_text_width(&seconds) + 4);
        let what = clip(&printable(&what.to_string()), room);
        format!("{}{what}  {}", spinner(board), seconds.dimmed())
    };
    let marked = |mark: String, what: Message| mark + clipped(2, &what).trim_start();
    if let Some(Doing { awaited, progress }) = &board.doing {
        let (what, estimate) = (&awaited.what, awaited.estimate);
        return match progress {
            Some(progress) => busy(
                &message!(wait_with_progress, what, progress),
                estimate,
                awaited.since,
            ),
            None => busy(what, estimate, awaited.since),
        };
    }
    match &board.stage {
        Stage::Building => busy(&message!(program_building), Estimate::BUILDING, board.began),
        Stage::Judging => busy(&message!(exercise_judging), Estimate::JUDGING, board.began),
        Stage::NotBuilt(_) => marked(cross(), message!(exercise_not_built_so_save)),
        Stage::NotPrepared(_) => clipped(0, &message!(exercise_save_to_try_again)),
        Stage::Judged if board.has_all_passed() => marked(tick(), message!(exercise_nothing_left)),
        Stage::Judged => clipped(0, &message!(exercise_save_to_judge)),
    }
}

/// As many as fit beside the one that quits.
fn keys(keys: Vec<Message>) -> String {
    let quit = message!(exercise_key_quit).to_string();
    let mut line = String::new();
    for key in keys {
        let longer = format!("{line}{key}   ");
        if measure_text_width(&longer) + measure_text_width(&quit) <= width() {
            line = longer;
        }
    }
    (line + &quit).dimmed().to_string()
}
