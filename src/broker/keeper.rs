//! The small detached process that owns the JVMs, and stops them when nobody uses them any more.

use super::{
    config::Size,
    ending::{Death, Ending},
    format,
    local::{KeeperFile, Local, START_LIMIT},
    node::Node,
    ports::{self, Ports},
    runtime::Runtime,
    state::{NodeOrder, NodeState, Running},
};
use crate::{
    locks,
    model::{
        deadline::Deadline,
        error::{AtPath, FileOp, Result, machine_error},
        record::NodeId,
    },
    process::{self, Signal, signals::StopRequest},
};
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File},
    os::unix::fs::MetadataExt,
    time::Duration,
};

/// The hidden subcommand.
pub const COMMAND: &str = "internal-keeper";

/// Another program can take a port between our look and Kafka's bind.
const PORT_ATTEMPTS: usize = 4;
const LOOK_WHILE_STARTING: Duration = Duration::from_millis(5);
const LOOK_WHILE_SERVING: Duration = Duration::from_millis(40);

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub local: Local,
    pub runtime: Runtime,
    /// For the first node's clients, if it is free.
    pub port: u16,
}

/// A node's place in the cluster, with or without a JVM.
struct Slot {
    id: NodeId,
    state: NodeState,
    node: Option<Node>,
}

impl Slot {
    /// Notices that the JVM has finished starting, or has died.
    fn refresh(&mut self) {
        let Some(node) = &mut self.node else {
            return;
        };
        if let Some(death) = node.death() {
            self.end(NodeState::Died(death));
        } else if self.state == NodeState::Starting && node.has_started() {
            self.state = NodeState::Running;
        }
    }

    fn end(&mut self, state: NodeState) {
        self.node = None;
        self.state = state;
    }
}

enum Startup {
    Ready,
    PortTaken(Death),
    Over(Ending),
}

struct Keeper {
    local: Local,
    runtime: Runtime,
    slots: Vec<Slot>,
    ports: Vec<Ports>,
    stop_request: StopRequest,
    users_lock: File,
    ready_lock: File,
    published: Option<Running>,
}

pub fn run(
    Launch {
        local,
        runtime,
        port,
    }: Launch,
) -> Result<()> {
    process::leave_session();
    let path = local.file(KeeperFile::Ending);
    let ending_file = File::options()
        .write(true)
        .open(&path)
        .at(FileOp::Open, &path)?;
    let mut keeper = Keeper {
        stop_request: StopRequest::on_any_termination(),
        users_lock: locks::open(&local.file(KeeperFile::UsersLock))?,
        ready_lock: locks::open(&local.file(KeeperFile::ReadyLock))?,
        local,
        runtime,
        slots: Vec::new(),
        ports: Vec::new(),
        published: None,
    };
    let ending = keeper.keep(port).unwrap_or_else(|error| Ending::Failed {
        what: error.what.to_string(),
        remedy: error.remedy.to_string(),
    });
    // Before the lock is let go, so that whoever finds it free also finds the reason.
    ending.write(&ending_file);
    let _ = keeper.ready_lock.unlock();
    if ending == Ending::Stopped && keeper.published.is_some() {
        keeper.stop_in_good_order();
    }
    keeper.slots.clear();
    let _ = fs::remove_file(keeper.local.file(KeeperFile::Pin));
    Ok(())
}

impl Keeper {
    fn keep(&mut self, port: u16) -> Result<Ending> {
        format::ensure(&self.local, &self.runtime)?;
        let mut startup = self.start(Some(port))?;
        for _ in 1..PORT_ATTEMPTS {
            if let Startup::PortTaken(_) = startup {
                startup = self.start(None)?;
            }
        }
        match startup {
            Startup::Ready => self.serve(),
            Startup::PortTaken(death) => Ok(Ending::DidNotStart(death)),
            Startup::Over(ending) => Ok(ending),
        }
    }

    fn start(&mut self, port: Option<u16>) -> Result<Startup> {
        self.slots.clear();
        let size = self.local.size;
        let ports = ports::choose(size.count(), size == Size::Guarded, port);
        self.ports = ports.ok_or_else(|| machine_error!(broker_no_free_port))?;
        for id in self.local.size.nodes() {
            for stale in NodeOrder::ALL {
                let _ = fs::remove_file(self.local.order_file(id, stale));
            }
            let node = Some(Node::start(&self.local, &self.runtime, id, &self.ports)?);
            self.slots.push(Slot {
                id,
                state: NodeState::Starting,
                node,
            });
        }
        let mut deadline = Deadline::after(START_LIMIT);
        while !deadline.has_passed() {
            if let Some(ending) = self.dismissal() {
                return Ok(Startup::Over(ending));
            }
            let mut all_have_started = true;
            for node in self.slots.iter_mut().filter_map(|slot| slot.node.as_mut()) {
                match node.death() {
                    Some(death) if node.found_its_port_taken() => {
                        return Ok(Startup::PortTaken(death));
                    }
                    Some(death) => return Ok(Startup::Over(Ending::DidNotStart(death))),
                    None => all_have_started &= node.has_started(),
                }
            }
            if all_have_started {
                return Ok(Startup::Ready);
            }
            std::thread::sleep(LOOK_WHILE_STARTING);
        }
        Ok(Startup::Over(Ending::DidNotStart(Death::TooSlow)))
    }

