//! Sends a student's status from a thread of its own. The lab only changes the status in memory, so
//! nothing on the network can hold it up.

use super::status::{LastError, State, Status, StepName, fit_to_send};
use crate::{
    kafka::{Beacon, Connection},
    model::{
        error::{Blame, Error},
        names::{Id, TopicName},
    },
    words::Message,
};
use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

/// The longest between two records, by which an idle student is told from a closed laptop.
pub const HEARTBEAT: Duration = Duration::from_secs(30);
/// The shortest between two records, after a change and after a mere key.
const AFTER_A_CHANGE: Duration = Duration::from_secs(1);
const AFTER_A_KEY: Duration = Duration::from_secs(10);
const AFTER_A_FAILURE: Duration = Duration::from_secs(15);
/// How long the last record is waited for, and only while the topic is answering.
const LAST_WORD: Duration = Duration::from_secs(2);

/// The default reports nothing.
#[derive(Clone, Default)]
pub struct Reporter(Option<Arc<Shared>>);

struct Shared {
    outbox: Mutex<Outbox>,
    changed: Condvar,
    secrets: Vec<String>,
}

struct Outbox {
    status: Status,
    active_at: Instant,
    step_began: Instant,
    /// When the last record set out, and how long after that the next is due.
    sent_at: Instant,
    gap: Duration,
    link: Link,
    has_ended: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    /// The last record was not acknowledged, or there has been none.
    Down,
    Up,
    /// It was up, and another record is under way.
    Busy,
    Closed,
}

fn seconds_since(then: Instant) -> u32 {
    then.elapsed().as_secs().try_into().unwrap_or(u32::MAX)
}

impl Reporter {
    /// Returns at once.
    pub fn start(connection: Connection, topic: TopicName, status: Status) -> Self {
        let now = Instant::now();
        let shared = Arc::new(Shared {
            outbox: Mutex::new(Outbox {
                status,
                active_at: now,
                step_began: now,
                sent_at: now,
                gap: Duration::ZERO,
                link: Link::Down,
                has_ended: false,
            }),
            changed: Condvar::new(),
            secrets: connection.secrets().cloned().collect(),
        });
        let sender = Arc::clone(&shared);
        let started =
            thread::Builder::new().spawn(move || sender.keep_sending(&connection, &topic));
        Self(started.is_ok().then_some(shared))
    }

    fn update(&self, gap: Duration, change: impl FnOnce(&mut Outbox)) {
        let Some(shared) = &self.0 else {
            return;
        };
        let mut outbox = shared.outbox();
        if !outbox.has_ended {
            change(&mut outbox);
            outbox.active_at = Instant::now();
            outbox.gap = outbox.gap.min(gap);
            shared.changed.notify_all();
        }
    }

    pub(super) fn activity(&self) {
        self.update(AFTER_A_KEY, |_| {});
    }

    pub(super) fn step(&self, id: &Id, number: usize, of: usize) {
        let [number, of] = [number, of].map(|count| count.try_into().unwrap_or(u16::MAX));
        let id = id.clone();
        let step = Some(StepName { id, number, of });
        self.update(AFTER_A_CHANGE, |outbox| {
            let status = &mut outbox.status;
            status.state = State::Working;
            if status.step != step {
                status.step = step;
                status.step_hints = 0;
                status.step_errors = 0;
                outbox.step_began = Instant::now();
            }
        });
    }

    pub fn hint(&self) {
        self.update(AFTER_A_CHANGE, |outbox| {
            outbox.status.hints += 1;
            outbox.status.step_hints += 1;
        });
    }

    pub(super) fn error(&self, error: &Message) {
        let Some(shared) = &self.0 else {
            return;
        };
        let text = fit_to_send(error, &shared.secrets);
        self.update(AFTER_A_CHANGE, |Outbox { status, .. }| {
            let step = status.step.as_ref().map(|step| step.number);
            status.state = State::Working;
            status.step_errors += 1;
            status.last_error = Some(LastError { step, text });
        });
    }

    pub(super) fn finished(&self) {
        self.update(AFTER_A_CHANGE, |it| it.status.state = State::Finished);
    }

    /// Says that the command is ending, perhaps with an error. Nothing is sent afterwards.
    pub fn end(&self, error: Option<&Error>) {
        let Some(shared) = &self.0 else {
            return;
        };
        let failure = error.filter(|error| error.blame != Blame::Stopped);
        if let Some(failure) = failure {
            self.error(&failure.what);
        }
        self.update(Duration::ZERO, |outbox| {
            outbox.has_ended = true;
            outbox.status.state = match (failure, outbox.status.state) {
                (Some(_), _) => State::Failed,
                (None, State::Finished) => State::Finished,
                (None, _) => State::Left,
            };
        });
        let is_worth_waiting = |outbox: &mut Outbox| match outbox.link {
            Link::Up => true,
            Link::Busy => outbox.sent_at.elapsed() < LAST_WORD,
            Link::Down | Link::Closed => false,
        };
        let changed = &shared.changed;
        drop(changed.wait_timeout_while(shared.outbox(), LAST_WORD, is_worth_waiting));
    }
}

impl Shared {
    fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep_sending(&self, connection: &Connection, topic: &TopicName) {
        loop {
            if let Some(beacon) = Beacon::open(connection, topic) {
                while self.send_next(&beacon) == Link::Up {}
            }
            let goes_on = |outbox: &mut Outbox| !outbox.has_ended;
            let changed = &self.changed;
            let waited = changed.wait_timeout_while(self.outbox(), AFTER_A_FAILURE, goes_on);
            let (mut outbox, _) = waited.unwrap_or_else(PoisonError::into_inner);
            if outbox.has_ended {
                return;
            }
            outbox.gap = Duration::ZERO;
        }
    }

    /// Waits until a record is due, and sends it.
    fn send_next(&self, beacon: &Beacon) -> Link {
        let mut outbox = self.outbox();
        while let Some(wait) = outbox.gap.checked_sub(outbox.sent_at.elapsed()) {
            let waited = self.changed.wait_timeout(outbox, wait);
            (outbox, _) = waited.unwrap_or_else(PoisonError::into_inner);
        }
        let mut status = outbox.status.clone();
        status.idle_seconds = seconds_since(outbox.active_at);
        status.step_seconds = seconds_since(outbox.step_began);
        let is_last = outbox.has_ended;
        outbox.sent_at = Instant::now();
        outbox.gap = HEARTBEAT;
        if outbox.link == Link::Up {
            outbox.link = Link::Busy;
        }
        drop(outbox);

        let value = serde_json::to_vec(&status).unwrap_or_default();
        let link = match beacon.send(&status.student.canonical(), &value) {
            _ if is_last => Link::Closed,
            true => Link::Up,
            false => Link::Down,
        };
        self.outbox().link = link;
        self.changed.notify_all();
        link
    }
}
