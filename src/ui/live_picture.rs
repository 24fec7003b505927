//! Draws a picture in place, below whatever has been printed, for as long as a step runs.
//!
//! Between frames the cursor rests on the blank line above the picture. So the next frame needs no
//! count of lines that a resize may have folded, and erasing is one command from anywhere.

use super::{
    caption::Caption,
    layout::{Lines, width},
    pictures::{Reel, Size},
};
use crate::model::{
    event::{Event, now_ms},
    picture::PictureKind,
};
use console::Term;
use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

/// For a line above the picture and for a prompt below it, each with a blank one.
const SPARE_ROWS: usize = 5;
const FEWEST_ROWS: usize = 6;
/// What is over sooner than this would only flash up.
const DELAY: Duration = Duration::from_millis(150);
/// The echo of an Enter moves the cursor unseen, so now and then every line is written again.
const FRAMES_PER_REPAINT: usize = 4;

/// A terminal that knows the first shows the frame all at once. The second stops long lines from
/// wrapping.
const BEGIN_FRAME: &str = "\x1b[?2026h\x1b[?7l";
const END_FRAME: &str = "\x1b[?7h\x1b[?2026l";
const ERASE_LINE: &str = "\x1b[K";
/// From the start of a line. It steps aside to erase, or at the top left corner tmux would first
/// copy the screen into the scrollback.
const ERASE_FROM_HERE: &str = "\r\x1b[K\x1b[C\x1b[J\r";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
/// Unlike a line feed, it never scrolls a terminal that has just become shorter.
const NEXT_LINE: &str = "\r\x1b[B";

/// The room that a picture has in a lab.
pub fn size() -> Size {
    let (rows, columns) = Term::stdout().size();
    Size {
        columns: width().min(usize::from(columns).saturating_sub(1)),
        rows: usize::from(rows)
            .saturating_sub(SPARE_ROWS)
            .max(FEWEST_ROWS),
    }
}

pub struct LivePicture {
    kind: PictureKind,
    reel: Reel,
    /// Since when the runner has been at work without printing or asking anything.
    busy_since: Option<Instant>,
    wait: Option<Caption>,
    frames: usize,
    /// The lines on the screen, and the terminal's size when they were drawn.
    drawn: Option<(Lines, (u16, u16))>,
    pub is_closed: bool,
}

impl LivePicture {
    pub fn new(kind: PictureKind, id_field: &str) -> Self {
        Self {
            kind,
            reel: Reel::new(id_field),
            busy_since: None,
            wait: None,
            frames: 0,
            drawn: None,
            is_closed: false,
        }
    }

    pub fn add(&mut self, events: &[Event]) {
        for event in events {
            self.reel.push(event.clone());
        }
        self.reel.advance_to(now_ms());
    }

    /// Only a wait wakes it, since nothing is printed or asked during one.
    pub fn begin_wait(&mut self, caption: Caption) {
        self.busy_since.get_or_insert_with(Instant::now);
        self.wait = Some(caption);
    }

    pub fn end_wait(&mut self) {
        self.wait = None;
    }

    fn lines(&self) -> Lines {
        self.reel.draw(self.kind, size())
    }

    fn caption(&self) -> Lines {
        match &self.wait {
            Some(caption) => caption.lines(size().columns),
            None => vec![String::new()],
        }
    }

    pub fn draw(&mut self) {
        if self.is_closed || self.busy_since.is_none_or(|since| since.elapsed() < DELAY) {
            return;
        }
        self.frames += 1;
        let terminal = Term::stdout().size();
        let (mut lines, caption) = (self.lines(), self.caption());
        lines.truncate(usize::from(terminal.0).saturating_sub(caption.len() + 2));
        if !lines.is_empty() {
            lines.push(String::new());
        }
        lines.extend(caption);
        let before = self.drawn.take().filter(|(_, size)| *size == terminal);
        let before = before.as_ref().map(|(lines, _)| &lines[..]);
        send(&frame(before, &lines, self.frames));
        self.drawn = Some((lines, terminal));
    }

    /// It stays away until the next wait.
    pub fn erase(&mut self) {
        self.busy_since = None;
        if self.drawn.take().is_some() {
            send(ERASE_FROM_HERE);
        }
    }
}

/// Turns the lines `before` into `lines`. They are written over, never blanked, so nothing
/// flickers.
fn frame(before: Option<&[String]>, lines: &[String], number: usize) -> String {
    let mut text = BEGIN_FRAME.to_owned();
    if before.is_none() {
        text += ERASE_FROM_HERE;
    }
    let before = before.unwrap_or_default();
    if lines.len() > before.len() {
        text += &format!("{}\x1b[{}A", "\n".repeat(lines.len()), lines.len());
    }
    // What the user has typed meanwhile is on this line.
    text += &format!("\r{ERASE_LINE}{SAVE_CURSOR}");
    for index in 0..lines.len().max(before.len()) {
        text += NEXT_LINE;
        if before.get(index) != lines.get(index) || number.is_multiple_of(FRAMES_PER_REPAINT) {
            text += lines.get(index).map_or("", String::as_str);
            text += ERASE_LINE;
        }
    }
    text + RESTORE_CURSOR + END_FRAME
}

/// In one write. If the terminal has gone, there is nobody left to see it.
fn send(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Lines {
        text.split(' ').map(str::to_owned).collect()
    }

    #[test]
    fn frames_leave_nothing_behind_whatever_is_typed() {
        let mut terminal = vt100::Parser::default();
        let mut show = |text: &str| {
            terminal.process(text.as_bytes());
            let screen = terminal.screen().contents();
            screen.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        show(&("\r\n".repeat(30) + "text\r\n"));
        let (first, longer, shorter) = (lines("a b"), lines("a c d e"), lines("a c"));
        assert_eq!(show(&frame(None, &first, 1)), "text a b");
        assert_eq!(show(&frame(Some(&first), &longer, 2)), "text a c d e");
        show("typed");
        assert_eq!(show(&frame(Some(&longer), &shorter, 3)), "text a c");
        show("\r\n");
        let repaint = frame(Some(&shorter), &shorter, FRAMES_PER_REPAINT);
        assert_eq!(show(&repaint), "text a c");
        assert_eq!(show(ERASE_FROM_HERE), "text");
    }
}
