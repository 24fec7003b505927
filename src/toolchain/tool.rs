//! Runs a compiler or a package manager, and shows how far it has got.

use crate::{
    model::{
        deadline::Deadline,
        error::{AtPath, Error, FileOp, Result, machine_error},
        text,
        waits::Waiting,
    },
    process::{Ended, Signal, group::Group},
    supervisor::{Lines, Piece},
    words::Message,
};
use std::{
    ffi::OsString,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::Duration,
};

/// Cargo says nothing for as long as librdkafka compiles.
const SILENCE_LIMIT: Duration = Duration::from_secs(30 * 60);
const LOOK_FOR_STOP_EVERY: Duration = Duration::from_millis(50);
const KEPT_LINES: usize = 10_000;
const SHOWN_LINES: usize = 40;
const LONGEST_LINE: usize = 300;
const PROGRESS_COLUMNS: usize = 36;

/// How to start a program that has been built.
#[derive(Debug, Clone)]
pub struct Launch {
    pub command: PathBuf,
    pub arguments: Vec<OsString>,
    /// It runs there.
    pub folder: PathBuf,
    pub environment: Vec<(OsString, OsString)>,
}

#[derive(Debug, Clone)]
pub enum Built {
    Ready(Launch),
    /// The source is at fault. These are the compiler's first lines, safe to print.
    Failed(Vec<String>),
}

/// How a tool ended.
pub struct Outcome {
    pub succeeded: bool,
    pub ended: Ended,
    pub lines: Vec<String>,
}

/// The line that best says why a tool failed.
pub fn cause_among(lines: &[String]) -> &str {
    let is_an_error =
        |line: &&String| line.to_lowercase().starts_with("error") || line.contains(": error: ");
    let error = lines.iter().find(is_an_error);
    error.or(lines.last()).map_or("", |line| line.trim())
}

impl Outcome {
    pub fn cause(&self) -> &str {
        cause_among(&self.lines)
    }

    /// Later errors often only follow from the first.
    pub fn into_failure(mut self) -> Built {
        self.lines.truncate(SHOWN_LINES);
        Built::Failed(self.lines)
    }
}

/// Nothing that the tool starts outlives this call, or this process.
pub fn run(command: &mut Command, waiting: &Waiting, stop: &AtomicBool) -> Result<Outcome> {
    let program = PathBuf::from(command.get_program());
    let (group, pipes) = Group::spawn(command).at(FileOp::Run, &program)?;
    drop(pipes.input);
    let (sender, said) = mpsc::sync_channel(KEPT_LINES);
    forward_lines(pipes.output, sender.clone());
    forward_lines(pipes.errors, sender.clone());
    thread::scope(|threads| {
        let ended = threads.spawn(|| {
            let ended = group.wait();
            // What it leaves running would hold the pipes open.
            group.signal(Signal::Kill);
            drop(sender);
            ended
        });
        let lines = listen(&said, &program, waiting, stop);
        let lines = lines.inspect_err(|_| group.signal(Signal::Kill))?;
        match ended.join().unwrap_or(Ended::KILLED) {
            Ended::Code(code) => Ok(Outcome {
                succeeded: code == 0,
                ended: Ended::Code(code),
                lines,
            }),
            Ended::Signal(signal) => Err(machine_error!(tool_was_killed, program, signal)),
        }
    })
}

fn forward_lines(stream: impl Read + Send + 'static, sender: SyncSender<String>) {
    thread::spawn(move || {
        for piece in Lines::new(stream) {
            let Piece::Line(line) = piece else {
                continue;
            };
            let line = line.replace('\t', "    ");
            let line = console::strip_ansi_codes(&line);
            if !line.trim().is_empty() {
                let _ = sender.send(text::clip(&text::printable(line.trim_end()), LONGEST_LINE));
            }
        }
    });
}

/// Returns when the tool has ended and all that it said has been read.
fn listen(
    said: &Receiver<String>,
    program: &Path,
    waiting: &Waiting,
    stop: &AtomicBool,
) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    let mut silence = Deadline::after(SILENCE_LIMIT);
    while !stop.load(Ordering::Relaxed) {
        match said.recv_timeout(LOOK_FOR_STOP_EVERY) {
            Ok(line) => {
                silence = Deadline::after(SILENCE_LIMIT);
                waiting.progress(Message::verbatim(text::clip(line.trim(), PROGRESS_COLUMNS)));
                if lines.len() < KEPT_LINES {
                    lines.push(line);
                }
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(lines),
            Err(RecvTimeoutError::Timeout) if silence.has_passed() => {
                let minutes = SILENCE_LIMIT.as_secs() / 60;
                return Err(machine_error!(tool_is_silent, program, minutes));
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Err(Error::stopped())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::estimate::Estimate;
    use crate::model::waits::Waits;

    fn shell(script: &str, stop: bool) -> Result<Outcome> {
        let waiting = Waits::default().begin(Message::verbatim(""), Estimate::BRIEF);
        let mut shell = Command::new("/bin/sh");
        run(shell.args(["-c", script]), &waiting, &AtomicBool::new(stop))
    }

    #[test]
    fn a_failure_keeps_its_first_lines_as_plain_text() {
        let script = r"printf '\033[31merror: one\033[0m\r\n\n'; seq 100; exit 1";
        let outcome = shell(script, false).unwrap();
        assert!(!outcome.succeeded);
        assert_eq!(outcome.cause(), "error: one");
        let Built::Failed(lines) = outcome.into_failure() else {
            panic!("it failed");
        };
        assert_eq!(lines[..2], ["error: one", "1"]);
        assert_eq!(lines.len(), SHOWN_LINES);
    }

    #[test]
    fn what_a_tool_leaves_running_is_not_waited_for() {
        let outcome = shell("sleep 3600 & printf done >&2", false).unwrap();
        assert!(outcome.succeeded);
        assert_eq!(outcome.lines, ["done"]);
    }

    #[test]
    fn a_stop_ends_the_tool() {
        assert!(shell("sleep 3600", true).is_err());
    }
}
