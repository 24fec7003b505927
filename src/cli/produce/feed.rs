//! Checks every line of a piece of input, and only then sends them.

use super::{
    input::{Input, Piece, Source},
    line_set::{END, LineSet},
};
use crate::{
    evidence::MAX_LINE_BYTES,
    kafka::produce::{Fit, Limits, Misfit, Sender},
    model::{
        error::{Error, Result, input_error},
        line_reader::{BadLine, LineReader},
        record::Outgoing,
        text::{self, clip},
    },
    process::signals::StopRequest,
};
use rayon::prelude::*;
use std::time::Duration;

/// So that little more goes out after a refusal.
const RECORDS_BETWEEN_CHECKS: usize = 4096;
const PART_BYTES: usize = 1 << 20;

pub struct Feed<'a> {
    topic: &'a str,
    reader: &'a LineReader,
    limits: &'a Limits,
    sender: &'a Sender,
    wanted: &'a LineSet,
    stop: &'a StopRequest,
    /// Those of the pieces so far, whether they were sent or not.
    lines_read: usize,
    may_get_more: bool,
}

impl<'a> Feed<'a> {
    pub fn new(
        topic: &'a str,
        reader: &'a LineReader,
        limits: &'a Limits,
        sender: &'a Sender,
        wanted: &'a LineSet,
        stop: &'a StopRequest,
    ) -> Self {
        Self {
            topic,
            reader,
            limits,
            sender,
            wanted,
            stop,
            lines_read: 0,
            may_get_more: true,
        }
    }

    /// The number of the input's last line, or `END` if that is not known.
    pub fn last_line(&self) -> usize {
        if self.may_get_more {
            END
        } else {
            self.lines_read
        }
    }

    pub fn send_all(&mut self, input: &mut Input) -> Result<()> {
        // What has not been typed yet is not missing.
        self.may_get_more = input.source() != Source::Keyboard;
        loop {
            let piece = input.next_piece()?;
            // Ctrl-C also ends whatever feeds a pipe, perhaps in the middle of a line.
            self.obey_stop()?;
            match piece {
                Piece::More(lines) => self.send_piece(&lines)?,
                Piece::Last(lines) => {
                    self.may_get_more = false;
                    return self.send_piece(&lines);
                }
            }
            self.sender.poll(Duration::from_millis(1));
            self.sender.check()?;
        }
    }

    fn obey_stop(&self) -> Result<()> {
        if self.stop.is_made() {
            return Err(Error::stopped());
        }
        Ok(())
    }

    fn send_piece(&mut self, piece: &str) -> Result<()> {
        let first_number = self.lines_read + 1;
        match self.count_if_all_fit(piece) {
            Some(count) => self.lines_read += count,
            None => self.check_wanted_lines(piece)?,
        }
        for (number, line) in (first_number..).zip(text::lines(piece)) {
            if self.wanted.contains(number) {
                self.send_line(number, line.text)?;
            }
        }
        Ok(())
    }

    /// Nothing goes out meanwhile, so it uses every core. It knows no line's number.
    fn count_if_all_fit(&self, piece: &str) -> Option<usize> {
        let (reader, limits) = (self.reader, self.limits);
        let fits = |line| checked(reader, limits, line).is_ok();
        let count =
            |part| text::lines(part).try_fold(0, |sum, it| fits(it.text).then_some(sum + 1));
        let parts = text::ranges_of_whole_lines(piece.as_bytes(), PART_BYTES);
        parts
            .into_par_iter()
            .map(|range| count(&piece[range]))
            .sum()
    }

    fn check_wanted_lines(&mut self, piece: &str) -> Result<()> {
        let mut first_refusal = None;
        for line in text::lines(piece) {
            self.lines_read += 1;
            if first_refusal.is_none() && self.wanted.contains(self.lines_read) {
                first_refusal = self.record(self.lines_read, line.text).err();
            }
        }
        first_refusal.map_or(Ok(()), Err)
    }

    fn send_line(&self, number: usize, line: &str) -> Result<()> {
        self.obey_stop()?;
        let (record, fit) = self.record(number, line)?;
        if fit == Fit::Doubtful {
            // Only the broker can judge it. If it says no, nothing after this line has gone out.
            self.sender.finish()?;
            self.sender.send(&record, None)?;
            return self.sender.finish();
        }
        self.sender.send(&record, None)?;
        if self.sender.sent().is_multiple_of(RECORDS_BETWEEN_CHECKS) {
            self.sender.poll(Duration::ZERO);
            self.sender.check()?;
        }
        Ok(())
    }

    fn record<'l>(&self, number: usize, line: &'l str) -> Result<(Outgoing<'l>, Fit)> {
        checked(self.reader, self.limits, line).map_err(|flaw| self.refusal(number, line, flaw))
    }

    fn refusal(&self, line: usize, text: &str, flaw: Flaw) -> Error {
        let topic = self.topic;
        match flaw {
            Flaw::TooLong => input_error!(produce_line_too_long, line),
            Flaw::Unreadable(bad) => {
                let problem = bad.on_line(line);
                input_error!(produce_bad_line, problem, text = clip(text, 80))
            }
            Flaw::Misfit(Misfit::TooLargeForTopic { bytes, limit }) => {
                input_error!(produce_too_large_for_topic, line, topic, bytes, limit)
            }
            Flaw::Misfit(Misfit::TooLargeForClient { bytes, limit }) => {
                input_error!(produce_too_large_for_client, line, bytes, limit)
            }
            Flaw::Misfit(Misfit::NoKeyForCompaction) => input_error!(produce_no_key, line, topic),
        }
    }
}

/// Why a line cannot be sent.
enum Flaw {
    TooLong,
    Unreadable(BadLine),
    Misfit(Misfit),
}

fn checked<'l>(
    reader: &LineReader,
    limits: &Limits,
    line: &'l str,
) -> Result<(Outgoing<'l>, Fit), Flaw> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Flaw::TooLong);
    }
    let record = reader.read(line).map_err(Flaw::Unreadable)?;
    let fit = limits.check(&record).map_err(Flaw::Misfit)?;
    Ok((record, fit))
}
