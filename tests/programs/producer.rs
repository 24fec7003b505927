use crate::{
    design::{Design, Habit},
    outbox::Outbox,
    plumbing::{PATIENCE, Result, variable},
};
use rdkafka::error::{KafkaError, RDKafkaErrorCode};
use std::{io, time::Duration};

struct Sender<'a> {
    design: &'a Design,
    outbox: Outbox,
}

fn report(word: &str, event: &str) {
    println!("{word} {}", event.split(',').next().unwrap_or_default());
}

impl Sender<'_> {
    fn send(&self, event: &str) -> Result {
        let key = event
            .split(',')
            .nth(1)
            .filter(|_| !self.design.has(Habit::NoKey));
        self.outbox
            .send(&variable("KAFKA_TOPIC"), key, event.as_bytes())
    }

    /// Returns whether an event has now been dealt with.
    fn take_receipt(&self, limit: Duration) -> Result<bool> {
        let (event, error) = self.outbox.receipt(limit)?;
        let is_final = |error: &KafkaError| {
            error.rdkafka_error_code() == Some(RDKafkaErrorCode::InvalidRecord)
        };
        match error {
            _ if self.design.has(Habit::OkAtOnce) => {}
            None => report("OK", &event),
            Some(error) if self.design.has(Habit::ResendsByHand) && !is_final(&error) => {
                return self.send(&event).map(|()| false);
            }
            Some(_) => report("FAILED", &event),
        }
        Ok(true)
    }

    fn settle(&self, events: usize) -> Result {
        let is_hasty = self.design.has(Habit::ShortFlush);
        let limit = if is_hasty {
            Duration::from_millis(700)
        } else {
            PATIENCE
        };
        for _ in 0..events {
            loop {
                match self.take_receipt(limit) {
                    Ok(true) => break,
                    Ok(false) => {}
                    Err(_) if is_hasty => std::process::exit(0),
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }
}

pub fn run(design: &Design) -> Result {
    let settings = [
        ("partitioner", "murmur2_random"),
        ("enable.idempotence", "true"),
    ];
    let outbox = Outbox::new(design, &settings)?;
    // Or on a busy machine it could exit before it has connected, which is another anomaly.
    if design.has(Habit::ShortFlush) {
        outbox.await_connection(&variable("KAFKA_TOPIC"))?;
    }
    let sender = Sender { design, outbox };

    let mut events: Box<dyn Iterator<Item = _>> = Box::new(io::stdin().lines());
    if design.has(Habit::ReadsAllFirst) {
        events = Box::new(Vec::from_iter(events).into_iter());
    }
    let mut unsettled = 0;
    for event in events {
        let event = event?;
        sender.send(&event)?;
        if design.has(Habit::OkAtOnce) {
            report("OK", &event);
        }
        if design.has(Habit::OneByOne) {
            sender.settle(1)?;
        } else {
            unsettled += 1;
        }
    }
    sender.settle(unsettled)
}
