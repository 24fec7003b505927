//! An exercise during the lab hour.

use super::{MAIN, RUN, course, solution};
use crate::{cluster::lab_hour::sees, support::terminal::Terminal};
use serde_json::json;

#[test]
fn the_failing_scenario_the_hints_and_the_finish_are_reported() {
    let sandbox = course().with("KAFKA_LAB_STUDENT", "hour3");
    let course = "[course]\nprogress_topic = \"hour-of-exercise\"\n";
    sandbox.write("kafka-lab.toml", course);
    sandbox.ok("class watch");
    let mut student = Terminal::start(&sandbox, RUN);
    student.sees("They go to the topic");
    student.shows("Enter results").press("\r");
    student.shows("1 of 2 pass").shows(">✗ refused");
    let failing = json!({ "/lab": "receipts", "/step/id": "refused", "/step_errors": 1 });
    sees(&sandbox, failing);
    student.shows("h hint").press("h");
    student.shows("Hint: Sending");
    sees(&sandbox, json!({ "/hints": 1 }));
    sandbox.write(MAIN, solution());
    student.shows("2 of 2 pass");
    sees(&sandbox, json!({ "/state": "finished" }));
    student.press("q");
    assert_eq!(student.finishes(), 0);
}
