//! One incident: staged until its symptom shows, and watched after its repair until that is proved.

use super::{
    crew::{CALM_ORDERS, Crew},
    lookout, repairs,
    system::{System, Trade},
};
use crate::{
    broker::shell::Shell,
    evidence::drill_words,
    kafka::{self, Cluster},
    lab::{
        drill::{Cause, Deed, Drill},
        personal,
        plan::Plan,
    },
    model::{
        deadline::{self, Deadline},
        drill::{Closing, GivenUp, Moment, Opening, Recovery, Tally},
        error::{Error, Result, input_error, machine_error},
        estimate::Estimate,
        event::{Event, What},
        service::Role,
        waits::Waiting,
    },
    runner::{
        cluster_handle::ClusterHandle,
        command::{self, Exit},
    },
    words::message,
};
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

/// So many orders waiting or lost are a symptom.
const ALARMING: u32 = 50;
/// The page never comes sooner, so its time says little about the cause.
const SHORTEST_CALM: Duration = Duration::from_secs(5);
const SYMPTOM_LIMIT: Duration = Duration::from_secs(90);
const LOOK_LIMIT: Duration = Duration::from_secs(60);
/// A repair gets one such period after another, for as long as the backlog shrinks.
const PERIOD: Duration = Duration::from_secs(20);
const MAX_PERIODS: u32 = 10;

pub struct Staging<'a> {
    pub plan: &'a Plan,
    pub drill: &'a Drill,
    pub cause: &'a Cause,
    /// For the settings files and the logs.
    pub folder: &'a Path,
    pub handle: &'a ClusterHandle,
}

/// Who carries out a repair that the drill has written down.
#[derive(Clone, Copy)]
pub enum Hands<'a> {
    Runner,
    /// The commands that the debrief prints.
    Tools(&'a Shell),
}

/// By what has the setting, and its name.
type Kept = BTreeMap<(String, String), String>;

/// Dropping it ends its services and threads.
pub struct Incident<'a> {
    pub(super) crew: Arc<Crew>,
    handle: &'a ClusterHandle,
    cluster: &'a Cluster,
    events: Vec<Event>,
    kept: Kept,
}

impl Drop for Incident<'_> {
    fn drop(&mut self) {
        self.crew.is_over.store(true, Ordering::Relaxed);
        self.crew.system().services.clear();
    }
}

/// What tells whether a backlog shrinks.
#[derive(Clone, Copy)]
struct Standing {
    tally: Tally,
    unhandled: u32,
    failed_commits: u64,
}

impl Standing {
    /// A worker with large batches is seen to work long before it commits.
    fn has_gained_on(self, earlier: Self) -> bool {
        let is_less = |now: u32, then: u32| now <= then - then / 8;
        is_less(self.tally.waiting, earlier.tally.waiting)
            || is_less(self.unhandled, earlier.unhandled)
                && self.failed_commits == earlier.failed_commits
    }
}

impl<'a> Incident<'a> {
    /// Returns when the symptom shows.
    pub fn stage(staging: &Staging<'a>) -> Result<Self> {
        let Staging {
            plan,
            cause,
            handle,
            ..
        } = *staging;
        let local = handle.local();
        let local = local.ok_or_else(|| input_error!(drill_needs_its_own_cluster))?;
        let cluster = handle.cluster()?;
        let _waiting = handle
            .waits
            .begin(message!(drill_wait_staging), Estimate::seconds(30));
        let mut connection = cluster.connection.clone();
        connection.waits = Default::default();
        let draw = personal::draw("", plan.student.as_ref(), &plan.id, &cause.id);
        let mut incident = Self {
            crew: Arc::new(Crew {
                drill: staging.drill.with_fault_of(cause),
                cause: cause.clone(),
                folder: staging.folder.to_owned(),
                connection,
                local: local.clone(),
                system: Mutex::new(System::new(draw, cause.hot_percent)),
                is_over: AtomicBool::new(false),
            }),
            handle,
            cluster,
            events: Vec::new(),
            kept: Kept::new(),
        };
        incident.record(Moment::Opened(Opening {
            drill: plan.id.clone(),
            cause: cause.id.clone(),
            student: plan.student.clone(),
            cluster_id: cluster.id()?,
            fault_deletes: cause.deletes,
        }));
        incident.lay_fault()?;
        incident.start_services()?;
        incident.kept = incident.kept_now();
        let tally = incident.await_symptom()?;
        incident.record_broker()?;
        incident.record(Moment::Paged(tally));
        Ok(incident)
    }

