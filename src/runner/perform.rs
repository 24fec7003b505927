//! Does one action, by handing it to the part of the runner that knows its family.

use super::{
    access::Acls,
    disk::Disk,
    election,
    evidence::Saver,
    groups,
    journal::Journal,
    live::{Live, LiveClients, Waiter},
    mistake::{Attempt, Seen},
    outputs::Outputs,
    place::{Pass, Place, placed_actions},
    setting::{Setting, needs_broker},
    share::Sharing,
    topics::{Next, Topics},
    typed_files::TypedFiles,
};
use crate::{
    kafka::{PauseWatch, Pauses},
    lab::action::{
        Action, DiskAction, EvidenceAction, GroupAction, Node, ProducerAction, TopicAction,
    },
    model::{
        error::{Result, input_error},
        estimate::Estimate,
        names::TopicName,
    },
    words::{Message, message},
    workspace::progress::FeedKey,
};

/// What there is to tell of an action that went through.
#[derive(Default)]
pub struct Did {
    pub outcome: Option<Message>,
    /// What a command has printed for the student to read.
    pub printed: Option<String>,
}

impl From<Message> for Did {
    fn from(outcome: Message) -> Self {
        Self {
            outcome: Some(outcome),
            printed: None,
        }
    }
}

pub struct Performer<'a, 'r> {
    pub setting: Setting<'a>,
    pub journal: &'r mut Journal<'a>,
    pub clients: &'r mut LiveClients,
    pub pauses: &'r PauseWatch,
}

