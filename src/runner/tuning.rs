//! The settings that shape what a step shows, and that neither its commands nor Kafka's defaults
//! would lead a student to expect.

use crate::{
    kafka::{our_setting, produce::DELIVERY_TIMEOUT_MS},
    lab::{
        action::{
            Action, Change, EvidenceAction, Focus, GroupAction, Node, ProducerAction, Start, Wait,
        },
        plan::Plan,
    },
    model::{
        names::{Id, TopicName},
        record::Settings,
        share::LOCK_DURATION,
    },
    words::{Message, message},
};
use std::collections::BTreeSet;

/// A setting's name, and the value that it has if nobody sets it.
type Stock = (&'static str, &'static str);

const RETENTION_CHECK: Stock = ("log.retention.check.interval.ms", "300000");
const CLEANER_BACKOFF: Stock = ("log.cleaner.backoff.ms", "15000");
const JOIN_DELAY: Stock = ("group.initial.rebalance.delay.ms", "3000");
const SHORTEST_SESSION: Stock = ("group.min.session.timeout.ms", "6000");
const CONSUMER_PROTOCOL: [Stock; 2] = [
    ("group.consumer.heartbeat.interval.ms", "5000"),
    ("group.consumer.session.timeout.ms", "45000"),
];
const FAILOVER: [Stock; 3] = [
    ("broker.session.timeout.ms", "9000"),
    ("broker.heartbeat.interval.ms", "2000"),
    ("controller.quorum.fetch.timeout.ms", "2000"),
];
const SHORTEST_LOCK: Stock = ("group.share.min.record.lock.duration.ms", "15000");
const LEADERS_MOVE_BACK: Stock = ("auto.leader.rebalance.enable", "true");

const HEARTBEAT: Stock = ("heartbeat.interval.ms", "3000");
const SESSION: Stock = ("session.timeout.ms", "45000");
const DELIVERY_TIMEOUT: Stock = ("delivery.timeout.ms", "300000");
const RETRY_PAUSES: [Stock; 2] = [
    ("retry.backoff.ms", "100"),
    ("retry.backoff.max.ms", "1000"),
];

#[derive(Clone, PartialEq)]
pub struct Tuned {
    pub owner: Message,
    pub name: &'static str,
    pub value: String,
    pub default: &'static str,
}

fn tuned(owner: Message, (name, default): Stock, value: Option<&str>) -> Option<Tuned> {
    let value = value.filter(|value| *value != default)?.to_owned();
    Some(Tuned {
        owner,
        name,
        value,
        default,
    })
}

/// One step of a plan.
#[derive(Clone, Copy)]
pub struct Tuning<'a> {
    pub plan: &'a Plan,
    pub step: usize,
}

impl<'a> Tuning<'a> {
    pub fn depends_on_broker(self) -> bool {
        !self.broker_settings().is_empty()
    }

    /// `broker` is what the broker says of itself, so that this is true of anybody's cluster.
    pub fn of_broker(self, broker: &Settings) -> Vec<Tuned> {
        let mut found = Vec::new();
        for stock in self.broker_settings() {
            let value = broker.get(stock.0).map(String::as_str);
            found.extend(tuned(message!(tuning_broker), stock, value));
        }
        found
    }

    pub fn of_clients(self) -> Vec<Tuned> {
        let mut found = Vec::new();
        for action in self.actions() {
            match action {
                Action::Group(GroupAction::Stop(member)) => {
                    found.extend(self.heartbeats_of_others(member));
                }
                Action::Group(GroupAction::Kill(member) | GroupAction::Freeze(member)) => {
                    found.extend(self.session_of(member));
                    found.extend(self.heartbeats_of_others(member));
                }
                Action::Node(Node::KillLeader { .. }) => found.extend(self.of_feeds()),
                _ => {}
            }
        }
        found.dedup();
        found
    }

