//! Runs scenarios side by side.

use super::{
    docket::{Docket, History},
    lease::Lease,
    stage::Stage,
    topics::Topics,
};
use crate::{
    claim,
    kafka::{Cluster, Connection, PauseWatch},
    lab::exercise::{Contract, Scenario},
    model::{
        error::{Blame, Error, Result, input_error},
        event::Event,
        names::Id,
        trial::Opening,
    },
    sandbox::Room,
};
use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

/// Each may be a JVM or two.
const MAX_SIDE_BY_SIDE: usize = 8;
/// Of one scenario, if it is spoilt again and again.
const MAX_PLAYS: u8 = 3;
const LOOK_AT_THE_BROKER: Duration = Duration::from_secs(1);

/// The proxy must read what the program sends, and the contract hands over no credentials.
pub fn require_plaintext(connection: &Connection) -> Result<()> {
    match connection.settings.get("security.protocol") {
        Some(protocol) if !protocol.eq_ignore_ascii_case("plaintext") => Err(input_error!(
            judge_needs_plaintext,
            address = connection.bootstrap_server,
            protocol = protocol.to_uppercase()
        )),
        Some(_) | None => Ok(()),
    }
}

struct Session<'a> {
    docket: Docket<'a>,
    room: Option<&'a Room>,
    contract: Contract,
    lease: Lease,
    is_called_off: AtomicBool,
}

/// Hands over each history as its scenario ends, on the caller's thread. An error from `hand_over`
/// ends the other scenarios.
pub fn judge(docket: Docket<'_>, hand_over: &mut dyn FnMut(History) -> Result<()>) -> Result<()> {
    hold(docket, None, hand_over)
}

/// The same for a program that was built in `room`, and is kept in it.
pub fn judge_in(
    room: &Room,
    docket: Docket<'_>,
    hand_over: &mut dyn FnMut(History) -> Result<()>,
) -> Result<()> {
    hold(docket, Some(room), hand_over)
}

fn hold(
    docket: Docket<'_>,
    room: Option<&Room>,
    hand_over: &mut dyn FnMut(History) -> Result<()>,
) -> Result<()> {
    let Some(contract) = docket.plan.contract else {
        return Err(input_error!(judge_not_an_exercise, lab = docket.plan.id));
    };
    require_plaintext(docket.connection)?;
    let cluster = Cluster::new(docket.connection.clone())?;
    if contract != Contract::Producer {
        cluster.require_offsets_topic()?;
    }
    let session = Session {
        docket,
        room,
        contract,
        lease: Lease::take(&docket.connection.student_prefix)?,
        is_called_off: AtomicBool::new(false),
    };
    let outcome = session.play_all(hand_over);
    // What is not removed now is left to the next sweep, and costs nobody a verdict. A cluster that
    // has been waited for in vain is not waited for again.
    if !outcome.as_ref().is_err_and(|it| it.blame == Blame::Machine) {
        let _ = session.lease.give_back(&cluster);
    }
    outcome?;
    if docket.stop.load(Ordering::Relaxed) {
        return Err(Error::stopped());
    }
    Ok(())
}

impl Session<'_> {
    fn play_all(&self, hand_over: &mut dyn FnMut(History) -> Result<()>) -> Result<()> {
        let find = |id: &Id| {
            self.docket
                .plan
                .scenarios()
                .find(|(step, _)| step.id == *id)
        };
        let waiting = Mutex::new(self.docket.scenarios.iter().filter_map(find));
        let next = || waiting.lock().unwrap().next();
        let (results, heard) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.docket.scenarios.len().min(MAX_SIDE_BY_SIDE) {
                let results = results.clone();
                scope.spawn(move || {
                    while let Some((step, scenario)) = next().filter(|_| !self.is_stopped()) {
                        let _ = results.send(self.play(&step.id, scenario));
                    }
                });
            }
            drop(results);
            scope.spawn(|| {
                let cluster = Cluster::new(self.docket.connection.clone())?;
                self.lease.sweep_others(&cluster)
            });
            let outcome = self.pass_on(&heard, hand_over);
            self.is_called_off.store(true, Ordering::Relaxed);
            outcome
        })
    }

    fn pass_on(
        &self,
        results: &Receiver<Result<Option<History>>>,
        hand_over: &mut dyn FnMut(History) -> Result<()>,
    ) -> Result<()> {
        loop {
            match results.recv_timeout(LOOK_AT_THE_BROKER) {
                Ok(result) => result?.map_or(Ok(()), &mut *hand_over)?,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                // To a scenario, a dead broker looks like a program that hangs.
                Err(RecvTimeoutError::Timeout) => self.docket.connection.require_not_gone()?,
            }
        }
    }

    fn stops(&self) -> [&AtomicBool; 2] {
        [self.docket.stop, &self.is_called_off]
    }

    fn is_stopped(&self) -> bool {
        self.stops().iter().any(|stop| stop.load(Ordering::Relaxed))
    }

    /// Nothing if it was stopped. A play is repeated if it met a fault that the scenario does not
    /// have: a sleep, which sets off Kafka's timers, or a known bug of the program's client.
    fn play(&self, id: &Id, scenario: &Scenario) -> Result<Option<History>> {
        let mut name = self.lease.name_for(id);
        let mut plays = 1;
        loop {
            let (began, pauses) = (Instant::now(), PauseWatch::start());
            let played = self.play_once(id, scenario, &name);
            let is_spoilt = pauses.so_far().is_long()
                || matches!(&played, Ok(Some(it)) if claim::trial::is_spoilt_by_the_client(it));
            if !is_spoilt || plays == MAX_PLAYS || self.is_stopped() {
                return Ok(played?.map(|events| History {
                    scenario: id.clone(),
                    file: scenario.into.clone(),
                    text: events.iter().map(Event::json_line).collect(),
                    took: began.elapsed(),
                }));
            }
            plays += 1;
            name = format!("{}.{plays}", self.lease.name_for(id));
        }
    }

    fn play_once(&self, id: &Id, scenario: &Scenario, name: &str) -> Result<Option<Vec<Event>>> {
        let docket = self.docket;
        let cluster = Cluster::new(docket.connection.clone())?;
        let topics = Topics::create(&cluster, name, self.contract, scenario.partitions.get())?;
        let opening = Opening {
            exercise: docket.plan.id.to_string(),
            contract: self.contract,
            scenario: id.to_string(),
            seed: docket.seed,
            source_digest: docket.program.source.clone(),
            topic: topics.input.clone(),
            partitions: scenario.partitions.into(),
            out_topic: topics.output.clone(),
            faults: scenario.faults(),
            side_by_side: scenario.side_by_side.map(|posts| posts.get().into()),
        };
        let stage = Stage::set(docket, self.room, topics)?;
        stage.play(opening, scenario, self.stops())
    }
}
