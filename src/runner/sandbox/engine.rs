//! Takes orders, and gathers what the broker and the clients report. Nothing here waits.

use super::{
    chores::Chore,
    consumers::{Activity, Consumers},
    lookout::Lookout,
    names::{Names, Team},
    nodes::Nodes,
    order::{Answer, Order},
    producer::{KEYS, Producer, key_name},
    settling::Latest,
    site::Site,
};
use crate::{
    kafka::{Cluster, Connection},
    lab::action::{Focus, Watch},
    model::{error::Result, event::Event, record::NodeId, waits::Waits},
    runner::live::{LiveClients, Recording},
    words::{Message, message},
};
use std::time::{Duration, Instant};

pub const MAX_PARTITIONS: usize = 6;
const FLOW_EVERY: Duration = Duration::from_millis(250);
const CHECK_HEALTH_EVERY: Duration = Duration::from_secs(1);

pub struct Sandbox {
    pub names: Names,
    pub consumers: Consumers,
    pub latest: Latest,
    connection: Connection,
    clients: LiveClients,
    lookout: Lookout,
    producer: Producer,
    nodes: Nodes,
    growing: Chore<usize>,
    /// How many partitions the broker has agreed to.
    partitions: usize,
    /// When the flow's next record is due, if it flows.
    flow_due: Option<Instant>,
    last_key: u8,
    health_checked: Instant,
    /// How many of the recording's events `latest` has seen.
    noted: usize,
}

fn watch(names: &Names) -> Watch {
    Watch {
        groups: names.groups().map(Clone::clone).into(),
        topic: Some(names.topic.clone()),
        into: "play.jsonl".parse().expect("this is a file's name"),
        show: Focus::Replicas,
    }
}

impl Sandbox {
    pub fn open(site: &Site<'_>) -> Result<Self> {
        let names = site.names.clone();
        let cluster = site.handle.cluster()?;
        let mut connection = cluster.connection.clone();
        // The sandbox has the screen, and says by itself when the broker is silent.
        connection.waits = Waits::default();
        let mut clients = LiveClients::default();
        clients.recording = Some(Recording::new(&watch(&names), None));
        Ok(Self {
            consumers: Consumers::default(),
            latest: Latest::default(),
            clients,
            lookout: Lookout::open(&connection, &names),
            producer: Producer::start(&connection, &names.topic),
            nodes: Nodes::new(site.handle.local().cloned()),
            growing: Chore::none(),
            partitions: cluster.partitions(&names.topic)?.len(),
            flow_due: None,
            last_key: 0,
            health_checked: Instant::now(),
            noted: 0,
            connection,
            names,
        })
    }

    pub fn obey(&mut self, order: Order) -> Answer {
        let (consumers, clients) = (&mut self.consumers, &mut self.clients);
        match order {
            Order::SendKeyed => self.send_with_next_key(),
            Order::SendWithKey(number) => self.send_with_key(number),
            Order::SendUnkeyed => Ok(message!(play_sent_unkeyed, id = self.producer.send(None)?)),
            Order::Flow => Ok(self.start_or_end_flow()),
            Order::AddPartition => self.add_partition(),
            Order::AddConsumer(team) => consumers.add(team, &self.names, &self.connection, clients),
            Order::ChooseNext => consumers.choose(1),
            Order::ChoosePrevious => consumers.choose(-1),
            Order::Close => consumers.close(clients),
            Order::Kill => consumers.kill(clients),
            Order::Stall => consumers.stall(clients),
            Order::Node => self
                .nodes
                .kill_or_restart(self.latest.topic.as_ref(), clients),
        }
    }

    fn send_with_key(&mut self, number: u8) -> Answer {
        let id = self.producer.send(Some(number))?;
        Ok(message!(play_sent_keyed, id, key = key_name(number)))
    }

    fn send_with_next_key(&mut self) -> Answer {
        let number = self.last_key % KEYS + 1;
        let sent = self.send_with_key(number)?;
        self.last_key = number;
        Ok(sent)
    }

    fn start_or_end_flow(&mut self) -> Message {
        if self.flow_due.take().is_some() {
            return message!(play_flow_ended);
        }
        self.flow_due = Some(Instant::now());
        message!(
            play_flow_started,
            count = 1000 / FLOW_EVERY.as_millis() as u64
        )
    }

    /// Gives the reason if the flow has had to end.
    fn flow(&mut self) -> Option<Answer> {
        let due = self.flow_due.filter(|due| *due <= Instant::now())?;
        // After a sleep of the computer, it does not make up for the time.
        self.flow_due = Some((due + FLOW_EVERY).max(Instant::now()));
        let refusal = self.send_with_next_key().err()?;
        if self.producer.is_spent() {
            self.flow_due = None;
        }
        Some(Err(refusal))
    }

