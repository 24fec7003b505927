//! The things that a step can do, in families. Each family's file says all that a lab needs to know
//! of its actions.

mod access;
mod decide;
mod disk;
mod drill;
mod evidence;
mod family;
mod format;
mod group;
mod judge;
mod node;
mod producer;
mod share;
mod topic;
mod wait;

pub use access::{AccessAction, Resource, TryAccess};
pub use decide::Decide;
pub use disk::{DiskAction, Dump, ListFiles};
pub use evidence::{Capture, EvidenceAction, Focus, Observe, View, Watch};
pub use family::{Batch, ByHand, Change, Footprint, Name, Resolver, Shown, TopicChange};
pub use group::{GroupAction, ResetOffsets, ResetTo, Start};
pub use node::{Node, unclean_election};
pub use producer::{Ending, Feed, ProducerAction, Transaction, transactional_id};
pub use share::{FailingRecord, Share, ShareCapture, ShareDescribe, ShareWork};
pub use topic::{Alter, Client, NewTopic, Partitioner, Publish, TopicAction, assignment_text};
pub use wait::Wait;

use super::{drill::Drill, exercise::Scenario, stock::Target};
use crate::{
    model::{
        error::Result,
        names::{FileName, GroupName, Id, TopicName},
        record::Payload,
    },
    words::Trouble,
};
use family::Family;
use format::Written;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Written")]
pub enum Action {
    Topic(TopicAction),
    Evidence(EvidenceAction),
    Disk(DiskAction),
    Access(AccessAction),
    Group(GroupAction),
    Producer(ProducerAction),
    Node(Node),
    Share(Share),
    Wait(Wait),
    Judge(Scenario),
    Drill(Drill),
    Decide(Decide),
}

impl JsonSchema for Action {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Action".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Written::json_schema(generator)
    }
}

impl From<Written> for Action {
    fn from(written: Written) -> Self {
        match written {
            Written::Topic(new) => Self::Topic(TopicAction::Create(new)),
            Written::TopicAgain(new) => Self::Topic(TopicAction::CreateAgain(new)),
            Written::Alter(alter) => Self::Topic(TopicAction::Alter(alter)),
            Written::Publish(publish) => Self::Topic(TopicAction::Publish(publish)),
            Written::Show { file } => Self::Evidence(EvidenceAction::Show(file)),
            Written::Capture(capture) => Self::Evidence(EvidenceAction::Capture(capture)),
            Written::Observe(observe) => Self::Evidence(EvidenceAction::Observe(observe)),
            Written::Watch(watch) => Self::Evidence(EvidenceAction::Watch(watch)),
            Written::ListFiles(list) => Self::Disk(DiskAction::List(list)),
            Written::Dump(dump) => Self::Disk(DiskAction::Dump(dump)),
            Written::Grant(grant) => Self::Access(AccessAction::Grant(grant)),
            Written::Revoke(grant) => Self::Access(AccessAction::Revoke(grant)),
            Written::ListAcls { into } => Self::Access(AccessAction::List(into)),
            Written::TryAccess(tries) => Self::Access(AccessAction::Try(tries)),
            Written::Start(start) => Self::Group(GroupAction::Start(start)),
            Written::Stop(client) => Self::Group(GroupAction::Stop(client)),
            Written::Kill(member) => Self::Group(GroupAction::Kill(member)),
            Written::Stall(member) => Self::Group(GroupAction::Stall(member)),
            Written::Freeze(member) => Self::Group(GroupAction::Freeze(member)),
            Written::Resume(member) => Self::Group(GroupAction::Resume(member)),
            Written::Slow { member, work_ms } => Self::Group(GroupAction::Slow { member, work_ms }),
            Written::Commit(member) => Self::Group(GroupAction::Commit(member)),
            Written::ResetOffsets(reset) => Self::Group(GroupAction::ResetOffsets(reset)),
            Written::Feed(feed) => Self::Producer(ProducerAction::Feed(feed)),
            Written::Transaction(transaction) => {
                Self::Producer(ProducerAction::Transaction(transaction))
            }
            Written::Node(node) => Self::Node(node),
            Written::Share(share) => Self::Share(share),
            Written::Wait(wait) => Self::Wait(wait),
            Written::Judge(scenario) => Self::Judge(scenario),
            Written::Drill(drill) => Self::Drill(drill),
            Written::Decide(decision) => Self::Decide(Decide(decision)),
        }
    }
}

