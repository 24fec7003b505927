//! `cargo bench [ROW]...` runs each piece of work beside its peer, and prints the table of
//! docs/performance.md.

mod apache;
mod exercise;
mod files;
mod first_release;
mod partitions;
mod silences;
mod streams;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::{process::Stdio, time::Instant};
use support::Sandbox;

/// Runs a shell script to its end, and returns the seconds that it took. `$K` is kafka-lab.
fn timed(sandbox: &Sandbox, script: &str) -> f64 {
    let mut shell = sandbox.program("/bin/sh");
    shell
        .args(["-ec", script])
        .env("K", support::BINARY)
        .stdout(Stdio::null());
    let started = Instant::now();
    let output = shell.output().unwrap();
    assert!(
        output.status.success(),
        "{script}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    started.elapsed().as_secs_f64()
}

/// The median of each figure over `rounds`, after one round that warms the caches.
fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    round();
    let mut all: Vec<_> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|figure| {
        all.sort_by(|one, other| one[figure].total_cmp(&other[figure]));
        all[rounds / 2][figure]
    })
}

enum Goal {
    TimesFaster(f64),
    /// Ours divided by the peer's.
    AtMost(f64),
}

fn row(work: &str, peer: &str, unit: &str, [ours, theirs]: [f64; 2], goal: Goal) {
    let (ratio, wanted, met) = match goal {
        Goal::TimesFaster(least) => (
            format!("{:.1}× faster", theirs / ours),
            format!("{least}×"),
            theirs / ours >= least,
        ),
        Goal::AtMost(most) => (
            format!("{:.2}× of it", ours / theirs),
            format!("≤ {most}×"),
            ours / theirs <= most,
        ),
    };
    let figure = |value: f64| format!("{value:.*} {unit}", if unit == "s" { 3 } else { 0 });
    println!(
        "| {work} | {} | {peer} | {} | {ratio} | {wanted}, {} |",
        figure(ours),
        figure(theirs),
        if met { "met" } else { "missed" }
    );
}

fn main() {
    let rows: [(&str, fn()); 8] = [
        ("lab", apache::lab),
        ("exercise", exercise::run),
        ("broker", apache::broker),
        ("tool", apache::tool),
        ("streams", streams::run),
        ("check", files::check),
        ("partitions", partitions::run),
        ("grade", files::grade),
    ];
    // Each of these takes minutes, so it runs only when it is named.
    let long_rows: [(&str, fn()); 3] = [
        ("compile", first_release::compile),
        ("course", first_release::course),
        ("silences", silences::run),
    ];
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    println!(
        "| Work | kafka-lab | Peer | Peer's figure | Ratio | Goal |\n|---|---|---|---|---|---|"
    );
    for (name, run) in rows {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
    for (name, run) in long_rows {
        if chosen.iter().any(|word| word == name) {
            run();
        }
    }
}