    fn add_partition(&mut self) -> Answer {
        let count = self.partitions();
        if self.growing.is_under_way() {
            return Err(message!(play_still_growing));
        }
        if count >= MAX_PARTITIONS {
            return Err(message!(play_too_many_partitions, limit = MAX_PARTITIONS));
        }
        let (connection, topic) = (self.connection.clone(), self.names.topic.clone());
        self.growing = Chore::begin(move || {
            Cluster::new(connection)?.add_partitions(&topic, count as u16 + 1)?;
            Ok(count + 1)
        });
        Ok(message!(play_growing, partition = count))
    }

    fn hear_of_growth(&mut self) -> Option<Answer> {
        Some(match self.growing.finished()? {
            Ok(count) => {
                self.partitions = count;
                self.producer.learn_partitions();
                Ok(message!(play_grown, count))
            }
            Err(error) => Err(error.in_words()),
        })
    }

    /// For many times a second. Gives the late answers to earlier orders, and any trouble. Fails
    /// only if there is nothing left to play with.
    pub fn attend(&mut self) -> Result<Vec<Answer>> {
        self.require_alive()?;
        let mut answers = Vec::new();
        answers.extend(self.flow());
        answers.extend(self.hear_of_growth());
        answers.extend(self.nodes.attend(&mut self.clients));
        answers.extend(self.consumers.reap(&mut self.clients).map(Err));
        self.clients.record(self.producer.new_events());
        self.clients.hear_clients();
        for view in self.lookout.new_views() {
            match view {
                Ok(views) => self.record_views(views),
                Err(error) => answers.push(Err(error.in_words())),
            }
        }
        self.note_news();
        Ok(answers)
    }

    fn note_news(&mut self) {
        let Some(recording) = &mut self.clients.recording else {
            return;
        };
        // This also puts the new events in order.
        recording.draw();
        for event in &recording.events()[self.noted..] {
            self.latest.note(event);
        }
        self.noted = recording.events().len();
    }

    fn require_alive(&mut self) -> Result<()> {
        if let Some(error) = self.producer.failure() {
            return Err(error);
        }
        if self.health_checked.elapsed() < CHECK_HEALTH_EVERY {
            return Ok(());
        }
        self.health_checked = Instant::now();
        self.connection.require_not_gone()
    }

    fn record_views(&mut self, views: Vec<Event>) {
        if let Some(recording) = &mut self.clients.recording {
            views.into_iter().for_each(|view| recording.saw(view));
        }
    }

    /// All so far. Those that were there at the last `attend` keep their places.
    pub fn events(&self) -> &[Event] {
        self.clients
            .recording
            .as_ref()
            .map_or(&[], Recording::events)
    }

    /// All that has happened so far, as a file.
    pub fn recording(&self) -> String {
        let recording = self.clients.recording.as_ref();
        recording.map(Recording::text).unwrap_or_default()
    }

    pub fn partitions(&self) -> usize {
        self.partitions.max(self.latest.partitions())
    }

    pub fn is_flowing(&self) -> bool {
        self.flow_due.is_some()
    }

    pub fn acknowledged(&self) -> usize {
        self.producer.acknowledged
    }

    pub fn killed_node(&self) -> Option<NodeId> {
        self.nodes.killed
    }

    /// How long a question to the broker has gone without an answer.
    pub fn silence(&self) -> Duration {
        self.lookout.silence()
    }

    /// Whether every order so far has had its whole effect. A flow never has, so it is left out.
    pub fn is_settled(&self) -> bool {
        let is_ending = |activity| matches!(activity, Activity::Closing | Activity::Killed);
        let is_busy = self.growing.is_under_way()
            || self.nodes.is_busy()
            || self.consumers.all.iter().any(|it| is_ending(it.activity))
            || self.latest.partitions() < self.partitions
            || self.producer.unanswered() > 0 && !self.is_flowing();
        !is_busy
            && self.latest.are_replicas_settled(self.nodes.killed)
            && Team::ALL.into_iter().all(|team| self.is_team_settled(team))
    }

    fn is_team_settled(&self, team: Team) -> bool {
        let Self {
            latest,
            names,
            consumers,
            clients,
            ..
        } = self;
        let is_read = consumers
            .of(team)
            .any(|it| it.activity == Activity::Polling);
        latest.is_group_settled(team, names, consumers, clients)
            && (!is_read || self.is_flowing() || latest.has_caught_up(names.group(team)))
    }

    /// Ends the consumers, and lets a killed node start again.
    pub fn close(mut self, waits: &Waits) {
        self.clients.close(waits);
    }
}
