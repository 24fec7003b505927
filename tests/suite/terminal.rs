//! The interactive lab, through a real pseudo-terminal.

use crate::support::{Sandbox, terminal::Terminal};
use serde_json::json;

const CREATE: &str = "kafka-topics.sh --bootstrap-server $BOOTSTRAP_SERVER --create --topic";
const PRODUCE: &str =
    "kafka-console-producer.sh --bootstrap-server $BOOTSTRAP_SERVER --topic orders-keyed";
const WITH_KEYS: &str =
    "--reader-property parse.key=true --reader-property key.separator='|' < data/keyed-orders.txt";
const CONSUME: &str = "kafka-console-consumer.sh --bootstrap-server $BOOTSTRAP_SERVER \
    --topic orders-keyed --from-beginning \
    --formatter-property print.partition=true --formatter-property print.key=true";

#[test]
fn a_student_makes_every_mistake_and_is_told_each_cause() {
    let sandbox = Sandbox::new();
    let mut student = Terminal::start(&sandbox, "");
    student.shows("Enter open the lab").press("2\r");
    student
        .sees("Step 3 of 10")
        .chooses("Hint")
        .sees("only your own command earns points");
    student
        .types_command(&format!("{CREATE} orders-keyd --partitions 3"))
        .sees("The name was mistyped")
        .chooses("Delete orders-keyd");
    student
        .types_command(&format!("{CREATE} orders-keyed --partitions 2"))
        .sees("has 2 partitions, and the lab needs 3")
        .chooses("Delete");
    student
        .types_command(&format!("{CREATE} orders-keyed --partitions 3"))
        .sees("exists, with 3 partitions");

    student
        .types_command(&format!("{PRODUCE} < data/keyed-orders.txt"))
        .sees("without --reader-property parse.key=true")
        .chooses("Delete");
    student
        .types_command(&format!("for twice in 1 2; do {PRODUCE} {WITH_KEYS}; done"))
        .sees("published twice")
        .chooses("Delete");
    student
        .types_command(&format!("{PRODUCE} {WITH_KEYS}"))
        .sees("The broker has stored 5 records");

    student.sees("Predict:").chooses("True");
    student.types_command(&format!(
        "{CONSUME} --max-messages 5 > output/keyed-first.txt"
    ));
    student
        .sees("without --formatter-property print.offset=true")
        .chooses("Do it again for me");
    student
        .sees("partition 0 ┃ 0: k1 │ 1: k3 │ 2: k5 │")
        .sees("You predicted \"True\", but the answer is \"False\"");
    student
        .chooses("The whole topic is read in the order")
        .chooses("True")
        .sees("global-order: refuted");
    student
        .chooses("comes before")
        .chooses("k1")
        .chooses("k2")
        .chooses("Kafka does not say")
        .sees("before k1 k2: unknown")
        .sees("and that is right")
        .chooses("Go on");

    student
        .types("Your answer", "1")
        .chooses("Run it for me")
        .sees("stored 1 record");
    let overwriting = format!(
        "{CONSUME} --formatter-property print.offset=true --max-messages 6 > output/keyed-first.txt"
    );
    student
        .types_command(&overwriting)
        .sees("keyed-first.txt has been overwritten")
        .chooses("Put the earlier");
    student
        .chooses("Run it for me")
        .sees("You predicted \"1\"")
        .chooses("Go on");

    student
        .chooses("The producer retried")
        .sees("No offset is missing")
        .chooses("Show me the answer");
    student
        .sees("red, green, blue, blue, green and red")
        .types("Your answer", "5")
        .sees("Not quite")
        .types("Your answer", "3")
        .sees("Right.");
    student
        .sees("you run the script twice")
        .types("Your answer", "16")
        .sees("before e5?")
        .types("Your answer", "e2 and e3")
        .sees("keyed-orders: 15 of 26 points. 6 points were forgone")
        .sees("Next: kafka-lab run retention-challenge")
        .sees("Press Enter to return to the menu")
        .press("q");
    assert_eq!(student.finishes(), 0);

    let answers: serde_json::Value =
        serde_json::from_str(&sandbox.read("output/keyed-orders-answers.json")).unwrap();
    assert_eq!(
        (&answers["mode"], &answers["answers"]["shared-offsets"]),
        (&json!("earned"), &json!("5"))
    );
    assert_eq!(
        answers["predictions"],
        json!({ "read": "true", "ship": "1" })
    );
    assert_eq!(sandbox.read("output/keyed-first.txt").lines().count(), 5);
    sandbox
        .run("run keyed-orders --auto")
        .exits(2)
        .says("--restart");
    sandbox.ok("submit").says("15 of 26");
    let graded = sandbox.ok("grade submission.zip --format json").json();
    assert_eq!(
        (
            &graded["submissions"][0]["score"],
            &graded["submissions"][0]["flags"]
        ),
        (&json!(15.0), &json!([]))
    );
    sandbox.leaves_no_process();
}

#[test]
fn ctrl_c_a_skip_and_a_closed_terminal_lose_nothing() {
    let sandbox = Sandbox::on_shared_broker();
    sandbox.write("kafka-lab.toml", "[course]\nseed = \"spring\"\n");
    let mut student = Terminal::start(&sandbox, "run keyed-orders");
    student
        .types("This course gives", "resumer")
        .chooses("Skip")
        .chooses("Run it for me")
        .sees("stored 5 records")
        .sees("Predict:");
    sandbox
        .run("reset keyed-orders --yes")
        .exits(4)
        .says("already running in this workspace");
    student.press("\x03");
    student.sees("Progress is saved").finishes();
    assert!(!student.screen.screen().hide_cursor());

    let mut student = Terminal::start(&sandbox, "run keyed-orders");
    student
        .sees("Resuming. Done so far:")
        .sees("Publish the batch, once")
        .chooses("Run it for me")
        .chooses("False");
    student.chooses("Run it for me").sees("Saved 5 records");
    drop(student);

    let mut student = Terminal::start(&sandbox, "run keyed-orders");
    assert_eq!(student.finishes(), 0);
    assert_eq!(
        sandbox
            .ok("consume --topic resumer-orders-keyed --from-beginning --until-end")
            .out
            .lines()
            .count(),
        6
    );
    let transcript = student.transcript();
    // The lines beside a spinner are padded to the edge, with no line end between them.
    let is_spinner = |character| ('\u{2800}'..='\u{28ff}').contains(&character);
    let too_wide = transcript
        .split(['\r', '\n'])
        .filter(|line| !line.starts_with(is_spinner))
        .find(|line| line.chars().count() > 80 && !line.contains("event_id"));
    assert_eq!(too_wide, None);
    sandbox.leaves_no_process();
}

#[test]
fn a_challenge_shows_its_command_only_at_the_second_hint() {
    let sandbox = Sandbox::on_shared_broker();
    let mut student = Terminal::start(&sandbox, "run retention-challenge --student challenger");
    student.chooses("Hint").sees("Ask for another hint");
    assert!(
        !student
            .transcript()
            .contains("--topic challenger-orders-retained")
            && !student.transcript().contains("Run it for me")
    );
    student
        .chooses("Hint")
        .sees("--topic challenger-orders-retained");
    student.types_command(
        "kafka-lab topic create --topic challenger-orders-retained --partitions 4 \
         --config retention.ms=5",
    );
    student
        .sees("retention.ms of challenger-orders-retained is 5")
        .chooses("Leave it")
        .chooses("Quit");
    assert_eq!(student.finishes(), 0);
}
