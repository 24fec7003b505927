//! Progress on its way from the students to `class watch`.

use crate::support::{Sandbox, shared_broker, terminal::Terminal, until};
use serde_json::{Value, json};
use std::net::TcpListener;

fn course(address: &str, topic: &str) -> String {
    format!("bootstrap_server = \"{address}\"\n[course]\nprogress_topic = \"{topic}\"\n")
}

fn in_course(topic: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("kafka-lab.toml", course(shared_broker(), topic));
    sandbox
}

/// Waits until the first student has these values, each at a JSON pointer.
#[track_caller]
pub fn sees(instructor: &Sandbox, values: Value) -> Value {
    until(&values.to_string(), || {
        let student = instructor.ok("class watch --format json").json()["students"][0].take();
        let mut wanted = values.as_object().unwrap().iter();
        let is_seen = wanted.all(|(pointer, value)| student.pointer(pointer) == Some(value));
        is_seen.then_some(student)
    })
}

/// Every fiftieth student is stuck, each in another way.
fn status(number: u32, step: u32) -> Value {
    let mut status = json!({
        "format": 1, "student": format!("s{number:03}"), "lab": "keyed-orders",
        "demonstrated": false, "state": "working",
        "step": { "id": "read", "number": step, "of": 10 },
        "idle_seconds": 0, "step_seconds": number * 10,
        "hints": 0, "step_hints": 0, "step_errors": 0, "last_error": null,
    });
    match number {
        50 => status["step_errors"] = json!(3),
        100 => status["step_hints"] = json!(2),
        150 => status["idle_seconds"] = json!(1200),
        200 => status["state"] = json!("failed"),
        _ => {}
    }
    status
}

fn send(sandbox: &Sandbox, topic: &str, values: impl Iterator<Item = String>) {
    let lines: String = values.map(|value| format!("key\t{value}\n")).collect();
    let produce = format!("produce --topic {topic} --property parse.key=true");
    sandbox.feed(&produce, lines).exits(0);
}

