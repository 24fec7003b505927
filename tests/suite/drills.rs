//! Drills as a student and an instructor meet them. `verify` proves each cause, in `course`.

use crate::support::{
    Running, Sandbox, processes::signal_all, repository, terminal::Terminal, until,
};
use indoc::indoc;
use rustix::process::Signal;
use serde_json::{Value, json};
use std::{fs, process::Stdio};

const SITE: &str = ".kafka-lab/drill";

/// Repairs whichever cause `late-invoices` has, after some mistakes, and names none of the three.
const SHIFT: &str = indoc! {r#"
    { ls -R .; kafka-lab topic list; oncall status; } > ../../seen.txt
    oncall restart biling
    cp services/shop.properties good
    echo app.key=country >> services/shop.properties; oncall restart shop
    cp good services/shop.properties
    echo linger=5 >> services/shop.properties; oncall restart shop
    oncall status
    printf '\357\273\277' | cat - good > services/shop.properties
    printf '\r\nAPP.KEY = Order\r\n' >> services/shop.properties
    echo app.commit.every=1 >> services/prices.properties
    echo app.call.timeout.ms=1000 >> services/billing.properties
    for service in shop prices billing; do oncall restart $service; done
    oncall cause hotkey
    oncall cause no-leader
"#};

#[test]
fn a_scripted_shift_is_graded_like_a_lab_and_its_copy_is_flagged() {
    let sandbox = Sandbox::new();
    let course = "[course]\nlabs = ['late-invoices']\nseed = 'spring'\n";
    sandbox.write("kafka-lab.toml", course);
    sandbox.run("drill").exits(2).says("--student");
    sandbox
        .feed("drill --student s1", SHIFT)
        .exits(0)
        .says("Support says that some customers")
        .says("Did you mean `billing`?")
        .says("app.key cannot be `country`. Give customer or order.")
        .says("librdkafka refuses a setting")
        .says("shop is running. prices is running. billing is running.")
        .says("Did you mean `hot-key`?")
        .says("only a leader takes writes")
        .says("These commands tell it from the other causes:")
        .says("late-invoices: 9 of 12 points.");
    sandbox.leaves_no_process();
    assert!(!sandbox.path(SITE).join(".kafka-lab/broker").exists());
    assert!(!sandbox.path(".kafka-lab/broker").exists());
    let seen = sandbox.read("seen.txt");
    assert!(seen.contains("billing.log") && seen.contains("orders"));
    assert!(
        !["hot", "stuck", "transaction-"]
            .iter()
            .any(|it| seen.contains(it))
    );

    let score = sandbox.ok("check --lab late-invoices --format json").json();
    assert_eq!([&score["score"], &score["max_score"]], [9.0, 12.0]);
    let listed = sandbox.ok("list --format json").json();
    assert_eq!(listed["labs"][0]["status"], "finished");
    sandbox
        .ok("check output/late-invoices.jsonl")
        .says("no harm");

    fs::create_dir(sandbox.path("class")).unwrap();
    sandbox.ok("submit --output class/s1.zip");
    let recording = sandbox.read("output/late-invoices.jsonl");
    sandbox.write("class/s2/late-invoices.jsonl", &recording);
    let (cut, _) = recording.trim_end().rsplit_once('\n').unwrap();
    sandbox.write("class/s3/late-invoices.jsonl", format!("{cut}\n"));
    let graded = sandbox.ok("grade class --format json").json();
    let rows = graded["submissions"].as_array().unwrap().iter();
    let is_copy = |row: &Value| row["flags"].to_string().contains("shared-run");
    let rows: Vec<_> = rows
        .map(|row| json!([row["score"], is_copy(row)]))
        .collect();
    assert_eq!(json!(rows), json!([[9.0, true], [9.0, true], [0.0, true]]));
}

#[test]
fn skipping_the_backlog_at_a_terminal_cures_the_lag_and_fails() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "drill late-invoices --seed 1");
    terminal.sees("You are on call for shop, prices and billing.");
    terminal.types("lab$", "exit").chooses("Show a hint");
    terminal.sees("CURRENT-OFFSET").chooses("Back to the shell");
    let skip = "kafka-lab group reset-offsets --group billing --topic orders --to-latest --execute";
    terminal.types(
        "lab$",
        &format!("oncall stop billing; {skip}; oncall restart billing; exit"),
    );
    terminal
        .chooses("Name the cause")
        .chooses("stopped polling");
    terminal.sees("orders that the worker never handled");
    assert_eq!(terminal.finishes(), 1);
    let transcript = crate::support::unwrapped(&terminal.transcript());
    for words in [
        "Debrief: A stuck member",
        "tail -n 20 logs/billing.log",
        "late-invoices: 5 of 12 points.",
    ] {
        assert!(transcript.contains(words), "{words}:\n{transcript}");
    }
    assert!(!sandbox.path("output").exists(), "a seed is for practice");
}

