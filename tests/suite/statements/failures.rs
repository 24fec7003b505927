//! What a silent or dead broker does to a producer that has not asked for safety.

use super::{
    GLOSSARY,
    clients::{Writer, record, values},
    stated,
};
use crate::support::{Sandbox, until};
use rdkafka::producer::Producer;
use std::time::Duration;

fn started(nodes: usize) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("broker up --nodes {nodes}"));
    let address = sandbox.status()["bootstrap_server"].clone();
    (sandbox, address.as_str().unwrap().to_owned())
}

#[test]
fn librdkafkas_retry_doubles_a_record_unless_it_is_idempotent() {
    stated("labs/keyed-orders/en.md", "That could store it twice");
    stated(GLOSSARY, "librdkafka needs enable.idempotence=true");
    let (sandbox, address) = started(1);
    let topics = [("default", ""), ("idempotent", "enable.idempotence=true")];
    let writers = topics.map(|(topic, setting)| {
        sandbox.ok(&format!("topic create --topic {topic}"));
        let impatient = format!("socket.timeout.ms=1000 request.timeout.ms=1000 {setting}");
        let writer = Writer::to(&address, &impatient);
        writer.write(record(topic, "p1"));
        (topic, writer)
    });
    sandbox.ok("broker freeze 1");
    for (topic, writer) in &writers {
        writer.queue(record(topic, "p2"));
    }
    // The pause is the fault. librdkafka looks for overdue requests once a second.
    std::thread::sleep(Duration::from_secs(3));
    sandbox.ok("broker start 1");
    for (_, writer) in &writers {
        writer.answer();
    }
    until("the first try to be stored too", || {
        values(&sandbox, "default", "")
            .ends_with("p2 p2")
            .then_some(())
    });
    assert_eq!(values(&sandbox, "idempotent", ""), "p1 p2");
}

#[test]
fn with_acks_1_a_clean_election_loses_a_record_and_gives_its_offset_to_another() {
    stated("labs/replication/en.md", "then gets the same offset");
    let (sandbox, address) = started(3);
    sandbox.ok("topic create --topic risky --replication-factor 3");
    let writer = Writer::to(&address, "acks=1");
    let leader_now = || {
        let client = writer.0.client();
        let found = client.fetch_metadata(Some("risky"), Duration::from_secs(1));
        Some(found.ok()?.topics()[0].partitions().first()?.leader()).filter(|node| *node > 0)
    };
    Writer::to(&address, "acks=all").write(record("risky", "safe"));
    stated("labs/replication/en.md", "empty while enough replicas are");
    let described = sandbox
        .stock("kafka-topics.sh $B --describe --topic risky")
        .out;
    assert!(
        described.trim_end().ends_with("Elr: \tLastKnownElr:"),
        "{described}"
    );
    writer.write(record("risky", "connected"));
    let leader = until("a leader", leader_now);
    let tell_followers = |order| {
        for node in (1..=3).filter(|node| *node != leader) {
            sandbox.ok(&format!("broker {order} {node}"));
        }
    };
    // Without a majority nobody is taken out of the in-sync set, however long this takes.
    tell_followers("freeze");
    // Each follower may have one fetch waiting, and cannot send another. The leader answers it
    // after it has acknowledged a write, so it may carry the next write too.
    for _ in 0..3 {
        writer.write(record("risky", "perhaps"));
    }
    let offset = writer.write(record("risky", "lost"));
    sandbox.ok(&format!("broker kill {leader}"));
    tell_followers("start");
    until("a new leader", || {
        leader_now().filter(|node| *node != leader)
    });

    let writer = Writer::to(&address, "acks=all enable.idempotence=true");
    let offsets = [(); 5].map(|()| writer.write(record("risky", "new")));
    assert!(offsets.contains(&offset), "{offset} is not in {offsets:?}");
    let left = values(&sandbox, "risky", "");
    assert!(left.starts_with("safe") && !left.contains("lost"), "{left}");
}

#[test]
fn only_an_unclean_election_chooses_a_replica_that_is_out_of_sync() {
    let lab = "labs/losing-writes/en.md";
    stated(lab, "would have made this choice without asking you");
    stated(lab, "only ever chooses a replica that is in sync");
    let (sandbox, address) = started(3);
    for (topic, unclean) in [("careful", false), ("reckless", true)] {
        sandbox.stock(&format!(
            "kafka-topics.sh $B --create --topic {topic} --replica-assignment 2:1 \
             --config unclean.leader.election.enable={unclean}"
        ));
    }
    // A client that is new each time, since an older one would go on asking a silent node.
    let await_state = |topic: &str, leader: i32, in_sync: &[i32]| {
        until(&format!("{topic} to be led by {leader}"), || {
            let asker = Writer::to(&address, "");
            let client = asker.0.client();
            let found = client.fetch_metadata(Some(topic), Duration::from_secs(1));
            let found = found.ok()?;
            let partition = found.topics()[0].partitions().first()?;
            (partition.leader() == leader && partition.isr() == in_sync).then_some(())
        });
    };
    sandbox.ok("broker freeze 2");
    for topic in ["careful", "reckless"] {
        await_state(topic, 1, &[1]);
        Writer::to(&address, "acks=all").write(record(topic, "alone"));
    }
    sandbox.ok("broker kill 1");
    sandbox.ok("broker start 2");
    await_state("reckless", 2, &[2]);
    await_state("careful", -1, &[]);

    let election = "--election-type preferred --topic careful --partition 0";
    let refused = sandbox.stock(&format!("! kafka-leader-election.sh $B {election}"));
    refused.says("PreferredLeaderNotAvailableException");
    await_state("careful", -1, &[]);
}
