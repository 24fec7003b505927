//! Java's client can hang after an abort, through no fault of the program.

use crate::{shipped, support::Sandbox, write_program};
use indoc::indoc;
use serde_json::Value;

/// The solution's transaction, from its first line to its last.
const FIRST_LINE: &str = "producer.beginTransaction();";
const LAST_LINE: &str = "rewind(consumer, records);";

/// The order of Kafka's own example. In the scenario's first play, the timing is the unlucky one.
const OFFSETS_LAST: &str = indoc! {r#"
    producer.beginTransaction();
        var program = Thread.currentThread();
        var answered = new java.util.concurrent.Semaphore(0);
        var sendsOffsets = new java.util.concurrent.atomic.AtomicBoolean();
        for (var record : records) {
            producer.send(copyOf(record), (written, error) -> {
                answered.release();
                // The client learns of the failure only once the offsets are in its queue.
                while (error != null && TOPIC.endsWith("aborted") && !(sendsOffsets.get()
                        && program.getState() == Thread.State.TIMED_WAITING)) {
                    pause(1);
                }
            });
        }
        answered.acquireUninterruptibly();
        var group = consumer.groupMetadata();
        sendsOffsets.set(true);
        producer.sendOffsetsToTransaction(records.nextOffsets(), group);
        producer.commitTransaction();
    } catch (KafkaException error) {
        producer.abortTransaction();
        if (TOPIC.endsWith("aborted")) {
            // The next transaction lacks a partition of this one.
            consumer.pause(List.of(records.partitions().iterator().next()));
        }
"#};

#[test]
fn a_right_pipeline_is_not_blamed_for_a_java_client_that_sticks() {
    let mut source = shipped("pipeline", "java", "solution");
    let transaction = source.find(FIRST_LINE).unwrap()..source.find(LAST_LINE).unwrap();
    source.replace_range(transaction, OFFSETS_LAST);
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
