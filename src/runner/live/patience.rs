//! When to stop waiting for something that the student's own settings may have made impossible.

use super::timers::Timer;
use crate::{
    lab::action::{Action, Start},
    model::{cluster::GroupView, deadline::Deadline, member::CommitPolicy},
};
use std::time::Duration;

/// Beyond a rebalance on a busy machine.
const MARGIN: Duration = Duration::from_secs(6);
/// For a group that is always busy, and never gets there.
const BUSY_LIMIT: Duration = Duration::from_secs(25);
/// For a new leader, or for the broker's cleaning.
const BROKER_TIMERS: Duration = Duration::from_secs(20);
/// Nobody would sit through the default poll interval of five minutes.
const LONGEST_TIMER: Duration = Duration::from_secs(50);

/// For how long nothing may happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patience(Duration);

impl Patience {
    /// Long enough for every timer that these actions set going.
    pub fn for_scene<'a>(actions: impl Iterator<Item = &'a Action> + Clone) -> Self {
        let someone_falls_silent = actions.clone().any(Action::silences_a_member);
        let mut longest = Duration::ZERO;
        for action in actions {
            if let Some(start) = action.as_start() {
                longest = longest.max(longest_timer(start, someone_falls_silent));
            }
            let waits_for_cleaning = matches!(action, Action::Wait(_)) && action.change().is_some();
            if waits_for_cleaning || matches!(action, Action::Node(_)) {
                longest = longest.max(BROKER_TIMERS);
            }
        }
        Self(longest + MARGIN)
    }

    pub(super) fn begin(self) -> Vigil {
        Vigil {
            patience: self,
            last_seen: None,
            quiet: Deadline::after(self.0),
            busy: Deadline::after(self.0 + BUSY_LIMIT),
        }
    }
}

fn longest_timer(start: &Start, someone_falls_silent: bool) -> Duration {
    let spec = start.spec();
    let mut timers = vec![Duration::from_millis(start.work_ms)];
    if someone_falls_silent {
        timers.push(Timer::SESSION.of(&spec));
    }
    if start.commit == CommitPolicy::Auto {
        timers.push(Timer::AUTO_COMMIT.of(&spec));
    }
    timers.extend(Timer::POLL_INTERVAL.if_set(&spec));
    let bearable = timers.into_iter().filter(|timer| *timer <= LONGEST_TIMER);
    bearable.max().unwrap_or_default()
}

/// What changes for as long as a scene is getting somewhere.
#[derive(PartialEq)]
pub(super) struct Activity {
    pub groups: Vec<GroupView>,
    /// Records processed and writes answered.
    pub work: usize,
}

/// One wait, under a patience.
pub(super) struct Vigil {
    patience: Patience,
    last_seen: Option<Activity>,
    quiet: Deadline,
    busy: Deadline,
}

impl Vigil {
    pub fn is_in_vain(&mut self, now: Activity) -> bool {
        if self.last_seen.as_ref() != Some(&now) {
            self.last_seen = Some(now);
            self.quiet = Deadline::after(self.patience.0);
        }
        self.quiet.has_passed() || self.busy.has_passed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_for(actions: &str) -> u64 {
        #[derive(serde::Deserialize)]
        struct Scene {
            actions: Vec<Action>,
        }
        let start = "member = 'a', group = 'g', topics = ['t']";
        let text = format!("actions = [{}]", actions.replace("START", start));
        let scene: Scene = toml::from_str(&text).unwrap();
        (Patience::for_scene(scene.actions.iter()).0 - MARGIN).as_secs()
    }

    #[test]
    fn patience_outlasts_the_timers_in_play_and_no_others() {
        for (actions, seconds) in [
            ("{ start = { START } }, { stop = 'a' }", 0),
            ("{ start = { START } }, { kill = 'a' }", 6),
            ("{ start = { START, commit = 'auto' } }", 5),
            ("{ start = { START, work_ms = 3000 } }", 3),
            (
                "{ start = { START, settings = { 'max.poll.interval.ms' = '9000' } } }",
                9,
            ),
            (
                "{ start = { START, settings = { 'max.poll.interval.ms' = '300000' } } }",
                0,
            ),
            ("{ node = 'restart' }", 20),
        ] {
            assert_eq!(seconds_for(actions), seconds, "{actions}");
        }
    }
}