    fn record(&mut self, moment: Moment) {
        self.events.push(Event::now(What::Drill(moment)));
    }

    fn record_broker(&mut self) -> Result<()> {
        for topic in &self.crew.drill.topics {
            if self.cluster.layout(topic)?.is_some() {
                let view = self.cluster.describe_topic(topic)?;
                self.events.push(Event::now(What::Topic(view)));
            }
        }
        let group = self.crew.system().group.clone();
        let view = self.cluster.survey_group(&group)?;
        self.events.push(Event::now(What::Group(view)));
        Ok(())
    }

    fn lay_fault(&self) -> Result<()> {
        let Crew { drill, cause, .. } = &*self.crew;
        let partitions = Some(drill.partitions.get());
        let replicas = Some(drill.replicas.map_or(1, |count| count.get()));
        for topic in &drill.topics {
            (self.cluster).create_topic(topic, partitions, replicas, &drill.config)?;
        }
        for service in &drill.services {
            self.crew.write_settings(&service.name, &service.settings)?;
        }
        self.carry_out(cause.fault.iter().map(|deed| &deed.value), Hands::Runner)
    }

    fn start_all(&self, is_wanted: impl Fn(Role) -> bool) -> Result<()> {
        let services = self.crew.drill.services.iter();
        let wanted: Vec<_> = services.filter(|it| is_wanted(it.role)).collect();
        for service in &wanted {
            self.crew.launch(&service.name)?;
        }
        (wanted.iter()).try_for_each(|service| self.crew.await_start(&service.name))
    }

    fn start_services(&self) -> Result<()> {
        let (crew, backlog) = (&self.crew, self.crew.cause.backlog);
        let until = |is_met: &dyn Fn(&System) -> bool| {
            deadline::wait_until(LOOK_LIMIT, || {
                self.handle.require_alive()?;
                Ok::<_, Error>(is_met(&crew.system()))
            })
        };
        let clock = crew.clone();
        thread::spawn(move || lookout::keep_time(&clock));
        self.start_all(|role| role == Role::Shop)?;
        crew.system().place(backlog);
        until(&|system| system.book.unsent().is_empty())?;
        self.start_all(Role::consumes)?;
        let (watch, cluster) = (crew.clone(), Cluster::new(crew.connection.clone())?);
        thread::spawn(move || lookout::keep_watch(&watch, cluster));
        crew.system().trade = Trade::Open;
        if crew
            .drill
            .services
            .iter()
            .any(|it| it.role == Role::Importer)
        {
            until(&|system| system.book.placed() >= backlog + CALM_ORDERS)?;
        }
        self.start_all(|role| role == Role::Importer)
    }

    fn await_symptom(&self) -> Result<Tally> {
        let mut deadline = Deadline::after(SYMPTOM_LIMIT);
        while !deadline.has_passed() {
            let tally = self.next_look()?.tally;
            if tally.waiting + tally.lost() >= ALARMING && deadline.spent() >= SHORTEST_CALM {
                return Ok(tally);
            }
        }
        let seconds = SYMPTOM_LIMIT.as_secs();
        Err(machine_error!(drill_no_symptom, seconds))
    }

    fn next_look(&self) -> Result<Standing> {
        let seen = self.crew.system().looks;
        let standing = deadline::poll(LOOK_LIMIT, || {
            thread::sleep(Duration::from_millis(50));
            self.handle.require_alive()?;
            let system = self.crew.system();
            Ok::<_, Error>((system.looks > seen).then(|| Standing {
                tally: system.tally,
                unhandled: system.book.unhandled(),
                failed_commits: system.failed_commits,
            }))
        })?;
        standing.ok_or_else(|| machine_error!(drill_broker_is_silent))
    }

