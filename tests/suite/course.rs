//! The labs, played without a terminal.

use crate::support::{Sandbox, lab_ids, printed_commands, repository, sorted_lines};

#[test]
fn the_printed_commands_give_the_runners_own_lines() {
    let sandbox = Sandbox::on_shared_broker();
    let played = sandbox.ok("run keyed-orders --auto");
    let files = ["output/keyed-first.txt", "output/keyed-with-shipped.txt"];
    let ours = files.map(|name| sandbox.read(name));
    assert_eq!(
        ours[0].lines().next().unwrap(),
        format!(
            "Partition:0\tOffset:0\t{}",
            sandbox
                .read("data/keyed-orders.txt")
                .lines()
                .next()
                .unwrap()
                .replacen('|', "\t", 1)
        )
    );
    assert_eq!(
        sandbox.read("data/keyed-orders.txt"),
        std::fs::read_to_string(repository("data/keyed-orders.txt")).unwrap()
    );

    sandbox.run("reset keyed-orders").exits(2).says("--yes");
    sandbox.ok("reset keyed-orders --yes");
    assert_eq!(sandbox.read("output/attempts/1/keyed-first.txt"), ours[0]);
    sandbox.run("check --lab keyed-orders").exits(3);

    let commands = printed_commands(&played.out);
    assert_eq!(commands.len(), 6, "{commands:#?}");
    sandbox.stock(&commands.join("\n"));
    for (name, ours) in files.iter().zip(&ours) {
        assert_eq!(sorted_lines(&sandbox.read(name)), sorted_lines(ours));
    }
    assert_eq!(
        sandbox.ok("check --lab keyed-orders --format json").json()["score"],
        12.0
    );
    // That topic is Apache's tool's now, and not this workspace's.
    sandbox
        .run("run keyed-orders --auto")
        .exits(4)
        .says("touches only topics that this workspace made");
}

#[test]
fn the_course_is_listed_in_order_and_each_recap_names_the_next_lab() {
    let ids = lab_ids();
    assert_eq!(
        ids[..3],
        ["first-records", "keyed-orders", "retention-challenge"]
    );
    for pair in ids.windows(2) {
        let prose =
            std::fs::read_to_string(repository("labs").join(&pair[0]).join("en.md")).unwrap();
        assert!(
            prose
                .split("{#recap}")
                .nth(1)
                .unwrap()
                .contains(&format!("`{}`", pair[1])),
            "{}",
            pair[0]
        );
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "kafka-lab.toml",
        "[course]\nlabs = [\"compaction\", \"keyed-orders\"]\n",
    );
    let listed = sandbox.ok("").says("Next: kafka-lab run compaction");
    assert!(!listed.out.contains("fan-out"));
    sandbox
        .run("run keyed-order --auto")
        .exits(2)
        .says("Did you mean `keyed-orders`?");
    sandbox.run("run keyed-orders").exits(2).says("--auto");
}

#[test]
fn a_flag_beats_a_variable_beats_the_file_beats_the_locale() {
    let sandbox = Sandbox::new();
    let is_french = |flag: &str, variable: Option<&str>| {
        let mut command = sandbox.command(&format!("list {flag}"));
        command
            .env_remove("KAFKA_LAB_LANG")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "fr_CA.UTF-8")
            .envs(variable.map(|language| ("KAFKA_LAB_LANG", language)));
        let listed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(listed.contains("keyed-orders"), "{listed}");
        !listed.contains("Keys, partitions and order")
    };
    assert!(is_french("", None));
    sandbox.write("kafka-lab.toml", "\u{feff}lang = \"en\"\r\n");
    assert_eq!(
        [
            is_french("", None),
            is_french("", Some("FR")),
            is_french("--lang tlh", Some("fr"))
        ],
        [false, true, false]
    );
}

#[test]
fn a_student_gets_their_own_keys_in_the_same_shape_and_in_french() {
    let sandbox = Sandbox::on_shared_broker();
    sandbox.write("kafka-lab.toml", "[course]\nseed = \"spring\"\n");
    let played = sandbox
        .ok("run keyed-orders --auto --student s042 --lang fr")
        .says("--topic s042-orders-keyed")
        .says("enregistrement");
    let data = sandbox.read("data/personal/keyed-orders.txt");
    let keys: Vec<_> = data
        .lines()
        .map(|line| line.split('|').next().unwrap())
        .collect();
    // Derivation 1. Saved work depends on these staying as they are.
    assert_eq!(
        keys,
        [
            "order-2672961",
            "order-3820628",
            "order-2672961",
            "order-3820628",
            "order-9432195"
        ]
    );
    assert!(!played.out.contains("order-2001"));
    sandbox.ok(
        "check output/keyed-first.txt --claim 'same-partition k1 k5' --claim 'partitions-used 2'",
    );
    sandbox
        .run("run keyed-orders --auto --student s043")
        .exits(2)
        .says("another --student");
}
