//! The lab and the broker's start, beside Apache's classes launched with the flags of
//! `kafka-run-class.sh`.

use crate::{
    Goal, first_release, medians, row,
    support::{Running, Sandbox, printed_commands, runtime},
    timed,
};
use std::{net::TcpListener, process::Stdio, time::Instant};

const STOCK_FLAGS: &str = "-server -XX:+UseG1GC -XX:MaxGCPauseMillis=20 \
    -XX:InitiatingHeapOccupancyPercent=35 \
    -XX:+ExplicitGCInvokesConcurrent -XX:MaxInlineLevel=15 -Djava.awt.headless=true \
    -Dcom.sun.management.jmxremote=true -Dcom.sun.management.jmxremote.authenticate=false";

/// A shell function `apache HEAP LEVEL CLASS ARGUMENT...`, which becomes the JVM.
fn launcher(sandbox: &Sandbox) -> String {
    for (level, target) in [("WARN", "SYSTEM_ERR"), ("INFO", "SYSTEM_OUT")] {
        let logging = format!(
            "appender.o.type=Console\nappender.o.name=o\nappender.o.target={target}\n\
             rootLogger.level={level}\nrootLogger.appenderRef.o.ref=o\n"
        );
        sandbox.write(&format!("{level}.properties"), logging);
    }
    let (java, libs) = runtime();
    indoc::formatdoc! {r#"
        apache() {{
            heap=$1 level=$2; shift 2
            exec '{}' $heap {STOCK_FLAGS} \
                -Dlog4j2.configurationFile=$level.properties -cp '{}/*' "$@"
        }}
    "#, java.display(), libs.display()}
}

pub fn lab() {
    let sandbox = Sandbox::new();
    first_release::lay_out_labs(&sandbox);
    sandbox.ok("broker up");
    let played = sandbox.ok("run keyed-orders --auto").out;
    let commands = printed_commands(&played)[1..]
        .iter()
        .map(|command| format!("({command})\n"))
        .collect::<String>();
    let stock = launcher(&sandbox)
        + &commands
            .replace("orders-keyed", "orders-stock")
            .replace("> output/", "> ")
            .replace(
                "kafka-topics.sh",
                "apache -Xmx256M WARN org.apache.kafka.tools.TopicCommand",
            )
            .replace(
                "kafka-console-producer.sh",
                "apache -Xmx512M WARN org.apache.kafka.tools.ConsoleProducer",
            )
            .replace(
                "kafka-console-consumer.sh",
                "apache -Xmx512M WARN org.apache.kafka.tools.consumer.ConsoleConsumer",
            );
    let figures = medians(5, || {
        let figures = [
            timed(&sandbox, "\"$K\" run keyed-orders --auto --restart"),
            timed(&sandbox, &stock),
        ];
        assert_eq!(sandbox.read("keyed-with-shipped.txt").lines().count(), 6);
        sandbox.ok("topic delete --topic orders-stock");
        figures
    });
    row(
        "`run keyed-orders --auto --restart`",
        "its five stock commands",
        "s",
        figures,
        Goal::TimesFaster(60.0),
    );
}

pub fn tool() {
    let sandbox = Sandbox::new();
    // The archive is written when a broker first stops.
    for order in ["up", "down", "up"] {
        sandbox.ok(&format!("broker {order}"));
    }
    sandbox.ok("shell -c true");
    let address = sandbox.status()["bootstrap_server"].clone();
    let flags = format!("--bootstrap-server {address} --list");
    let ours = format!(".kafka-lab/bin/kafka-topics.sh {flags}");
    let class = "org.apache.kafka.tools.TopicCommand";
    let stock = format!("{}apache -Xmx256M WARN {class} {flags}", launcher(&sandbox));
    row(
        "`kafka-topics.sh --list` in `shell`",
        "with Apache's JVM flags",
        "s",
        medians(5, || [timed(&sandbox, &ours), timed(&sandbox, &stock)]),
        Goal::TimesFaster(2.0),
    );
}

fn resident_megabytes(sandbox: &Sandbox, pids: &str) -> f64 {
    let listed = Running::start(sandbox.program("ps").args(["-o", "rss=", "-p", pids]))
        .finish()
        .out;
    listed
        .split_whitespace()
        .map(|kilobytes| kilobytes.parse::<f64>().unwrap() / 1024.0)
        .sum()
}

fn our_start() -> [f64; 2] {
    let sandbox = Sandbox::new();
    let seconds = timed(&sandbox, "\"$K\" broker up; \"$K\" topic create --topic t");
    let status = sandbox.status();
    [
        seconds,
        resident_megabytes(
            &sandbox,
            &format!("{},{}", status["pids"][0], status["keeper_pid"]),
        ),
    ]
}

fn stock_start() -> [f64; 2] {
    let sandbox = Sandbox::new();
    let [client, controller] = [(); 2]
        .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
        .map(|free| free.local_addr().unwrap());
    // What config/server.properties sets to other than Kafka's defaults.
    let settings = indoc::formatdoc! {"
        process.roles=broker,controller
        node.id=1
        controller.quorum.bootstrap.servers={controller}
        listeners=PLAINTEXT://{client},CONTROLLER://{controller}
        controller.listener.names=CONTROLLER
        log.dirs=data
        offsets.topic.replication.factor=1
        transaction.state.log.replication.factor=1
        transaction.state.log.min.isr=1
    "};
    sandbox.write("server.properties", settings);
    let script = launcher(&sandbox)
        + "(apache -Xmx256M WARN kafka.tools.StorageTool format --standalone \
         -t q1Sh-9_ISia_zwGINzRvyQ -c server.properties)\n\
           apache '-Xmx1G -Xms1G' INFO kafka.Kafka server.properties";
    let started = Instant::now();
    let mut broker = Running::start(
        sandbox
            .program("/bin/sh")
            .args(["-ec", &script])
            .env("LC_ALL", "C.UTF-8")
            .stdin(Stdio::null()),
    );
    broker.awaits("Kafka Server started");
    sandbox.ok(&format!("topic create --topic t -b {client}"));
    [
        started.elapsed().as_secs_f64(),
        resident_megabytes(&sandbox, &broker.child.id().to_string()),
    ]
}

pub fn broker() {
    let [our_time, their_time, our_memory, their_memory] = medians(5, || {
        let (ours, theirs) = (our_start(), stock_start());
        [ours[0], theirs[0], ours[1], theirs[1]]
    });
    row(
        "`broker up`, until a topic is made",
        "Apache's format and start",
        "s",
        [our_time, their_time],
        Goal::TimesFaster(4.0),
    );
    row(
        "its resident memory, keeper included",
        "the same",
        "MB",
        [our_memory, their_memory],
        Goal::AtMost(0.37),
    );
}