    fn serve(&mut self) -> Result<Ending> {
        self.slots.iter_mut().for_each(Slot::refresh);
        self.publish_state()?;
        self.ready_lock
            .lock()
            .at(FileOp::Lock, &self.local.file(KeeperFile::ReadyLock))?;
        loop {
            if let Some(ending) = self.dismissal() {
                return Ok(ending);
            }
            if !self
                .local
                .size
                .nodes()
                .all(|id| format::is_formatted(&self.local, id))
            {
                return Ok(Ending::DataRemoved);
            }
            self.slots.iter_mut().for_each(Slot::refresh);
            if let Some(death) = self.fatal_death() {
                return Ok(Ending::Died(death));
            }
            for index in 0..self.slots.len() {
                self.obey_hold(index)?;
                self.obey_orders(index)?;
            }
            self.publish_state()?;
            std::thread::sleep(LOOK_WHILE_SERVING);
        }
    }

    /// Three nodes go on without one, since that is what three are for. A full disk is everybody's.
    fn fatal_death(&self) -> Option<Death> {
        let is_alone = self.local.size != Size::Three;
        let none_is_left = self
            .slots
            .iter()
            .all(|slot| matches!(slot.state, NodeState::Died(_)));
        self.slots.iter().find_map(|slot| match &slot.state {
            NodeState::Died(death) if is_alone || none_is_left || *death == Death::DiskFull => {
                Some(death.clone())
            }
            _ => None,
        })
    }

    /// Why the keeper should end, if it should.
    fn dismissal(&self) -> Option<Ending> {
        let inode = |file: std::io::Result<fs::Metadata>| file.ok().map(|file| file.ino());
        let at_path = fs::metadata(self.local.file(KeeperFile::UsersLock));
        if inode(at_path) != inode(self.users_lock.metadata()) {
            // The JVMs are then killed. Stopping in good order, Kafka would make its old folders
            // again.
            return Some(Ending::DataRemoved);
        }
        let is_asked =
            self.stop_request.is_made() || self.local.file(KeeperFile::StopRequest).exists();
        (is_asked || self.is_unused()).then_some(Ending::Stopped)
    }

    /// Once nobody is left, this keeps the users' lock, so a newcomer waits for the next keeper.
    fn is_unused(&self) -> bool {
        if self.local.is_pinned() || self.users_lock.try_lock().is_err() {
            return false;
        }
        // The pin is set under a lease, so it has to be looked at again once the lock is ours.
        if self.local.is_pinned() {
            let _ = self.users_lock.unlock();
            return false;
        }
        true
    }

    fn obey_hold(&mut self, index: usize) -> Result<()> {
        let slot = &mut self.slots[index];
        if locks::is_held(&self.local.hold_file(slot.id)) {
            slot.end(NodeState::Held);
        } else if slot.state == NodeState::Held {
            self.start_node(index)?;
        }
        Ok(())
    }

    fn obey_orders(&mut self, index: usize) -> Result<()> {
        for order in NodeOrder::ALL {
            let slot = &mut self.slots[index];
            let path = self.local.order_file(slot.id, order);
            if !path.exists() {
                continue;
            }
            match (order, &mut slot.node) {
                (NodeOrder::Kill, _) => slot.end(NodeState::Killed),
                (NodeOrder::Freeze, Some(node)) => {
                    node.signal(Signal::Freeze);
                    slot.state = NodeState::Frozen;
                }
                (NodeOrder::Freeze, None) => {}
                (NodeOrder::Start, Some(node)) => {
                    node.signal(Signal::Wake);
                    slot.state = NodeState::Starting;
                    slot.refresh();
                }
                (NodeOrder::Start, None) => self.start_node(index)?,
            }
            // Whoever gave the order reads the state as soon as the order is gone.
            self.publish_state()?;
            fs::remove_file(&path).at(FileOp::Remove, &path)?;
        }
        Ok(())
    }

    fn start_node(&mut self, index: usize) -> Result<()> {
        let slot = &mut self.slots[index];
        slot.node = Some(Node::start(
            &self.local,
            &self.runtime,
            slot.id,
            &self.ports,
        )?);
        slot.state = NodeState::Starting;
        Ok(())
    }

    /// Writes the state file, if the state has changed.
    fn publish_state(&mut self) -> Result<()> {
        let running = Running {
            ports: self.ports.iter().map(|ports| ports.client).collect(),
            pids: self
                .slots
                .iter()
                .filter_map(|slot| slot.node.as_ref().map(Node::pid))
                .collect(),
            login_port: self.ports.first().and_then(|ports| ports.login),
            keeper_pid: std::process::id(),
            states: self.slots.iter().map(|slot| slot.state.clone()).collect(),
        };
        if self.published.as_ref() == Some(&running) {
            return Ok(());
        }
        let next = self.local.file(KeeperFile::NextState);
        let path = self.local.file(KeeperFile::State);
        fs::write(&next, serde_json::to_vec(&running).unwrap_or_default())
            .at(FileOp::Write, &next)?;
        fs::rename(&next, &path).at(FileOp::Write, &path)?;
        self.published = Some(running);
        Ok(())
    }

    fn stop_in_good_order(&mut self) {
        let mut nodes: Vec<Node> = self.slots.drain(..).filter_map(|slot| slot.node).collect();
        nodes.iter_mut().for_each(Node::ask_to_stop);
        if self.local.size == Size::Three {
            // No node is killed before all are done, since a broker may still need a controller.
            nodes.iter_mut().for_each(Node::await_closed_logs);
        } else {
            nodes.into_iter().for_each(Node::finish_stopping);
        }
    }
}