impl Action {
    fn family(&self) -> &dyn Family {
        match self {
            Self::Topic(action) => action,
            Self::Evidence(action) => action,
            Self::Disk(action) => action,
            Self::Access(action) => action,
            Self::Group(action) => action,
            Self::Producer(action) => action,
            Self::Node(action) => action,
            Self::Share(action) => action,
            Self::Wait(action) => action,
            Self::Judge(action) => action,
            Self::Drill(action) => action,
            Self::Decide(action) => action,
        }
    }

    pub fn footprint(&self) -> Footprint<'_> {
        self.family().footprint()
    }

    /// What a student would type to do it, or else the client that the lab runs.
    pub fn by_hand(&self, target: Target<'_>) -> ByHand {
        self.family().by_hand(target)
    }

    /// Keys of its table that exclude or need each other.
    pub fn flaw(&self) -> Option<Trouble> {
        self.family().flaw()
    }

    /// Gives it the names, keys and records of one student's plan.
    pub fn resolve(&mut self, resolver: &mut dyn Resolver) -> Result<()> {
        match self {
            Self::Topic(action) => action.resolve(resolver),
            Self::Evidence(action) => action.resolve(resolver),
            Self::Disk(action) => action.resolve(resolver),
            Self::Access(action) => action.resolve(resolver),
            Self::Group(action) => action.resolve(resolver),
            Self::Producer(action) => action.resolve(resolver),
            Self::Node(action) => action.resolve(resolver),
            Self::Share(action) => action.resolve(resolver),
            Self::Wait(action) => action.resolve(resolver),
            Self::Judge(action) => action.resolve(resolver),
            Self::Drill(action) => action.resolve(resolver),
            Self::Decide(action) => action.resolve(resolver),
        }
    }

    /// The file in `output/` that it writes.
    pub fn output(&self) -> Option<&FileName> {
        self.footprint().output.map(|(name, _)| name)
    }

    /// What it publishes, once the plan has filled that in.
    pub fn records(&self) -> &[Payload] {
        self.footprint().batch.map_or(&[], |batch| batch.records)
    }

    /// Every topic that it names.
    pub fn topics(&self) -> Vec<&TopicName> {
        self.footprint().names().filter_map(Name::topic).collect()
    }

    /// Every group that it names.
    pub fn groups(&self) -> Vec<&GroupName> {
        self.footprint().names().filter_map(Name::group).collect()
    }

    /// Its part in a topic's history, if it has one.
    pub fn change(&self) -> Option<TopicChange<'_>> {
        self.footprint().change
    }

    /// The topic that it changes or writes to.
    pub fn target_topic(&self) -> Option<&TopicName> {
        let footprint = self.footprint();
        footprint
            .change
            .map(|change| change.topic)
            .or(footprint.writes_freely_to)
    }

    pub fn as_capture(&self) -> Option<&Capture> {
        if let Self::Evidence(EvidenceAction::Capture(capture)) = self {
            Some(capture)
        } else {
            None
        }
    }

    /// Whether a member falls silent by it, so that the group has to wait for a timeout.
    pub fn silences_a_member(&self) -> bool {
        use GroupAction::{Freeze, Kill, Stall};
        matches!(self, Self::Group(Kill(_) | Freeze(_) | Stall(_)))
    }

    pub fn runs_the_console_producer(&self) -> bool {
        let publish = self.as_publish();
        publish.is_some_and(|publish| publish.client == Client::Java)
    }

    pub fn as_decision(&self) -> Option<&Id> {
        if let Self::Decide(Decide(decision)) = self {
            Some(decision)
        } else {
            None
        }
    }

    pub fn as_start(&self) -> Option<&Start> {
        if let Self::Group(GroupAction::Start(start)) = self {
            Some(start)
        } else {
            None
        }
    }

    pub fn as_feed(&self) -> Option<&Feed> {
        if let Self::Producer(ProducerAction::Feed(feed)) = self {
            Some(feed)
        } else {
            None
        }
    }

    pub fn as_publish(&self) -> Option<&Publish> {
        if let Self::Topic(TopicAction::Publish(publish)) = self {
            Some(publish)
        } else {
            None
        }
    }

    pub fn as_share(&self) -> Option<&Share> {
        if let Self::Share(share) = self {
            Some(share)
        } else {
            None
        }
    }

    pub fn as_drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self {
            Some(drill)
        } else {
            None
        }
    }

    pub fn as_scenario(&self) -> Option<&Scenario> {
        if let Self::Judge(scenario) = self {
            Some(scenario)
        } else {
            None
        }
    }

    pub fn as_watch(&self) -> Option<&Watch> {
        if let Self::Evidence(EvidenceAction::Watch(watch)) = self {
            Some(watch)
        } else {
            None
        }
    }
}
