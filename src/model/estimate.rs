//! How long a wait should take, so that a slow one can be told from a stuck one.

use crate::words::{Message, message};
use std::time::Duration;

/// An estimate that is worked out from timers is rounded up to one of these, or to minutes.
const ROUND_SECONDS: [u64; 8] = [2, 3, 5, 10, 15, 20, 30, 45];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Estimate {
    /// On a laptop that is not busy.
    Under(Duration),
    /// Nobody can tell, and this is when we give up.
    AtMost(Duration),
}

impl Estimate {
    /// A few requests to a broker, or the start of a process.
    pub const BRIEF: Self = Self::seconds(3);
    /// A student's program, whose dependencies are ready.
    pub const BUILDING: Self = Self::seconds(20);
    /// All the scenarios of an exercise.
    pub const JUDGING: Self = Self::seconds(45);

    pub const fn seconds(seconds: u64) -> Self {
        Self::Under(Duration::from_secs(seconds))
    }

    pub const fn minutes(minutes: u64) -> Self {
        Self::seconds(minutes * 60)
    }

    pub fn rounded_up(time: Duration) -> Self {
        let seconds = u64::from(time.as_secs_f64().ceil() as u32);
        match ROUND_SECONDS.into_iter().find(|round| *round >= seconds) {
            Some(round) => Self::seconds(round),
            None => Self::minutes(seconds.div_ceil(60)),
        }
    }

    pub fn in_words(self) -> Message {
        match self {
            Self::Under(time) => message!(wait_usually_under, time = with_unit(time)),
            Self::AtMost(time) => message!(wait_at_most, time = with_unit(time)),
        }
    }
}

fn with_unit(time: Duration) -> Message {
    match time.as_secs() {
        seconds if seconds.is_multiple_of(60) => message!(wait_minutes, minutes = seconds / 60),
        seconds => message!(wait_seconds, seconds),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_is_round_and_never_less_than_its_timers() {
        for (millis, words) in [
            (0, "usually < 2s"),
            (3001, "usually < 5s"),
            (45_000, "usually < 45s"),
            (45_001, "usually < 1min"),
            (300_001, "usually < 6min"),
        ] {
            let estimate = Estimate::rounded_up(Duration::from_millis(millis));
            assert_eq!(estimate.in_words().to_string(), words);
        }
        let limit = Estimate::AtMost(Duration::from_secs(90));
        assert_eq!(limit.in_words().to_string(), "at most 90s");
    }
}
