import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Copies every record to the output topic, exactly once for a read_committed reader. */
public class Main extends Plumbing {
    public static void main(String[] args) {
        try (var producer = newProducer(); var consumer = newConsumer()) {
            producer.initTransactions();
            consumer.subscribe(List.of(TOPIC));
            while (running()) {
                var records = consumer.poll(Duration.ofMillis(100));
                if (records.isEmpty()) {
                    continue;
                }
                try {
                    producer.beginTransaction();
                    // The copies and the offsets are committed together or not at all. The group's
                    // metadata lets the broker refuse a member that has lost its partitions.
                    var group = consumer.groupMetadata();
                    producer.sendOffsetsToTransaction(records.nextOffsets(), group);
                    // Either order is right, but client 4.4.0 can hang for good if a write fails
                    // while the offsets wait to be sent.
                    records.forEach(record -> producer.send(copyOf(record)));
                    producer.commitTransaction();
                } catch (KafkaException error) {
                    System.err.println(error);
                    // This throws if the producer is fenced, or cannot know how its commit ended.
                    // Exiting is then right: the next start finds out.
                    producer.abortTransaction();
                    rewind(consumer, records);
                    pause(200);
                }
            }
        }
    }

    static ProducerRecord<byte[], byte[]> copyOf(ConsumerRecord<byte[], byte[]> record) {
        return new ProducerRecord<>(
                OUT_TOPIC, null, record.key(), record.value(), record.headers());
    }

    /** An abort undoes the writes, but not the reads: the consumer is still past the batch. */
    static void rewind(KafkaConsumer<?, ?> consumer, ConsumerRecords<?, ?> records) {
        for (var partition : records.partitions()) {
            consumer.seek(partition, records.records(partition).get(0).offset());
        }
    }

    static KafkaProducer<byte[], byte[]> newProducer() {
        var config = new Properties();
        config.put("bootstrap.servers", BOOTSTRAP);
        config.put("key.serializer", ByteArraySerializer.class);
        config.put("value.serializer", ByteArraySerializer.class);
        // The same at every start, so that initTransactions() settles what a crash left open.
        // Copies that run side by side each need their own.
        config.put("transactional.id", GROUP + "-copier");
        return new KafkaProducer<>(config);
    }

    static KafkaConsumer<byte[], byte[]> newConsumer() {
        var config = new Properties();
        config.put("bootstrap.servers", BOOTSTRAP);
        config.put("group.id", GROUP);
        config.put("key.deserializer", ByteArrayDeserializer.class);
        config.put("value.deserializer", ByteArrayDeserializer.class);
        // A new group would otherwise begin at the end, and miss what is there already.
        config.put("auto.offset.reset", "earliest");
        // Offsets are committed by the transaction, and by nothing else.
        config.put("enable.auto.commit", false);
        // What was aborted upstream must not be copied.
        config.put("isolation.level", "read_committed");
        return new KafkaConsumer<>(config);
    }
}
