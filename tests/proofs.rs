//! What takes too long for `cargo test`, and needs nothing more: `cargo test --test proofs`.

#[expect(dead_code, reason = "the suite uses the rest")]
mod support;

use serde_json::json;
use support::{Sandbox, crashes::kill_and_resume, secured::Secured};

#[test]
fn every_lab_passes_and_every_check_can_fail() {
    let sandbox = Sandbox::new().without_toolchains();
    let report = sandbox.ok("verify --format json").json();
    assert_eq!(report["problems"], json!([]));
    let played = report["labs"].as_array().unwrap();
    let (others, drills) = played.split_last_chunk::<3>().unwrap();
    assert!(drills.iter().all(|it| it["proved"][2]["id"] == "cause"));
    let (labs, exercises) = others.split_at(others.len() - 5);
    // With nothing to build them, the exercises are left out, and that is said.
    let warnings = report["warnings"].as_array().unwrap();
    assert_eq!((exercises.len(), warnings.len()), (5, 5));
    assert!(
        warnings
            .iter()
            .all(|warning| warning["rule"] == "not-played")
    );
    assert!(
        labs.iter()
            .all(|lab| lab["proved"].as_array().unwrap().len() >= 6),
        "{report}"
    );
    for lab in played {
        let points = |name: &str| lab["unearned"][name].as_f64();
        let most = points("idle")
            .unwrap()
            .max(points("guessing").unwrap_or(0.0));
        assert!(most <= points("max_score").unwrap() / 4.0, "{lab}");
    }
}

#[test]
fn a_runner_killed_at_any_moment_resumes_to_the_right_evidence() {
    let sandbox = Sandbox::new();
    sandbox.ok("broker up");
    kill_and_resume(&sandbox, "keyed-orders", 12, 1);
    kill_and_resume(&sandbox, "transactions", 2, 2);
    kill_and_resume(&sandbox, "fan-out", 1, 3);
    kill_and_resume(&sandbox, "commits-and-replay", 1, 4);
    sandbox.ok("broker down");
    sandbox.leaves_no_process();
}

/// Between them they capture in a group, start members, and use transactions.
#[test]
fn live_labs_need_nothing_beyond_the_students_prefix() {
    let cluster = Secured::with_authorizer();
    let student = cluster.student_within_a_prefix();
    for lab in ["fan-out", "consumer-groups", "transactions"] {
        let played = student
            .ok(&format!("run {lab} --auto --format json"))
            .json();
        assert_eq!(played["score"], played["max_score"], "{lab}");
    }
    student.ok("reset --yes");
    assert_eq!(student.ok("topic list").out, "s1-own\n");
}
