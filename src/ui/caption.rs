//! The words beside a spinner.

use super::layout::{Lines, wrap_to};
use crate::{
    model::{
        text::{clip, printable},
        waits::Awaited,
        wrapping::kept_whole,
    },
    words::{Message, message},
};
use indicatif::HumanDuration;
use std::time::{Duration, Instant};

const FRAMES: [char; 8] = ['⠋', '⠙', '⠹', '⠸', '⠴', '⠦', '⠧', '⠇'];
const MILLIS_PER_FRAME: u128 = 100;
const MOST_LINES: usize = 3;
const INDENT: &str = "  ";

pub fn spinner_frame(elapsed: Duration) -> char {
    let frame = elapsed.as_millis() / MILLIS_PER_FRAME % FRAMES.len() as u128;
    FRAMES[frame as usize]
}

#[derive(Clone)]
pub struct Caption {
    what: String,
    estimate: String,
    since: Instant,
}

impl Caption {
    pub fn new(awaited: &Awaited, progress: Option<&Message>) -> Self {
        let (what, estimate) = (&awaited.what, awaited.estimate.in_words());
        let what = match progress {
            Some(progress) => message!(wait_with_progress, what, progress).to_string(),
            None => what.to_string(),
        };
        Self {
            what: printable(&what).into_owned(),
            estimate: message!(wait_estimate_aside, estimate).to_string(),
            since: awaited.since,
        }
    }

    /// A long one is wrapped, since its end may be the cause of the wait.
    pub fn lines(&self, columns: usize) -> Lines {
        let elapsed = self.since.elapsed();
        let spinner = format!("{} ", spinner_frame(elapsed));
        let time = kept_whole(&format!("{:#} {}", HumanDuration(elapsed), self.estimate));
        let mut lines = wrap_to(columns, &format!("{} {time}", self.what), &spinner, INDENT);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES - 1);
            lines.extend(wrap_to(columns, &format!("… {time}"), INDENT, INDENT).pop());
        }
        lines.iter().map(|line| clip(line, columns)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::estimate::Estimate;

    /// Without the spinner and the seconds, which depend on the clock.
    fn shown(what: &str, progress: &str, columns: usize) -> String {
        let awaited = Awaited {
            what: Message::verbatim(what),
            estimate: Estimate::BRIEF,
            since: Instant::now(),
        };
        let caption = Caption::new(&awaited, Some(&Message::verbatim(progress)));
        let text = caption.lines(columns).join("\n").replacen(FRAMES, "*", 1);
        text.replace(|character: char| character.is_ascii_digit(), "#")
    }

    #[test]
    fn a_cause_is_shown_whole_and_the_time_stays_with_its_estimate() {
        assert_eq!(
            shown("Waiting", "it is frozen", 79),
            "* Waiting: it is frozen #s (usually < #s)"
        );
        assert_eq!(
            shown("Waiting", "it is frozen", 39),
            "* Waiting: it is frozen\n  #s (usually < #s)"
        );
    }

    #[test]
    fn endless_words_leave_room_for_the_estimate() {
        assert_eq!(
            shown("Waiting", &"on and ".repeat(50), 24),
            "* Waiting: on and on and\n  on and on and on and\n  … #s (usually < #s)"
        );
    }
}
