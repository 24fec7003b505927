//! Kills, freezes and starts single nodes, through the keeper that owns them.

use super::{
    local::{Local, START_LIMIT, STOP_LIMIT},
    state::{NodeOrder, NodeState, Running},
};
use crate::{
    locks,
    model::{
        deadline,
        error::{AtPath, Error, FileOp, Result, input_error, machine_error},
        estimate::Estimate,
        record::NodeId,
        waits::Waits,
    },
    words::message,
};
use std::fs::{self, File};

/// Keeps one node dead while it lives. If its owner dies, the keeper starts the node again.
pub struct Hold {
    _lock: File,
    pub node: NodeId,
}

/// Keeps one node frozen while it lives. If its owner is killed, the next run wakes the node.
pub struct Frozen {
    local: Local,
    pub node: NodeId,
}

impl Drop for Frozen {
    fn drop(&mut self) {
        // It fails only if the cluster is gone, which whoever uses that next is told.
        let _ = self.local.order(self.node, NodeOrder::Start);
    }
}

impl Local {
    /// Has the keeper stop a node with SIGSTOP.
    pub fn freeze(&self, node: NodeId) -> Result<Frozen> {
        self.order(node, NodeOrder::Freeze)?;
        let local = self.clone();
        Ok(Frozen { local, node })
    }

    fn require_running(&self) -> Result<Running> {
        self.running().ok_or_else(|| match self.ending() {
            Some(ending) => ending.error(),
            None => machine_error!(broker_keeper_killed),
        })
    }

    /// Has the keeper kill a node with SIGKILL, and returns once it is dead.
    pub fn hold(&self, node: NodeId) -> Result<Hold> {
        let not_killed = || machine_error!(broker_node_not_obeying, node);
        let lock = deadline::poll(STOP_LIMIT, || locks::try_take(&self.hold_file(node)))?;
        let hold = Hold {
            _lock: lock.ok_or_else(not_killed)?,
            node,
        };
        let is_dead = || Ok::<_, Error>(!locks::is_held(&self.log(node)));
        if deadline::wait_until(STOP_LIMIT, is_dead)? {
            Ok(hold)
        } else {
            Err(not_killed())
        }
    }

    /// Returns once the keeper has obeyed. A node that it starts may not be ready yet.
    pub fn order(&self, node: NodeId, order: NodeOrder) -> Result<()> {
        let running = self.require_running()?;
        match (running.state_of(node), order) {
            (None, _) => {
                return Err(input_error!(
                    broker_no_such_node,
                    node,
                    nodes = self.size.count()
                ));
            }
            (Some(NodeState::Held), _) => return Err(machine_error!(broker_node_is_held, node)),
            (Some(NodeState::Killed | NodeState::Died(_)), NodeOrder::Freeze) => {
                return Err(input_error!(broker_cannot_freeze_dead_node, node));
            }
            _ => {}
        }
        let path = self.order_file(node, order);
        fs::write(&path, "").at(FileOp::Write, &path)?;
        let is_obeyed = || self.require_running().map(|_| !path.exists());
        if deadline::wait_until(STOP_LIMIT, is_obeyed)? {
            Ok(())
        } else {
            Err(machine_error!(broker_node_not_obeying, node))
        }
    }

    /// Waits for every node that is starting. Without a majority none could finish, so then it does
    /// not wait.
    pub fn await_nodes(&self, waits: &Waits) -> Result<()> {
        let mut waiting = None;
        let mut starting = Vec::new();
        let have_started = || {
            let running = self.require_running()?;
            let mut is_over = true;
            for (node, state) in running.nodes() {
                // A hold that has just been let go becomes a start.
                let is_let_go = state == NodeState::Held && !locks::is_held(&self.hold_file(node));
                if is_let_go || state == NodeState::Starting && running.has_majority() {
                    waiting.get_or_insert_with(|| {
                        waits.begin(message!(broker_wait_for_node, node), Estimate::seconds(10))
                    });
                    starting.push(node);
                    is_over = false;
                } else if let NodeState::Died(death) = state
                    && starting.contains(&node)
                {
                    return Err(death.error_of_node(node));
                }
            }
            Ok(is_over)
        };
        if deadline::wait_until(START_LIMIT, have_started)? {
            Ok(())
        } else {
            Err(machine_error!(
                broker_has_not_started,
                seconds = START_LIMIT.as_secs()
            ))
        }
    }

    /// Starts or wakes every node that is down, apart from one that a lab holds. Returns those that
    /// it started.
    pub fn revive(&self, waits: &Waits) -> Result<Vec<NodeId>> {
        let mut revived = Vec::new();
        for (node, state) in self.require_running()?.nodes() {
            if !state.is_up() && state != NodeState::Held {
                self.order(node, NodeOrder::Start)?;
                revived.push(node);
            }
        }
        self.await_nodes(waits)?;
        Ok(revived)
    }
}
