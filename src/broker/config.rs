//! A node's settings.

use super::ports::Ports;
use crate::model::{
    acl::User,
    error::{AtPath, FileOp, Result},
    record::NodeId,
};
use indoc::{formatdoc, indoc};
use serde::{Deserialize, Serialize};
use std::{fs, path::Path};

// In each node's folder.
pub const SETTINGS_FILE: &str = "server.properties";
pub const LOGGING_FILE: &str = "log4j2.properties";
pub const DATA_FOLDER: &str = "data";

/// Which of a workspace's clusters it is. Each has a folder and data of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    One,
    Three,
    /// One node with an authorizer, and a second listener on which users log in.
    Guarded,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::One, Self::Three, Self::Guarded];

    pub fn count(self) -> usize {
        if self == Self::Three { 3 } else { 1 }
    }

    pub fn nodes(self) -> impl Iterator<Item = NodeId> {
        (1..=self.count() as i32).map(NodeId)
    }
}

/// Writes a node's settings and its logging settings into its folder.
pub fn write(folder: &Path, node: NodeId, all: &[Ports]) -> Result<()> {
    fs::write(folder.join(SETTINGS_FILE), properties(node, all)).at(FileOp::WriteIn, folder)?;
    if all.iter().any(|ports| ports.login.is_some()) {
        for user in User::ALL {
            let path = folder.join(user.properties_file());
            fs::write(path, client_properties(user)).at(FileOp::WriteIn, folder)?;
        }
    }
    fs::write(folder.join(LOGGING_FILE), BROKER_LOGGING).at(FileOp::WriteIn, folder)
}

fn properties(node: NodeId, all: &[Ports]) -> String {
    let Ports {
        client,
        controller,
        login,
    } = all[node.0 as usize - 1];
    let mut for_clients = format!("PLAINTEXT://127.0.0.1:{client}");
    let mut guard = String::new();
    if let Some(login) = login {
        for_clients += &format!(",SASL_PLAINTEXT://127.0.0.1:{login}");
        guard = authorizer_properties();
    }
    let mut voters = Vec::new();
    for (ports, id) in all.iter().zip(1..) {
        voters.push(format!("{id}@127.0.0.1:{}", ports.controller));
    }
    let voters = voters.join(",");
    // Two replicas, so that groups can still be formed while one of three nodes is dead.
    let replicas = all.len().min(2);
    // A lone node that signs off starts sooner next time. Three that stop together would wait for
    // each other.
    let signs_off = all.len() == 1;
    formatdoc! {"
        # Written by kafka-lab at every start.
        process.roles=broker,controller
        node.id={node}
        controller.quorum.voters={voters}
        listeners={for_clients},CONTROLLER://127.0.0.1:{controller}
        advertised.listeners={for_clients}
        controller.listener.names=CONTROLLER
        # Relative, because Kafka splits this at commas and a workspace's path may have one.
        log.dirs={DATA_FOLDER}

        # Kafka's own topics want three replicas and fifty partitions by default.
        offsets.topic.replication.factor={replicas}
        offsets.topic.num.partitions=1
        transaction.state.log.replication.factor={replicas}
        transaction.state.log.min.isr=1
        transaction.state.log.num.partitions=1
        share.coordinator.state.topic.replication.factor={replicas}
        share.coordinator.state.topic.min.isr=1
        log.cleaner.dedupe.buffer.size=2097152

        # One student needs few threads, and has no other changes for the controller to batch.
        num.io.threads=4
        num.network.threads=2
        background.threads=4
        controller.quorum.append.linger.ms=0
        # No JMX port is open, and listing each kind of request there slows the start.
        metrics.jmx.exclude=kafka.network:type=RequestMetrics,.*

        # A dead node is noticed in seconds.
        broker.session.timeout.ms=3000
        broker.heartbeat.interval.ms=300
        controller.quorum.fetch.timeout.ms=1500
        controller.quorum.election.timeout.ms=500
        controller.quorum.election.backoff.max.ms=300
        controlled.shutdown.enable={signs_off}
        auto.leader.rebalance.enable=false

        # Retention and compaction happen while the student watches.
        log.initial.task.delay.ms=500
        log.retention.check.interval.ms=500
        log.cleaner.backoff.ms=100

        # So do rebalances. The delay keeps PreparingRebalance long enough to be seen.
        group.initial.rebalance.delay.ms=1000
        group.min.session.timeout.ms=1000
        group.consumer.heartbeat.interval.ms=500
        group.consumer.min.heartbeat.interval.ms=500
        group.consumer.session.timeout.ms=6000
        group.consumer.min.session.timeout.ms=6000

        # Share groups are as quick. A student's prefix may stand before a dead-letter topic's name.
        share.coordinator.state.topic.num.partitions=1
        group.share.assignment.interval.ms=0
        group.share.heartbeat.interval.ms=500
        group.share.min.heartbeat.interval.ms=500
        group.share.session.timeout.ms=6000
        group.share.min.session.timeout.ms=6000
        group.share.min.record.lock.duration.ms=1000
        errors.deadletterqueue.topic.name.prefix=

        # A student may come back to a group's commits after a term.
        offsets.retention.minutes=525600
        {guard}
    "}
}

const LOGIN_MODULE: &str = "org.apache.kafka.common.security.plain.PlainLoginModule";

fn authorizer_properties() -> String {
    let account = |user: User| format!("user_{}=\"{}\"", user.name(), user.password());
    let accounts = User::ALL.map(account).join(" ");
    formatdoc! {"
        # Whoever does not log in is the administrator, and so is the node itself.
        authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
        super.users=User:ANONYMOUS
        listener.security.protocol.map=\\
            PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
        sasl.enabled.mechanisms=PLAIN
        listener.name.sasl_plaintext.plain.sasl.jaas.config={LOGIN_MODULE} required {accounts};
    "}
}

/// For Apache's tools.
fn client_properties(user: User) -> String {
    let (name, password) = (user.name(), user.password());
    formatdoc! {r#"
        # Written by kafka-lab at every start.
        security.protocol=SASL_PLAINTEXT
        sasl.mechanism=PLAIN
        sasl.jaas.config={LOGIN_MODULE} required username="{name}" password="{password}";
    "#}
}

const BROKER_LOGGING: &str = indoc! {"
    appender.out.type=Console
    appender.out.name=out
    appender.out.layout.type=PatternLayout
    appender.out.layout.pattern=[%d] %p %m (%c)%n
    rootLogger.level=WARN
    rootLogger.appenderRef.out.ref=out
    logger.server.name=kafka.server.KafkaRaftServer
    logger.server.level=INFO
    logger.groups.name=org.apache.kafka.coordinator.group.GroupMetadataManager
    logger.groups.level=INFO
"};

/// As Apache's own launchers have it: warnings, on stderr.
pub const TOOL_LOGGING: &str = indoc! {"
    appender.err.type=Console
    appender.err.name=err
    appender.err.target=SYSTEM_ERR
    appender.err.layout.type=PatternLayout
    appender.err.layout.pattern=[%d] %p %m (%c)%n
    rootLogger.level=${sys:kafka.lab.log:-WARN}
    rootLogger.appenderRef.err.ref=err
"};
