//! The local broker's life, and that no process outlives its use.

use crate::support::{Running, Sandbox, signal, until};
use rustix::process::Signal;
use serde_json::json;
use std::{net::TcpListener, process::Stdio};

#[test]
fn data_survives_a_restart_and_not_a_reset() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let sandbox = Sandbox::new().with("KAFKA_LAB_PORT", port.to_string());
    assert_eq!(sandbox.status()["running"], false);
    sandbox.ok("doctor").says(&format!("port {port} is in use"));
    sandbox.ok("broker up");
    let address = sandbox.status()["bootstrap_server"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(
        address.starts_with("127.0.0.1:") && !address.ends_with(&format!(":{port}")),
        "{address}"
    );
    sandbox
        .ok("run keyed-orders --auto")
        .says(&format!("--bootstrap-server {address}"));
    sandbox
        .stock("kafka-get-offsets.sh $B --topic orders-keyed")
        .says("orders-keyed:0:4")
        .says("Where a tutorial says localhost:9092");
    sandbox.run("shell -c 'exit 7'").exits(7);
    sandbox.ok("broker logs").says("Kafka Server started");
    sandbox.ok("broker down");
    sandbox.leaves_no_process();

    // Another test may have drawn the port meanwhile, and then the workspace is right to move.
    let is_still_free = || TcpListener::bind(&address).is_ok();
    let again = sandbox.ok("shell -c 'echo $BOOTSTRAP_SERVER'").out;
    assert!(again.trim() == address || !is_still_free(), "{again}");
    assert_eq!(
        sandbox
            .ok("consume --topic orders-keyed --from-beginning --until-end")
            .out
            .lines()
            .count(),
        6
    );
    assert_eq!(
        sandbox.status()["running"],
        false,
        "the last one out stops it"
    );
    sandbox.ok("broker reset --yes");
    assert_eq!(
        sandbox.ok("topic list --format json").json()["topics"],
        json!([])
    );
    sandbox.ok("check --lab keyed-orders");
    sandbox.leaves_no_process();
}

#[test]
fn kafka_stops_when_its_user_or_its_keeper_is_killed() {
    let sandbox = Sandbox::new();
    let mut user = Running::start(
        sandbox
            .command("shell -c 'echo inside; cat'")
            .stdin(Stdio::piped()),
    );
    user.awaits("inside");
    assert_eq!(sandbox.status()["running"], true);
    drop(user);
    sandbox.leaves_no_process();

    sandbox.ok("broker up");
    signal(&sandbox.status()["keeper_pid"], Signal::KILL);
    sandbox.leaves_no_process();

    // The state file is stale now, and its numbers may come to be anybody's.
    let mut bystander = Running::start(Sandbox::new().program("cat").stdin(Stdio::piped()));
    let pid = bystander.child.id();
    sandbox.write(
        ".kafka-lab/broker/running.json",
        json!({ "ports": [1], "pids": [pid], "keeper_pid": pid }).to_string(),
    );
    assert_eq!(sandbox.status()["running"], false);
    sandbox.ok("broker down").says("was not running");
    sandbox.ok("broker reset --yes");
    assert!(bystander.child.try_wait().unwrap().is_none());
}

#[test]
fn kafka_stops_when_its_workspace_is_deleted() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    until("the folder to go", || {
        std::fs::remove_dir_all(sandbox.path(".kafka-lab")).ok()
    });
    sandbox.leaves_no_process();
}

#[test]
fn the_search_for_strays_sees_a_broker_and_an_orphan_and_no_other_sandboxes() {
    let sandbox = Sandbox::new();
    let sees = |words: &str| {
        let processes = sandbox.processes();
        processes.iter().any(|it| it.description.contains(words))
    };
    assert!(sandbox.processes().is_empty());
    sandbox.ok("broker up");
    assert!(sees("kafka.Kafka"));
    assert!(Sandbox::new().processes().is_empty());
    sandbox.ok("broker down");
    sandbox.leaves_no_process();

    let mut parent = sandbox.program("/bin/sh");
    parent.args(["-c", "sleep 987 & echo $!"]);
    let orphan = Running::start(&mut parent).finish().json();
    until("the orphan to be seen", || sees("sleep 987").then_some(()));
    signal(&orphan, Signal::KILL);
    sandbox.leaves_no_process();
}

/// Java is told as well, since it sees only the locales that are installed.
fn on_a_machine_in(language: &str, country: &str) -> Sandbox {
    let options = format!("-Duser.language={language} -Duser.country={country}");
    Sandbox::new()
        .with("LC_ALL", "")
        .with("LC_CTYPE", "")
        .with("LANG", "")
        .with("LC_MESSAGES", format!("{language}_{country}.UTF-8"))
        .with("JAVA_TOOL_OPTIONS", options)
}

#[test]
fn kafka_starts_on_a_turkish_machine() {
    let sandbox = on_a_machine_in("tr", "TR");
    sandbox.ok("broker up");
    sandbox.ok("topic create --topic t");
    assert_eq!(sandbox.ok("topic list").out.trim(), "t");
}

/// Released data has these names, and a broker that spelled them otherwise would lose its topics.
#[test]
fn segments_keep_the_digits_of_the_machines_language() {
    let sandbox = on_a_machine_in("fa", "IR");
    sandbox.ok("topic create --topic t --partitions 1");
    let segment = format!(".kafka-lab/broker/node-1/data/t-0/{}.log", "۰".repeat(20));
    assert!(sandbox.path(&segment).exists());
    assert_eq!(sandbox.ok("topic list").out.trim(), "t");
}
