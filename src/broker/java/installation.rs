//! One installed Java: where its home is, which version it is, and how to start it.

use crate::process::{self, environment};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// The `java` program of a home, or of a macOS bundle.
pub fn java_in(home: &Path) -> Option<PathBuf> {
    let places = ["bin/java", "Contents/Home/bin/java"].map(|inner| home.join(inner));
    places.into_iter().find(|java| java.is_file())
}

/// Nothing for a launcher that stands outside any home, such as a version manager's.
pub fn home_of(java: &Path) -> Option<PathBuf> {
    let java = fs::canonicalize(java).ok()?;
    let home = java.parent()?.parent()?;
    home.join("release").is_file().then(|| home.to_owned())
}

/// The major number. Reading the release file saves starting a JVM.
pub fn version_of(java: &Path) -> Option<u32> {
    version_in_release_file(java).or_else(|| version_when_asked(java))
}

fn version_in_release_file(java: &Path) -> Option<u32> {
    let release = fs::read_to_string(home_of(java)?.join("release")).ok()?;
    major(
        release
            .lines()
            .find(|line| line.starts_with("JAVA_VERSION="))?,
    )
}

fn version_when_asked(java: &Path) -> Option<u32> {
    let output = process::capture(Command::new(java).arg("-version")).ok()?;
    let said = String::from_utf8_lossy(&output.stderr);
    major(said.lines().find(|line| line.contains(" version "))?)
}

/// From a line with `"17.0.15"`, `"21"` or the older `"1.8.0_392"`.
fn major(line: &str) -> Option<u32> {
    let version = line.split('"').nth(1)?;
    let version = version.strip_prefix("1.").unwrap_or(version);
    let digits = version.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// Under the C locale, Java can neither open a path with accents nor read them in its arguments.
pub fn allow_accents(command: &mut Command) {
    let locale = environment::locale_of_characters();
    if cfg!(target_os = "linux") && matches!(locale.as_deref(), None | Some("C" | "POSIX")) {
        command.env("LC_ALL", "C.UTF-8");
    }
}

/// Writes a script that stands in for one of Java's programs, and returns its path.
#[cfg(test)]
pub fn stand_in(path: &Path, script: &str) -> PathBuf {
    // A file that this process held open for writing would be busy for any thread's new child.
    let write = r#"mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1""#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", write, "sh"]).arg(path).arg(script);
    assert!(process::capture(&mut shell).unwrap().status.success());
    path.to_owned()
}

#[cfg(test)]
mod tests {
    use super::major;

    #[test]
    fn every_version_scheme_gives_its_major_number() {
        let lines = [
            r#"java version "1.8.0_392""#,
            r#"JAVA_VERSION="17.0.15""#,
            r#"openjdk version "25-ea" 2025"#,
            "nothing",
        ];
        assert_eq!(lines.map(major), [Some(8), Some(17), Some(25), None]);
    }
}
