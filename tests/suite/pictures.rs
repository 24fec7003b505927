//! The live pictures and the markers, on a real broker.

use crate::support::{Sandbox, terminal::Terminal, until};
use indoc::indoc;

/// Its member waits for a third record, which only the test can send.
const WAITING: &str = indoc! {r#"
    { topic = { name = "drawn", partitions = 1 } },
    { publish = { topic = "drawn", lines = ['k|{"event_id":"d1"}', 'k|{"event_id":"d2"}'] } },
    { watch = { groups = ["drawing"], into = "drawn.jsonl", show = "processing" } },
    { start = { member = "packer-1", group = "drawing", topics = ["drawn"] } },
    { wait = { processed = { member = "packer-1", count = 3 } } },
    { wait = { lag = { group = "drawing", at_most = 0 } } },
"#};

const TRANSACTIONS: &str = indoc! {r#"
    { topic = { name = "marked", partitions = 1 } },
    { watch = { topic = "marked", into = "marked.jsonl", show = "transactions" } },
    { transaction = { topic = "marked", end = "abort", lines = ['k|{"event_id":"m1"}'] } },
    { transaction = { topic = "marked", end = "commit", lines = ['k|{"event_id":"m2"}'] } },
    { capture = { topic = "marked", isolation = "read_committed", into = "marked.txt" } },
    { transaction = { topic = "marked", end = "open", lines = ['k|{"event_id":"m3"}'] } },
"#};

/// A lab of one step, named `id`, whose check is that the file `ID.jsonl` bears out the claim.
fn write_lab(sandbox: &Sandbox, id: &str, actions: &str, claim: &str) {
    let check = format!(r#"{{ id = "seen", claim = "{claim}", evidence = ["{id}.jsonl"] }}"#);
    let step = format!("[[step]]\nid = \"only\"\ndo = [\n{actions}]\ncheck = [{check}]\n");
    let lab = format!("format = 1\nrevision = 1\norder = 900\nminutes = 1\n{step}");
    sandbox.write(&format!("own/{id}/lab.toml"), lab);
    let prose = "# Pictures\n\nA test.\n\n## Watch {#only}\n\nLook below.\n";
    sandbox.write(&format!("own/{id}/en.md"), prose);
}

fn watching(student: &str) -> (Sandbox, Terminal) {
    let sandbox = Sandbox::on_shared_broker().with("KAFKA_LAB_STUDENT", student);
    write_lab(&sandbox, "drawn", WAITING, "processed 3");
    let mut terminal = Terminal::start(&sandbox, "run drawn --auto --labs own");
    terminal
        .shows("↑ committed 2")
        .shows("packer-1 to process 3");
    (sandbox, terminal)
}

/// The screen from the picture's title on, once it satisfies `is_ready`.
fn picture(terminal: &mut Terminal, is_ready: impl Fn(&[String]) -> bool) -> Vec<String> {
    until("a whole frame", || {
        terminal.shows("Group ");
        let screen = terminal.screen.screen().contents();
        let lines = screen.lines().skip_while(|it| !it.starts_with("Group "));
        let lines: Vec<_> = lines.map(|line| line.trim_end().to_owned()).collect();
        is_ready(&lines).then_some(lines)
    })
}

#[test]
fn a_picture_draws_while_the_step_runs_follows_a_resize_and_stays() {
    let (sandbox, mut terminal) = watching("painter");
    let is_waiting = |lines: &[String]| lines.iter().any(|it| it.contains("Waiting for"));
    assert_eq!(
        picture(&mut terminal, is_waiting)[..5],
        [
            "Group painter-drawing reads partition 0 of painter-drawn",
            "offset   ┃ 0    1",
            "record   ┃ d1   d2",
            "packer-1 ┃ ●    ●",
            "group    ┃ ●    ●",
        ]
    );

    terminal.resize(44, 24);
    // A frame for the old size may still be on its way.
    let narrow = picture(&mut terminal, |lines| {
        is_waiting(lines) && lines[0].ends_with('…')
    });
    assert_eq!(narrow[0], "Group painter-drawing reads partition 0 of…");
    terminal.resize(80, 24);
    picture(&mut terminal, |lines| lines[0].ends_with("painter-drawn"));

    let third = r#"{"event_id":"d3"}"#;
    sandbox
        .feed("produce --topic painter-drawn", third)
        .exits(0);
    assert_eq!(terminal.finishes(), 0);
    let screen = terminal.screen.screen().contents();
    assert_eq!(screen.matches("reads partition").count(), 1, "{screen}");
    assert!(screen.contains("record   ┃ d1   d2   d3"), "{screen}");
    assert!(
        !screen.contains("Waiting for") && !screen.contains("client  "),
        "{screen}"
    );
}

#[test]
fn ctrl_c_takes_the_picture_away_and_leaves_the_terminal_sane() {
    let (sandbox, mut terminal) = watching("quitter");
    terminal.press("\x03");
    assert_eq!(terminal.finishes(), 130);
    let screen = terminal.screen.screen();
    assert!(
        !screen.contents().contains("packer-1 ┃"),
        "{}",
        screen.contents()
    );
    assert!(!screen.hide_cursor() && !screen.alternate_screen());
    sandbox.leaves_no_process();
}

#[test]
fn the_brokers_markers_are_drawn() {
    let sandbox = Sandbox::on_shared_broker().with("KAFKA_LAB_STUDENT", "marker");
    write_lab(&sandbox, "marked", TRANSACTIONS, "partitions 1");
    let mut terminal = Terminal::start(&sandbox, "run marked --auto --labs own");
    assert_eq!(terminal.finishes(), 0);
    let screen = terminal.screen.screen().contents();
    let expected = indoc! {"
        offset ┃ 0       │ 1      │ 2         │ 3      │ 4    │
        record ┃ m1      │ ABORT  │ m2        │ COMMIT │ m3   │
               ┃ aborted │ marker │ committed │ marker │ open │
                                    last stable offset 4 ↑      ↑ high watermark 5
    "};
    assert!(screen.contains(expected), "{screen}");
}

/// It holds on a secured cluster too, where the log's markers cannot be fetched.
pub fn markers_are_named_without_a_terminal(sandbox: &Sandbox) {
    write_lab(sandbox, "marked", TRANSACTIONS, "partitions 1");
    sandbox
        .ok("run marked --auto --labs own")
        .says("0: aborted │ 1: ABORT │ 2: m2 │ 3: COMMIT │")
        .says("last stable offset 4, high watermark 5; the newest marker is COMMIT, at offset 3");
    sandbox.ok("reset marked --yes --labs own");
}

#[test]
fn a_capture_and_the_log_name_the_markers() {
    let sandbox = Sandbox::on_shared_broker().with("KAFKA_LAB_STUDENT", "logger");
    markers_are_named_without_a_terminal(&sandbox);
}
