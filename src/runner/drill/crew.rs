//! What the threads of an incident share, and how any of them starts and stops a service.

use super::{service::ServiceProcess, system::System};
use crate::{
    broker::{Local, NodeOrder},
    kafka::{self, Connection},
    lab::drill::{Cause, Drill, Service, log_file, settings_file},
    model::{
        deadline,
        error::{Blame, Error, Result, input_error},
        record::{NodeId, Settings},
        service::{GROUP_ID, Instruction, Role, ServiceSpec, Tuning, meaning},
        text::nearest,
        waits::Waits,
    },
    words::{List, message},
    workspace::files,
};
use std::{
    fmt::Write,
    path::PathBuf,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// The order that hangs, and the first import, come when every partition has had a commit.
pub const CALM_ORDERS: u32 = 30;
/// After this a service that has not stopped is killed.
const STOP_LIMIT: Duration = Duration::from_secs(15);
/// A group with a stuck member may never let another join, which is no failure of the start.
const JOIN_LIMIT: Duration = Duration::from_secs(30);

pub struct Crew {
    /// With the settings that the fault has left.
    pub drill: Drill,
    pub cause: Cause,
    pub folder: PathBuf,
    pub connection: Connection,
    pub local: Local,
    pub system: Mutex<System>,
    pub is_over: AtomicBool,
}

/// A translation may have several lines.
fn comment(words: &impl ToString) -> String {
    format!("# {}\n", words.to_string().replace('\n', "\n# "))
}

impl Crew {
    pub fn system(&self) -> MutexGuard<'_, System> {
        self.system.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_over(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
    }

    pub fn service(&self, name: &str) -> Result<&Service> {
        self.drill.service(name).ok_or_else(|| {
            let names = || self.drill.services.iter().map(|service| &*service.name);
            input_error!(service_unknown, name, services = List::and(names()))
                .suggesting(nearest(name, names()))
        })
    }

    pub fn write_settings(&self, name: &str, settings: &Settings) -> Result<()> {
        let mut text = comment(&message!(service_file_heading, name));
        for (setting, value) in settings {
            if let Some(meaning) = meaning(setting) {
                text += &comment(&meaning);
            }
            let _ = writeln!(text, "{setting}={}", value.replace('\\', r"\\"));
        }
        files::write(&self.folder.join(settings_file(name)), text.as_bytes())
    }

    pub fn read_settings(&self, name: &str) -> Result<Settings> {
        let file = settings_file(name);
        kafka::properties::parse(&file, &files::read(&self.folder.join(&file))?)
    }

    fn spec(&self, service: &Service) -> Result<ServiceSpec> {
        let settings = self.read_settings(&service.name)?;
        let in_the_file = |error: Error| {
            let file = settings_file(&service.name);
            error.causing(message!(service_file_refused, file))
        };
        let tuning = Tuning::of(service.role, &settings)
            .map_err(|trouble| in_the_file(Error::new(Blame::Input, trouble)))?;
        kafka::service::check_settings(&tuning.client).map_err(in_the_file)?;
        let is_worker = service.role == Role::Worker;
        Ok(ServiceSpec {
            name: service.name.clone(),
            role: service.role,
            topics: self.drill.topics.clone(),
            tuning,
            work_ms: if is_worker { self.cause.work_ms } else { 0 },
            rounds_ms: service.rounds_ms.map(|ms| ms.get()),
            hangs_on: (is_worker && self.cause.hangs).then_some(self.cause.backlog + CALM_ORDERS),
        })
    }

    /// A mistake in its settings file leaves a running service as it is.
    pub fn restart(&self, name: &str) -> Result<()> {
        self.launch(name)?;
        self.await_start(name)
    }

    /// Does not wait for it to be ready.
    pub fn launch(&self, name: &str) -> Result<()> {
        let spec = self.spec(self.service(name)?)?;
        self.stop(name)?;
        let log = self.folder.join(log_file(name));
        files::create_parent(&log)?;
        let mut system = self.system();
        if self.is_over() {
            return Err(Error::stopped());
        }
        let process = ServiceProcess::start(&self.connection, spec.clone(), &log)?;
        system.services.insert(spec.name, process);
        match spec.role {
            Role::Worker => system.group.clone_from(&spec.tuning.client[GROUP_ID]),
            Role::Shop => {
                for order in system.book.unsent() {
                    system.give_to_shop(order);
                }
            }
            Role::Reader | Role::Importer => {}
        }
        Ok(())
    }

    pub fn await_start(&self, name: &str) -> Result<()> {
        let is_ready = || {
            self.connection.require_not_gone()?;
            let mut system = self.system();
            let is_running = system.is_running(name);
            system.hear();
            let service = system.services.get(name);
            if is_running {
                return Ok(service.is_some_and(ServiceProcess::is_ready));
            }
            let why = service.and_then(|service| service.failure.clone());
            let why = why.unwrap_or_else(|| message!(service_ended).to_string());
            let (why, file) = (why.trim_end_matches('.'), settings_file(name));
            Err(input_error!(service_did_not_start, name, why, file))
        };
        deadline::wait_until(JOIN_LIMIT, is_ready).map(drop)
    }

    pub fn stop(&self, name: &str) -> Result<()> {
        self.service(name)?;
        if let Some(service) = self.system().services.get_mut(name) {
            service.send(&Instruction::Stop);
        }
        let has_ended = || Ok::<_, Error>(!self.system().is_running(name));
        deadline::wait_until(STOP_LIMIT, has_ended)?;
        let mut system = self.system();
        system.hear();
        system.services.remove(name);
        Ok(())
    }

    pub fn start_node(&self, node: NodeId) -> Result<()> {
        self.local.order(node, NodeOrder::Start)?;
        self.local.await_nodes(&Waits::default())
    }
}
