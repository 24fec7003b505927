//! The long runs: `cargo test --test soak`. Each fills the machine, so they take turns.

#[expect(dead_code, reason = "the suite uses the rest")]
mod support;

#[path = "support/mishaps.rs"]
mod mishaps;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};
use support::{
    Sandbox,
    crashes::kill_and_resume,
    lab_ids,
    machine::{Mishap, ended_well},
    programs::{self, MISBEHAVING, RIGHT, WRONG},
    terminal::Terminal,
};

fn turn() -> MutexGuard<'static, ()> {
    static MACHINE: Mutex<()> = Mutex::new(());
    MACHINE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn a_hundred_kills_over_the_labs() {
    let _turn = turn();
    let labs = lab_ids();
    std::thread::scope(|threads| {
        for (group, labs) in labs.chunks(3).enumerate() {
            threads.spawn(move || {
                let sandbox = Sandbox::new();
                for (index, lab) in labs.iter().enumerate() {
                    sandbox.ok(if ["replication", "losing-writes"].contains(&&**lab) {
                        "broker up --nodes 3"
                    } else {
                        "broker up"
                    });
                    kill_and_resume(&sandbox, lab, 8, (group * 3 + index) as u64);
                }
                sandbox.ok("broker down");
                sandbox.leaves_no_process();
            });
        }
    });
}

/// The cores come free also if `work` panics.
fn with_every_core_busy<T>(work: impl FnOnce() -> T) -> T {
    let at_work = Arc::new(());
    for _ in 0..std::thread::available_parallelism().unwrap().get() {
        let at_work = Arc::downgrade(&at_work);
        std::thread::spawn(move || while at_work.strong_count() > 0 {});
    }
    work()
}

#[test]
fn the_group_labs_twenty_times_with_every_core_busy() {
    let _turn = turn();
    let ran = with_every_core_busy(|| {
        Sandbox::new().run(
            "verify consumer-groups rebalance-states commits-and-replay \
             fan-out group-health --repeat 20",
        )
    });
    println!("{}", ran.exits(0).says("20 runs").out);
}

/// These have the most steps that begin early.
#[test]
fn steps_side_by_side_twenty_times_with_every_core_busy() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.ok("broker up");
    with_every_core_busy(|| {
        for _ in 0..20 {
            for lab in ["rebalance-states", "commits-and-replay", "group-health"] {
                let command = format!("run {lab} --auto --restart --format json");
                let played = sandbox.ok(&command).json();
                assert_eq!(played["score"], played["max_score"], "{played:#}");
            }
        }
    });
}

/// `SOAK_ROUNDS` asks for another number than 20.
fn judge_every_program() {
    let rounds = std::env::var("SOAK_ROUNDS").map_or(20, |rounds| rounds.parse().unwrap());
    programs::get_their_due(&[MISBEHAVING, RIGHT, WRONG].concat(), 0..rounds, 6);
}

#[test]
fn every_program_is_judged_twenty_times() {
    let _turn = turn();
    judge_every_program();
}

#[test]
fn every_program_is_judged_twenty_times_with_every_core_busy() {
    let _turn = turn();
    with_every_core_busy(judge_every_program);
}

#[test]
fn every_lab_five_times() {
    let _turn = turn();
    println!(
        "{}",
        Sandbox::new()
            .ok(&format!("verify --repeat 5 {}", lab_ids().join(" ")))
            .says(&format!("No problems in {} labs", lab_ids().len()))
            .out
    );
}

#[test]
fn every_printed_command() {
    let _turn = turn();
    println!(
        "{}",
        Sandbox::new()
            .ok(&format!("verify --stock {}", lab_ids().join(" ")))
            .says(&format!("No problems in {} labs", lab_ids().len()))
            .out
    );
}

#[test]
fn every_guided_lab_in_a_terminal() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.ok("broker up");
    for lab in lab_ids().iter().filter(|lab| !lab.ends_with("-challenge")) {
        let mut student = Terminal::start(&sandbox, &format!("run {lab}"));
        assert_eq!(student.finishes(), 0, "{}", student.transcript());
        let score = sandbox
            .ok(&format!("check --lab {lab} --format json"))
            .json();
        let points = |name: &str| score[name].as_f64().unwrap();
        assert!(points("score") <= points("max_score") / 4.0, "{score:#}");
    }
}

#[test]
fn a_hundred_stutters_freezes_sleeps_and_deaths_of_the_broker() {
    let _turn = turn();
    let labs = lab_ids();
    let seeds = match std::env::var("SOAK_SEEDS") {
        Ok(some) => some.split(',').map(|seed| seed.parse().unwrap()).collect(),
        Err(_) => Vec::from_iter(0..100_usize),
    };
    let mut failures = Vec::new();
    std::thread::scope(|threads| {
        let mut players = Vec::new();
        for group in labs.chunks(3) {
            players.push(threads.spawn(|| {
                let mut failures = Vec::new();
                for lab in group.iter() {
                    let mut its_seeds = seeds.clone();
                    its_seeds.retain(|seed| labs[seed % labs.len()] == *lab);
                    failures.extend(mishaps::suffer(lab, &its_seeds));
                }
                failures
            }));
        }
        for player in players {
            failures.extend(player.join().unwrap());
        }
    });
    let passed = seeds.len() - failures.len();
    println!("{passed} of {} runs ended with full points", seeds.len());
    assert!(
        failures.is_empty(),
        "SOAK_SEEDS repeats these: {failures:?}"
    );
}

const SHORT_LAB: &str = r#"
format = 1
[[step]]
id = "make"
scene = "only"
do = [
  { topic = { name = "NAME", partitions = 1 } },
  { reset_offsets = { group = "NAME", topic = "NAME", to = "earliest" } },
  { observe = { group = "NAME", into = "NAME.txt" } },
]
check = [{ id = "at-the-start", claim = "committed 0", evidence = ["NAME.txt"] }]
"#;

/// A client is then making its first requests, which one lab at a time seldom meets.
#[test]
fn many_labs_put_to_sleep_as_they_open() {
    let _turn = turn();
    let sandbox = Sandbox::new();
    let labs: Vec<_> = (0..16).map(|number| format!("short-{number}")).collect();
    for lab in &labs {
        sandbox.write(
            &format!("labs/{lab}/lab.toml"),
            SHORT_LAB.replace("NAME", lab),
        );
        sandbox.write(&format!("labs/{lab}/en.md"), "# Short\n\n## Make {#make}\n");
    }
    sandbox.ok("broker up");
    for round in 0..8 {
        let start = |lab| sandbox.start(&format!("run {lab} --auto --restart"));
        let mut runs: Vec<_> = labs.iter().map(start).collect();
        runs[round].awaits("Step 1 of");
        Mishap::Sleep(Duration::from_secs(12)).strike(&sandbox, &[]);
        for run in runs {
            ended_well(&run.finish()).unwrap_or_else(|failure| panic!("{failure}"));
        }
    }
}
