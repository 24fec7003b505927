//! Starts processes, signals them, and answers signals. No other module does any of the three.
//!
//! A process is signalled only through its [`Child`], which has not been reaped and so cannot be a
//! stranger's, or because it has just been seen to carry the mark of a [`group::Group`] or to be
//! of our [`family`].

pub mod environment;
pub mod family;
pub mod group;
pub mod signals;

use rustix::process::{Pid, kill_process, kill_process_group};
use std::{
    ffi::OsStr,
    io,
    os::unix::process::{CommandExt, ExitStatusExt},
    path::PathBuf,
    process::{ChildStdin, Command, ExitStatus, Output, Stdio},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    /// SIGTERM.
    Terminate,
    /// SIGKILL.
    Kill,
    /// SIGSTOP.
    Freeze,
    /// SIGCONT.
    Wake,
}

impl Signal {
    fn number(self) -> rustix::process::Signal {
        match self {
            Self::Terminate => rustix::process::Signal::TERM,
            Self::Kill => rustix::process::Signal::KILL,
            Self::Freeze => rustix::process::Signal::STOP,
            Self::Wake => rustix::process::Signal::CONT,
        }
    }
}

/// How a process ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ended {
    Code(i32),
    Signal(i32),
}

impl Ended {
    pub const SUCCESS: Self = Self::Code(0);
    /// By SIGKILL, which is also what the system sends when it is short of memory.
    pub const KILLED: Self = Self::Signal(9);

    /// As a shell reports it.
    pub fn shell_code(self) -> i32 {
        match self {
            Self::Code(code) => code,
            Self::Signal(number) => 128 + number,
        }
    }
}

impl From<ExitStatus> for Ended {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(code) => Self::Code(code),
            None => Self::Signal(status.signal().unwrap_or_default()),
        }
    }
}

/// How a child is tied to this process.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    /// It shares our process group, so Ctrl-C reaches it. It is killed when its [`Child`] is
    /// dropped.
    SameGroup,
    /// It leads a process group, so Ctrl-C passes it by. The whole group is killed when its
    /// [`Child`] is dropped.
    OwnGroup,
    /// It outlives its [`Child`].
    Detached,
}

/// A process that we started.
pub struct Child {
    inner: std::process::Child,
    tie: Tie,
}

impl Child {
    pub fn spawn(command: &mut Command, tie: Tie) -> io::Result<Self> {
        if tie == Tie::OwnGroup {
            command.process_group(0);
        }
        Ok(Self {
            inner: command.spawn()?,
            tie,
        })
    }

    /// For people to read. Signals go through [`Child::signal`].
    pub fn pid(&self) -> u32 {
        self.inner.id()
    }

    /// Its standard input, if that is a pipe.
    pub fn input(&mut self) -> Option<&mut ChildStdin> {
        self.inner.stdin.as_mut()
    }

    /// Nothing while it still runs.
    pub fn ended(&mut self) -> Option<Ended> {
        match self.inner.try_wait() {
            Ok(status) => status.map(Ended::from),
            // Only a child that is no longer ours cannot be waited for.
            Err(_) => Some(Ended::KILLED),
        }
    }

    pub fn has_ended(&mut self) -> bool {
        self.ended().is_some()
    }

    /// Does nothing to a process that has ended.
    pub fn signal(&mut self, signal: Signal) {
        if !self.has_ended() {
            let _ = kill_process(Pid::from_child(&self.inner), signal.number());
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        match self.tie {
            Tie::Detached => return,
            Tie::SameGroup => self.signal(Signal::Kill),
            // The system does not give out a group's number again while the group has a process in
            // it.
            Tie::OwnGroup => {
                let _ = kill_process_group(Pid::from_child(&self.inner), Signal::Kill.number());
            }
        }
        let _ = self.inner.wait();
    }
}

/// The absolute path of a program on the `PATH`.
pub fn find_program(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    which::which(name).ok()
}

/// A command that runs one of kafka-lab's own hidden subcommands.
pub fn own_subcommand(name: &str) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(name);
    Ok(command)
}

/// Runs a command to its end with no input, and keeps whichever output it has not been given a
/// place for.
pub fn capture(command: &mut Command) -> io::Result<Output> {
    command.stdin(Stdio::null()).output()
}

/// Lends the terminal to a command until it ends.
pub fn run_in_foreground(command: &mut Command) -> io::Result<Ended> {
    command.status().map(Ended::from)
}

/// Leaves the terminal's session, so that neither Ctrl-C nor a closed window ends this process.
pub fn leave_session() {
    let _ = rustix::process::setsid();
}

/// Ends this process without running exit handlers: clients may still be closing on other threads,
/// and OpenSSL's handler would free what they use.
pub fn exit(code: i32) -> ! {
    signal_hook::low_level::exit(code)
}
