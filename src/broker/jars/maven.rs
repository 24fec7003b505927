//! Has Maven fetch the jars, which works wherever a company or school has set Maven up.

use super::libs::VERSION;
use crate::{
    broker::{download::STALL_LIMIT, java},
    model::{
        deadline::Deadline,
        error::{AtPath, Error, FileOp, Result, machine_error},
        estimate::Estimate,
        text,
        waits::{Waiting, Waits},
    },
    process::{Child, Ended, Tie},
    words::message,
};
use bstr::ByteSlice;
use sha2::{Digest, Sha256};
use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

/// What `sha256sum *.jar` prints for the jars that Maven resolves.
const PINNED: &str = include_str!("../jars.sha256");
const POM: &str = include_str!("pom.xml");
const COPY_GOAL: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

/// The limit on a read in Maven 3.8, 3.9 and 4. Its default is half an hour.
const READ_LIMITS: [&str; 3] = [
    "maven.wagon.rto",
    "aether.connector.requestTimeout",
    "aether.transport.http.requestTimeout",
];
/// For a Maven that hangs in spite of those.
const SILENCE_LIMIT: Duration = Duration::from_secs(120);

pub struct Maven<'a> {
    program: &'a Path,
    java: &'a Path,
    silence_limit: Duration,
}

impl<'a> Maven<'a> {
    pub fn new(program: &'a Path, java: &'a Path) -> Self {
        Self {
            program,
            java,
            silence_limit: SILENCE_LIMIT,
        }
    }

    /// Returns the folder, inside `scratch`, that it copied them to.
    pub fn copy_jars(&self, scratch: &Path, waits: &Waits) -> Result<PathBuf> {
        let pom = POM.replace("KAFKA_VERSION", VERSION);
        fs::write(scratch.join("pom.xml"), pom).at(FileOp::WriteIn, scratch)?;
        let log = scratch.join("maven.log");
        let output = File::create(&log).at(FileOp::Create, &log)?;
        let mut command = self.command(scratch);
        command.stderr(output.try_clone().at(FileOp::Open, &log)?);
        command.stdout(output);
        let maven = Child::spawn(&mut command, Tie::SameGroup).at(FileOp::Run, self.program)?;
        let waiting = waits.begin(
            message!(jars_fetching_with_maven, version = VERSION),
            Estimate::minutes(3),
        );
        self.follow(maven, &log, &waiting)?;
        Ok(scratch.join("copied"))
    }

    fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(self.program);
        command.current_dir(scratch).stdin(Stdio::null());
        // In batch mode, or with CI set, Maven is silent during a transfer, and slow looks stuck.
        command.env_remove("CI");
        command.args([COPY_GOAL, "-DoutputDirectory=copied", "-Dstyle.color=never"]);
        for property in READ_LIMITS {
            command.arg(format!("-D{property}={}", STALL_LIMIT.as_millis()));
        }
        if let Some(home) = java::home_of(self.java) {
            command.env("JAVA_HOME", home);
        }
        command
    }

    /// Waits for its end, for as long as its log grows.
    fn follow(&self, mut maven: Child, log: &Path, waiting: &Waiting) -> Result<()> {
        let mut file = File::open(log).at(FileOp::Open, log)?;
        let mut said = Vec::new();
        let mut silence = Deadline::after(self.silence_limit);
        loop {
            let ended = maven.ended();
            if file.read_to_end(&mut said).at(FileOp::Read, log)? > 0 {
                silence = Deadline::after(self.silence_limit);
                let count = said.find_iter("Downloaded from").count();
                waiting.progress(message!(jars_maven_progress, count));
            }
            match ended {
                Some(Ended::SUCCESS) => return Ok(()),
                Some(_) => return Err(failure(&said.to_str_lossy())),
                None if silence.has_passed() => {
                    let seconds = self.silence_limit.as_secs();
                    return Err(machine_error!(jars_maven_silent, seconds));
                }
                None => std::thread::sleep(Duration::from_millis(50)),
            }
        }
    }
}

fn failure(log: &str) -> Error {
    let log = console::strip_ansi_codes(log);
    if log.contains("Read timed out") {
        return machine_error!(jars_maven_stalled, seconds = STALL_LIMIT.as_secs());
    }
    let lines: Vec<_> = text::lines(log.trim()).map(|line| line.text).collect();
    let first_error = lines.iter().find(|line| line.contains("ERROR"));
    match first_error.or(lines.last()) {
        Some(cause) => machine_error!(jars_maven_failed, cause = text::clip(cause, 300)),
        None => machine_error!(jars_maven_gave_no_reason),
    }
}

/// Moves the jars whose checksums are pinned to a folder of their own, and returns that.
pub fn keep_pinned(copied: &Path, scratch: &Path) -> Result<PathBuf> {
    let libs = scratch.join("libs");
    fs::create_dir(&libs).at(FileOp::Create, &libs)?;
    for (checksum, name) in PINNED.lines().filter_map(|line| line.split_once("  ")) {
        let jar = copied.join(name);
        let bytes = fs::read(&jar).unwrap_or_default();
        if hex::encode(Sha256::digest(bytes)) != checksum {
            return Err(machine_error!(jars_not_as_pinned, name));
        }
        fs::rename(jar, libs.join(name)).at(FileOp::WriteIn, &libs)?;
    }
    Ok(libs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::broker::java::stand_in;

    fn run(script: &str, silence_limit: Duration) -> Result<PathBuf> {
        let scratch = tempfile::tempdir().unwrap();
        let maven = Maven {
            program: &stand_in(&scratch.path().join("mvn"), script),
            java: Path::new("java"),
            silence_limit,
        };
        maven.copy_jars(scratch.path(), &Waits::default())
    }

    #[test]
    fn a_silent_maven_is_stopped() {
        let error = run("echo begun; exec sleep 600", Duration::from_secs(1)).unwrap_err();
        assert_eq!(error.what.id(), "jars_maven_silent");
    }

    #[test]
    fn a_slow_maven_outlasts_the_limit() {
        let script = "for part in $(seq 50); do printf 'Progress\\r'; sleep 0.1; done";
        run(script, Duration::from_secs(4)).unwrap();
    }

    #[test]
    fn maven_is_given_a_limit_on_each_read() {
        let script = r#"case "$*" in *wagon.rto=30000*) echo Read timed out;; esac; exit 1"#;
        let error = run(script, SILENCE_LIMIT).unwrap_err();
        assert_eq!(error.what.id(), "jars_maven_stalled");
    }
}
