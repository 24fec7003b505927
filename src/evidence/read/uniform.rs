//! Reads a large capture on every core, if it is just as the console consumer printed it: one
//! record on each line, all with the same columns between tabs. Anything else needs the lines in
//! their order, and is left to the other readers, which give the same rows for such a file.

use super::{
    columns::{self, Layout, Run},
    containers,
    form::{Form, form_of},
    labels::{self, Shape},
    separator::Separator,
    spacing::Spacing,
};
use crate::{
    evidence::{limits::MAX_LINE_BYTES, rows::Row},
    model::text,
};
use rayon::prelude::*;
use std::ops::Range;

/// One thread's work at a time.
pub const PIECE_BYTES: usize = 1 << 20;
const SHORTEST_RECORD: &str = "Offset:0\t\n";

/// What every line must be like.
struct Pattern<'a> {
    shape: Shape<'a>,
    layout: Layout<'a>,
}

/// Whole lines, and where they begin in the file.
struct Piece<'a> {
    start: usize,
    text: &'a str,
    lines: usize,
}

impl<'a> Pattern<'a> {
    /// From as many lines as the other readers look at.
    fn of(file: &'a [u8]) -> Option<Self> {
        let end = memchr::memchr_iter(b'\n', file)
            .take(columns::SAMPLE)
            .last()?;
        let head = str::from_utf8(&file[..end]).ok()?;
        let first = text::lines(head).next()?.text;
        let mut row = Row::on_line(1);
        let (shape, rest) = labels::read(first, &mut row)?;
        let is_kafkas = form_of(first) == Some(Form::Console)
            && labels::is_spelled_as_kafka_does(first)
            && shape.separator == Separator::Tab
            && row.offset >= 0;
        if !is_kafkas || containers::strip(head, |_| true).is_some() {
            return None;
        }
        let run = Run {
            first_row: 0,
            separator: shape.separator,
            spacing: Spacing::of(&first[..first.len() - rest?.len()]),
            announces_keys: false,
        };
        let mut sample = Vec::new();
        for line in text::lines(head) {
            sample.push(labels::read(line.text, &mut row)?.1?);
        }
        let layout = Layout::if_plain(run, &sample)?;
        Some(Self { shape, layout })
    }

    /// Fills one row for each line. What this calls is `#[inline(always)]`, since the calls alone
    /// would be a tenth of checking a large file.
    fn read(&self, piece: &Piece<'a>, rows: &mut [Row]) -> Option<()> {
        let mut lines = text::lines(piece.text);
        for row in rows {
            let (shape, rest) = labels::read(lines.next()?.text, row)?;
            if shape != self.shape {
                return None;
            }
            let (key, value) = self.layout.key_and_value(piece.text, rest?)?;
            row.key = key.moved_by(piece.start);
            row.value = value.moved_by(piece.start);
        }
        lines.next().is_none().then_some(())
    }
}

/// Nothing if the last line has no ending, and so may be cut, or if a line may be too long.
fn pieces(file: &[u8], piece_bytes: usize) -> Option<Vec<Piece<'_>>> {
    let ranges = text::ranges_of_whole_lines(file, piece_bytes);
    if !file.ends_with(b"\n") || ranges.iter().any(|range| range.len() > MAX_LINE_BYTES) {
        return None;
    }
    let piece = |range: Range<usize>| {
        let bytes = &file[range.clone()];
        Some(Piece {
            start: range.start,
            text: str::from_utf8(bytes).ok()?,
            lines: memchr::memchr_iter(b'\n', bytes).count(),
        })
    };
    ranges.into_par_iter().map(piece).collect()
}

/// Nothing for any other file, or for one that is too small to share out.
pub fn rows(file: &[u8], piece_bytes: usize) -> Option<Vec<Row>> {
    if file.len() <= piece_bytes {
        return None;
    }
    let pattern = Pattern::of(file)?;
    let pieces = pieces(file, piece_bytes)?;
    let lines: usize = pieces.iter().map(|piece| piece.lines).sum();
    // A flood of blank lines must not get a row each.
    if lines > file.len() / SHORTEST_RECORD.len() {
        return None;
    }
    let numbers = (1..lines as u32 + 1).into_par_iter();
    let mut rows: Vec<Row> = numbers.map(Row::on_line).collect();
    let mut unassigned = &mut rows[..];
    let mut shares = Vec::new();
    for piece in &pieces {
        shares.push((piece, unassigned.split_off_mut(..piece.lines)?));
    }
    let read = |(piece, rows)| pattern.read(piece, rows);
    shares.into_par_iter().try_for_each(read)?;
    Some(rows)
}
