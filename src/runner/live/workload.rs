//! How long a scene's clients should need, at their pace, for what is waited for.

use super::{clients::LiveClients, member_process::MemberProcess, timers::Timer};
use crate::{
    lab::action::Wait,
    model::{
        member::CommitPolicy,
        names::{GroupName, Id},
    },
};
use std::time::Duration;

fn times(length: Duration, count: usize) -> Duration {
    length.saturating_mul(count.try_into().unwrap_or(u32::MAX))
}

fn time_to_process(process: &MemberProcess, count: usize) -> Duration {
    times(Duration::from_millis(process.spec.work_ms), count)
}

/// For the slowest member to process and commit one more batch.
fn time_to_commit(clients: &LiveClients, group: &GroupName) -> Duration {
    let mut longest = Duration::ZERO;
    for process in clients.members.values() {
        if process.spec.group != *group {
            continue;
        }
        let mut time = time_to_process(process, process.spec.batch);
        if process.spec.commit == CommitPolicy::Auto {
            time = time.saturating_add(Timer::AUTO_COMMIT.of(&process.spec));
        }
        longest = longest.max(time);
    }
    longest
}

/// What the clients have yet to do before the condition is met.
pub fn of(clients: &LiveClients, wait: &Wait) -> Duration {
    let of_member = |member: &Id, time: &dyn Fn(&MemberProcess) -> Duration| {
        clients.members.get(member).map_or(Duration::ZERO, time)
    };
    match wait {
        Wait::Processed { member, count } => of_member(member, &|process| {
            time_to_process(process, count.saturating_sub(process.tally.processed))
        }),
        Wait::FailedCommits { member, count } => of_member(member, &|process| {
            times(time_to_process(process, process.spec.batch), *count)
        }),
        Wait::Lag { group, .. } | Wait::CaughtUp { group } => time_to_commit(clients, group),
        Wait::Writes { feed, count } => {
            let interval = clients.feeds.get(feed).map(|feed| feed.interval);
            times(interval.unwrap_or_default(), *count)
        }
        Wait::Aged { ms, .. } => Duration::from_millis((*ms).into()),
        Wait::Stable { .. }
        | Wait::State { .. }
        | Wait::Error { .. }
        | Wait::Records { .. }
        | Wait::InSync { .. }
        | Wait::Failover { .. }
        | Wait::NoLeader { .. } => Duration::ZERO,
    }
}
