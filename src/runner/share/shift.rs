//! The members of a share group at work. They take turns, so that a lab comes out the same on any
//! machine: each free member acquires a record, and then each acknowledges what it holds.

use crate::{
    kafka::{
        Cluster,
        share::{Acquired, ShareSession},
    },
    lab::action::FailingRecord,
    model::{
        deadline::Deadline,
        error::{Result, machine_error},
        event::{Event, What},
        record::{Offset, Position, Stored, TopicPartition},
        share::{Acknowledgement, Answer, Handout, ShareEvent, Work},
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

/// Beyond the longest lock that a broker allows by default.
const STANDSTILL: Duration = Duration::from_secs(90);

/// What the members are to do.
pub struct Orders<'a> {
    pub group: &'a str,
    pub topic: &'a str,
    pub fails: &'a [FailingRecord],
    pub overruns: &'a [String],
    pub id_field: &'a str,
    pub delivery_limit: u32,
    /// The group is expected to deliver the records from here on.
    pub from: Offset,
}

struct Worker<'a> {
    session: ShareSession<'a>,
    holds: Vec<Handout>,
}

pub struct Shift<'a> {
    cluster: &'a Cluster,
    orders: Orders<'a>,
    workers: Vec<Worker<'a>>,
    /// A fetch says which offsets were acquired. Their records are looked up here.
    log: BTreeMap<Offset, Stored>,
    /// What the broker should still deliver. It only says how long a member waits for a record.
    unsettled: BTreeSet<Offset>,
    standstill: Deadline,
    pub events: Vec<Event>,
    /// How many records were rejected, or reached the delivery limit.
    pub given_up: usize,
}

impl<'a> Shift<'a> {
    pub fn new(
        cluster: &'a Cluster,
        orders: Orders<'a>,
        sessions: Vec<ShareSession<'a>>,
    ) -> Result<Self> {
        let records = cluster.read(orders.topic, Default::default(), &[])?;
        let log: BTreeMap<_, _> = records.into_iter().map(|it| (it.offset, it)).collect();
        let workers = sessions.into_iter().map(|session| Worker {
            session,
            holds: Vec::new(),
        });
        Ok(Self {
            unsettled: log.range(orders.from..).map(|(at, _)| *at).collect(),
            cluster,
            orders,
            workers: workers.collect(),
            log,
            standstill: Deadline::after(STANDSTILL),
            events: Vec::new(),
            given_up: 0,
        })
    }

    /// Until no member holds a record, and none gets another.
    pub fn work(&mut self) -> Result<()> {
        self.record(ShareEvent::Began {
            group: self.orders.group.to_owned(),
            delivery_limit: self.orders.delivery_limit,
        });
        let members = self.workers.len();
        for round in 0.. {
            let before = self.events.len();
            // Another member is first each time, as it would be by chance.
            let in_turn = (0..members).map(|place| (round + place) % members);
            for worker in in_turn.clone() {
                while self.workers[worker].holds.is_empty() && self.is_a_record_free() {
                    self.acquire(worker)?;
                }
            }
            // Once the heir has settled the record, the broker may ignore a late acknowledgement.
            let (late, punctual): (Vec<_>, Vec<_>) =
                in_turn.clone().partition(|worker| self.is_late(*worker));
            for worker in late.into_iter().chain(punctual) {
                self.acknowledge(worker)?;
            }
            if self.events.len() > before {
                continue;
            }
            for worker in in_turn {
                if self.workers[worker].holds.is_empty() {
                    self.acquire(worker)?;
                }
            }
            if self.workers.iter().all(|worker| worker.holds.is_empty()) {
                break;
            }
            self.require_movement()?;
        }
        self.record(ShareEvent::Drained);
        Ok(())
    }

    /// The records, in the order of their deliveries.
    pub fn delivered(&self) -> impl Iterator<Item = &Stored> {
        self.events.iter().filter_map(|event| match &event.what {
            What::Share(ShareEvent::Delivered(handout)) => self.log.get(&handout.at.offset),
            _ => None,
        })
    }

