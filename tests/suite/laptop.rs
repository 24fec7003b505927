//! A laptop is slow, sleeps, loses power and fills its disk. The student is never blamed for it.

use crate::support::{
    BINARY, Running, Sandbox,
    machine::{Mishap, broker_pids, resume_to_full_points, while_stuttering},
    processes::signal_all,
    terminal::Terminal,
    until,
};
use rustix::process::Signal;
use std::{fs, io::Write, time::Duration};

#[test]
fn every_group_command_waits_for_a_stuttering_broker_and_succeeds() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    sandbox.ok("topic create --topic slow");
    sandbox.feed("produce --topic slow", "a\nb\n").exits(0);
    let read = "consume --topic slow --group readers --from-beginning --until-end";
    sandbox.ok(read);
    sandbox.ok("run first-records --auto");

    while_stuttering(&broker_pids(&sandbox), || {
        for _ in 0..3 {
            sandbox.ok("group describe --group readers").says("slow");
        }
        sandbox.ok("group list").says("readers");
        sandbox.ok("group reset-offsets --group readers --topic slow --to-earliest --execute");
        assert_eq!(sandbox.ok(read).out, "a\nb\n");
        sandbox.ok("group delete --group readers");
        sandbox.ok("run first-records --auto --restart");
    });
}

/// Ends every process at once, and empties the topic's segments, which Kafka had not yet synced.
fn cut_the_power(sandbox: &Sandbox, topic: &str) {
    let processes = sandbox.processes();
    let pids: Vec<_> = processes.iter().map(|process| process.pid).collect();
    signal_all(&pids, Signal::STOP);
    signal_all(&pids, Signal::KILL);
    sandbox.leaves_no_process();
    for partition in 0..3 {
        let folder = format!(".kafka-lab/broker/node-1/data/{topic}-{partition}");
        sandbox.write(&format!("{folder}/00000000000000000000.log"), "");
    }
}

#[test]
fn records_lost_with_the_power_are_named_and_published_again() {
    for step in ["Step 5 of", "Step 7 of"] {
        let sandbox = Sandbox::new();
        let mut student = Terminal::start(&sandbox, "run keyed-orders");
        student.chooses("Run it for me").chooses("Run it for me");
        if step == "Step 7 of" {
            student.chooses("False").chooses("Run it for me");
            student.chooses("Go on");
        }
        student.sees(step);
        cut_the_power(&sandbox, "orders-keyed");

        let mut student = Terminal::start(&sandbox, "run keyed-orders");
        assert_eq!(student.finishes(), 0, "{}", student.transcript());
        student
            .sees("The broker has lost 5 records of orders-keyed")
            .sees("You made no mistake")
            .sees("Repaired");
        sandbox.ok("check --lab keyed-orders");
    }
}

#[test]
fn a_live_step_is_played_again_after_a_sleep_or_a_frozen_broker() {
    // Longer than the session timeouts of the lab's members.
    let length = Duration::from_secs(8);
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    let broker = broker_pids(&sandbox);
    for (mishap, explanation) in [
        (Mishap::Sleep(length), "This computer was asleep or stopped"),
        (
            Mishap::Freeze(length),
            "Kafka stopped answering for a while",
        ),
    ] {
        let mut run = sandbox.start("run consumer-groups --auto --restart");
        run.awaits("to be Stable with 2 members");
        mishap.strike(&sandbox, &broker);
        let ran = run.finish();
        mishap.judge(&ran).unwrap();
        ran.says(explanation);
        resume_to_full_points(&sandbox, "consumer-groups").unwrap();
    }
}

/// A broker that wakes has missed its heartbeats, and for a moment lists no broker at all.
#[test]
fn producers_consumers_and_group_commands_go_on_after_the_broker_has_fenced_itself() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    sandbox.ok("topic create --topic t");
    let (input, mut typed) = std::io::pipe().unwrap();
    let producer = Running::start(sandbox.command("produce --topic t").stdin(input));
    let mut consumer = sandbox.start("consume --topic t --from-beginning");
    writeln!(typed, "before").unwrap();
    consumer.awaits("before");
    sandbox.ok("consume --topic t --group g --from-beginning --until-end");

    for line in ["after one sleep", "after another"] {
        Mishap::Sleep(Duration::from_secs(5)).strike(&sandbox, &[]);
        sandbox.ok("group describe --group g");
        writeln!(typed, "{line}").unwrap();
        consumer.awaits(line);
    }
    drop(typed);
    producer.finish().exits(0);
}

