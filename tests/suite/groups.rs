//! `group`, against `kafka-consumer-groups.sh` and with consumers that the lab knows nothing of.

use crate::statements::clients::Writer;
use crate::support::{
    Running, Sandbox, repository, secured::apache_tool, shared_broker, terminal::Terminal, until,
    unwrapped,
};
use rdkafka::producer::BaseRecord;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

fn with_records(topic: &str) -> Sandbox {
    let sandbox = Sandbox::on_shared_broker();
    sandbox.ok(&format!("topic create --topic {topic} --partitions 3"));
    sandbox
        .feed(
            &format!("produce --topic {topic} --reader-property parse.key=true"),
            "order-2001\t1\norder-2001\t2\norder-2002\t3\n",
        )
        .exits(0);
    sandbox
}

fn described(sandbox: &Sandbox, group: &str) -> Option<Value> {
    let ran = sandbox.run(&format!("group describe {group} --format json"));
    (ran.code == Some(0)).then(|| ran.json())
}

/// A table's rows, as the cells under these columns.
fn cells(table: &str, columns: &str) -> BTreeSet<Vec<String>> {
    let table = table
        .replace(" (ID)", "-ID")
        .replace("  (1)", "")
        .replace(" (1)", "");
    let mut rows = table
        .lines()
        .skip_while(|line| !line.starts_with("GROUP"))
        .filter(|line| !line.trim().is_empty());
    let header: Vec<_> = rows.next().unwrap().split_whitespace().collect();
    let row = |line: &str| {
        let named: BTreeMap<_, _> = header
            .iter()
            .copied()
            .zip(line.split_whitespace())
            .collect();
        columns
            .split(' ')
            .map(|column| named[column].to_owned())
            .collect()
    };
    rows.map(row).collect()
}

#[test]
fn describe_agrees_with_apache_under_both_protocols() {
    for protocol in ["classic", "consumer"] {
        let group = format!("agreeing-{protocol}");
        let sandbox = with_records(&group);
        let join = |id| {
            sandbox.start(&format!(
                "consume --topic {group} --group {group} --from-beginning \
             -X group.protocol={protocol} -X client.id={id}"
            ))
        };
        let members = ["a", "b", "c", "d"].map(join);
        until("four settled members and their commits", || {
            let view = described(&sandbox, &group)
                .filter(|view| view["state"] == "Stable" && view["member_count"] == 4)?;
            let owners = view["members"]
                .as_array()?
                .iter()
                .filter(|member| member["partition_count"] == 1)
                .count();
            (owners == 3 && view["lag"] == 0).then_some(())
        });
        for (flags, rows, columns) in [
            (
                "",
                3,
                "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG \
                 CONSUMER-ID HOST CLIENT-ID",
            ),
            (
                "--members --verbose",
                4,
                "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS CURRENT-ASSIGNMENT",
            ),
            ("--state", 1, "GROUP ASSIGNMENT-STRATEGY STATE #MEMBERS"),
        ] {
            let theirs = sandbox
                .stock(&format!(
                    "kafka-consumer-groups.sh $B --describe --group {group} {flags}"
                ))
                .out;
            let ours = cells(
                &sandbox
                    .ok(&format!("group describe --group {group} {flags}"))
                    .out,
                columns,
            );
            assert_eq!(
                (ours.len(), &ours),
                (rows, &cells(&theirs, columns)),
                "{theirs}"
            );
        }
        sandbox
            .run(&format!("group delete {group}"))
            .exits(2)
            .says("has 4 members");
        drop(members);
    }
}

#[test]
fn offsets_are_reset_only_with_execute_and_a_group_can_be_deleted() {
    let sandbox = with_records("rewound");
    let committed = || described(&sandbox, "rewinding").unwrap()["offsets"][0]["committed"].clone();
    let reset = |to: &str| {
        sandbox.ok(&format!(
            "group reset-offsets --group rewinding --topic rewound {to}"
        ))
    };
    reset("--to-latest --execute");
    reset("--to-earliest").says("Nothing has changed yet");
    assert_eq!(committed(), 2);
    for (to, offset) in [
        ("--shift-by -1", 1),
        ("--to-offset 99", 2),
        ("--to-datetime 2020-01-01T00:00:00.000", 0),
    ] {
        reset(&format!("{to} --execute"));
        assert_eq!(committed(), offset, "{to}");
    }
    assert!(
        sandbox
            .ok("group list")
            .out
            .lines()
            .any(|name| name == "rewinding")
    );
    sandbox.ok("group delete --group rewinding");
    sandbox
        .run("group describe rewinding")
        .exits(2)
        .says("there is no group rewinding");
}