    /// Where the next shift of the same members begins.
    pub fn end(&self) -> Offset {
        let last = self.log.keys().next_back();
        last.map_or(self.orders.from, |offset| offset.next())
    }

    fn record(&mut self, event: ShareEvent) {
        self.events.push(Event::now(What::Share(event)));
        self.standstill = Deadline::after(STANDSTILL);
    }

    fn require_movement(&mut self) -> Result<()> {
        self.cluster.connection.require_not_gone()?;
        if !self.standstill.has_passed() {
            return Ok(());
        }
        let (group, seconds) = (self.orders.group, STANDSTILL.as_secs());
        Err(machine_error!(share_stands_still, group, seconds))
    }

    fn is_a_record_free(&self) -> bool {
        let held = self.workers.iter().flat_map(|worker| &worker.holds);
        let held: BTreeSet<_> = held.map(|handout| handout.at.offset).collect();
        !self.unsettled.is_subset(&held)
    }

    /// Whether another member has been given the record since.
    fn has_heir(&self, handout: &Handout) -> bool {
        let mut held = self.workers.iter().flat_map(|worker| &worker.holds);
        held.any(|other| other.at == handout.at && other.delivery_count > handout.delivery_count)
    }

    fn is_late(&self, worker: usize) -> bool {
        let mut held = self.workers[worker].holds.iter();
        held.any(|handout| self.has_heir(handout))
    }

    fn acquire(&mut self, worker: usize) -> Result<()> {
        self.require_movement()?;
        for Acquired {
            offset,
            delivery_count,
        } in self.workers[worker].session.acquire()?
        {
            let Worker { session, holds } = &mut self.workers[worker];
            let Some(stored) = self.log.get(&offset) else {
                session.pass_over(offset)?;
                continue;
            };
            let handout = Handout {
                member: session.member.name.clone(),
                at: Position {
                    place: TopicPartition::new(self.orders.topic, stored.partition),
                    offset,
                },
                payload: stored.payload.clone(),
                delivery_count,
            };
            holds.push(handout.clone());
            self.unsettled.insert(offset);
            self.record(ShareEvent::Delivered(handout));
        }
        Ok(())
    }

    fn acknowledge(&mut self, worker: usize) -> Result<()> {
        for handout in std::mem::take(&mut self.workers[worker].holds) {
            let id = handout.payload.id(self.orders.id_field).unwrap_or_default();
            let (offset, count) = (handout.at.offset, handout.delivery_count);
            let is_first = count == 1 && self.workers.len() > 1;
            let overruns = is_first && self.orders.overruns.contains(&id);
            if overruns && !self.has_heir(&handout) {
                self.workers[worker].holds.push(handout);
                continue;
            }
            let failure = self.orders.fails.iter().find(|failing| {
                failing.record == id && failing.times.is_none_or(|times| count <= times.get())
            });
            let (work, acknowledgement) = match failure {
                Some(failing) => (Work::Failed, failing.then),
                None => (Work::Done, Acknowledgement::Accept),
            };
            let session = &mut self.workers[worker].session;
            let answer = Answer {
                handout,
                work,
                acknowledgement,
                error: session.acknowledge(offset, acknowledgement)?,
            };
            // The lock binds every member, so a pause can make a punctual one late too.
            if let Some(error) = &answer.error
                && !(overruns && answer.was_refused())
            {
                let member = &answer.handout.member;
                return Err(machine_error!(share_unplanned_error, member, error));
            }
            if answer.is(Acknowledgement::Accept) {
                self.unsettled.remove(&offset);
            } else if answer.is(Acknowledgement::Reject) || count >= self.orders.delivery_limit {
                self.given_up += usize::from(self.unsettled.remove(&offset));
            }
            self.record(ShareEvent::Acknowledged(answer));
        }
        Ok(())
    }
}