    pub fn carry_out<'d>(
        &self,
        deeds: impl IntoIterator<Item = &'d Deed>,
        hands: Hands<'_>,
    ) -> Result<()> {
        for deed in deeds {
            let Hands::Tools(shell) = hands else {
                repairs::carry_out(&self.crew, self.cluster, deed)?;
                continue;
            };
            for command in self.crew.drill.commands_of_deed(deed) {
                Self::output_of(shell, &command)?;
            }
        }
        Ok(())
    }

    /// Fails if the command does.
    pub fn output_of(shell: &Shell, command: &str) -> Result<String> {
        let ran = command::run(shell, command, command::GENEROUS_LIMIT)?;
        match ran.exit {
            Exit::Success => Ok(ran.output),
            Exit::Failure | Exit::CutShort => {
                let output = ran.output;
                Err(input_error!(scripted_command_failed, command, output))
            }
        }
    }

    /// With the settings that the student found.
    pub fn drill(&self) -> &Drill {
        &self.crew.drill
    }

    /// The settings that the drill says to keep, as the topics and the running services have them.
    fn kept_now(&self) -> Kept {
        let mut kept = Kept::new();
        for setting in &self.crew.drill.keeps {
            for topic in &self.crew.drill.topics {
                let value = self.cluster.all_topic_settings(topic).remove(setting);
                kept.extend(value.map(|value| ((topic.to_string(), setting.clone()), value)));
            }
            for (name, service) in &self.crew.system().services {
                let drill = &self.crew.drill;
                if (drill.service(name)).is_some_and(|it| it.settings.contains_key(setting)) {
                    let value =
                        kafka::service::value_in_force(&service.spec.tuning.client, setting);
                    kept.extend(value.map(|value| ((name.to_string(), setting.clone()), value)));
                }
            }
        }
        kept
    }

    /// Lets orders flow until the system has recovered or plainly does not, and returns the
    /// recording. The incident goes on as if this had not been.
    pub fn hand_in(&mut self) -> Result<String> {
        let waiting = self
            .handle
            .waits
            .begin(message!(drill_wait_proving), Estimate::seconds(30));
        let staged = self.events.len();
        self.crew.system().trade = Trade::Proving;
        // The look that is under way may have begun before the repair was done.
        self.next_look()?;
        let first = self.next_look()?;
        self.record(Moment::HandedIn(first.tally));
        let orders = self.await_recovery(first, &waiting)?;
        self.record_broker()?;
        let mut given_up = Vec::new();
        for (key, is) in self.kept_now() {
            if let Some(was) = self.kept.get(&key).filter(|was| **was != is).cloned() {
                let (of, setting) = key;
                given_up.push(GivenUp {
                    of,
                    setting,
                    was,
                    is,
                });
            }
        }
        let names = self.crew.drill.services.iter().map(|it| it.name.clone());
        let stopped = names.filter(|it| !self.crew.system().is_running(it));
        let closing = Closing {
            orders,
            stopped: stopped.collect(),
            given_up,
        };
        self.record(Moment::Closed(closing));
        let recording = self.events.iter().map(Event::json_line).collect();
        self.events.truncate(staged);
        Ok(recording)
    }

    fn await_recovery(&self, first: Standing, waiting: &Waiting) -> Result<Tally> {
        let (mut period, mut periods, mut earlier) = (Deadline::after(PERIOD), 1, first);
        loop {
            let now = self.next_look()?;
            waiting.progress(drill_words::orders(now.tally));
            match (now.tally.recovery_since(first.tally), period.has_passed()) {
                (Recovery::Recovered | Recovery::StillLosing, _) => return Ok(now.tally),
                (Recovery::Unproven, _) | (Recovery::Behind, false) => {}
                (Recovery::Behind, true) if periods < MAX_PERIODS && now.has_gained_on(earlier) => {
                    (period, periods, earlier) = (Deadline::after(PERIOD), periods + 1, now);
                }
                (Recovery::Behind, true) => return Ok(now.tally),
            }
        }
    }
}
