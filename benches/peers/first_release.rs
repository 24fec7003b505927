//! Compiling, and the labs of the first release, beside that release.

use crate::{
    Goal, row,
    support::{self, Sandbox, repository},
    timed,
};
use std::{fs, path::Path, process::Command, time::Instant};

const COMMIT: &str = "612a8ef";
/// The path of a release build of that commit.
const BINARY_VARIABLE: &str = "PEER_BINARY";

fn succeeds(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

/// Its crates are downloaded first.
fn seconds_to_compile(commit: &str) -> f64 {
    // Not a sandbox, since librdkafka cannot be built in a path with spaces.
    let folder = tempfile::tempdir().unwrap();
    let in_clone = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.current_dir(&folder).args(arguments);
        // `cargo bench` passes on this clone's.
        for variable in ["CFLAGS", "HOST_CFLAGS", "CARGO_TARGET_DIR"] {
            command.env_remove(variable);
        }
        succeeds(&mut command);
    };
    in_clone("git", &["clone", env!("CARGO_MANIFEST_DIR"), "."]);
    in_clone("git", &["checkout", commit]);
    in_clone("cargo", &["fetch", "--locked"]);
    let started = Instant::now();
    in_clone("cargo", &["build", "--release", "--locked"]);
    started.elapsed().as_secs_f64()
}

pub fn compile() {
    row(
        "`cargo build --release` in a fresh clone",
        COMMIT,
        "s",
        ["HEAD", COMMIT].map(seconds_to_compile),
        Goal::AtMost(1.0),
    );
}

/// Copies the labs of that commit into `labs/`, and returns their ids.
pub fn lay_out_labs(sandbox: &Sandbox) -> Vec<String> {
    let mut ids = Vec::new();
    for id in support::lab_ids() {
        let revisions = repository("labs").join(&id).join("revisions");
        if !was_released(&id) {
            continue;
        }
        for file in fs::read_dir(revisions.join("1")).unwrap().flatten() {
            let copy = Path::new("labs").join(&id).join(file.file_name());
            sandbox.write(copy.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        ids.push(id);
    }
    assert_eq!(ids.len(), 13);
    ids
}

fn was_released(lab: &str) -> bool {
    let mut git = Command::new("git");
    git.args(["cat-file", "-e", &format!("{COMMIT}:labs/{lab}/lab.toml")]);
    git.current_dir(repository(""))
        .output()
        .unwrap()
        .status
        .success()
}

/// The lone broker is up beforehand. A lab with three nodes starts and stops them.
fn seconds_to_play(binary: &str) -> f64 {
    let sandbox = Sandbox::new().with("PLAYER", binary);
    let labs = lay_out_labs(&sandbox).join(" ");
    timed(&sandbox, "\"$PLAYER\" broker up");
    let play = format!("for lab in {labs}; do \"$PLAYER\" --labs labs run $lab --auto; done");
    let seconds = timed(&sandbox, &play);
    timed(&sandbox, "\"$PLAYER\" broker down");
    seconds
}

pub fn course() {
    let Ok(peer) = std::env::var(BINARY_VARIABLE) else {
        panic!("Set {BINARY_VARIABLE} to the absolute path of a release build of {COMMIT}.");
    };
    row(
        &format!("The 13 labs of {COMMIT}, with `--auto`"),
        COMMIT,
        "s",
        [support::BINARY, &peer].map(seconds_to_play),
        Goal::AtMost(0.6),
    );
}
