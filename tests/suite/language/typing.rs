//! Answers as people type them in each language, and screens with wide letters.

use crate::support::{Sandbox, terminal::Terminal, until};
use console::measure_text_width;
use indoc::indoc;
use serde_json::Value;

const LAB: &str = r#"
format = 1
[[step]]
id = "think"
ask = [
  { id = "idle", number = 23, unit = "count" },
  { id = "wait", number = 6.2, unit = "seconds" },
  { id = "removes", yes_no = "no" },
  { id = "left", list = ["2", "5"] },
  { id = "orders", choices = [{ id = "topic" }, { id = "partition", right = true }] },
]
"#;

const PROSE: &str = indoc! {"
    # Typing

    ## Think {#think}

    每个主题都被分成若干个**分区（partition）**并分别存储，同一个键的记录总是写入同一分区，
    因此顺序不变。如果想亲眼看到这一点，请在另一个终端里运行 `kafka-lab topic list`
    （它不会改动任何东西）。

    ### ask idle

    多少个成员
    是空闲的？

    ### ask wait

    How long?

    ### ask removes

    Is it removed?

    ### ask left

    Which offsets are left?

    ### ask orders

    Within what?

    - topic: A topic
    - partition: A partition
"};

fn with_the_lab() -> Sandbox {
    let sandbox = Sandbox::on_shared_broker().with("KAFKA_LAB_STUDENT", "typist");
    sandbox.write("labs/typing/lab.toml", LAB);
    sandbox.write("labs/typing/en.md", PROSE);
    sandbox
}

fn score(sandbox: &Sandbox, grader: &str) -> Value {
    let command = format!("grade submission.zip --format json --lang {grader}");
    sandbox.ok(&command).json()["submissions"][0]["labs"][0]["score"].clone()
}

#[test]
fn answers_in_any_language_earn_the_same_from_any_grader() {
    for (language, lines) in [
        ("fr", "1,000|vingt-trois|6,2 s|faux|2,5|deux et cinq|deux"),
        ("pt", "vinte e tres|6,2 segundos|no|nao|2 e 5|dois"),
        ("zh", "二十多个|二十三个|６．２秒|会不会|不会|２、５|２"),
    ] {
        let sandbox = with_the_lab();
        let command = format!("run typing --plain --lang {language}");
        sandbox.feed(&command, lines.replace('|', "\n") + "\n");
        let command = format!("check --lab typing --format json --lang {language}");
        let checked = sandbox.run(&command).json();
        assert_eq!(checked["questions"][4]["answer_ids"][0], "partition");
        sandbox.ok("submit --output submission.zip");
        for grader in ["en", "pt"] {
            assert_eq!(score(&sandbox, grader), 5.0, "{language} by {grader}");
        }
    }
}

#[test]
fn a_term_in_a_sentence_earns_its_point_though_the_handout_had_no_key() {
    let course = with_the_lab();
    let lab = indoc! {r#"
        format = 1
        [[step]]
        id = "think"
        ask = [{ id = "far", word = ["high watermark"], hidden = true }]
        [[step]]
        id = "send"
        do = [
          { topic = { name = "notes", partitions = 1 } },
          { publish = { topic = "notes", lines = ['b|{"event_id":"n1"}'] } },
          { capture = { topic = "notes", into = "notes.txt" } },
        ]
        check = [{ id = "one", claim = "count 1", evidence = ["notes.txt"] }]
    "#};
    let prose = "# Typing\n\nA term.\n\n## Think {#think}\n\nThink.\n\n### ask far\n\nHow far?\n\n\
        ## Send {#send}\n\nA note is sent.\n\n### hint\n\nRun it.\n";
    course.write("labs/typing/lab.toml", lab);
    course.write("labs/typing/en.md", prose);
    course.ok("handout copy");
    let in_the_copy = "--workspace copy --lang fr";
    let command = format!("run typing --plain {in_the_copy}");
    course.feed(&command, "c'est le high watermark\n");
    course.ok(&format!("submit --output submission.zip {in_the_copy}"));
    assert_eq!(score(&course, "en"), 1.0);
}

#[test]
fn chinese_is_wrapped_and_edited_by_columns() {
    let sandbox = with_the_lab();
    let mut student = Terminal::start(&sandbox, "run typing");
    student.shows("Or type:");
    let screen = student.screen.screen().contents();
    let paragraph = indoc! {"
        每个主题都被分成若干个分区（partition）并分别存储，同一个键的记录总是写入同一分
        区，因此顺序不变。如果想亲眼看到这一点，请在另一个终端里运行
    "};
    assert!(screen.contains(paragraph), "{screen}");
    assert!(screen.contains("多少个成员是空闲的？"), "{screen}");
    student.press("二十四个\x7f\x7f三\x1b[D约");
    until("the cursor to stand before the last character", || {
        student.shows("Your answer: 二十约三");
        let (_, column) = student.screen.screen().cursor_position();
        (usize::from(column) == measure_text_width("Your answer: 二十约")).then_some(())
    });
    student.press("\x05\x15ｑ\r");
    student.sees("kafka-lab run typing");
}

#[test]
fn a_confirmation_takes_the_word_for_yes_and_asks_again_after_any_other() {
    let sandbox = with_the_lab();
    sandbox.write("kafka-lab.toml", "[course]\nattempt = \"first\"\n");
    sandbox.feed("run typing --plain", "23\n");
    let mut student = Terminal::start(&sandbox, "run typing --restart --lang pt");
    student.shows("[s/N]").enter("no");
    student.shows("Digite sim ou não.").enter("sim");
    student.shows("多少个成员");
}

#[test]
fn help_in_chinese_fits_the_screen() {
    let sandbox = Sandbox::new();
    let long = "重新开始，之前的输出（以及练习的程序）会被移走。".repeat(4);
    let entries = format!("help_kafka_lab = {long}\nhelp_flag_help = {long}\n");
    sandbox.write("locales/zh/help.ftl", entries);
    for command in ["", "run", "grade", "consume", "group reset-offsets"] {
        let help = sandbox.ok(&format!("{command} --help --lang zh")).out;
        let is_chinese = |it: char| ('一'..='龥').contains(&it);
        assert!(help.contains(is_chinese), "{help}");
        for line in help.lines().filter(|line| line.contains(is_chinese)) {
            assert!(measure_text_width(line) < 80, "{line}");
            assert!(!line.trim_start().starts_with(['，', '。', '）']), "{line}");
        }
    }
}
