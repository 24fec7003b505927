//! The broker that a command works with: the workspace's own, started on demand, or somebody
//! else's.

use crate::{
    broker::{Health, Hold, Lease, Local, NodeState, Running, RuntimeSource, Size, shell::Shell},
    kafka::{BrokerMonitor, Cluster, Condition, Connection, diagnose},
    lab::{Lab, definition::Need},
    model::{
        error::{Error, Result, machine_error},
        estimate::Estimate,
        record::{NodeId, Settings},
        waits::Waits,
    },
    words::message,
    workspace::Workspace,
};
use std::{
    cell::{OnceCell, RefCell},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

#[derive(Clone)]
pub enum Host {
    Local {
        local: Local,
        port: u16,
        settings: Settings,
    },
    Remote {
        connection: Connection,
        command_config: Option<String>,
    },
}

/// Starts the cluster and connects to it when it is first needed.
pub struct ClusterHandle {
    pub host: Host,
    pub waits: Waits,
    runtime_source: RuntimeSource,
    lease: RefCell<Option<Lease>>,
    cluster: OnceCell<Cluster>,
    login_server: OnceCell<Option<String>>,
}

/// Ends the work on a handle's twins. To their clients the cluster is then gone, which every wait
/// looks out for.
#[derive(Clone, Default)]
pub struct CallOff(Arc<AtomicBool>);

impl CallOff {
    pub fn now(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

struct TwinMonitor {
    call_off: CallOff,
    cluster: Option<Arc<dyn BrokerMonitor>>,
}

impl BrokerMonitor for TwinMonitor {
    fn condition(&self) -> Condition {
        if self.call_off.0.load(Ordering::Relaxed) {
            return Condition::Gone(Error::stopped());
        }
        let cluster = self.cluster.as_ref();
        cluster.map_or(Condition::Running, |it| it.condition())
    }
}

/// Tells the clients what has become of the local cluster.
struct LocalMonitor {
    local: Local,
    known: Running,
}

impl BrokerMonitor for LocalMonitor {
    fn condition(&self) -> Condition {
        match (self.local.health(&self.known), self.local.lack_of_room()) {
            (Health::Gone(cause), _) | (_, Some(cause)) => Condition::Gone(cause),
            (Health::Impaired(cause), None) => Condition::Impaired(cause),
            (Health::Well, None) => Condition::Running,
        }
    }
}

/// Fails at once if no node could answer.
pub fn local_connection(local: &Local, running: Running, settings: Settings) -> Result<Connection> {
    if let Health::Gone(cause) = local.health(&running) {
        return Err(cause);
    }
    let mut connection = Connection::new(running.bootstrap_server(), settings);
    connection.monitor = Some(Arc::new(LocalMonitor {
        local: local.clone(),
        known: running,
    }));
    Ok(connection)
}

impl ClusterHandle {
    /// Touches nothing yet.
    pub fn new(host: Host, runtime_source: RuntimeSource, waits: Waits) -> Self {
        Self {
            host,
            waits,
            runtime_source,
            lease: RefCell::new(None),
            cluster: OnceCell::new(),
            login_server: OnceCell::new(),
        }
    }

    /// For another thread: the same local cluster, through clients of its own.
    pub fn twin(&self, waits: Waits, call_off: &CallOff) -> Result<Self> {
        let ours = &self.cluster()?.connection;
        let mut connection = Connection::new(ours.bootstrap_server.clone(), ours.settings.clone());
        connection.waits = waits.clone();
        connection.monitor = Some(Arc::new(TwinMonitor {
            call_off: call_off.clone(),
            cluster: ours.monitor.clone(),
        }));
        Ok(Self {
            cluster: Cluster::new(connection)?.into(),
            ..Self::new(self.host.clone(), self.runtime_source.clone(), waits)
        })
    }

    pub fn local(&self) -> Option<&Local> {
        match &self.host {
            Host::Local { local, .. } => Some(local),
            Host::Remote { .. } => None,
        }
    }

    pub fn is_local(&self) -> bool {
        self.local().is_some()
    }

    /// Whether it is the local broker whose ACLs a lab may change.
    pub fn has_authorizer(&self) -> bool {
        self.local().is_some_and(|it| it.size == Size::Guarded)
    }

    /// Where users log in to that broker, once we have connected to it.
    pub fn login_server(&self) -> Option<&str> {
        self.login_server.get()?.as_deref()
    }

    pub fn command_config(&self) -> Option<&str> {
        match &self.host {
            Host::Remote { command_config, .. } => command_config.as_deref(),
            Host::Local { .. } => None,
        }
    }

    /// A local broker starts in the background.
    pub fn start(&self) -> Result<()> {
        let mut lease = self.lease.borrow_mut();
        if let (Host::Local { local, port, .. }, None) = (&self.host, &*lease) {
            *lease = Some(Lease::take(
                local,
                &self.runtime_source,
                *port,
                &self.waits,
            )?);
        }
        Ok(())
    }

    /// The local cluster, once it serves.
    fn ready(&self) -> Result<Option<Running>> {
        self.start()?;
        self.lease
            .borrow_mut()
            .as_mut()
            .map(Lease::ready)
            .transpose()
    }

    /// Starts or wakes the local nodes that are down, and returns them.
    pub fn revive_nodes(&self) -> Result<Vec<NodeId>> {
        self.ready()?;
        match self.local() {
            Some(local) => local.revive(&self.waits),
            None => Ok(Vec::new()),
        }
    }

    pub fn cluster(&self) -> Result<&Cluster> {
        if let Some(cluster) = self.cluster.get() {
            return Ok(cluster);
        }
        let mut connection = self.connect()?;
        connection.waits = self.waits.clone();
        let cluster = Cluster::new(connection)?;
        Ok(self.cluster.get_or_init(|| cluster))
    }

    fn connect(&self) -> Result<Connection> {
        match &self.host {
            Host::Remote { connection, .. } => {
                let _waiting = self.waits.begin(
                    message!(
                        cluster_wait_connecting,
                        address = connection.bootstrap_server
                    ),
                    Estimate::BRIEF,
                );
                diagnose::reach(connection)?;
                Ok(connection.clone())
            }
            Host::Local {
                local, settings, ..
            } => {
                let running = self
                    .ready()?
                    .ok_or_else(|| machine_error!(broker_was_stopped))?;
                self.login_server.get_or_init(|| running.login_server());
                local_connection(local, running, settings.clone())
            }
        }
    }

    /// Fails if the local cluster is gone, or if a node of it has died that no lab killed.
    pub fn require_alive(&self) -> Result<()> {
        if let Some(cluster) = self.cluster.get() {
            cluster.connection.require_not_gone()?;
        }
        let nodes = self
            .local()
            .and_then(Local::running)
            .map(|running| running.nodes());
        for (node, state) in nodes.unwrap_or_default() {
            if let NodeState::Died(death) = state {
                return Err(death.error_of_node(node));
            }
        }
        Ok(())
    }

    pub fn shell(&self, workspace: &Workspace) -> Result<Shell> {
        let address = &self.cluster()?.connection.bootstrap_server;
        let runtime = self.runtime_source.runtime(&self.waits)?;
        workspace.require_in_place()?;
        let mut shell = Shell::prepare(
            &workspace.state_folder(),
            &workspace.root,
            &runtime,
            address,
        )?;
        if self.has_authorizer() {
            shell.tie_to_its_broker();
        }
        Ok(shell)
    }

    /// Keeps a local node dead for as long as the hold lives.
    pub fn kill(&self, node: NodeId) -> Result<Hold> {
        match self.local() {
            Some(local) => local.hold(node),
            None => Err(machine_error!(cluster_not_ours_to_kill)),
        }
    }

    /// If nobody else uses the local broker, waits until it has stopped.
    pub fn close(self) -> Result<()> {
        drop(self.cluster);
        self.lease.into_inner().map_or(Ok(()), Lease::release)
    }
}

pub fn size_for(lab: &Lab) -> Size {
    if lab.definition.needs.contains(&Need::ThreeNodes) {
        Size::Three
    } else if lab.definition.needs.contains(&Need::Authorizer) {
        Size::Guarded
    } else {
        Size::One
    }
}
