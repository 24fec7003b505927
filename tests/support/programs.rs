//! The programs of `tests/programs`, and what the judge must say of each.

use super::{Ran, Running, Sandbox, repository};
use itertools::Itertools;
use serde_json::Value;
use std::{
    process::Command,
    sync::{LazyLock, Mutex},
    thread,
};

#[derive(Debug, Clone, Copy)]
pub enum Program {
    /// The arguments of `tests/programs`, which begin with the exercise.
    Rust(&'static str),
    /// An exercise, and a script for `sh`.
    Shell(&'static str, &'static str),
}

/// All but the first name one scenario.
#[derive(Debug, Clone, Copy)]
pub enum Due {
    PassesAll,
    Passes(&'static str),
    /// It passes, with these words in its advice.
    Advised(&'static str, &'static str),
    /// With this anomaly.
    Refuted(&'static str, &'static str),
    /// With this anomaly.
    Unknown(&'static str, &'static str),
}

pub type Case = (Program, Due);

use Due::*;
use Program::*;

#[rustfmt::skip]
pub const RIGHT: &[Case] = &[
    (Rust("consumer one-by-one no-sigterm-handler"), PassesAll),
    (Rust("consumer stores-offsets partition.assignment.strategy=cooperative-sticky"), PassesAll),
    (Rust("consumer exits-on-error group.protocol=consumer"), PassesAll),
    (Rust("consumer group.instance.id=a session.timeout.ms=300000"), Passes("killed-after-work")),
    (Rust("consumer group.instance.id=a group.protocol=consumer"), Passes("killed-after-work")),
    (Rust("dead-letters compression.type=gzip"), PassesAll),
    (Rust("dead-letters stores-offsets one-by-one"), PassesAll),
    (Rust("workers"), PassesAll),
    (Rust("workers hashed-lanes stores-offsets group.protocol=consumer"), PassesAll),
    (Rust("pipeline"), PassesAll),
    (Rust("pipeline one-by-one random-id exits-on-error group.protocol=consumer"), PassesAll),
    (Rust("producer compression.type=zstd"), PassesAll),
    (Rust("producer one-by-one compression.type=snappy"), PassesAll),
    (Rust("producer reads-all-first compression.type=lz4 linger.ms=100"), PassesAll),
];

#[rustfmt::skip]
pub const WRONG: &[Case] = &[
    // The offset is saved before the work.
    (Rust("consumer commits-first"), Refuted("killed-at-work", "lost")),
    (Rust("consumer auto-commits"), Refuted("killed-at-work", "lost")),
    (Rust("consumer auto-commits exits-on-error auto.commit.interval.ms=30000"),
        Refuted("unavailable", "lost")),
    // The record's own offset is committed.
    (Rust("consumer commits-own-offset"), Refuted("clean-restart", "reposted")),
    // No flush at exit.
    (Rust("producer short-flush ok-at-once"), Refuted("slow-exit", "lost")),
    (Rust("producer short-flush"), Refuted("slow-exit", "unanswered")),
    // Delivery errors are ignored.
    (Rust("producer ok-at-once"), Refuted("refused", "lost")),
    (Rust("producer enable.idempotence=false acks=0"), Refuted("refused", "lost")),
    (Rust("consumer ignores-503"), Refuted("unavailable", "reordered")),
    // Retries without idempotence.
    (Rust("producer enable.idempotence=false"), Refuted("lost-ack", "duplicated")),
    (Rust("producer enable.idempotence=false"), Refuted("reordered", "reordered")),
    (Rust("producer enable.idempotence=false retries=0"), Refuted("lost-ack", "false-failure")),
    (Rust("producer enable.idempotence=false retries=0 resends-by-hand one-by-one"),
        Refuted("lost-ack", "duplicated")),
    // The effect is unsafe to repeat.
    (Rust("consumer random-key"), Refuted("killed-after-work", "duplicated")),
    (Rust("consumer offset-as-key"), Refuted("twice-in-log", "duplicated")),
    // Workers commit past an unfinished record, mix up an order, or are no workers.
    (Rust("workers commits-highest"), Refuted("killed-with-a-gap", "lost")),
    (Rust("workers no-lanes"), Refuted("side-by-side", "reordered")),
    (Rust("workers round-robin"), Refuted("side-by-side", "reordered")),
    (Rust("workers one-lane"), Refuted("side-by-side", "one-at-a-time")),
    // A batch commits one partition, or nothing is committed on a revoke.
    (Rust("consumer commits-one-partition"), Refuted("clean-restart", "reposted")),
    (Rust("consumer commits-only-at-stop"), Advised("second-copy", "again")),
    (Rust("workers never-commits"), Refuted("killed-with-a-gap", "reposted")),
    // A poison record loops, or is lost.
    (Rust("dead-letters loops-on-poison"), Refuted("poison", "poison-loop")),
    (Rust("dead-letters retries-its-batch"), Refuted("poison", "poison-loop")),
    (Rust("dead-letters crashes-on-poison one-by-one"), Refuted("poison", "poison-loop")),
    (Rust("dead-letters skips-poison"), Refuted("poison", "lost-dead-letter")),
    (Rust("dead-letters forgets-dead-letter"), Refuted("killed-in-flight", "lost-dead-letter")),
    (Rust("dead-letters commits-only-at-stop no-sigterm-handler"),
        Refuted("killed-in-flight", "reposted")),
    // Work outlasts the poll interval, so that the commit of a whole batch is refused.
    (Rust("consumer"), Advised("evicted", "again")),
    // Unsafe defaults.
    (Rust("producer partitioner=consistent_random"), Refuted("calm", "misplaced")),
    (Rust("producer no-key"), Refuted("calm", "misplaced")),
    (Rust("consumer auto.offset.reset=latest"), Refuted("calm", "started-at-end")),
    // A transaction omits its offsets, or aborts without rewinding.
    (Rust("pipeline offsets-outside"), Refuted("killed-after-commit", "duplicated")),
    (Rust("pipeline auto-commits"), Refuted("killed-before-commit", "lost")),
    (Rust("pipeline no-rewind"), Refuted("aborted", "lost")),
];

#[rustfmt::skip]
pub const MISBEHAVING: &[Case] = &[
    (Shell("consumer", "sleep 600"), Unknown("calm", "never-connected")),
    (Rust("consumer hangs"), Unknown("calm", "hung")),
    (Rust("consumer ignores-sigterm"), Unknown("clean-restart", "ignored-stop")),
    (Shell("consumer", "echo no such module >&2; exit 1"), Refuted("calm", "crashed")),
    (Shell("producer", "kill -SEGV $$"), Refuted("calm", "crashed")),
    (Shell("producer", "sed 's/^/sent /'"), Refuted("calm", "nonsense")),
    (Shell("producer", "sed 's/,.*//; s/^/OK /'"), Refuted("calm", "never-connected")),
    (Shell("producer", "yes OK k1"), Unknown("calm", "flooded")),
    (Shell("pipeline", "yes >&2"), Unknown("calm", "flooded")),
];

/// `cargo test --test NAME` builds no example, so this one is built when it is first needed.
pub fn binary() -> &'static str {
    static BUILT: LazyLock<String> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--example", "programs", "--message-format", "json"]);
        let built = Running::start(cargo.current_dir(repository("")))
            .finish()
            .exits(0);
        let mut messages = built.out.lines().flat_map(serde_json::from_str::<Value>);
        let path = messages.find_map(|it| it["executable"].as_str().map(str::to_owned));
        path.unwrap()
    });
    &BUILT
}

