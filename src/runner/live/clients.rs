//! Everything that a scene keeps alive.

use super::{
    feed::RunningFeed,
    member_process::MemberProcess,
    patience::{Activity, Patience},
    recording::Recording,
    timers::Timers,
};
use crate::{
    broker::{Frozen, Hold},
    kafka::{Cluster, produce::Sender, share::Membership},
    model::{
        cluster::{GroupState, GroupView, Member},
        deadline,
        error::{Error, Result, input_error},
        estimate::Estimate,
        event::{Deed, Event, What},
        member::MemberOrder,
        names::{GroupName, Id, TopicName},
        record::Offset,
        waits::Waits,
    },
    process::Signal,
    words::{Message, message},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

/// A member that has not left its group by then is killed.
const CLOSE_LIMIT: Duration = Duration::from_secs(3);
/// The length of the dash and the UUID with which a classic member's id ends.
const UUID_ENDING: usize = 37;

#[derive(Default)]
pub struct LiveClients {
    /// Whether the scene has done anything yet.
    pub has_begun: bool,
    /// The step that these clients are ready for.
    pub next_step: Option<usize>,
    pub recording: Option<Recording>,
    /// Set while a wait may never be met.
    pub patience: Option<Patience>,
    /// What was waited for until the patience ran out.
    pub unmet: Option<Message>,
    pub(super) timers: Timers,
    pub members: BTreeMap<Id, MemberProcess>,
    pub crews: BTreeMap<GroupName, Crew>,
    pub(super) feeds: BTreeMap<Id, RunningFeed>,
    /// How many records each feed of this step sent before it ended.
    pub(super) ended_feeds: BTreeMap<Id, u32>,
    pub(super) transactions: BTreeMap<TopicName, Transactional>,
    pub killed_nodes: Vec<Hold>,
    pub(super) freeze: Option<Freeze>,
    /// Those whose nodes the scene has killed or frozen. They may lose records, or their leader.
    pub harmed_topics: BTreeSet<TopicName>,
    /// As the broker last described them.
    pub(super) groups: BTreeMap<GroupName, GroupView>,
}

pub(super) struct Freeze {
    pub nodes: Vec<Frozen>,
    /// Connected after the freeze. An older client would go on asking the frozen nodes.
    pub cluster: Cluster,
}

/// The members of a share group.
pub struct Crew {
    pub topic: TopicName,
    pub members: Vec<Membership>,
    /// The end of the topic when they last worked.
    pub worked_to: Option<Offset>,
}

pub struct Transactional {
    pub sender: Sender,
    pub has_open_transaction: bool,
}

impl LiveClients {
    /// Ends every client, and lets the killed nodes start again.
    pub fn close(&mut self, waits: &Waits) {
        let _waiting = (!self.members.is_empty())
            .then(|| waits.begin(message!(live_wait_closing), Estimate::BRIEF));
        let patience = self.patience;
        *self = Self::default();
        self.patience = patience;
    }

    /// `usual`, unless nodes are frozen.
    pub(super) fn reachable<'c>(&'c self, usual: &'c Cluster) -> &'c Cluster {
        self.freeze.as_ref().map_or(usual, |freeze| &freeze.cluster)
    }

    pub(super) fn activity(&self) -> Activity {
        let processed = self.members.values().map(|member| member.tally.processed);
        let answered = self.feeds.values().map(|feed| feed.answered as usize);
        Activity {
            groups: self.groups.values().cloned().collect(),
            work: processed.chain(answered).sum(),
        }
    }

    pub fn record(&mut self, events: impl IntoIterator<Item = Event>) {
        if let Some(recording) = &mut self.recording {
            recording.add(events);
        }
    }

    pub fn record_deed(&mut self, target: impl ToString, did: Deed) {
        self.record([Event::now(What::Action {
            target: target.to_string(),
            did,
        })]);
    }

    pub(super) fn member(&mut self, member: &Id) -> Result<&mut MemberProcess> {
        self.members
            .get_mut(member)
            .ok_or_else(|| input_error!(live_no_such_member, member))
    }

    /// When a static member is replaced, a classic group goes on listing the old `client.id`. The
    /// member id is new, and begins with the instance id.
    pub(super) fn process_of(&self, group: &str, listed: &Member) -> Option<&MemberProcess> {
        let instance = listed.id.get(..listed.id.len().saturating_sub(UUID_ENDING));
        let is_that_instance = |process: &&MemberProcess| {
            let own = process.spec.instance_id();
            *process.spec.group == *group && own.is_some() && own == instance
        };
        // Of two processes with one instance id, the broker has turned one away.
        let namesakes = self.members.values().filter(is_that_instance);
        let by_instance = namesakes.min_by_key(|process| process.tally.last_error.is_some());
        by_instance.or_else(|| self.members.get(listed.client_id.as_str()))
    }

    pub fn hear_clients(&mut self) {
        let mut events = Vec::new();
        for member in self.members.values_mut() {
            events.extend(member.new_events());
        }
        for feed in self.feeds.values_mut() {
            events.extend(feed.new_events());
        }
        self.record(events);
    }

    /// Asks the broker about whatever is being recorded, and about `also`. Then hears the clients.
    pub fn look(&mut self, cluster: &Cluster, also: Option<&GroupName>) -> Result<()> {
        let cluster = self.freeze.as_ref().map_or(cluster, |it| &it.cluster);
        let mut is_also_seen = false;
        if let Some(recording) = &mut self.recording {
            for group in recording.watch.groups.clone() {
                let view = cluster.describe_group(&group)?;
                // Dead here only means that nobody has made the group yet.
                if view.state != Some(GroupState::Dead) {
                    recording.saw_group(view.clone());
                }
                is_also_seen |= also == Some(&group);
                self.groups.insert(group, view);
            }
            recording.look_at_topic(cluster)?;
        }
        if let (Some(group), false) = (also, is_also_seen) {
            self.groups
                .insert(group.clone(), cluster.describe_group(group)?);
        }
        self.hear_clients();
        if let Some(recording) = &mut self.recording {
            recording.draw();
        }
        Ok(())
    }
}

impl Drop for LiveClients {
    /// Members that leave cleanly free their group at once.
    fn drop(&mut self) {
        for member in self.members.values_mut() {
            member.signal(Signal::Wake);
            member.order(MemberOrder::Close);
        }
        let have_exited =
            || Ok::<_, Error>(self.members.values_mut().all(MemberProcess::has_exited));
        let _ = deadline::wait_until(CLOSE_LIMIT, have_exited);
    }
}
