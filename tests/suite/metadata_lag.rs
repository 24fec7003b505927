//! Apache's tools end when the controller has stored a change, which a busy broker shows later.

use crate::support::{Sandbox, secured::Secured};
use indoc::indoc;

const SERVER: &str = "--bootstrap-server $BOOTSTRAP_SERVER";
const TOML: &str = indoc! {r#"
    format = 1
    checks_pay = "own-commands"

    [[step]]
    id = "change"
    do = [
      { topic = { name = "late", partitions = 1 } },
      { alter = { topic = "late", partitions = 2 } },
      { observe = { topic = "late", into = "late.txt" } },
    ]
    check = [{ id = "two", claim = "partitions 2", evidence = ["late.txt"], points = 3 }]
"#};

fn write_lab(sandbox: &Sandbox, id: &str, toml: &str) {
    sandbox.write(&format!("labs/{id}/lab.toml"), toml);
    let prose = "# Changes\n\n## Change {#change}\n\n### hint\n\nUse kafka-topics.sh.\n";
    sandbox.write(&format!("labs/{id}/en.md"), prose);
}

/// A broker applies nothing more of the metadata log until it has made all of these logs.
fn keep_the_broker_busy(topic: &str) -> String {
    format!("kafka-topics.sh {SERVER} --create --topic {topic} --partitions 1000")
}

#[test]
fn a_right_command_earns_its_point_however_late_the_broker_hears_of_it() {
    let sandbox = Sandbox::new();
    write_lab(&sandbox, "late", TOML);
    let topics = format!("kafka-topics.sh {SERVER} --topic late");
    let (first, second) = (keep_the_broker_busy("one"), keep_the_broker_busy("two"));
    let lines = [
        "Type it",
        &format!("{first}; {topics} --create --partitions 1"),
        "Type it",
        &format!("{second}; {topics} --alter --partitions 2"),
        "Type it",
        &format!("{topics} --describe > output/late.txt"),
    ];
    sandbox
        .feed("run late --plain", lines.join("\n"))
        .exits(0)
        .says("late: 3 of 3 points.");
}

/// A cluster behind TLS does not tell its lag, so it is asked until the change shows.
pub fn a_typed_change_is_awaited(cluster: &Secured, student: &Sandbox) {
    write_lab(student, "late", TOML);
    let admin = format!("--bootstrap-server {}", cluster.listeners.plain);
    let create = format!("kafka-topics.sh {admin} --create --topic s1-late --partitions 1");
    let lines = ["Type it", "true", "Type it", &create];
    student
        .feed("run late --plain", lines.join("\n"))
        .says("There is no topic s1-late yet")
        .says("The topic s1-late exists, with 1 partition");
}

#[test]
fn verify_quotes_a_tool_that_fails_and_blames_no_topic_of_another_run() {
    let sandbox = Sandbox::new();
    let refused = r#"config = { "cleanup.policy" = "never" }"#;
    write_lab(&sandbox, "late", &TOML.replace("partitions = 2", refused));
    // Its topics appear while the first lab's tool is failing.
    let topic = |name| format!(r#"{{ topic = {{ name = "{name}", partitions = 1 }} }},"#);
    let topics = ["a", "b", "c"].map(topic).concat();
    let other = TOML.replace("do = [", &format!("do = [{topics}"));
    write_lab(&sandbox, "other", &other.replace("late", "other"));
    sandbox
        .run("verify late other --stock")
        .exits(1)
        .says("the printed command did not do its step")
        .says("Invalid value never for configuration cleanup.policy")
        .says("1 problem in 1 of 2 labs");
}