#[test]
fn a_killed_drill_leaves_no_process_and_the_next_finds_nothing_of_it() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("drill growing-backlog --seed 2");
    let mut drill = Running::start(command.stdin(Stdio::piped()));
    let script = b"kafka-lab topic create --topic stray; sleep 600 & echo under way; wait\n";
    std::io::Write::write_all(drill.child.stdin.as_mut().unwrap(), script).unwrap();
    drill.awaits("under way");
    sandbox
        .run("drill")
        .exits(4)
        .says("another drill is running");
    drill.child.kill().unwrap();
    until("the drill to end", || drill.has_ended().then_some(()));
    sandbox.leaves_no_process();

    let next = sandbox.run("drill late-invoices -c 'kafka-lab topic list'");
    let next = next.exits(2).says("nothing was handed in");
    assert!(!next.out.contains("stray") && !next.out.contains("orders-east"));
    sandbox.leaves_no_process();
    assert!(!sandbox.path("output/late-invoices.jsonl").exists());
}

#[test]
fn a_broker_that_dies_while_a_drill_is_staged_is_named() {
    let sandbox = Sandbox::new();
    let mut drill = sandbox.start("run growing-backlog --auto");
    drill.awaits("Starting the services");
    let mut nodes = sandbox.processes();
    nodes.retain(|process| process.description.contains("kafka.Kafka"));
    let nodes: Vec<_> = nodes.iter().map(|node| node.pid).collect();
    signal_all(&nodes, Signal::KILL);
    let ran = drill.finish();
    ran.exits(4).says("has died: something killed it");
    sandbox.leaves_no_process();
}

#[test]
fn a_drill_refuses_a_named_cluster_and_a_lab() {
    let sandbox = Sandbox::on_shared_broker();
    for command in ["drill", "run missing-orders --auto"] {
        sandbox.run(command).exits(2).says("--bootstrap-server ''");
    }
    (sandbox.run("drill fan-out").exits(2))
        .says("The drills are late-invoices, growing-backlog and missing-orders.");
    assert!(!sandbox.path(SITE).exists());
}

/// What is replaced in `late-invoices`, by what, and a part of what `lint` then says.
const MISTAKES: [[&str; 3]; 12] = [
    ["partitions = 4", "partitions = 40", "from 1 to 16"],
    [
        "partitions = 4",
        "partitions = 4\nreplicas = 2",
        "from 1 to 1",
    ],
    ["role = \"importer\"", "role = \"shop\"", "exactly one shop"],
    [
        "\"app.instances\" = \"4\"",
        "\"app.instance\" = \"4\"",
        "no setting app.instance",
    ],
    [
        "\"client.id\" = \"prices\"",
        "\"plugin.library.paths\" = \"x\"",
        "sets plugin.library",
    ],
    [
        "restart = \"prices\"",
        "restart = \"price\"",
        "no service price",
    ],
    [
        "restart = \"prices\"",
        "kill_node = 1",
        "only a fault can kill",
    ],
    [
        "futile = [{ restart",
        "fault = [{ restart",
        "before any service starts",
    ],
    ["prices\\s.*Ongoing", "(", "not a regular expression"],
    [
        "caused-by hot-key",
        "caused-by hotkey",
        "could not name the cause hot-key",
    ],
    [
        "claim = \"repaired\"",
        "claim = \"symptom-gone\"",
        "nothing checks the repair",
    ],
    ["[[step]]\nid = \"hot-key\"", "", "hot-key has no debrief"],
];

#[test]
fn lint_names_each_mistake_in_a_drill() {
    let original = |name| fs::read_to_string(repository("labs/late-invoices").join(name)).unwrap();
    let (sandbox, toml) = (Sandbox::new(), original("lab.toml"));
    let toml = toml.replace("late-invoices", "mine");
    sandbox.write("labs/mine/en.md", original("en.md"));
    sandbox.write("labs/mine/lab.toml", &toml);
    sandbox.ok("lint");
    for [right, wrong, words] in MISTAKES {
        sandbox.write("labs/mine/lab.toml", toml.replacen(right, wrong, 1));
        sandbox.run("lint").exits(1).says(words);
        sandbox.run("drill mine").exits(2);
    }
}
