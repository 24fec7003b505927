//! The timers that a scene has set going, which say how long its waits should take.

use crate::model::{estimate::Estimate, member::MemberSpec};
use std::time::{Duration, Instant};

/// For a new group's first rebalance, with Kafka's default delay of 3 s.
const REBALANCE: Duration = Duration::from_secs(4);
/// For the controllers to miss a node, perhaps after an election of their own.
pub const NODE_IS_MISSED: Duration = Duration::from_secs(6);
pub const NODE_REJOINS: Duration = Duration::from_secs(10);

/// A member's setting that says how long something takes.
#[derive(Clone, Copy)]
pub struct Timer {
    setting: &'static str,
    default_ms: u64,
}

impl Timer {
    pub const SESSION: Self = Self {
        setting: "session.timeout.ms",
        default_ms: 45_000,
    };
    pub const POLL_INTERVAL: Self = Self {
        setting: "max.poll.interval.ms",
        default_ms: 300_000,
    };
    pub const AUTO_COMMIT: Self = Self {
        setting: "auto.commit.interval.ms",
        default_ms: 5000,
    };

    pub fn if_set(self, spec: &MemberSpec) -> Option<Duration> {
        let millis = spec.settings.get(self.setting)?.parse().ok()?;
        Some(Duration::from_millis(millis))
    }

    pub fn of(self, spec: &MemberSpec) -> Duration {
        self.if_set(spec)
            .unwrap_or(Duration::from_millis(self.default_ms))
    }
}

/// When each of the timers that are running began, and its length.
#[derive(Default)]
pub struct Timers(Vec<(Instant, Duration)>);

impl Timers {
    pub fn set(&mut self, length: Duration) {
        self.0.push((Instant::now(), length));
    }

    pub fn estimate(&self, workload: Duration) -> Estimate {
        let left = |(began, length): &(Instant, Duration)| length.saturating_sub(began.elapsed());
        let longest = self.0.iter().map(left).max().unwrap_or_default();
        Estimate::rounded_up(REBALANCE.saturating_add(longest).saturating_add(workload))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_running_timer_and_the_work_add_up() {
        let mut timers = Timers::default();
        assert_eq!(timers.estimate(Duration::ZERO), Estimate::seconds(5));
        timers.set(Duration::from_secs(3000));
        timers.set(Duration::from_secs(600));
        assert_eq!(
            timers.estimate(Duration::from_secs(115)),
            Estimate::minutes(52)
        );
    }
}
