//! `--auto` begins a step early if it needs nothing from those before it.

use crate::support::{
    Sandbox, machine::resume_to_full_points, revised_lab::edit, terminal::Terminal, until,
};
use indoc::{formatdoc, indoc};
use serde_json::Value;

/// A pace at which a scene is still under way when its test ends.
const CRAWL: u32 = 40_000;

/// Its two scenes read one topic in groups of their own, at so many milliseconds for each record.
fn with_two_scenes(sandbox: Sandbox, paces: [u32; 2]) -> Sandbox {
    let prose = "# Two\n\n## Fill {#fill}\n\n## First {#first}\n\n## Second {#second}\n";
    sandbox.write("labs/two/en.md", prose);
    let mut lab = indoc! {r#"
        format = 1
        [[step]]
        id = "fill"
        do = [
          { topic = { name = "read-twice", partitions = 1 } },
          { publish = { topic = "read-twice", lines = ["k|a", "k|b"] } },
        ]
    "#}
    .to_owned();
    let member = r#"member = "a", topics = ["read-twice"]"#;
    for (id, pace) in ["first", "second"].into_iter().zip(paces) {
        lab += &formatdoc! {r#"
            [[step]]
            id = "{id}"
            do = [
              {{ start = {{ {member}, group = "{id}", work_ms = {pace} }} }},
              {{ watch = {{ groups = ["{id}"], into = "{id}.jsonl", show = "processing" }} }},
              {{ wait = {{ lag = {{ group = "{id}", at_most = 0 }} }} }},
              {{ observe = {{ group = "{id}", into = "{id}.txt" }} }},
            ]
            check = [{{ id = "{id}-has-read", claim = "committed 2", evidence = ["{id}.txt"] }}]
        "#};
    }
    sandbox.write("labs/two/lab.toml", lab);
    sandbox
}

/// The first and the last moment of a scene's recording.
fn span(sandbox: &Sandbox, scene: &str) -> (i64, i64) {
    let recording = sandbox.read(&format!("output/{scene}.jsonl"));
    let moments = recording.lines().map(|line| {
        let event: Value = serde_json::from_str(line).unwrap();
        event["at_ms"].as_i64().unwrap()
    });
    (moments.clone().min().unwrap(), moments.max().unwrap())
}

fn state_of(sandbox: &Sandbox, step: &str) -> Option<Value> {
    let progress = std::fs::read(sandbox.path(".kafka-lab/labs/two/progress.json")).ok()?;
    let progress: Value = serde_json::from_slice(&progress).unwrap();
    progress["steps"].get(step).cloned()
}

/// The lines that no timing can change: headings, commands and verdicts.
fn outline(transcript: &str) -> Vec<&str> {
    let marks = ["Step ", "kafka-", "--", "✓", "Checked"];
    let lines = transcript.lines();
    lines
        .filter(|line| marks.iter().any(|it| line.contains(it)))
        .collect()
}

#[test]
fn the_lab_reads_the_same_as_when_each_step_keeps_its_turn() {
    let sandbox = with_two_scenes(Sandbox::new(), [300, 1]);
    sandbox.ok("broker up");
    let ahead = sandbox.ok("run two --auto").says("2 of 2 points");
    let wait = "Waiting for second to bring its lag down to 0";
    assert!(ahead.err.contains(wait), "{}", ahead.err);
    let answers = || {
        let answers: Value =
            serde_json::from_str(&sandbox.read("output/two-answers.json")).unwrap();
        answers["commands"].clone()
    };
    let commands = answers();
    assert!(commands["second"].is_object(), "{commands}");

    let in_turn = sandbox.ok("run two --auto --in-turn --restart");
    assert!(span(&sandbox, "first").1 <= span(&sandbox, "second").0);
    assert_eq!(outline(&ahead.out), outline(&in_turn.out));
    assert_eq!(answers(), commands);
    sandbox.run("run two --in-turn").exits(2).says("--auto");
}

#[test]
fn what_was_done_ahead_is_kept_at_a_kill_and_shown_only_in_its_turn() {
    let sandbox = with_two_scenes(Sandbox::new(), [CRAWL, 1]);
    sandbox.ok("broker up");
    let mut run = sandbox.start("run two --auto");
    until("the second scene to end", || {
        state_of(&sandbox, "second").filter(|state| state == "acted")
    });
    assert_eq!(state_of(&sandbox, "first").unwrap(), "acting");
    run.child.kill().unwrap();
    let killed = run.finish();
    assert!(!killed.out.contains("Step 3 of 3"), "{}", killed.out);

    let played_ahead = span(&sandbox, "second");
    let sandbox = with_two_scenes(sandbox, [1, 1]);
    resume_to_full_points(&sandbox, "two").unwrap();
    assert_eq!(span(&sandbox, "second"), played_ahead);
}

#[test]
fn a_step_that_fails_calls_off_those_that_have_begun_early() {
    let sandbox = with_two_scenes(Sandbox::new(), [1, CRAWL]);
    // The first scene waits for a record that is not the lab's, and then objects to it.
    let observe = r#"{ observe = { group = "first""#;
    let wait = r#"{ wait = { processed = { member = "a", count = 3 } } }"#;
    edit(
        &sandbox,
        "labs/two/lab.toml",
        observe,
        &format!("{wait}, {observe}"),
    );
    let run = sandbox.start("run two --auto");
    until("the second scene to begin", || state_of(&sandbox, "second"));
    sandbox.feed("produce --topic read-twice", "c\n").exits(0);

    run.finish().exits(4).says("read-twice holds 1 record");
    assert_eq!(state_of(&sandbox, "second").unwrap(), "acting");
    sandbox.leaves_no_process();
}

#[test]
fn a_step_that_is_still_under_way_in_its_turn_is_drawn_live() {
    let sandbox = with_two_scenes(Sandbox::new(), [1, CRAWL]);
    let mut terminal = Terminal::start(&sandbox, "run two --auto");
    terminal
        .sees("Step 3 of 3")
        .shows("Waiting for second to bring its lag down to 0")
        .shows("Group second reads partition 0 of read-twice");
    terminal.press("\x03");
    terminal.sees("Progress is saved");
    terminal.finishes();
    sandbox.leaves_no_process();
}
