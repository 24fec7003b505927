//! Things that go wrong around a lab. Nothing may be lost or doubled, and the message must name the
//! cause.

use crate::support::{
    Running, Sandbox, crashes::kill_and_resume, signal, terminal::Terminal, until,
};
use rustix::process::Signal;
use std::{
    fs,
    os::unix::{fs::PermissionsExt, process::CommandExt},
};

const RECORDS: usize = 400;

/// A lab whose publish lasts for two seconds, and which has a rebalance to interrupt.
fn with_slow_lab() -> Sandbox {
    let sandbox = Sandbox::new();
    let line = |number| {
        format!(
            "key-{}|{{\"event_id\":\"s{number}\",\"sequence\":{number}}}\n",
            number % 7
        )
    };
    sandbox.write(
        "labs/slow/slow.txt",
        (0..RECORDS).map(line).collect::<String>(),
    );
    sandbox.write(
        "labs/slow/en.md",
        "# Slow\n\n## Send {#send}\n\n## Read {#read}\n\n## Join {#join}\n",
    );
    sandbox.write(
        "labs/slow/lab.toml",
        indoc::indoc! {r#"
            format = 1
            [[step]]
            id = "send"
            do = [
              { topic = { name = "slow", partitions = 3 } },
              { publish = { topic = "slow", file = "slow.txt", pause_ms = 5 } },
            ]
            [[step]]
            id = "read"
            check = [
              { id = "once", claim = "exactly-events slow.txt", evidence = ["slow-read.txt"] },
              { id = "in-order", claim = "sequence-in-order", evidence = ["slow-read.txt"] },
            ]
            [[step.do]]
            capture = { topic = "slow", into = "slow-read.txt", group = "readers", count = 400 }
            [[step]]
            id = "join"
            do = [
              { watch = { groups = ["joiners"], into = "slow-group.jsonl" } },
              { start = { member = "a", group = "joiners", topics = ["slow"], batch = 400 } },
              { start = { member = "b", group = "joiners", topics = ["slow"], batch = 400 } },
              { wait = { stable = { group = "joiners", members = 2 } } },
            ]
            check = [
              { id = "owners", claim = "one-owner-per-partition", evidence = ["slow-group.jsonl"] },
            ]
        "#},
    );
    sandbox
}

#[test]
fn a_killed_runner_resumes_to_the_right_evidence() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    kill_and_resume(&sandbox, "keyed-orders", 3, 4);
    sandbox.ok("broker down");
    sandbox.leaves_no_process();
}

#[test]
fn a_resumed_run_waits_for_the_console_producer_of_the_killed_one() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    // The producer's JVM makes this file, and stands still until it is removed.
    let (gate, pause) = (
        sandbox.path("gate"),
        "-XX:+UnlockDiagnosticVMOptions -XX:+PauseAtStartup -XX:PauseAtStartupFile=gate",
    );
    let mut killed = Running::start(
        sandbox
            .command("run unkeyed-records --auto")
            .env("KAFKA_OPTS", pause),
    );
    until("the console producer to start", || {
        gate.exists().then_some(())
    });
    killed.child.kill().unwrap();
    let mut resumed = sandbox.start("run unkeyed-records --auto");
    resumed.awaits("Waiting for the interrupted run's producer");
    fs::remove_file(gate).unwrap();
    resumed.finish().exits(0);
    sandbox
        .ok("consume --topic unkeyed-java --from-beginning --until-end")
        .says("a total of 36 messages");
}

#[test]
fn a_broker_killed_during_a_publish_a_capture_and_a_rebalance_costs_nothing() {
    let sandbox = with_slow_lab();
    for moment in [
        "Publishing to slow",
        "Joining readers",
        "Waiting for joiners",
    ] {
        sandbox.ok("broker up");
        let broker = sandbox.status()["pids"][0].clone();
        let mut run = sandbox.start("run slow --auto");
        run.awaits(moment);
        if moment.starts_with("Publishing") {
            // Asking the broker could take as long as the whole publish.
            let segment = ".kafka-lab/broker/node-1/data/slow-0/00000000000000000000.log";
            until("a first record", || {
                let file = fs::metadata(sandbox.path(segment)).ok()?;
                (file.len() > 0).then_some(())
            });
        }
        signal(&broker, Signal::KILL);
        run.finish()
            .exits(4)
            .says("the local Kafka has died: something killed it with SIGKILL");
        sandbox.leaves_no_process();
    }
    sandbox.ok("broker up");
    sandbox.ok("run slow --auto").says("3 of 3 points");
    assert_eq!(
        sandbox
            .ok("consume --topic slow --from-beginning --until-end")
            .out
            .lines()
            .count(),
        RECORDS
    );
}

/// Plays up to the first capture, and quits there.
fn halfway(sandbox: &Sandbox) -> String {
    sandbox.ok("reset keyed-orders --yes");
    let mut student = Terminal::start(sandbox, "run keyed-orders");
    student
        .chooses("Run it for me")
        .chooses("Run it for me")
        .chooses("False")
        .chooses("Run it for me")
        .chooses("Go on");
    assert_eq!(
        student.types("Your answer", "0").chooses("Quit").finishes(),
        0
    );
    sandbox.read("output/keyed-first.txt")
}

