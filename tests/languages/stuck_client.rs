//! Java's client can hang after an abort, through no fault of the program.

use crate::{shipped, support::Sandbox, write_program};
use indoc::indoc;
use serde_json::Value;

const BEGIN: &str = "producer.beginTransaction();";

/// Forces the unlucky timing, in the first transaction of the scenario's first play.
const BEGIN_UNLUCKILY: &str = indoc! {r#"
    producer.beginTransaction();
    if (TOPIC.endsWith("aborted") && consumer.paused().isEmpty()) {
        // The next transaction will lack a partition of this one.
        consumer.pause(List.of(records.partitions().iterator().next()));
        // Otherwise the offsets would wait for metadata before they are queued.
        producer.partitionsFor(TOPIC);
        var program = Thread.currentThread();
        var refused = new java.util.concurrent.Semaphore(0);
        producer.send(copyOf(records.iterator().next()), (written, error) -> {
            refused.release();
            // The client takes note of the failure only once the offsets are in its queue.
            var queued = "TransactionalRequestResult.await";
            while (!List.of(program.getStackTrace()).toString().contains(queued)) {
                pause(1);
            }
        });
        refused.acquireUninterruptibly();
    }
"#};

#[test]
fn a_pipeline_is_not_blamed_for_a_java_client_that_sticks() {
    let source = shipped("pipeline", "java", "solution").replace(BEGIN, BEGIN_UNLUCKILY);
    let sandbox = Sandbox::on_shared_broker();
    write_program(&sandbox, "pipeline", "java", &source);
    sandbox.ok("judge pipeline --language java --scenario aborted");

    // Once Kafka has mended the bug, the first play fails in another way, and the judge can
    // forget about it.
    let history = sandbox.read("output/pipeline-aborted.jsonl");
    let opening: Value = serde_json::from_str(history.lines().next().unwrap()).unwrap();
    let topic = opening["topic"].as_str().unwrap();
    assert!(topic.contains("-aborted."), "{topic} is of the first play");
}
