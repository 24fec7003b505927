//! The exercises in Python, Java, Go and Rust: `cargo test --test languages`. It needs the tools of
//! all four, and the network for their clients.

#[expect(dead_code, reason = "the suite uses the rest")]
mod support;

#[path = "languages/building.rs"]
mod building;
#[path = "languages/stuck_client.rs"]
mod stuck_client;
#[path = "languages/variants.rs"]
mod variants;

use serde_json::{Value, json};
use std::fs;
use support::{Sandbox, repository};

const EXERCISES: &str = "producer consumer dead-letters workers pipeline";

fn main_file(language: &str) -> &'static str {
    match language {
        "python" => "main.py",
        "java" => "Main.java",
        "go" => "main.go",
        "rust" => "main.rs",
        _ => panic!("{language} is no language"),
    }
}

/// The main file of a starter or a solution.
fn shipped(exercise: &str, language: &str, draft: &str) -> String {
    let main = main_file(language);
    let path = format!("labs/{exercise}/programs/{language}/{draft}/{main}");
    fs::read_to_string(repository(&path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Leaves the workspace as a student would who has rewritten the starter.
fn write_program(sandbox: &Sandbox, exercise: &str, language: &str, source: &str) {
    let folder = format!("programs/{exercise}/{language}");
    for entry in fs::read_dir(repository("plumbing").join(language)).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        let path = format!("{folder}/{}", name.trim_end_matches(".in"));
        sandbox.write(&path, fs::read(entry.path()).unwrap());
    }
    sandbox.write(&format!("{folder}/{}", main_file(language)), source);
}

fn verify(language: &str) {
    let command = format!("verify {EXERCISES} --language {language} --format json");
    let report = Sandbox::new().ok(&command).json();
    let labs = report["labs"].as_array().unwrap();
    let played: Vec<&Value> = labs.iter().map(|lab| &lab["languages"]).collect();
    assert_eq!(played, [&json!([language]); 5]);
    // Whether a starter repeats work in a rebalance depends on which partition moves.
    for warning in report["warnings"].as_array().unwrap() {
        let message = warning["message"].as_str().unwrap();
        assert!(message.contains("second-copy"), "{warning:#}");
    }
}

#[test]
fn python_solutions_pass_and_starters_fail_where_the_labs_say() {
    verify("python");
}

#[test]
fn java_solutions_pass_and_starters_fail_where_the_labs_say() {
    verify("java");
}

#[test]
fn go_solutions_pass_and_starters_fail_where_the_labs_say() {
    verify("go");
}

#[test]
fn rust_solutions_pass_and_starters_fail_where_the_labs_say() {
    verify("rust");
}