#[test]
fn two_hundred_students_are_listed_with_the_stuck_first() {
    let instructor = in_course("hour-of-200");
    let first_look = instructor.ok("class watch").says("Nobody has reported yet");
    first_look.says("Created the topic hour-of-200");
    let mut hostile = status(199, 5);
    hostile["student"] = json!("s199\u{202e}");
    let text = format!("\x1b[2J\x1b]0;title\x07\r\n{}", "订".repeat(900));
    hostile["last_error"] = json!({ "step": 5, "text": text });
    let junk = ["", "[[[", r#"{"format":1}"#, r#"{"format":2}"#].map(str::to_owned);
    let class = (1..=5).flat_map(|step| (1..=200).map(move |number| status(number, step)));
    let honest = class.filter(|status| status["student"] != "s199");
    let values = honest.chain([hostile]).map(|status| status.to_string());
    send(&instructor, "hour-of-200", values.chain(junk));

    let mut screen = Terminal::start(&instructor, "class watch");
    let seen = instructor.ok("class watch --format json").json();
    let students = seen["students"].as_array().unwrap();
    assert_eq!(students.len(), 200);
    assert!(students.iter().all(|it| it["step"]["number"] == 5));
    let reason = |student: &Value| json!([student["student"], student["stuck_because"]]);
    let first: Value = students[..5].iter().map(reason).collect();
    let expected = json!([
        ["s200", "failure"],
        ["s150", "idle"],
        ["s100", "hints"],
        ["s050", "errors"],
        ["s001", null]
    ]);
    assert_eq!(first, expected);
    assert_eq!([&seen["ignored_records"], &seen["newer_records"]], [3, 1]);
    assert_eq!(seen["trusts_student_clocks"], false);
    let plain = instructor.ok("class watch").says("200 students: 4 stuck");
    assert!(!plain.out.contains(['\x1b', '\x07', '\r', '\u{202e}']));
    let fits = |line: &str| console::measure_text_width(line) < 80;
    assert!(plain.out.lines().all(fits), "{}", plain.out);

    screen.shows("> s200 stuck keyed-orders 5/10");
    screen.shows("1 to 14 of 200").press("\x1b[6~");
    screen.shows("15 to 28 of 200").press("\x1b[F");
    screen.shows("187 to 200 of 200").shows(r"\u{1b}[2J");
    screen.shows("200 students: 4 stuck").resize(120, 40);
    screen.shows("171 to 200 of 200").resize(20, 4);
    screen.shows(r"> s199\u{202e}").resize(80, 24);
    screen.press("\x1b[H");
    let mut news = status(7, 9);
    news["step_errors"] = json!(4);
    news["step_seconds"] = json!(9000);
    send(&instructor, "hour-of-200", [news.to_string()].into_iter());
    screen.shows("> s007 stuck keyed-orders 9/10");
    screen.shows("4 errors in this step").press("q");
    assert_eq!(screen.finishes(), 0);
}

#[test]
fn a_student_is_told_first_and_their_trouble_is_seen() {
    let instructor = in_course("hour-of-one");
    instructor.ok("class watch");
    let sandbox = in_course("hour-of-one");
    let mut student = Terminal::start(&sandbox, "run keyed-orders");
    student.types("This course gives", "hour1");
    student.sees("They go to the topic hour-of-one");
    instructor.ok("class watch").says("Nobody has reported yet");

    student.sees("Step 3 of").chooses("Hint");
    student.types_command("true my-own-words");
    student.chooses("Hint");
    let stuck = json!({
        "/student": "hour1", "/step/id": "create", "/state": "stuck",
        "/hints": 2, "/step_errors": 1,
    });
    let error = sees(&instructor, stuck)["last_error"]["text"].take();
    let error = error.as_str().unwrap();
    assert!(error.contains("hour1-orders-keyed"), "{error}");
    student.chooses("Quit");
    assert_eq!(student.finishes(), 0);
    sees(&instructor, json!({ "/state": "left" }));

    let mut student = Terminal::start(&sandbox, "run keyed-orders");
    student.sees("are shown to your instructor").awaits_menu();
    sees(&instructor, json!({ "/state": "working" }));
    // The error names the workspace by its whole path.
    std::fs::remove_dir_all(sandbox.path("")).unwrap();
    student.chooses("Run it for me");
    assert_ne!(student.finishes(), 0);
    sees(&instructor, json!({ "/stuck_because": "failure" }));
    let sent = instructor.ok("consume --topic hour-of-one --from-beginning --until-end");
    assert!(!sent.out.contains('/') && !sent.out.contains("my-own-words"));
}

#[test]
fn work_on_the_own_broker_is_reported_and_a_dead_topic_stops_nothing() {
    let instructor = in_course("hour-at-home");
    let student = in_course("hour-at-home").with("KAFKA_LAB_STUDENT", "hour2");
    student.ok("broker up --bootstrap-server ''");
    let run = "run keyed-orders --auto --restart --bootstrap-server ''";
    student.ok(run).says("They go to the topic hour-at-home");
    assert!(!instructor.ok("topic list").out.contains("hour-at-home"));

    instructor.ok("class watch");
    // A lab does not wait for a topic that has yet to answer, and this one is soon over.
    until("a run that is seen to finish", || {
        student.ok(&run.replace("keyed-orders", "first-records"));
        let roll = instructor.ok("class watch --format json").json();
        (roll["students"][0]["state"] == "finished").then_some(())
    });
    let finished = json!({ "/student": "hour2", "/state": "finished", "/demonstrated": true });
    sees(&instructor, finished);
    let graded = student.ok("grade output --confirm --lab keyed-orders --format json");
    let read_back = &graded.json()["submissions"][0]["read_back"];
    assert_eq!(read_back["captures"][0]["reason"], "other-cluster");

    let never_answers = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = never_answers.local_addr().unwrap().to_string();
    student.write("kafka-lab.toml", course(&address, "hour-at-home"));
    student.ok(run);
    never_answers.set_nonblocking(true).unwrap();
    assert!(never_answers.accept().is_ok(), "nothing tried to report");
}

#[test]
fn watching_needs_a_topic_and_a_cluster() {
    let sandbox = Sandbox::new();
    sandbox.run("class watch").exits(2).says("progress_topic");
    sandbox.write("kafka-lab.toml", course("", "progress"));
    sandbox.run("class watch").exits(2).says("bootstrap_server");
    let refused = sandbox.run("grade . --confirm");
    refused.exits(2).says("bootstrap_server");
}