impl Program {
    fn exercise(self) -> &'static str {
        match self {
            Rust(arguments) => arguments.split(' ').next().unwrap(),
            Shell(exercise, _) => exercise,
        }
    }

    /// `judge` with these flags, on this program.
    pub fn before_the_judge(self, sandbox: &Sandbox, flags: &str) -> Command {
        let mut command = sandbox.command(&format!("judge {} {flags} --", self.exercise()));
        match self {
            Rust(arguments) => command.arg(binary()).args(arguments.split(' ')),
            Shell(_, script) => command.args(["sh", "-c", script]),
        };
        command
    }
}

/// What is wrong with the judge's answer, if anything.
fn mistrial((program, due): Case, seed: u64) -> Option<String> {
    let (scenario, code, field, words) = match due {
        PassesAll => (None, 0, "verdict", "holds"),
        Passes(scenario) => (Some(scenario), 0, "verdict", "holds"),
        Advised(scenario, words) => (Some(scenario), 0, "advice", words),
        Refuted(scenario, anomaly) => (Some(scenario), 1, "anomaly", anomaly),
        Unknown(scenario, anomaly) => (Some(scenario), 3, "anomaly", anomaly),
    };
    let mut flags = format!("--format json --seed {seed}");
    flags.extend(scenario.map(|id| format!(" --scenario {id}")));
    let sandbox = Sandbox::on_shared_broker();
    let ran = Running::start(&mut program.before_the_judge(&sandbox, &flags)).finish();
    sandbox.leaves_no_process();

    let report: Value = serde_json::from_str(&ran.out).unwrap_or_default();
    let said = report["scenarios"][0][field].as_str().unwrap_or_default();
    let is_said = said == words || field == "advice" && said.contains(words);
    if ran.code == Some(code) && is_said {
        return None;
    }
    let account = account_of(&ran, &sandbox);
    Some(format!(
        "{program:?} is due {due:?} with seed {seed}.\n{account}"
    ))
}

/// What `judge --format json` said. A rare failure is of little use without its history, and CI
/// keeps nothing but what is printed.
pub fn account_of(ran: &Ran, sandbox: &Sandbox) -> String {
    const LAST_EVENTS: usize = 40;
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_default();
    let mut account = ran.err.clone();
    for scenario in report["scenarios"].as_array().into_iter().flatten() {
        account += &format!("{}: {}\n", scenario["id"], scenario["summary"]);
        let Some(file) = scenario["history"].as_str() else {
            continue;
        };
        if scenario["outcome"] != "passed" || ran.code == Some(0) {
            let history = sandbox.read(file);
            account += &history.lines().tail(LAST_EVENTS).join("\n");
            account.push('\n');
        }
    }
    account
}

/// Judges each case with each seed, so many at a time, and fails with all that went wrong.
#[track_caller]
pub fn get_their_due(cases: &[Case], seeds: std::ops::Range<u64>, side_by_side: usize) {
    let trials: Vec<_> = seeds
        .flat_map(|seed| cases.iter().map(move |it| (*it, seed)))
        .collect();
    let (waiting, mistrials) = (Mutex::new(trials.iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().next();
    thread::scope(|threads| {
        for _ in 0..side_by_side {
            threads.spawn(|| {
                while let Some((case, seed)) = next() {
                    let found = mistrial(*case, *seed);
                    mistrials.lock().unwrap().extend(found);
                }
            });
        }
    });
    let mistrials = mistrials.into_inner().unwrap();
    let (right, all) = (trials.len() - mistrials.len(), trials.len());
    println!("{right} of {all} verdicts were right");
    assert!(all > 0 && right == all, "{}", mistrials.join("\n"));
}
