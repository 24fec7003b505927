//! How long a lab leaves its user without a word, and whether its waits keep to their estimates.

use crate::{
    Goal, row,
    support::{Sandbox, lab_ids},
};
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Instant,
};

/// Something that a run printed, and the seconds until it printed more.
struct Pause {
    after: String,
    seconds: f64,
}

impl Pause {
    /// In seconds, if the words are those of a wait.
    fn estimate(&self) -> Option<f64> {
        let time = self.after.strip_suffix(")...")?.rsplit(' ').next()?;
        match time.strip_suffix("min") {
            Some(minutes) => Some(minutes.parse::<f64>().ok()? * 60.0),
            None => time.strip_suffix('s')?.parse().ok(),
        }
    }
}

fn pauses_of(lab: &str) -> Vec<Pause> {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.program("/bin/sh");
    shell.args([
        "-c",
        "\"$0\" run \"$1\" --auto 2>&1",
        crate::support::BINARY,
        lab,
    ]);
    let mut run = shell.stdout(Stdio::piped()).spawn().unwrap();
    let mut pauses = Vec::new();
    let (mut after, mut since) = (String::new(), Instant::now());
    let lines = BufReader::new(run.stdout.take().unwrap()).lines();
    for line in lines.map(Result::unwrap).chain([String::new()]) {
        let seconds = since.elapsed().as_secs_f64();
        since = Instant::now();
        pauses.push(Pause { after, seconds });
        after = line;
    }
    assert!(run.wait().unwrap().success(), "{lab}");
    pauses
}

pub fn run() {
    let pauses: Vec<Pause> = lab_ids().iter().flat_map(|lab| pauses_of(lab)).collect();
    let silent = pauses.iter().filter(|pause| pause.estimate().is_none());
    let longest = silent
        .max_by(|one, other| one.seconds.total_cmp(&other.seconds))
        .unwrap();
    eprintln!("The longest silence came after: {}", longest.after);
    row(
        "The longest silence in any lab",
        "a second",
        "s",
        [longest.seconds, 1.0],
        Goal::AtMost(1.0),
    );
    let waits = pauses.iter().filter_map(|it| Some((it, it.estimate()?)));
    let share = |(wait, estimate): &(&Pause, f64)| wait.seconds / estimate;
    let (closest, estimate) = waits
        .max_by(|one, other| share(one).total_cmp(&share(other)))
        .unwrap();
    eprintln!("The closest wait was: {}", closest.after);
    row(
        "The wait that comes closest to its estimate",
        "that estimate",
        "s",
        [closest.seconds, estimate],
        Goal::AtMost(1.0),
    );
}
