//! A producer that sends made-up orders in the background, and reports the broker's answer to each.

use super::lossy_link::LossyLink;
use crate::{
    kafka::{
        Connection,
        produce::{Receipt, Sender},
    },
    lab::action::Feed,
    model::{
        error::{Result, machine_error},
        event::{Delivery, Event, Position, What},
        record::{Payload, TopicPartition},
    },
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

/// A feed that somebody forgot, at a prompt, ends by itself.
const MAX_RECORDS: u32 = 50_000;

pub struct RunningFeed {
    is_asked_to_stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<()>>>,
    events: Receiver<Event>,
    /// How many writes the broker has answered, as of the last `new_events`.
    pub answered: u32,
    /// The time between two records.
    pub interval: Duration,
    /// Only a feed that loses an acknowledgement has one.
    pub(super) link: Option<Arc<LossyLink>>,
}

fn interval_of(feed: &Feed) -> Duration {
    Duration::from_millis(feed.every_ms.into())
}

fn nth_id(feed: &Feed, index: usize) -> String {
    format!("{}{}", feed.name, index + 1)
}

fn nth_order(feed: &Feed, index: usize) -> Payload {
    let keys = feed.keys.len().max(1);
    let id = nth_id(feed, index);
    let sequence = index / keys + 1;
    let value = format!(r#"{{"event_id":"{id}","sequence":{sequence}}}"#);
    Payload::of_text(
        feed.keys.get(index % keys).map(String::as_str),
        Some(&value),
    )
}

pub fn delivery(topic: &str, payload: Payload, receipt: Receipt) -> Event {
    let outcome = match receipt {
        Ok((partition, offset)) => Delivery::Acknowledged(Position {
            place: TopicPartition::new(topic, partition),
            offset,
        }),
        Err(error) => Delivery::Failed(error),
    };
    Event::now(What::Delivery { payload, outcome })
}

/// With `exactly`, it sends that many, however soon it is asked to stop.
fn send_orders(
    feed: &Feed,
    sender: &Sender,
    exactly: Option<u32>,
    is_asked_to_stop: &AtomicBool,
) -> Result<()> {
    let started = Instant::now();
    let interval = interval_of(feed);
    for index in 0..exactly.or(feed.count).unwrap_or(MAX_RECORDS) {
        let should_stop = is_asked_to_stop.load(Ordering::Relaxed);
        if should_stop && exactly.is_none() {
            break;
        }
        sender.send(&nth_order(feed, index as usize).outgoing(), None)?;
        if feed.lose_ack.is_some() {
            // Records that travelled together would all be sent again.
            sender.drain()?;
        }
        if !should_stop {
            sender.poll((interval * (index + 1)).saturating_sub(started.elapsed()));
        }
    }
    sender.drain()
}

impl RunningFeed {
    /// `exactly` is how many records it sent when it was first played.
    pub fn start(connection: &Connection, feed: &Feed, exactly: Option<u32>) -> Result<Self> {
        let mut link = None;
        if let Some(number) = feed.lose_ack {
            let index = number.saturating_sub(1) as usize;
            let opened = LossyLink::open(connection, nth_id(feed, index), nth_order(feed, index))?;
            link = Some(Arc::new(opened));
        }
        let connection = link.as_ref().map_or(connection, |link| &link.connection);
        let (reports, events) = mpsc::channel();
        let described = feed.clone();
        let listener = Box::new(move |index, receipt| {
            let payload = nth_order(&described, index);
            let _ = reports.send(delivery(&described.topic, payload, receipt));
        });
        let sender = Sender::new(
            connection,
            &feed.topic,
            &feed.client_settings(),
            Some(listener),
        )?;
        let is_asked_to_stop = Arc::new(AtomicBool::new(false));
        let flag = is_asked_to_stop.clone();
        let interval = interval_of(feed);
        let feed = feed.clone();
        let thread = std::thread::spawn(move || send_orders(&feed, &sender, exactly, &flag));
        Ok(Self {
            is_asked_to_stop,
            thread: Some(thread),
            events,
            answered: 0,
            interval,
            link,
        })
    }

    pub fn ask_to_stop(&self) {
        self.is_asked_to_stop.store(true, Ordering::Relaxed);
    }

    /// Whether it has ended, with every write answered. Fails if the feed did.
    pub fn is_over(&mut self) -> Result<bool> {
        if let Some(thread) = self.thread.take_if(|thread| thread.is_finished()) {
            thread
                .join()
                .map_err(|_| machine_error!(live_feed_crashed))??;
        }
        Ok(self.thread.is_none())
    }

    pub fn new_events(&mut self) -> Vec<Event> {
        let events: Vec<_> = self.events.try_iter().collect();
        self.answered += events.len() as u32;
        events
    }
}

impl Drop for RunningFeed {
    /// It is waited for, or its last writes could land in the next topic of that name.
    fn drop(&mut self) {
        self.ask_to_stop();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