impl<'a> Performer<'a, '_> {
    pub fn topics(&mut self) -> Result<Topics<'a, '_>> {
        Topics::new(self.setting, self.journal)
    }

    pub fn live(&mut self) -> Result<Live<'_>> {
        let waiter = Waiter::new(self.setting.handle, self.clients, self.pauses)?;
        Ok(Live { waiter })
    }

    pub fn sharing(&mut self) -> Sharing<'a, '_> {
        Sharing {
            setting: self.setting,
            crews: &mut self.clients.crews,
        }
    }

    /// Brings the action's topics up to date, and notes its groups as ours.
    pub fn get_ready(&mut self, place: Place) -> Attempt<()> {
        let action = place.action_in(self.setting.plan);
        self.setting.workspace.require_in_place()?;
        if !needs_broker(action) {
            return Ok(());
        }
        self.heed_pauses(place)?;
        for topic in self.topics_behind(place) {
            // The scene has brought it up to date, and what it has lost since is no accident.
            let is_harmed = self.clients.harmed_topics.contains(topic);
            if !is_harmed || action.as_publish().is_some() {
                self.catch_up(topic, place)?;
            }
        }
        if let Some(share) = action.as_share() {
            groups::refuse_foreign_share_group(self.setting.handle, self.journal, share.group())?;
        }
        for group in action.groups() {
            groups::claim(self.setting.handle, self.journal, group)?;
        }
        if let Action::Access(_) = action {
            Acls::at(self.setting, place)?.catch_up()?;
        }
        if let Some(name) = action.output() {
            Outputs::of(&self.setting).expect_change(name);
        }
        if let Action::Topic(TopicAction::Create(new)) = action {
            self.topics()?.intend_to_create(&new.name)?;
        }
        Ok(())
    }

    /// A pause matters from the moment that a scene has done something, and not while the student
    /// reads.
    fn heed_pauses(&mut self, place: Place) -> Result<()> {
        let plan = self.setting.plan;
        if self.clients.has_begun {
            return self.pauses.require_less_than(Pauses::LONG);
        }
        if plan.steps[place.step].scene.is_some() && !place.action_in(plan).footprint().only_looks {
            self.pauses.forget();
            self.clients.has_begun = true;
        }
        Ok(())
    }

    /// The action's topics. A group's table names none, and shows those that the group has used.
    fn topics_behind(&self, place: Place) -> Vec<&'a TopicName> {
        let action = place.action_in(self.setting.plan);
        let mut topics = action.topics();
        if topics.is_empty() && action.output().is_some() && action.as_watch().is_none() {
            for (other_place, other) in placed_actions(self.setting.plan) {
                let shares_a_group = other
                    .groups()
                    .iter()
                    .any(|group| action.groups().contains(group));
                if other_place < place && shares_a_group {
                    topics.extend(other.topics());
                }
            }
            topics.sort();
            topics.dedup();
        }
        topics
    }

    /// Makes the topic what the plan says it is just before `place`.
    fn catch_up(&mut self, topic: &TopicName, place: Place) -> Attempt<()> {
        let mut waiting = None;
        while let Next::Apply(earlier) = self.topics()?.next_before(topic, place)? {
            let waits = &self.setting.handle.waits;
            waiting.get_or_insert_with(|| {
                waits.begin(
                    message!(topics_wait_catching_up, topic),
                    Estimate::seconds(10),
                )
            });
            if let Action::Topic(TopicAction::Create(_)) = earlier.action_in(self.setting.plan) {
                self.topics()?.intend_to_create(topic)?;
            }
            self.dispatch(earlier, Pass::Replay)?;
        }
        Ok(())
    }

    pub fn perform(&mut self, place: Place, pass: Pass) -> Attempt<Did> {
        let waits = &self.setting.handle.waits;
        waits.if_kafka_is_slow(|| {
            self.get_ready(place)?;
            self.dispatch(place, pass)
        })
    }

    fn dispatch(&mut self, place: Place, pass: Pass) -> Attempt<Did> {
        let action = place.action_in(self.setting.plan);
        match action {
            Action::Topic(action) => return Ok(self.topics()?.perform(action, place)?.into()),
            Action::Evidence(action) => return Ok(self.look(action, pass)?),
            Action::Disk(action) => return Ok(self.look_at_disk(action, pass)?),
            Action::Access(action) => match (Acls::at(self.setting, place)?, pass) {
                (acls, Pass::First) => return Ok(acls.perform(action)?.into()),
                (acls, Pass::Replay) => acls.carry_out()?,
            },
            Action::Group(action) => return Ok(self.act_on_group(action)?),
            Action::Producer(action) => return Ok(self.produce(action, place, pass)?),
            Action::Node(action) => return Ok(self.act_on_node(action)?),
            Action::Share(action) => {
                return Ok(Did {
                    outcome: self.sharing().perform(action, pass)?,
                    printed: None,
                });
            }
            Action::Judge(_) => return Err(input_error!(scenario_outside_an_exercise).into()),
            Action::Drill(_) => return Err(input_error!(drill_not_alone).into()),
            // A plan has the picked option's actions in its place.
            Action::Decide(_) => {}
            Action::Wait(wait) => {
                self.live()?.waiter.wait(wait)?;
                if let Some(change) = action.change() {
                    self.topics()?.record_applied(change.topic, place)?;
                }
            }
        }
        Ok(Did::default())
    }

    fn look(&mut self, action: &EvidenceAction, pass: Pass) -> Result<Did> {
        let saver = Saver {
            handle: self.setting.handle,
            outputs: Outputs::of(&self.setting),
        };
        match (action, pass) {
            (EvidenceAction::Capture(capture), Pass::First) => {
                let saved = saver.capture(capture)?;
                self.journal.record_origin(capture)?;
                return Ok(saved.into());
            }
            (EvidenceAction::Capture(capture), Pass::Replay) => saver.replay_capture(capture)?,
            (EvidenceAction::Observe(observe), Pass::First) => {
                return Ok(saver.observe(observe)?.into());
            }
            (EvidenceAction::Watch(watch), Pass::First) => {
                // An earlier picture would close this one as it ends.
                self.clients.recording = None;
                let Setting { handle, plan, .. } = self.setting;
                let picture = handle
                    .waits
                    .begin_picture(watch.show.picture(), &plan.id_field);
                self.live()?.watch(watch, Some(picture))?;
            }
            (EvidenceAction::Watch(watch), Pass::Replay) => self.live()?.watch(watch, None)?,
            (EvidenceAction::Observe(_), Pass::Replay) | (EvidenceAction::Show(_), _) => {}
        }
        Ok(Did::default())
    }

    fn look_at_disk(&self, action: &DiskAction, pass: Pass) -> Result<Did> {
        let disk = Disk(self.setting);
        Ok(match (action, pass) {
            (_, Pass::Replay) => Did::default(),
            (DiskAction::Dump(dump), Pass::First) => disk.dump(dump)?.into(),
            (DiskAction::List(list), Pass::First) => Did {
                printed: Some(disk.list(list)?),
                ..Did::default()
            },
        })
    }

    fn act_on_group(&mut self, action: &GroupAction) -> Result<Did> {
        let setting = self.setting;
        let mut live = self.live()?;
        match action {
            GroupAction::Start(start) => live.start(start.spec())?,
            GroupAction::Stop(client) => live.stop(client)?,
            GroupAction::Kill(member) => live.kill(member)?,
            GroupAction::Stall(member) => live.stall(member)?,
            GroupAction::Freeze(member) => live.freeze(member)?,
            GroupAction::Resume(member) => live.resume(member)?,
            GroupAction::Slow { member, work_ms } => live.set_pace(member, *work_ms)?,
            GroupAction::Commit(member) => live.commit(member)?,
            GroupAction::ResetOffsets(reset) => {
                let cluster = setting.handle.cluster()?;
                let wanted = groups::Reset::wanted(cluster, reset, &setting.plan.id_field)?;
                wanted.carry_out(cluster)?;
                return Ok(wanted.outcome().into());
            }
        }
        Ok(Did::default())
    }

    fn act_on_node(&mut self, action: &Node) -> Result<Did> {
        let setting = self.setting;
        let mut live = self.live()?;
        match action {
            Node::KillLeader { topic, partition } => live.kill_leader(topic, *partition)?,
            Node::KillFollowers { topic, partition } => live.kill_followers(topic, *partition)?,
            Node::FreezeLeader { topic, partition } => live.freeze_leader(topic, *partition)?,
            Node::FreezeFollowers { topic, partition } => {
                live.freeze_followers(topic, *partition)?
            }
            Node::Resume => live.resume_nodes(),
            Node::Restart => live.restart_nodes()?,
            Node::ElectUnclean { topic, partition } => {
                return Ok(election::hold(setting, topic, *partition)?.into());
            }
        }
        Ok(Did::default())
    }

    fn produce(&mut self, action: &ProducerAction, place: Place, pass: Pass) -> Result<Did> {
        match action {
            ProducerAction::Feed(feed) => {
                // A later check may compare the topic with the first recording, so a replay sends
                // the very same records.
                let key = FeedKey::of(&self.setting.plan.steps[place.step].id, &feed.name);
                let as_before = match pass {
                    Pass::First => None,
                    Pass::Replay => self.journal.progress().fed.get(&key).copied(),
                };
                let outcome = self.live()?.feed(feed, as_before)?;
                Ok(outcome.map(Did::from).unwrap_or_default())
            }
            ProducerAction::Transaction(transaction) => {
                Ok(self.live()?.transact(transaction)?.into())
            }
        }
    }

    /// Looks whether the learner's own command has done the action.
    pub fn inspect(&mut self, place: Place) -> Attempt<Seen> {
        let setting = self.setting;
        let cluster = setting.handle.cluster()?;
        let files = TypedFiles {
            cluster,
            outputs: Outputs::of(&setting),
        };
        match place.action_in(setting.plan) {
            Action::Topic(action) => self.topics()?.inspect(action, place),
            Action::Evidence(EvidenceAction::Capture(capture)) => {
                let seen = files.inspect_capture(capture)?;
                if let Seen::Done(_) = seen {
                    self.journal.record_origin(capture)?;
                }
                Ok(seen)
            }
            Action::Evidence(EvidenceAction::Observe(observe)) => {
                files.inspect_observation(observe)
            }
            Action::Group(GroupAction::ResetOffsets(reset)) => {
                Ok(
                    groups::Reset::wanted(cluster, reset, &setting.plan.id_field)?
                        .inspect(cluster)?,
                )
            }
            Action::Node(Node::ElectUnclean { topic, partition }) => {
                Ok(election::inspect(setting, topic, *partition)?)
            }
            Action::Disk(DiskAction::Dump(dump)) => Disk(setting).inspect(&files, dump),
            Action::Share(action) => self.sharing().inspect(action, &files),
            Action::Access(action) => Acls::at(setting, place)?.inspect(action, &files),
            // These have no command that is offered for typing.
            Action::Evidence(EvidenceAction::Show(_) | EvidenceAction::Watch(_))
            | Action::Group(
                GroupAction::Start(_)
                | GroupAction::Stop(_)
                | GroupAction::Kill(_)
                | GroupAction::Stall(_)
                | GroupAction::Freeze(_)
                | GroupAction::Resume(_)
                | GroupAction::Slow { .. }
                | GroupAction::Commit(_),
            )
            | Action::Producer(ProducerAction::Feed(_) | ProducerAction::Transaction(_))
            | Action::Node(_)
            | Action::Disk(DiskAction::List(_))
            | Action::Judge(_)
            | Action::Drill(_)
            | Action::Decide(_)
            | Action::Wait(_) => Ok(Seen::NotYet(message!(offer_cannot_be_typed))),
        }
    }
}
