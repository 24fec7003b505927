//! One Kafka JVM, as its keeper sees it.

use super::{
    config,
    ending::{Death, TERMINATED, is_disk_full},
    java, jvm,
    local::Local,
    ports::Ports,
    runtime::Runtime,
};
use crate::{
    locks,
    model::{
        deadline,
        error::{AtPath, Error, FileOp, Result, machine_error},
        record::NodeId,
    },
    process::{Child, Ended, Signal, Tie},
};
use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};
use tempfile::TempPath;

const MAX_LOG_BYTES: u64 = 8 << 20;
const STOP_LIMIT: Duration = Duration::from_secs(20);

// What Kafka logs. These are its words, to be searched for.
const STARTED: &str = "Kafka Server started";
const PORT_TAKEN: &str = "Address already in use";

/// A broker writes this file when it has closed its logs, and removes it when it loads them.
const CLEAN_SHUTDOWN: &str = ".kafka_cleanshutdown";

/// Becomes the JVM, and leaves a watcher in its process group. The watcher's input closes when the
/// keeper dies, however it dies. It then signals its own group, which cannot be a stale one.
const WATCHED: &str = r#"
exec 3<&0
(read -r _ <&3; trap '' TERM; kill -TERM 0; kill -CONT 0; sleep 8; kill -KILL 0) >/dev/null 2>&1 &
exec "$@" 3<&- </dev/null
"#;

/// Dropping it kills the JVM.
pub struct Node {
    jvm: Child,
    log: PathBuf,
    /// Where this JVM's part of the log begins.
    log_start: u64,
    clean_shutdown: PathBuf,
    new_archive: Option<NewArchive>,
}

/// A class-data archive that the JVM writes as it exits.
struct NewArchive {
    partial: TempPath,
    destination: PathBuf,
}

impl Node {
    pub fn start(local: &Local, runtime: &Runtime, id: NodeId, ports: &[Ports]) -> Result<Self> {
        let folder = local.node_folder(id);
        let log = local.log(id);
        let output = open_log(&log)?;
        let log_start = output.metadata().at(FileOp::Read, &log)?.len();
        config::write(&folder, id, ports)?;

        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", WATCHED, "kafka-lab-watcher"])
            .arg(&runtime.java);
        java::allow_accents(&mut command);
        let archive = jvm::archive(runtime);
        let mut new_archive = None;
        if archive.exists() {
            command.arg(format!("-XX:SharedArchiveFile={}", archive.display()));
        } else if ports.len() == 1 {
            new_archive = NewArchive::prepare(runtime, archive);
        }
        if let Some(NewArchive { partial, .. }) = &new_archive {
            command.arg(format!("-XX:ArchiveClassesAtExit={}", partial.display()));
        }
        command
            .args(jvm::arguments(runtime))
            .args(["kafka.Kafka", config::SETTINGS_FILE]);
        command.current_dir(&folder).stdin(Stdio::piped());
        command
            .stderr(output.try_clone().at(FileOp::Open, &log)?)
            .stdout(output);
        let jvm = Child::spawn(&mut command, Tie::OwnGroup).at(FileOp::Run, &runtime.java)?;
        Ok(Self {
            jvm,
            log,
            log_start,
            clean_shutdown: folder.join(config::DATA_FOLDER).join(CLEAN_SHUTDOWN),
            new_archive,
        })
    }

    pub fn pid(&self) -> u32 {
        self.jvm.pid()
    }

    fn output(&self) -> String {
        let read = || -> io::Result<Vec<u8>> {
            let mut log = File::open(&self.log)?;
            log.seek(SeekFrom::Start(self.log_start))?;
            let mut bytes = Vec::new();
            log.read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        String::from_utf8_lossy(&read().unwrap_or_default()).into_owned()
    }

    pub fn has_started(&self) -> bool {
        self.output().contains(STARTED)
    }

    pub fn found_its_port_taken(&self) -> bool {
        self.output().contains(PORT_TAKEN)
    }

    /// Nothing while the JVM lives.
    pub fn death(&mut self) -> Option<Death> {
        let ended = self.jvm.ended()?;
        // The log is on the same disk, so it may not have got as far as saying so.
        if ended != Ended::KILLED && is_disk_full(&self.log) {
            return Some(Death::DiskFull);
        }
        Some(Death::of(ended, &self.output()))
    }

    pub fn signal(&mut self, signal: Signal) {
        self.jvm.signal(signal);
    }

    pub fn ask_to_stop(&mut self) {
        self.jvm.signal(Signal::Terminate);
        self.jvm.signal(Signal::Wake);
    }

    /// The last controller of several would wait 5 s for a successor. Its metadata is on disk
    /// before it counts, so nothing is lost if it is killed once the broker has closed its logs.
    pub fn await_closed_logs(&mut self) {
        // The file is made first, and gets the broker's epoch afterwards.
        let is_written = || fs::metadata(&self.clean_shutdown).is_ok_and(|file| file.len() > 0);
        let is_closed = || Ok::<_, Error>(is_written() || self.jvm.has_ended());
        let _ = deadline::wait_until(STOP_LIMIT, is_closed);
    }

    pub fn finish_stopping(mut self) {
        let ended = deadline::poll(STOP_LIMIT, || Ok::<_, Error>(self.jvm.ended()));
        if let (Ok(Some(TERMINATED)), Some(archive)) = (ended, self.new_archive.take()) {
            archive.keep();
        }
    }
}

/// The JVM inherits this lock with its output, so the lock is free only when the last JVM is gone.
fn open_log(path: &Path) -> Result<File> {
    let log = deadline::poll(STOP_LIMIT * 2, || locks::try_take(path))?;
    let log = log.ok_or_else(|| machine_error!(broker_log_in_use, path))?;
    if log.metadata().at(FileOp::Read, path)?.len() > MAX_LOG_BYTES {
        log.set_len(0).at(FileOp::Write, path)?;
    }
    Ok(log)
}

impl NewArchive {
    fn prepare(runtime: &Runtime, destination: PathBuf) -> Option<Self> {
        // A JVM without its own archive refuses to start when asked to write one on top of it.
        let base = java::home_of(&runtime.java)?.join("lib/server/classes.jsa");
        if !base.exists() {
            return None;
        }
        let partial = tempfile::Builder::new()
            .prefix("classes-partial-")
            .tempfile_in(&runtime.cache)
            .ok()?;
        Some(Self {
            partial: partial.into_temp_path(),
            destination,
        })
    }

    fn keep(self) {
        if fs::metadata(&self.partial).is_ok_and(|file| file.len() > 0) {
            // Without it the next start is only slower.
            let _ = self.partial.persist(self.destination);
        }
    }
}
