//! A cluster whose ACLs give each student a prefix, and which wants two replicas of everything.

use super::lab_hour::sees;
use crate::support::{Sandbox, printed_commands, secured::Secured, until};
use serde_json::json;

#[test]
fn a_student_needs_nothing_beyond_their_prefix() {
    let cluster = Secured::with_authorizer();
    cluster.allow("--operation Describe --topic notices --group staff");
    cluster.allow("--operation Write --topic dropbox");
    let student = cluster.student_within_a_prefix();

    let played = student.ok("run keyed-orders --auto --format json").json();
    assert_eq!(played["score"], played["max_score"]);
    crate::pictures::markers_are_named_without_a_terminal(&student);
    replication_is_left_to_the_broker(&student);
    confirming_needs_only_to_read(&cluster, &student);
    reporting_needs_only_to_write(&cluster, &student);
    crate::metadata_lag::a_typed_change_is_awaited(&cluster, &student);
    student.ok("reset --yes");
    assert_eq!(student.ok("topic list").out, "s1-own\n");

    let student = cluster
        .student(&cluster.client_properties())
        .with("KAFKA_LAB_STUDENT", "s1");
    free_play_works(&student);
    let admin = format!("-b {}", cluster.listeners.plain);
    cluster
        .home
        .ok(&format!("topic create --topic notices {admin}"));
    each_refusal_names_its_permission(&student);
    cluster
        .home
        .ok(&format!("topic create --topic dropbox {admin}"));
    the_broker_judges_sizes_that_it_hides(&student);
    student
        .run("run keyed-orders --auto --student s2")
        .exits(4)
        .says("s2-orders-keyed")
        .says("Ask whoever runs the cluster");
}

fn confirming_needs_only_to_read(cluster: &Secured, student: &Sandbox) {
    let other = Sandbox::new().with("KAFKA_LAB_BOOTSTRAP_SERVER", &cluster.listeners.plain);
    other.ok("run keyed-orders --auto --student s3");
    let work = other.path("output");
    let grade = format!("grade '{}' --confirm", work.display());
    student.ok(&grade).says("may not read the topic");
    cluster.allow("--operation Read --topic s3-orders-keyed");
    until("the ACL to reach the nodes", || {
        student.ok(&grade).out.contains("2 borne out").then_some(())
    });
    other.ok("reset --yes");
}

fn reporting_needs_only_to_write(cluster: &Secured, student: &Sandbox) {
    let plain = student.read("kafka-lab.toml");
    let reporting_to = |topic: &str| format!("{plain}[course]\nprogress_topic = \"{topic}\"\n");
    student.write("kafka-lab.toml", reporting_to("forbidden"));
    student.ok("run keyed-orders --auto --restart");
    let refused = student.run("class watch").exits(4);
    refused.says("Read permission on forbidden");

    let admin = Sandbox::new().with("KAFKA_LAB_BOOTSTRAP_SERVER", &cluster.listeners.plain);
    admin.write("kafka-lab.toml", "[course]\nprogress_topic = \"dropbox\"\n");
    admin.ok("class watch");
    student.write("kafka-lab.toml", reporting_to("dropbox"));
    student.ok("run first-records --auto --restart");
    sees(&admin, json!({ "/student": "s1", "/lab": "first-records" }));
    admin.ok("topic delete --topic dropbox");
    student.write("kafka-lab.toml", plain);
}

fn replication_is_left_to_the_broker(student: &Sandbox) {
    let described = student.ok("topic describe --format json").json();
    let topics = described["topics"].as_array().unwrap();
    assert!(topics.len() > 1);
    for topic in topics {
        let replicas = topic["partitions"][0]["replicas"].as_array().unwrap();
        assert_eq!(replicas.len(), 2, "{topic}");
    }
    let played = student.ok("run first-records --auto").says("--create");
    for command in printed_commands(&played.out) {
        assert!(!command.contains("--replication-factor"), "{command}");
    }
    let refused = student.run("topic create --topic s1-wide --replication-factor 3");
    let refused = refused.exits(2).says("this cluster has 2");
    assert!(!refused.err.contains("--nodes"));
}

fn free_play_works(student: &Sandbox) {
    student.feed("produce --topic s1-own", "a\n").exits(0);
    let read = "consume --topic s1-own --from-beginning --until-end";
    assert_eq!(student.ok(read).out, "a\n");
    assert_eq!(student.ok(&format!("{read} --group s1-g")).out, "a\n");
    let described = student.ok("group describe s1-g --format json").json();
    assert_eq!(described["lag"], 0);
    let reset = "group reset-offsets s1-g --topic s1-own --execute";
    student.ok(&format!("{reset} --to-datetime 2020-01-01T00:00:00.000"));
    student.ok("group delete s1-g");
}

/// A command, and what it lacks. The account may describe `notices` and `staff`, and no more.
const REFUSALS: [(&str, &str); 12] = [
    ("topic create --topic other", "Create and Describe"),
    ("topic describe --topic other", "may not describe topic"),
    ("topic describe --topic notices", "DescribeConfigs"),
    ("topic alter --topic notices --partitions 9", "the Alter"),
    (
        "topic alter --topic notices --config retention.ms=1",
        "AlterConfigs",
    ),
    ("topic delete --topic notices", "the Delete permission"),
    ("produce --topic notices", "Write permission on topic"),
    ("consume --topic notices", "Read permission on topic"),
    (
        "consume --topic s1-own --group other",
        "Read permission on group",
    ),
    (
        "consume --topic s1-own --group staff",
        "Read permission on group",
    ),
    ("group describe other", "may not describe group"),
    (
        "group reset-offsets staff --topic s1-own --to-latest --execute",
        "may not reset",
    ),
];

fn each_refusal_names_its_permission(student: &Sandbox) {
    for (command, lack) in REFUSALS {
        let refused = student.feed(command, "a\n").exits(4);
        refused.says(lack).says("start with `s1-`");
    }
    student
        .run("consume --topic s1-own --group staff -X group.protocol=consumer")
        .exits(4)
        .says("Read permission on group staff");
}

fn the_broker_judges_sizes_that_it_hides(student: &Sandbox) {
    let input = format!("a\n{}\nb\n", "x".repeat(1_200_000));
    let refused = student.feed("produce --topic dropbox", input).exits(2);
    refused.says("Arrived: line 1. Did not arrive: lines 2 to 3.");
}
