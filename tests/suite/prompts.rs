//! The keys of a lab's prompts, and menus that do not fit.

use crate::support::{Sandbox, terminal::Terminal};
use indoc::{formatdoc, indoc};

const LAB: &str = r#"
format = 1
[[step]]
id = "send"
do = [
  { topic = { name = "notes", partitions = 1 } },
  { publish = { topic = "notes", lines = ['b|{"event_id":"n1"}', 'e|{"event_id":"n2"}'] } },
  { capture = { topic = "notes", into = "notes.txt" } },
]
check = [{ id = "both", claim = "count 2", evidence = ["notes.txt"] }]
[[step]]
id = "think"
[[step.ask]]
id = "key"
answer = "key-of n1"
evidence = ["notes.txt"]
[[step.ask]]
id = "why"
choices = [{ id = "long" }, { id = "wide", when = "before n1 n2" }]
evidence = ["notes.txt"]
"#;

/// At the first question, by when its evidence has scrolled away.
fn at_the_question(student: &str) -> (Sandbox, Terminal) {
    let sandbox = Sandbox::on_shared_broker().with("KAFKA_LAB_STUDENT", student);
    let filler = "- More to read.\n".repeat(20);
    let prose = formatdoc! {"
        # Notes

        ## Send {{#send}}

        Two notes are sent.

        ## Think {{#think}}

        {filler}
        Mind the high watermark.

        ### ask key

        What is the key of n1?

        ### ask why

        Why is n1 first?

        - long: Because a broker sorts every partition by key before it hands out records,
          to the last word
        - wide: 因为它是先发送的，而分区按照到达的顺序保存记录，所以消费者总是先读到它
    "};
    sandbox.write("labs/notes/lab.toml", LAB);
    sandbox.write("labs/notes/en.md", prose);
    let mut terminal = Terminal::start(&sandbox, "run notes");
    for _ in 0..3 {
        terminal.chooses("Run it for me");
    }
    terminal.shows("Or type:");
    (sandbox, terminal)
}

const QUESTION: &str = indoc! {"
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.
    - More to read.

    Mind the high watermark.

    Here is output/notes.txt again:
                  offset: record, with its key below
    partition 0 ┃ 0: n1 │ 1: n2 │
                ┃ b     │ e     │

    Question: What is the key of n1?
    It is about output/notes.txt.
    Your answer:
    Or type:   ?e evidence   ?w explain a word   ?b look back   q quit
"};

fn evidence() -> String {
    let top = indoc! {r#"
        ── output/notes.txt ───────────────────────────────────────────────────────────
                      offset: record, with its key below
        partition 0 ┃ 0: n1 │ 1: n2 │
                    ┃ b     │ e     │

        Question: What is the key of n1?
        It is about output/notes.txt.

        The records in notes.txt:
        Partition:0 Offset:0 b {"event_id":"n1"}
        Partition:0 Offset:1 e {"event_id":"n2"}
    "#};
    format!("{top}{}Enter return to the lab", "\n".repeat(12))
}

#[test]
fn each_key_comes_back_to_the_question_also_after_a_resume() {
    let (sandbox, mut student) = at_the_question("looker");
    student.looks_like(QUESTION).enter("?e");
    student.looks_like(&evidence()).press("\r");
    student.looks_like(QUESTION).enter("?w");
    student
        .shows("Or choose one from the screen:")
        .shows("high watermark")
        .press("linger ms");
    student.shows("> linger.ms").press("\r");
    student
        .shows("Default: `5`, in Java and in librdkafka.")
        .press("q");
    student.looks_like(QUESTION).enter("q");
    assert_eq!(student.sees("Progress is saved").finishes(), 0);
    assert!(!sandbox.read("output/notes-answers.json").contains("\"q\""));

    let mut student = Terminal::start(&sandbox, "run notes");
    student.looks_like(QUESTION).enter("?e");
    student.looks_like(&evidence()).press("\r");
    student.looks_like(QUESTION).enter("?b");
    student
        .shows("Step 1 of 2: Send")
        .shows("Two notes are sent.");
    student.shows("kafka-topics.sh").press("\x1b[C");
    student.shows("Step 2 of 2: Think").press("\r");
    // A key's letter is an answer here.
    student.looks_like(QUESTION).enter("b");
    student.sees("Right.").shows("Enter choose").press("e");
    student
        .shows("Why is n1 first? It is about output/notes.txt. The records in")
        .press("\r");
    student.shows("Enter choose").press("q");
    assert_eq!(student.finishes(), 0);
    assert!(!student.screen.screen().hide_cursor());
}

#[test]
fn long_and_wide_choices_wrap_on_a_narrow_screen() {
    let (_sandbox, mut student) = at_the_question("narrow");
    student.resize(36, 24);
    student.enter("b");
    student.shows("q quit").press("j");
    student.shows("> 因为").shows("是先读到它");
    let screen = student.screen.screen().contents();
    let expected = indoc! {"
        It is about output/notes.txt.
          Because a broker sorts every
            partition by key before it
            hands out records, to the last
            word
        > 因为它是先发送的，而分区按照到
            达的顺序保存记录，所以消费者总
            是先读到它
    "};
    assert!(screen.contains(expected), "{screen}");
    student.press("\r");
    assert_eq!(student.sees("3 of 3 points").finishes(), 0);
}

#[test]
fn ctrl_c_at_a_typed_prompt_erases_it_and_says_farewell_once() {
    let (_sandbox, mut student) = at_the_question("interrupter");
    student.press("half an answ\x03");
    student.sees("Progress is saved").finishes();
    let screen = student.screen.screen().contents();
    let farewell = "notes.txt.\n\nProgress is saved. `kafka-lab run notes` resumes.";
    assert!(screen.trim_end().ends_with(farewell), "{screen}");
}
