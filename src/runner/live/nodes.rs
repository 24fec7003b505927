//! Kills, freezes and restarts a scene's nodes. A lab names them by their part in a partition, so
//! it depends neither on where the replicas are nor on which node is the active controller.

use super::{actions::Live, clients::Freeze, timers};
use crate::{
    broker::{Local, NodeState},
    kafka::Cluster,
    model::{
        deadline::Deadline,
        error::{Result, input_error, machine_error},
        event::{Deed, KILLED_NODE, node_target},
        names::TopicName,
        record::NodeId,
    },
    words::message,
};
use std::time::Duration;

/// A frozen follower still receives the answer to the fetch that it has waiting. Without new
/// records, the leader gives that after `replica.fetch.wait.max.ms`, which is half of this.
const LAST_FETCH: Duration = Duration::from_secs(1);

struct Roles {
    leader: NodeId,
    followers: Vec<NodeId>,
}

impl<'r> Live<'r> {
    fn local(&self) -> Result<&'r Local> {
        let local = self.waiter.handle.local();
        local.ok_or_else(|| machine_error!(cluster_not_ours_to_kill))
    }

    /// Also notes that the topic is about to be harmed.
    fn roles(&mut self, topic: &TopicName, partition: u16) -> Result<Roles> {
        let clients = &mut self.waiter.clients;
        clients.harmed_topics.insert(topic.clone());
        let rows = clients.reachable(self.waiter.cluster).partitions(topic)?;
        let row = rows.get(usize::from(partition));
        let Some((leader, row)) = row.and_then(|row| Some((row.leader?, row))) else {
            return Err(machine_error!(live_no_leader_to_kill, partition, topic));
        };
        let mut followers = row.replicas.clone();
        followers.retain(|node| *node != leader);
        Ok(Roles { leader, followers })
    }

    fn followers(&mut self, topic: &TopicName, partition: u16) -> Result<Vec<NodeId>> {
        let followers = self.roles(topic, partition)?.followers;
        if followers.is_empty() {
            return Err(input_error!(live_no_followers, partition, topic));
        }
        Ok(followers)
    }

    fn kill_node(&mut self, node: NodeId) -> Result<()> {
        let running = self.local()?.running();
        if running.is_some_and(|it| it.states.contains(&NodeState::Starting)) {
            // Clients then turn to the node that is starting, which is no pause of the machine's.
            self.waiter.pauses.stop_probing();
        }
        let clients = &mut self.waiter.clients;
        clients.record_deed(node_target(node), Deed::Killed);
        clients.timers.set(timers::NODE_IS_MISSED);
        clients.killed_nodes.push(self.waiter.handle.kill(node)?);
        Ok(())
    }

    pub fn kill_leader(&mut self, topic: &TopicName, partition: u16) -> Result<()> {
        let leader = self.roles(topic, partition)?.leader;
        self.kill_node(leader)
    }

    pub fn kill_followers(&mut self, topic: &TopicName, partition: u16) -> Result<()> {
        for node in self.followers(topic, partition)? {
            self.kill_node(node)?;
        }
        Ok(())
    }

    fn freeze_nodes(&mut self, victims: &[NodeId]) -> Result<()> {
        let local = self.local()?;
        // The silence is meant, and no reason to play the scene again.
        self.waiter.pauses.stop_probing();
        let clients = &mut self.waiter.clients;
        let mut nodes = clients.freeze.take().map_or(Vec::new(), |it| it.nodes);
        for &node in victims {
            nodes.push(local.freeze(node)?);
            clients.record_deed(node_target(node), Deed::Frozen);
        }
        clients.timers.set(timers::NODE_IS_MISSED);
        let cluster = Cluster::new(self.waiter.cluster.connection.clone())?;
        clients.freeze = Some(Freeze { nodes, cluster });
        Ok(())
    }

    pub fn freeze_leader(&mut self, topic: &TopicName, partition: u16) -> Result<()> {
        let leader = self.roles(topic, partition)?.leader;
        self.freeze_nodes(&[leader])
    }

    pub fn freeze_followers(&mut self, topic: &TopicName, partition: u16) -> Result<()> {
        let followers = self.followers(topic, partition)?;
        self.freeze_nodes(&followers)?;
        let mut answered = Deadline::after(LAST_FETCH);
        self.waiter.until(message!(wait_for_last_fetch), None, |_| {
            Ok(answered.has_passed())
        })
    }

    pub fn resume_nodes(&mut self) {
        let clients = &mut self.waiter.clients;
        for frozen in clients.freeze.take().into_iter().flat_map(|it| it.nodes) {
            clients.record_deed(node_target(frozen.node), Deed::Resumed);
        }
    }

    /// Returns once they are starting, so that another node can be killed and leave a majority.
    pub fn restart_nodes(&mut self) -> Result<()> {
        let local = self.local()?;
        let clients = &mut self.waiter.clients;
        clients.record_deed(KILLED_NODE, Deed::Started);
        clients.killed_nodes.clear();
        clients.timers.set(timers::NODE_REJOINS);
        self.waiter.until(message!(wait_for_restart), None, |_| {
            let is_held = |state: &NodeState| *state == NodeState::Held;
            Ok(local
                .running()
                .is_some_and(|it| !it.states.iter().any(is_held)))
        })
    }
}