#[test]
fn a_broker_that_dies_under_the_console_producer_is_named() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    let broker = broker_pids(&sandbox);
    let mut run = sandbox.start("run unkeyed-records --auto");
    run.awaits("Running Apache's console producer");
    Mishap::Kill(0).strike(&sandbox, &broker);
    until("the run to end", || run.has_ended().then_some(()));
    run.finish().exits(4).says("has died: something killed it");
    sandbox.leaves_no_process();
    resume_to_full_points(&sandbox, "unkeyed-records").unwrap();
}

#[test]
fn a_disk_that_fills_under_the_broker_is_named() {
    let sandbox = Sandbox::new();
    // The first start writes files that are larger than the limit below.
    sandbox.ok("topic create --topic big --config segment.index.bytes=4096");
    sandbox.leaves_no_process();
    // A limit on the size of files fails a write as a full disk does, and needs no privilege.
    let script = "trap '' XFSZ; ulimit -f 50000; exec \"$0\" broker up";
    Running::start(sandbox.program("/bin/sh").args(["-c", script, BINARY]))
        .finish()
        .exits(0);

    let line = "x".repeat(100_000) + "\n";
    sandbox
        .feed("produce --topic big", line.repeat(600))
        .exits(4)
        .says("the disk is full")
        .says("Arrived: lines 1 to");
    sandbox.ok("broker status").says("the disk is full");
}

#[test]
fn a_workspace_renamed_in_a_lab_does_not_come_back_and_resumes_in_its_new_place() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("old")).unwrap();
    let mut student = Terminal::start(&sandbox, "run keyed-orders --workspace old");
    student.chooses("Run it for me").sees("Step 4 of");
    student.awaits_menu();
    fs::rename(sandbox.path("old"), sandbox.path("new")).unwrap();
    assert_eq!(student.finishes(), 4, "{}", student.transcript());
    student.sees("has been moved");
    sandbox.leaves_no_process();
    assert!(!sandbox.path("old").exists());

    let mut student = Terminal::start(&sandbox, "run keyed-orders --workspace new");
    assert_eq!(student.sees("Step 4 of").finishes(), 0);
    sandbox.ok("check --lab keyed-orders --workspace new");
}

fn node_states(sandbox: &Sandbox) -> Vec<String> {
    let status = sandbox.status();
    let nodes = status["node_states"].as_array().unwrap().iter();
    nodes
        .map(|node| node["state"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn one_of_three_nodes_dies_freezes_and_starts_while_the_others_serve() {
    let sandbox = Sandbox::new();
    sandbox.run("broker kill 1").exits(2).says("not running");
    sandbox.ok("broker up --nodes 3");
    sandbox.ok("topic create --topic t --replication-factor 3");
    sandbox.run("broker kill 4").exits(2).says("nodes 1 to 3");

    Mishap::Kill(1).strike(&sandbox, &broker_pids(&sandbox));
    until("the death to be seen", || {
        (node_states(&sandbox) == ["running", "died", "running"]).then_some(())
    });
    sandbox.ok("broker status").says("Node 2 has died");
    sandbox.feed("produce --topic t", "a\n").exits(0);
    sandbox.ok("broker start 2");

    sandbox.ok("broker freeze 3").says("Node 3 is frozen");
    sandbox.feed("produce --topic t", "b\n").exits(0);
    sandbox.ok("broker kill 1").says("no majority");
    assert_eq!(node_states(&sandbox), ["killed", "running", "frozen"]);
    sandbox.ok("broker start 3");
    sandbox.ok("broker start 1");
    assert_eq!(node_states(&sandbox), ["running"; 3]);
    let read = sandbox.ok("consume --topic t --from-beginning --until-end");
    assert_eq!(read.out, "a\nb\n");

    sandbox.ok("broker freeze 2");
    sandbox.ok("broker down");
    sandbox.leaves_no_process();
}
