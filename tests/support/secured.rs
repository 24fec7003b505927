//! A class's cluster: real Apache Kafka with its stock timers, and SASL over TLS.

use super::{Running, Sandbox, runtime};
use indoc::{formatdoc, indoc};
use std::{
    net::TcpListener,
    process::Stdio,
    sync::atomic::{AtomicU16, Ordering},
};

/// All that the student s1 is allowed.
const OWN_PREFIX: &str = "--resource-pattern-type prefixed --operation All \
    --topic s1- --group s1- --transactional-id s1-";
/// These would spoil a lab if they reached its clients.
const TUNING: &str = "acks=0\nisolation.level=read_committed\ngroup.protocol=consumer\n";
pub const PASSWORD: &str = "correct-horse-9";

const LOGGING: &str = indoc! {"
    appender.o.type=Console
    appender.o.name=o
    rootLogger.level=WARN
    rootLogger.appenderRef.o.ref=o
    logger.s.name=kafka.server.KafkaRaftServer
    logger.s.level=INFO
"};

/// The plain listener's anonymous user is the administrator.
const HOSTED: &str = indoc! {"
    authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
    super.users=User:ANONYMOUS
    auto.create.topics.enable=false
    default.replication.factor=2
    offsets.topic.replication.factor=2
    offsets.topic.num.partitions=2
    transaction.state.log.replication.factor=2
    transaction.state.log.num.partitions=2
"};

/// It ends when its input closes, so that no node can outlive the tests.
const SCRIPT: &str = indoc! {r#"
    set -e
    jvm="-Xmx384m -XX:+UseSerialGC -XX:TieredStopAtLevel=1"
    jvm="$jvm -Dlog4j2.configurationFile=log4j2.properties"
    keytool=sun.security.tools.keytool.Main
    store="-keystore broker.p12 -storepass keystore -alias broker"
    "$1" $keytool -genkeypair -keyalg EC $store -dname CN=broker -ext san=ip:127.0.0.1
    "$1" $keytool -exportcert -rfc $store -file ca.pem
    for node in node-*.properties; do
        "$1" $jvm -cp "$2/*" kafka.tools.StorageTool format -t q1Sh-9_ISia_zwGINzRvyQ \
            -c $node --add-scram "SCRAM-SHA-512=[name=class,password=$3]"
    done
    for node in node-*.properties; do
        "$1" $jvm -cp "$2/*" kafka.Kafka $node &
        nodes="$nodes $!"
    done
    read -r _ || kill -KILL $nodes
"#};

/// Below the range that the system hands out and the one that local brokers draw from.
fn free_address() -> String {
    static TRIED: AtomicU16 = AtomicU16::new(0);
    let first = 5000 + (std::process::id() % 250) as u16 * 16;
    loop {
        let address = format!(
            "127.0.0.1:{}",
            first + TRIED.fetch_add(1, Ordering::Relaxed)
        );
        if TcpListener::bind(&address).is_ok() {
            return address;
        }
    }
}

/// Where one node listens.
pub struct Listeners {
    pub sasl_ssl: String,
    pub plain: String,
    /// Answers, and advertises a port on which nothing listens.
    pub misadvertised: String,
}

impl Listeners {
    fn new() -> Self {
        Self {
            sasl_ssl: free_address(),
            plain: free_address(),
            misadvertised: free_address(),
        }
    }

    /// Node 1 is the controller too.
    fn server_properties(&self, node: usize, controller: &str) -> String {
        let Self {
            sasl_ssl,
            plain,
            misadvertised,
        } = self;
        let mut roles = String::from("broker");
        let mut listeners = format!("LOST://{misadvertised}");
        if node == 1 {
            roles += ",controller";
            listeners += &format!(",CONTROLLER://{controller}");
        }
        formatdoc! {r#"
            process.roles={roles}
            node.id={node}
            log.dirs=data-{node}
            controller.quorum.voters=1@{controller}
            controller.listener.names=CONTROLLER
            listeners=SASL_SSL://{sasl_ssl},PLAINTEXT://{plain},{listeners}
            advertised.listeners=SASL_SSL://{sasl_ssl},PLAINTEXT://{plain},LOST://127.0.0.1:{node}
            listener.security.protocol.map=\
                SASL_SSL:SASL_SSL,PLAINTEXT:PLAINTEXT,LOST:PLAINTEXT,CONTROLLER:PLAINTEXT
            sasl.enabled.mechanisms=SCRAM-SHA-512,PLAIN
            listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=\
                org.apache.kafka.common.security.scram.ScramLoginModule required;
            listener.name.sasl_ssl.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required \
                user_class="{PASSWORD}";
            ssl.keystore.type=PKCS12
            ssl.keystore.location=broker.p12
            ssl.keystore.password=keystore
            log.cleaner.dedupe.buffer.size=2097152
        "#}
    }
}

pub struct Secured {
    nodes: Running,
    pub home: Sandbox,
    /// Those of node 1.
    pub listeners: Listeners,
}

impl Secured {
    /// One node. The offsets topic keeps its stock three replicas, which that cannot give.
    pub fn misconfigured() -> Self {
        Self::start(1, "")
    }

    /// Two nodes with a default replication factor of 2. The account may do nothing at first.
    pub fn with_authorizer() -> Self {
        Self::start(2, HOSTED)
    }

    fn start(count: usize, settings: &str) -> Self {
        let home = Sandbox::new();
        let controller = free_address();
        let mut listeners = Vec::new();
        for node in 1..=count {
            let own = Listeners::new();
            let properties = own.server_properties(node, &controller) + settings;
            home.write(&format!("node-{node}.properties"), properties);
            listeners.push(own);
        }
        home.write("log4j2.properties", LOGGING);
        let (java, libs) = runtime();
        let mut shell = home.program("/bin/sh");
        shell.args(["-c", SCRIPT, "sh"]).args([java, libs]);
        shell.arg(PASSWORD).env("LC_ALL", "C.UTF-8");
        let mut cluster = Self {
            nodes: Running::start(shell.stdin(Stdio::piped())),
            home,
            listeners: listeners.remove(0),
        };
        for node in 1..=count {
            let started = format!("nodeId={node}] Kafka Server started");
            cluster.nodes.awaits(&started);
        }
        cluster
    }

    /// Gives the account what these flags of `kafka-acls.sh` name.
    pub fn allow(&self, flags: &str) {
        let address = &self.listeners.plain;
        let flags =
            format!("--bootstrap-server {address} --add --allow-principal User:class {flags}");
        apache_tool(&self.home, "AclCommand", &flags)
            .finish()
            .exits(0);
    }

    /// What an instructor would hand out for Apache's tools.
    pub fn client_properties(&self) -> String {
        formatdoc! {r#"
            security.protocol=SASL_SSL
            sasl.mechanism=SCRAM-SHA-512
            sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required \
              username="class" password="{PASSWORD}";
            ssl.truststore.type=PEM
            ssl.truststore.location=ca.pem
        "#}
    }

    pub fn student(&self, properties: &str) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("ca.pem", self.home.read("ca.pem"));
        sandbox.write("client.properties", properties);
        let address = &self.listeners.sasl_ssl;
        let course = formatdoc! {r#"
            bootstrap_server = "{address}"
            command_config = "client.properties"
        "#};
        sandbox.write("kafka-lab.toml", course);
        sandbox
    }

    /// Returns once the student s1 has made the topic s1-own.
    pub fn student_within_a_prefix(&self) -> Sandbox {
        self.allow(OWN_PREFIX);
        let student = self
            .student(&(self.client_properties() + TUNING))
            .with("KAFKA_LAB_STUDENT", "s1");
        super::until("the ACLs to reach the nodes", || {
            (student.run("topic create --topic s1-own").code == Some(0)).then_some(())
        });
        student
    }
}

impl Drop for Secured {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.nodes.child.wait();
    }
}

/// Starts a tool that the lab shell lacks, by its class in `org.apache.kafka.tools`.
pub fn apache_tool(sandbox: &Sandbox, class: &str, flags: &str) -> Running {
    let (java, libs) = runtime();
    let mut command = sandbox.program(java);
    command.args(["-XX:TieredStopAtLevel=1", "-cp"]);
    command.arg(libs.join("*"));
    command.arg(format!("org.apache.kafka.tools.{class}"));
    Running::start(command.args(flags.split_whitespace()))
}
