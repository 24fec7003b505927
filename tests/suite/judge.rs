//! `judge` as a command: its reports, its refusals, and what it leaves on a broker.

use crate::support::{
    Ran, Running, Sandbox,
    machine::{Frozen, Mishap, broker_pids},
    processes::Process,
    programs::Program,
    repository, until,
};
use rustix::process::Pid;
use serde_json::{Value, json};
use std::{fs, net::TcpListener, time::Duration};

const NOT_IDEMPOTENT: Program = Program::Rust("producer enable.idempotence=false");

fn judge(sandbox: &Sandbox, program: Program, flags: &str) -> Ran {
    Running::start(&mut program.before_the_judge(sandbox, flags)).finish()
}

/// One field of each event of one kind.
fn in_history(sandbox: &Sandbox, file: &str, kind: &str, field: &str) -> Vec<Value> {
    let text = sandbox.read(&format!("output/{file}"));
    let events = text.lines().map(|line| line.parse::<Value>().unwrap());
    let of_kind = events.filter(|event| event["trial"] == kind);
    of_kind.map(|event| event[field].clone()).collect()
}

#[test]
fn each_format_gives_the_verdicts_that_the_histories_give_with_no_broker() {
    let sandbox = Sandbox::on_shared_broker();
    let flags = "--scenario lost-ack --scenario calm --seed 7";
    judge(&sandbox, NOT_IDEMPOTENT, flags)
        .exits(1)
        .says("✓ calm: A calm day")
        .says("✗ lost-ack")
        .says("producer: 1 of 2 scenarios survived")
        .says("--scenario lost-ack --seed 7");
    let given = || in_history(&sandbox, "producer-calm.jsonl", "given", "line");
    let first_given = given();
    assert_eq!(first_given.len(), 8);

    let report = judge(&sandbox, NOT_IDEMPOTENT, &format!("{flags} --format json"));
    let report = report.exits(1).json();
    assert_eq!(given(), first_given);
    assert_eq!(
        [&report["seed"], &report["outcome"]],
        [&json!(7), &json!("failed")]
    );
    for (index, id, verdict, code) in [(0, "calm", "holds", 0), (1, "lost-ack", "refuted", 1)] {
        let scenario = &report["scenarios"][index];
        assert_eq!([&scenario["id"], &scenario["verdict"]], [id, verdict]);
        let file = sandbox.path(scenario["history"].as_str().unwrap());
        let offline = Sandbox::new();
        let mut check = offline.command(&format!("check --format json --claim 'survives {id}'"));
        let checked = Running::start(check.arg(file)).finish().exits(code).json();
        assert_eq!(checked["claims"][0]["summary"], scenario["summary"]);
    }

    let junit = judge(&sandbox, NOT_IDEMPOTENT, &format!("{flags} --format junit")).exits(1);
    assert!(junit.out.starts_with("<?xml"), "{}", junit.out);
    junit.says(r#"tests="2""#).says(r#"failures="1""#);
}

#[test]
fn a_program_with_a_group_of_its_own_is_undecided_and_is_told_why() {
    let program = Program::Rust("consumer group.id=judged-in-its-own-group");
    judge(
        &Sandbox::on_shared_broker(),
        program,
        "--scenario calm --format junit",
    )
    .exits(3)
    .says(r#"errors="1""#)
    .says("Take group.id from the variable KAFKA_GROUP");
}

#[test]
fn what_cannot_be_judged_is_refused_before_any_broker_is_asked() {
    let sandbox = Sandbox::new();
    sandbox.write("main.py", "");
    let secured = TcpListener::bind("127.0.0.1:0").unwrap();
    secured.set_nonblocking(true).unwrap();
    let address = format!("-b {}", secured.local_addr().unwrap());
    for (arguments, words) in [
        ("keyed-orders -- true", "is a lab"),
        ("consumer --scenario evict -- true", "evicted"),
        ("consumer -- 'python3 main.py'", "as separate words"),
        ("consumer -- main.py", "Put its interpreter in front"),
        (
            &format!("consumer {address} -X security.protocol=ssl -- true"),
            "PLAINTEXT",
        ),
    ] {
        sandbox
            .run(&format!("judge {arguments}"))
            .exits(2)
            .says(words);
    }
    assert!(!sandbox.path(".kafka-lab/broker").exists());
    assert!(secured.accept().is_err());
}

#[test]
fn a_judge_sweeps_what_a_dead_one_left_and_nothing_of_a_live_ones() {
    // With temporary files of their own, no other test's judge can tell that these two are gone.
    let temporary = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Sandbox::on_shared_broker().with("TMPDIR", &temporary));
    let script = r#"echo "$KAFKA_GROUP" > name; exec "$PROGRAMS" consumer hangs"#;
    let mut command =
        Program::Shell("consumer", script).before_the_judge(&first, "--scenario calm");
    let mut running = Running::start(command.env("PROGRAMS", crate::support::programs::binary()));
    let name = until("the program to start", || {
        assert!(!running.has_ended(), "{:?}", running.so_far());
        let name = fs::read_to_string(first.path("name")).ok()?;
        name.strip_suffix('\n').map(str::to_owned)
    });
    let listings = |name: &str| {
        ["topic", "group"].map(|kind| {
            second
                .ok(&format!("{kind} list --format json"))
                .out
                .contains(name)
        })
    };
    until("the program to join", || {
        (listings(&name) == [true; 2]).then_some(())
    });
    let judge_another = || {
        judge(
            &second,
            Program::Shell("pipeline", "exit 1"),
            "--scenario calm",
        )
        .exits(1);
        let topics = in_history(&second, "pipeline-calm.jsonl", "opened", "topic");
        let own = topics[0].as_str().unwrap();
        until("its own topics to go", || {
            (listings(own) == [false; 2]).then_some(())
        });
    };

    let frozen = Frozen::new(&[Pid::from_child(&running.child)]);
    judge_another();
    assert_eq!(listings(&name), [true; 2]);
    drop(frozen);

    drop(running);
    first.leaves_no_process();
    judge_another();
    until("the sweep to show", || {
        (listings(&name) == [false; 2]).then_some(())
    });
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn a_right_program_is_not_blamed_for_a_sleep_or_a_dead_broker() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    let broker = broker_pids(&sandbox);
    let judged_under = |mishap: Mishap| {
        let program = Program::Rust("consumer one-by-one");
        let running =
            Running::start(&mut program.before_the_judge(&sandbox, "--scenario killed-at-work"));
        let is_the_program = |process: &Process| process.description.contains("KAFKA_GROUP=");
        until("the program to start", || {
            sandbox.processes().iter().any(is_the_program).then_some(())
        });
        mishap.strike(&sandbox, &broker);
        running.finish()
    };
    judged_under(Mishap::Sleep(Duration::from_secs(5))).exits(0);
    judged_under(Mishap::Kill(0))
        .exits(4)
        .says("has died: something killed it");
}

#[test]
fn a_mistake_in_a_scenario_is_shown_at_its_line_and_is_never_played() {
    let sandbox = Sandbox::new();
    let read = |file| fs::read_to_string(repository(&format!("labs/consumer/{file}"))).unwrap();
    let definition = read("lab.toml").replace(r#"unavailable = "k3""#, r#"unavailable = "k30""#);
    let line = definition
        .lines()
        .position(|it| it.contains("k30"))
        .unwrap()
        + 1;
    sandbox.write("labs/consumer/lab.toml", definition);
    sandbox.write("labs/consumer/en.md", read("en.md"));
    let words = "there is no event k30: the last is k8";
    let linted = sandbox.run("lint").exits(1).says(words);
    linted.says(&format!("lab.toml:{line}:3"));
    sandbox.run("judge consumer -- true").exits(2).says(words);
}