    fn actions(self) -> &'a [Action] {
        &self.plan.steps[self.step].actions
    }

    fn earlier_starts(self) -> impl DoubleEndedIterator<Item = &'a Start> {
        let steps = self.plan.steps[..self.step].iter();
        steps.flat_map(|step| &step.actions).filter_map(as_start)
    }

    fn broker_settings(self) -> Vec<Stock> {
        let mut found = Vec::new();
        let mut is_recorded = false;
        let mut joined: Vec<_> = self.earlier_starts().map(|start| &start.group).collect();
        for action in self.actions() {
            match action {
                Action::Wait(Wait::Records { topic, .. }) => found.extend(self.cleaners(topic)),
                Action::Group(GroupAction::Start(start)) => {
                    // Only a recording shows how long the first member of a group has to wait.
                    let wait_shows = is_recorded && !joined.contains(&&start.group);
                    found.extend(settings_for_joining(start, wait_shows));
                    joined.push(&start.group);
                }
                Action::Node(
                    Node::KillLeader { .. }
                    | Node::KillFollowers { .. }
                    | Node::FreezeLeader { .. },
                ) => found.extend(FAILOVER),
                Action::Share(share) if share.settings().contains_key(LOCK_DURATION) => {
                    found.push(SHORTEST_LOCK);
                }
                Action::Node(Node::Restart) => found.push(LEADERS_MOVE_BACK),
                Action::Evidence(EvidenceAction::Watch(watch)) => {
                    is_recorded = true;
                    if let (Some(topic), Focus::Bounds) = (&watch.topic, watch.show) {
                        found.extend(self.cleaners(topic));
                    }
                }
                _ => {}
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The timers of whatever removes this topic's records.
    fn cleaners(self, topic: &TopicName) -> Vec<Stock> {
        let mut policy = "delete";
        for step in &self.plan.steps[..=self.step] {
            for change in step.actions.iter().filter_map(Action::change) {
                if let Change::Created { config, .. } | Change::Altered { config, .. } =
                    change.change
                    && let (true, Some(set)) = (change.topic == topic, config.get("cleanup.policy"))
                {
                    policy = set;
                }
            }
        }
        let timers = [("delete", RETENTION_CHECK), ("compact", CLEANER_BACKOFF)].into_iter();
        let in_use = timers.filter(|(word, _)| policy.contains(word));
        in_use.map(|(_, timer)| timer).collect()
    }

    /// Nothing for a member that starts in this step, which has all its settings printed there.
    fn started_earlier(self, member: &Id) -> Option<&'a Start> {
        let is_it = |start: &&Start| start.member == *member;
        let mut starts = self.actions().iter().filter_map(as_start);
        if starts.any(|start| is_it(&start)) {
            return None;
        }
        self.earlier_starts().rfind(is_it)
    }

    fn session_of(self, member: &Id) -> Option<Tuned> {
        let settings = self.started_earlier(member)?.spec().settings;
        let value = settings.get(SESSION.0).map(String::as_str);
        tuned(message!(client_consumer, member), SESSION, value)
    }

    /// The rest of a group hears that a member has gone at its next heartbeat.
    fn heartbeats_of_others(self, member: &Id) -> Vec<Tuned> {
        let Some(Start { group, .. }) = self.started_earlier(member) else {
            return Vec::new();
        };
        let mut values = BTreeSet::new();
        for other in self.earlier_starts() {
            if other.group == *group && other.member != *member {
                values.extend(other.spec().settings.remove(HEARTBEAT.0));
            }
        }
        let owner = || message!(tuning_members, group);
        let values = values.iter();
        values
            .filter_map(|value| tuned(owner(), HEARTBEAT, Some(value)))
            .collect()
    }

    /// How long and how often a feed tries again while its leader is dead.
    fn of_feeds(self) -> Vec<Tuned> {
        let feed = self.actions().iter().find_map(|action| match action {
            Action::Producer(ProducerAction::Feed(feed)) => Some(feed),
            _ => None,
        });
        let Some(feed) = feed else {
            return Vec::new();
        };
        let mut ours = vec![(DELIVERY_TIMEOUT, Some(DELIVERY_TIMEOUT_MS))];
        ours.extend(RETRY_PAUSES.map(|stock| (stock, our_setting(stock.0))));
        ours.retain(|((name, _), _)| !feed.settings.contains_key(*name));
        let ours = ours.into_iter();
        ours.filter_map(|(stock, value)| tuned(message!(tuning_producer), stock, value))
            .collect()
    }
}

fn as_start(action: &Action) -> Option<&Start> {
    match action {
        Action::Group(GroupAction::Start(start)) => Some(start),
        _ => None,
    }
}

fn settings_for_joining(start: &Start, wait_shows: bool) -> Vec<Stock> {
    let settings = start.spec().settings;
    // Under the consumer protocol a member has no session timeout of its own.
    let Some(session) = settings.get(SESSION.0) else {
        return CONSUMER_PROTOCOL.into();
    };
    let millis = |text: &str| text.parse::<u64>().ok();
    let mut found = Vec::new();
    if millis(session) < millis(SHORTEST_SESSION.1) {
        found.push(SHORTEST_SESSION);
    }
    if wait_shows {
        found.push(JOIN_DELAY);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lab::plan::Audience, model::record::settings, workspace::library::Library};

    /// What a step of a built-in lab's first revision prints on a broker with these settings.
    fn printed(lab: &str, step: &str, broker: &Settings) -> Vec<String> {
        let lab = Library::open(None).unwrap().lab(lab).unwrap();
        let lab = lab.at_revision(1).unwrap().unwrap();
        let plan = &Plan::new(&lab, Audience::default()).unwrap();
        let step = plan.steps.iter().position(|it| &*it.id == step).unwrap();
        let tuning = Tuning { plan, step };
        let all = tuning
            .of_broker(broker)
            .into_iter()
            .chain(tuning.of_clients());
        all.map(|it| format!("{}={}", it.name, it.value)).collect()
    }

    #[test]
    fn a_brokers_setting_is_printed_only_if_it_says_that_it_is_not_the_default() {
        let on = |broker| printed("compaction", "roll", &broker);
        let quick = settings([(CLEANER_BACKOFF.0, "2000"), (RETENTION_CHECK.0, "500")]);
        assert_eq!(on(quick), ["log.cleaner.backoff.ms=2000"]);
        assert_eq!(on(settings([CLEANER_BACKOFF])), [""; 0]);
        assert_eq!(on(Settings::new()), [""; 0]);
    }

    #[test]
    fn a_clients_timer_is_printed_again_where_it_decides_the_outcome() {
        let at = |step| printed("consumer-groups", step, &Settings::new());
        assert_eq!(at("four"), [""; 0]);
        assert_eq!(at("leave"), ["heartbeat.interval.ms=500"]);
        assert_eq!(
            at("crash"),
            ["session.timeout.ms=6000", "heartbeat.interval.ms=500"]
        );
    }
}
