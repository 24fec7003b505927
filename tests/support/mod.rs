//! Runs the real binary in a folder of its own, on real Apache Kafka.

pub mod class;
pub mod crashes;
pub mod guarded;
pub mod machine;
pub mod processes;
pub mod programs;
pub mod revised_lab;
pub mod secured;
pub mod shop;
pub mod terminal;
mod toolchains;

use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader, Seek, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    time::{Duration, Instant},
};

pub const BINARY: &str = env!("CARGO_BIN_EXE_kafka-lab");
/// Every process that a sandbox starts inherits this, which is how strays are found.
const MARK: &str = "KAFKA_LAB_TEST_SANDBOX";

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(180);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited three minutes for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Line breaks are the terminal's business.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(
            self.code,
            Some(code),
            "stdout:\n{}\nstderr:\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let said = format!("{}\n{}", self.out, self.err);
        assert!(
            unwrapped(&said).contains(&unwrapped(words)),
            "no {words:?} in:\n{said}"
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}:\n{}\n{}", self.out, self.err))
    }
}

/// A running command. Its output goes to files, so it never blocks on a pipe.
pub struct Running {
    pub child: Child,
    logs: [tempfile::NamedTempFile; 2],
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let logs = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let child = command
            .stdout(logs[0].reopen().unwrap())
            .stderr(logs[1].reopen().unwrap())
            .spawn()
            .unwrap();
        Self { child, logs }
    }

    pub fn so_far(&self) -> [String; 2] {
        self.logs
            .each_ref()
            .map(|log| String::from_utf8_lossy(&fs::read(log.path()).unwrap()).into_owned())
    }

    #[track_caller]
    pub fn awaits(&mut self, words: &str) {
        until(words, || {
            let ended = self.has_ended();
            let said = self.so_far().join("\n");
            let found = unwrapped(&said).contains(words);
            assert!(found || !ended, "it ended without {words:?}:\n{said}");
            found.then_some(())
        });
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn finish(mut self) -> Ran {
        let status = self.child.wait().unwrap();
        let (code, [out, mut err]) = (status.code(), self.so_far());
        if code.is_none() {
            err += &format!("\n{status}\n");
        }
        Ran { code, out, err }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

pub struct Sandbox {
    folder: tempfile::TempDir,
    variables: Vec<(String, String)>,
}

impl Sandbox {
    /// Every test thereby runs in a path with spaces and accents.
    pub fn new() -> Self {
        Self {
            folder: tempfile::Builder::new()
                .prefix("kafka lab é ")
                .tempdir()
                .unwrap(),
            variables: Vec::new(),
        }
    }

    /// Uses the broker that all tests share, so its topics and groups need names of their own.
    pub fn on_shared_broker() -> Self {
        Self::new().with("KAFKA_LAB_BOOTSTRAP_SERVER", shared_broker())
    }

    pub fn with(mut self, name: &str, value: impl AsRef<Path>) -> Self {
        self.variables
            .push((name.into(), value.as_ref().to_str().unwrap().into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        let machines_own = [
            "KAFKA_LAB_CACHE",
            "KAFKA_LAB_KAFKA_MIRROR",
            "KAFKA_LAB_JAVA_MIRROR",
        ];
        for (name, _) in std::env::vars()
            .filter(|(name, _)| name.starts_with("KAFKA_LAB_") && !machines_own.contains(&&**name))
        {
            command.env_remove(name);
        }
        command
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .env(MARK, self.folder.path());
        command.envs([
            ("KAFKA_LAB_PORT", "0"),
            ("KAFKA_LAB_LANG", "en"),
            ("KAFKA_LAB_FETCH_JAVA", "1"),
            ("NO_COLOR", "1"),
        ]);
        command.envs(self.variables.iter().cloned());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn start(&self, arguments: &str) -> Running {
        Running::start(&mut self.command(arguments))
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.start(arguments).finish()
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Ran {
        self.run(arguments).exits(0)
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref())
            .and_then(|()| file.rewind())
            .unwrap();
        Running::start(self.command(arguments).stdin(file)).finish()
    }

    /// Runs a script with Apache's tools on its PATH. `$B` is their `--bootstrap-server` flag.
    #[track_caller]
    pub fn stock(&self, script: &str) -> Ran {
        let script = format!("set -e; B=\"--bootstrap-server $BOOTSTRAP_SERVER\"\n{script}");
        Running::start(self.command("shell -c").arg(script))
            .finish()
            .exits(0)
    }

    pub fn status(&self) -> Value {
        self.ok("broker status --format json").json()
    }

    pub fn processes(&self) -> Vec<processes::Process> {
        processes::with_mark(&format!("{MARK}={}", self.folder.path().display()))
    }

    #[track_caller]
    pub fn leaves_no_process(&self) {
        until("the sandbox's processes to end", || {
            self.processes().is_empty().then_some(())
        });
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let exists = |name: &&str| self.path(".kafka-lab").join(name).exists();
        if ["broker", "broker-3", "broker-acl"].iter().any(exists) {
            self.run("broker down");
        }
    }
}

/// One broker for the tests that need none of their own. A shell holds it until this process ends
/// and closes its input.
pub fn shared_broker() -> &'static str {
    static BROKER: LazyLock<(String, Child)> = LazyLock::new(|| {
        let sandbox = std::mem::ManuallyDrop::new(Sandbox::new());
        let script = r#"echo "$BOOTSTRAP_SERVER"; cat
            kafka-lab broker down; rm -rf "$KAFKA_LAB_TEST_SANDBOX""#;
        let mut command = sandbox.command("shell -c");
        let mut shell = command
            .arg(script)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(shell.stdout.as_mut().unwrap())
            .read_line(&mut address)
            .unwrap();
        assert!(
            !address.is_empty(),
            "Kafka did not start: {}",
            sandbox.run("broker up").err
        );
        (address.trim().to_owned(), shell)
    });
    &BROKER.0
}

/// Java, and the folder of Kafka's jars, fetched if need be.
pub fn runtime() -> (PathBuf, PathBuf) {
    shared_broker();
    let report = Sandbox::new().run("doctor --format json").json();
    let path = |index: usize| PathBuf::from(report["checks"][index]["path"].as_str().unwrap());
    (path(0), path(1))
}

pub fn signal(pid: &Value, signal: rustix::process::Signal) {
    let pid = rustix::process::Pid::from_raw(pid.as_i64().unwrap() as i32).unwrap();
    rustix::process::kill_process(pid, signal).unwrap();
}

pub fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    lines.sort_unstable();
    lines
}

/// Without the exercises and the drills.
pub fn lab_ids() -> Vec<String> {
    let listed = Sandbox::new().ok("list --format json").json();
    listed["labs"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|lab| lab["exercise"] == false && lab["drill"] == false)
        .map(|lab| lab["id"].as_str().unwrap().to_owned())
        .collect()
}

/// The commands in a run's output: indented blocks that start with a program's name.
pub fn printed_commands(output: &str) -> Vec<&str> {
    output
        .split("\n\n")
        .filter(|block| {
            ["  cat ", "  kafka-", "  printf "]
                .iter()
                .any(|start| block.starts_with(start))
        })
        .collect()
}
