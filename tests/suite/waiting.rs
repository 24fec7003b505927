//! What a wait says, and the waits that nobody should have.

use crate::support::{Sandbox, terminal::Terminal, until};
use indoc::indoc;

#[test]
fn a_wait_says_how_long_it_should_take_and_slow_work_gets_a_word() {
    let sandbox = Sandbox::new();
    sandbox
        .ok("broker up")
        .says("Starting Apache Kafka (usually < 5s)...");
    sandbox.ok("topic create --topic patience");

    sandbox.ok("broker freeze 1");
    let mut terminal = Terminal::start(&sandbox, "topic list");
    terminal
        .shows("Waiting for Kafka")
        .shows("node 1 of the local Kafka is frozen")
        .shows("(at most 2min)");
    sandbox.ok("broker start 1");
    terminal.shows("patience");
    assert_eq!(terminal.finishes(), 0);
}

#[test]
fn a_log_repeats_a_wait_that_comes_again_and_keeps_its_estimate_on_one_line() {
    let sandbox = Sandbox::on_shared_broker();
    sandbox.write("labs/twice/en.md", "# Twice\n\n## A {#a}\n\n## B {#b}\n");
    sandbox.write("labs/twice/two.txt", "k|a\nk|b\n");
    let lab = indoc! {r#"
        format = 1
        [[step]]
        id = "a"
        do = [
          { topic = { name = "waited-for-once-again", partitions = 1 } },
          { publish = { topic = "waited-for-once-again", file = "two.txt", pause_ms = 600 } },
        ]
        [[step]]
        id = "b"
        do = [{ publish = { topic = "waited-for-once-again", file = "two.txt", pause_ms = 600 } }]
    "#};
    sandbox.write("labs/twice/lab.toml", lab);
    // It has no check, so nothing is decided.
    let log = sandbox.run("run twice --auto").exits(3).err;
    let wait = "Publishing to waited-for-once-again, with a pause after each record\n(usually < ";
    assert_eq!(log.matches(wait).count(), 2, "{log}");
}

#[test]
fn the_coordinators_are_woken_while_the_first_page_is_read() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    assert_eq!(sandbox.ok("topic list").out.trim(), "");
    let mut terminal = Terminal::start(&sandbox, "run transactions");
    terminal.sees("Step 1 of");
    until("Kafka's own topics", || {
        let topics = sandbox.ok("topic list").out;
        (topics == "__consumer_offsets\n__transaction_state\n").then_some(())
    });
}

#[test]
fn three_nodes_close_their_logs_before_they_are_ended() {
    let sandbox = Sandbox::new();
    for round in ["first", "second"] {
        sandbox.ok("broker up --nodes 3");
        if round == "first" {
            sandbox.ok("topic create --topic kept --replication-factor 3");
            sandbox.feed("produce --topic kept", "a\nb\n").exits(0);
        }
        let read = sandbox.ok("consume --topic kept --from-beginning --until-end");
        assert_eq!(read.out, "a\nb\n", "{round}");
        let markers = [1, 2, 3]
            .map(|node| format!(".kafka-lab/broker-3/node-{node}/data/.kafka_cleanshutdown"));
        assert!(
            !markers.iter().any(|marker| sandbox.path(marker).exists()),
            "{round}"
        );
        sandbox.ok("broker down");
        for marker in markers {
            assert!(sandbox.read(&marker).contains("brokerEpoch"), "{round}");
        }
    }
    sandbox.leaves_no_process();
}

#[test]
fn produce_ends_although_the_user_wants_no_reports_on_what_has_arrived() {
    let sandbox = Sandbox::on_shared_broker();
    sandbox.ok("topic create --topic unreported");
    let produce = "produce --topic unreported -X delivery.report.only.error=true";
    sandbox
        .feed(produce, "a\n")
        .exits(0)
        .says("acknowledged 1 record");
}