#[test]
fn watch_shows_any_group_and_never_calls_the_unseen_zero() {
    let sandbox = with_records("watched");
    sandbox.ok("group reset-offsets watchers --topic watched --to-earliest --execute");
    let mut view = Terminal::start(&sandbox, "group watch watchers");
    view.sees("Group watchers is Empty")
        .sees("watched:0 (nobody) 2 █")
        .sees("Commit failure rate unavailable");
    let _member = sandbox.start("consume --topic watched --group watchers -X client.id=mine");
    view.sees("Group watchers is Stable")
        .sees("watched:0 mine 0")
        .sees("Active members 1");
    view.press("q");
    assert_eq!(view.finishes(), 0);

    let near = "There is no group wachers yet. Did you mean `watchers`?";
    let mut view = Terminal::start(&sandbox, "group watch wachers");
    view.looks_like(&format!("{near}\nRates cover the last minute.   q quit"))
        .press("\x03");
    assert_eq!(view.finishes(), 0);
    sandbox.ok("group watch wachers --timeout-ms 1").says(near);
    sandbox
        .ok("group reset-offsets wachers --topic watched --to-earliest")
        .says("Did you mean `watchers`?");
    for (command, near) in [
        ("group describe wachers", "watchers"),
        ("group delete wachers", "watchers"),
        (
            "group reset-offsets watchless --topic wached --to-earliest",
            "watched",
        ),
        ("topic describe --topic wached", "watched"),
        ("topic alter --topic wached --partitions 9", "watched"),
        ("topic delete --topic wached", "watched"),
    ] {
        sandbox
            .run(command)
            .exits(2)
            .says(&format!("Did you mean `{near}`?"));
    }

    let lines = sandbox.ok("group watch watchers --timeout-ms 300").out;
    let event: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    assert_eq!(
        (
            &event["format"],
            &event["source"],
            &event["measures"]["commit_failure_rate"]
        ),
        (&json!(1), &json!("broker"), &Value::Null)
    );
    sandbox
        .feed("check -", lines)
        .exits(0)
        .says("one-owner-per-partition: holds");
}

#[test]
fn watch_calls_the_lag_unknown_while_a_partition_with_records_has_no_commit() {
    let sandbox = with_records("half-read");
    sandbox.ok("consume --topic half-read --group half-readers --from-beginning --max-messages 3");
    sandbox.ok("topic alter --topic half-read --partitions 4");
    let mut view = Terminal::start(&sandbox, "group watch half-readers");
    // Nothing can be waiting in a partition that is empty.
    view.sees("half-read:3 (nobody) 0").sees("Lag 0");
    let keyed: String = (0..40).map(|key| format!("{key}\tv\n")).collect();
    sandbox
        .feed("produce --topic half-read --property parse.key=true", keyed)
        .exits(0);
    view.sees("half-read:3 (nobody) unknown")
        .sees("Lag unknown");
    view.press("\x03");
    assert_eq!(view.finishes(), 0);
}

#[test]
fn the_example_consumer_commits_what_it_processed_and_is_the_one_in_the_lab() {
    let sandbox = with_records("example");
    let run = |topic, group| {
        let mut example = sandbox.program(env!("CARGO"));
        example
            .args(["run", "--quiet", "--example", "consumer"])
            .current_dir(repository(""));
        Running::start(example.args([shared_broker(), topic, group])).finish()
    };
    let ran = run("example", "examples").exits(0);
    assert_eq!(ran.out.matches("processed offset").count(), 3);
    let view = described(&sandbox, "examples").unwrap();
    assert_eq!(
        (
            &view["state"],
            &view["lag"],
            &view["offsets"][0]["committed"]
        ),
        (&json!("Empty"), &json!(0), &json!(2))
    );

    // The second record is not text, so the program fails there and must not commit past it.
    sandbox.ok("topic create --topic example-failing");
    let writer = Writer::new("");
    for value in [b"a", b"\xff", b"c"] {
        let record = BaseRecord::<(), _>::to("example-failing").payload(value);
        writer.0.send(record).unwrap();
        writer.answer();
    }
    run("example-failing", "examples-failing").exits(1);
    let view = described(&sandbox, "examples-failing").unwrap();
    assert_eq!(view["offsets"][0]["committed"], 1);

    let [code, prose] = ["examples/consumer.rs", "labs/commits-and-replay/en.md"]
        .map(|path| std::fs::read_to_string(repository(path)).unwrap());
    let quotes: Vec<_> = prose.split("```").skip(1).step_by(2).collect();
    assert_eq!(quotes.len(), 2);
    for quoted in quotes {
        assert!(unwrapped(&code).contains(&unwrapped(quoted)), "{quoted}");
    }
}

#[test]
fn every_command_calls_a_share_group_what_it_is() {
    let sandbox = with_records("queue");
    let flags = format!(
        "--bootstrap-server {} --topic queue --group sharers",
        shared_broker()
    );
    let _member = apache_tool(&sandbox, "consumer.ConsoleShareConsumer", &flags);
    until("the share group", || {
        sandbox
            .ok("group list")
            .out
            .contains("sharers")
            .then_some(())
    });
    for command in [
        "group describe sharers",
        "group watch sharers",
        "group delete sharers",
        "group reset-offsets sharers --topic queue --to-earliest --execute",
        "consume --topic queue --group sharers",
    ] {
        let refused = sandbox.run(command).exits(2).says("is a share group");
        assert!(!refused.err.contains("Did you mean"));
    }
}