#[test]
fn a_topic_or_a_data_folder_changed_between_steps_is_named_and_repaired() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    let by_hand = |command: &str| drop(sandbox.feed(command, "extra\n").exits(0));
    let without_data = || {
        sandbox.ok("broker down");
        fs::remove_dir_all(sandbox.path(".kafka-lab/broker/node-1/data")).unwrap();
    };
    let faults: [(&dyn Fn(), &str); 4] = [
        (
            &|| by_hand("topic delete --topic orders-keyed"),
            "The topic orders-keyed is gone",
        ),
        (
            &|| by_hand("topic alter --topic orders-keyed --partitions 5"),
            "it has 5 partitions instead of 3",
        ),
        (
            &|| by_hand("produce --topic orders-keyed"),
            "holds a record that this step does not send",
        ),
        (&without_data, "The topic orders-keyed is gone"),
    ];
    for (fault, cause) in faults {
        let first = halfway(&sandbox);
        fault();
        let mut student = Terminal::start(&sandbox, "run keyed-orders");
        assert_eq!(
            student
                .chooses("Run it for me")
                .sees(cause)
                .chooses("orders-keyed")
                .sees("Repaired")
                .finishes(),
            0
        );
        sandbox.ok("check --lab keyed-orders");
        assert_eq!(sandbox.read("output/keyed-first.txt"), first);
    }
    sandbox.leaves_no_process();
}

#[test]
fn a_damaged_or_newer_progress_file_is_named_and_the_output_kept() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    sandbox.ok("run keyed-orders --auto");
    let (path, first) = (
        ".kafka-lab/labs/keyed-orders/progress.json",
        sandbox.read("output/keyed-first.txt"),
    );
    let progress = sandbox.read(path);
    sandbox.write(path, progress.replace("\"format\": 2", "\"format\": 3"));
    sandbox
        .run("run keyed-orders --auto")
        .exits(2)
        .says("Install a newer kafka-lab");
    sandbox.write(path, &progress[..progress.len() / 2]);
    sandbox.ok("list").says("damaged");
    sandbox
        .run("run keyed-orders --auto")
        .exits(2)
        .says("progress.json is damaged")
        .says("--restart");
    sandbox.ok("run keyed-orders --auto --restart");
    assert_eq!(sandbox.read("output/attempts/1/keyed-first.txt"), first);
}

#[test]
fn a_write_that_finds_no_room_leaves_whole_files_and_a_lab_that_resumes() {
    let sandbox = Sandbox::on_shared_broker().with("KAFKA_LAB_STUDENT", "cramped");
    // A limit on the size of files fails a write halfway, as a full disk does, and needs no
    // privilege.
    for blocks in [0, 1] {
        let script = format!(
            "trap '' XFSZ; (ulimit -f {blocks}; \
             \"$0\" run keyed-orders --auto; echo \"exit $?\") 2>&1 | cat"
        );
        let ran = Running::start(sandbox.program("/bin/sh").args([
            "-c",
            &script,
            crate::support::BINARY,
        ]))
        .finish();
        ran.says("cannot write")
            .says("Free some disk space")
            .says("exit 4");
    }
    sandbox.ok("run keyed-orders --auto").says("26 of 26");
    let names = fs::read_dir(sandbox.path("output"))
        .unwrap()
        .flatten()
        .map(|entry| entry.file_name());
    assert_eq!(
        names
            .filter(|name| name.to_string_lossy().contains("partial"))
            .count(),
        0
    );
}

#[test]
fn a_user_who_is_not_root_runs_a_lab_and_is_told_of_a_read_only_folder() {
    let sandbox = Sandbox::new();
    let (java, libs) = crate::support::runtime();
    // Root's own folders may be closed to others, so the user gets copies.
    fs::copy(crate::support::BINARY, sandbox.path("kafka-lab")).unwrap();
    for jar in fs::read_dir(libs).unwrap().flatten() {
        sandbox.write(
            &format!("kafka/libs/{}", jar.file_name().display()),
            fs::read(jar.path()).unwrap(),
        );
    }
    for (folder, mode) in [("", 0o777), ("closed", 0o555)] {
        fs::create_dir_all(sandbox.path(folder)).unwrap();
        fs::set_permissions(sandbox.path(folder), fs::Permissions::from_mode(mode)).unwrap();
    }
    let as_user = |arguments: &str| {
        // Through a shell, which tries again if another test's fork still has the fresh copy open
        // for writing.
        let mut command = sandbox.program("/bin/sh");
        command.args([
            "-c",
            &format!(
                "until ./kafka-lab -V >/dev/null 2>&1; do :; done; exec ./kafka-lab {arguments}"
            ),
        ]);
        command.envs([
            ("KAFKA_HOME", sandbox.path("kafka")),
            ("KAFKA_LAB_CACHE", sandbox.path("cache")),
        ]);
        command.env("JAVA_HOME", java.ancestors().nth(2).unwrap());
        if rustix::process::geteuid().is_root() {
            command.uid(65534).gid(65534);
        }
        Running::start(&mut command).finish()
    };
    as_user("run keyed-orders --auto --workspace closed")
        .exits(4)
        .says("Permission denied")
        .says("--workspace DIR");
    as_user("doctor --workspace closed")
        .exits(4)
        .says("Permission denied");
    as_user("doctor").exits(0).says("can be written to");
    as_user("run keyed-orders --auto").exits(0).says("26 of 26");
    sandbox.leaves_no_process();
}
