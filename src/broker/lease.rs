//! A command's share in the local cluster: the first one in starts it, and the last one out stops
//! it.

use super::{
    config::Size,
    ending::Ending,
    keeper::{self, Launch},
    local::{KeeperFile, Local, START_LIMIT, STOP_LIMIT},
    runtime::RuntimeSource,
    state::Running,
};
use crate::{
    locks,
    model::{
        deadline,
        error::{AtPath, Error, FileOp, Result, input_error, machine_error},
        estimate::Estimate,
        waits::Waits,
    },
    process::{self, Child, Tie},
    words::message,
};
use std::{
    fs::{self, File},
    io,
    process::Stdio,
};

/// Keeps the cluster running while it lives.
pub struct Lease {
    pub local: Local,
    users_lock: File,
    source: RuntimeSource,
    port: u16,
    waits: Waits,
    /// The keeper that this lease started, if it had to.
    keeper: Option<Child>,
}

impl Lease {
    /// Starts the cluster if need be, and returns without waiting for it.
    pub fn take(local: &Local, source: &RuntimeSource, port: u16, waits: &Waits) -> Result<Self> {
        fs::create_dir_all(&local.folder).at(FileOp::Create, &local.folder)?;
        let path = local.file(KeeperFile::UsersLock);
        let users_lock = locks::open(&path)?;
        // A keeper that is shutting down holds this until it is gone.
        users_lock.lock_shared().at(FileOp::Lock, &path)?;
        let mut lease = Self {
            local: local.clone(),
            users_lock,
            source: source.clone(),
            port,
            waits: waits.clone(),
            keeper: None,
        };
        lease.ensure_keeper()?;
        Ok(lease)
    }

    fn ensure_keeper(&mut self) -> Result<()> {
        let local = &self.local;
        if locks::is_held(&local.file(KeeperFile::KeeperLock)) {
            return Ok(());
        }
        if !local.exists() {
            return Err(machine_error!(broker_folder_gone, folder = local.folder));
        }
        let runtime = self.source.runtime(&self.waits)?;
        let Some(lock) = locks::try_take(&local.file(KeeperFile::KeeperLock))? else {
            return Ok(());
        };
        for stale in [KeeperFile::Pin, KeeperFile::StopRequest] {
            let _ = fs::remove_file(local.file(stale));
        }
        Ending::reserve(&local.file(KeeperFile::Ending))?;
        let launch = Launch {
            local: local.clone(),
            runtime,
            port: self.port,
        };
        let launch = serde_json::to_string(&launch)
            .map_err(|_| input_error!(broker_path_not_utf8, folder = local.folder))?;
        let keeper = spawn_keeper(&launch, lock)
            .map_err(|cause| Error::io(message!(broker_cannot_start_keeper), &cause))?;
        self.keeper = Some(keeper);
        Ok(())
    }

    /// Waits until the cluster serves.
    pub fn ready(&mut self) -> Result<Running> {
        if let Some(running) = self.local.running() {
            return Ok(running);
        }
        let (what, seconds) = match self.local.size {
            Size::One | Size::Guarded => (message!(broker_wait_starting), 5),
            Size::Three => (message!(broker_wait_starting_three), 15),
        };
        let _waiting = self.waits.begin(what, Estimate::seconds(seconds));
        let running = deadline::poll(START_LIMIT, || -> Result<_> {
            if let Some(running) = self.local.running() {
                return Ok(Some(running));
            }
            self.require_no_failed_start()?;
            self.ensure_keeper()?;
            Ok(None)
        })?;
        running
            .ok_or_else(|| machine_error!(broker_has_not_started, seconds = START_LIMIT.as_secs()))
    }

    /// A cluster that did start, and has ended since, is simply started again.
    fn require_no_failed_start(&mut self) -> Result<()> {
        if self.keeper.take_if(Child::has_ended).is_none() {
            return Ok(());
        }
        match self.local.ending() {
            Some(ending @ (Ending::DidNotStart(_) | Ending::Failed { .. })) => Err(ending.error()),
            Some(Ending::Stopped | Ending::Died(_) | Ending::DataRemoved) | None => Ok(()),
        }
    }

    /// Keeps the cluster running after the last lease has ended.
    pub fn pin(&self) -> Result<()> {
        let pin = self.local.file(KeeperFile::Pin);
        fs::write(&pin, "").at(FileOp::Write, &pin)
    }

    /// Ends the lease. If it was the last, waits until Kafka has stopped.
    pub fn release(self) -> Result<()> {
        let Self {
            local,
            users_lock,
            waits,
            ..
        } = self;
        drop(users_lock);
        let is_over = || {
            !local.is_alive()
                || local.is_pinned()
                || locks::is_shared(&local.file(KeeperFile::UsersLock))
        };
        if is_over() {
            return Ok(());
        }
        let _waiting = waits.begin(message!(broker_wait_stopping), Estimate::seconds(5));
        deadline::wait_until(STOP_LIMIT, || Ok(is_over())).map(drop)
    }
}

/// The keeper inherits its lock as its standard input, so there is no moment without an owner.
fn spawn_keeper(launch: &str, lock: File) -> io::Result<Child> {
    let mut command = process::own_subcommand(keeper::COMMAND)?;
    command
        .arg(launch)
        .envs(crate::words::inherited_variables())
        .current_dir("/")
        .stdin(lock)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    // Huge pages would add half to the memory of a process that only waits.
    command.env("MIMALLOC_ALLOW_THP", "0");
    Child::spawn(&mut command, Tie::Detached)
}
