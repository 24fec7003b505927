//! Names what ails a group, from its measures.

use super::{
    case::Case,
    commits,
    definition::{Definition, Promise},
    finding::{Decided, Finding, Judged, Reason, not_recorded, sentences},
    flow::{Flow, Pace, Trend},
    signature::{Param, Signature},
    subject::Subject,
};
use crate::{
    evidence::measures::Measures,
    model::{
        cluster::{GroupOffset, GroupView, Member},
        event::Report,
    },
    words::{List, Message, message},
};
use std::collections::BTreeMap;

const HEALTHY: &str = "healthy";
const SLOW_CONSUMER: &str = "slow-consumer";
const HOT_KEY: &str = "hot-key";
const STUCK_MEMBER: &str = "stuck-member";
const REBALANCE_LOOP: &str = "rebalance-loop";

/// A few records are always on their way, even in a group that keeps up.
const HARMLESS_LAG: i64 = 5;

pub const CLAIMS: &[Definition] = &[Definition {
    signature: Signature {
        name: "diagnosis",
        params: &[Param::OneOf(&[
            HEALTHY,
            SLOW_CONSUMER,
            HOT_KEY,
            REBALANCE_LOOP,
            STUCK_MEMBER,
        ])],
        subject: Subject::Recording,
        wording: |words| message!(claim_diagnosis, diagnosis = words.text(0)),
    },
    denial: |words| message!(denial_diagnosis, diagnosis = words.text(0)),
    promise: Promise::Particular(|| message!(promise_diagnosis)),
    judge: diagnosis,
}];

/// In the claim's words, with its grounds.
enum Diagnosis {
    Sure(&'static str, Message),
    /// Any of these fits, and the evidence proves none.
    Open(Vec<&'static str>, Message),
}

fn only(name: &'static str, grounds: Message) -> Decided<Diagnosis> {
    Ok(Diagnosis::Sure(name, grounds))
}

/// Whether a member's commits fail to the last. Any rebalance may make a single one fail.
fn keeps_failing(case: &Case<'_>, group: &str) -> bool {
    let mut failures: BTreeMap<_, Vec<bool>> = BTreeMap::new();
    for said in case.recording().reports().filter(|it| it.group == group) {
        if let Report::Commit { error, .. } = said.report {
            failures
                .entry(said.member)
                .or_default()
                .push(error.is_some());
        }
    }
    let mut by_member = failures.values();
    by_member.any(|failed| matches!(failed[..], [true] | [.., true, true]))
}

/// Whether one partition has the lag because it gets the records: surely, perhaps, or not.
fn is_hot(flow: &Flow<'_, '_>, view: &GroupView, worst: &GroupOffset, lag: i64) -> Option<bool> {
    let others = || view.offsets.iter().filter(|row| row.place != worst.place);
    let others_keep_up = others().all(|row| row.waiting() <= Some(HARMLESS_LAG));
    let has_the_lag = worst.lag() >= Some(lag - lag / 10) || others_keep_up;
    let Some(rival) = others().map(|row| flow.arrivals(&row.place)).max() else {
        return Some(false);
    };
    let arrivals = flow.arrivals(&worst.place);
    if !has_the_lag {
        Some(false)
    } else if arrivals.max(rival) <= HARMLESS_LAG {
        None
    } else if arrivals / 2 >= rival {
        Some(true)
    } else if arrivals.saturating_sub(rival) >= rival / 2 {
        None
    } else {
        Some(false)
    }
}

/// For a group whose lag is not harmless.
fn explain_lag(case: &Case<'_>, view: &GroupView, lag: i64) -> Decided<Diagnosis> {
    let flow = Flow::of(case);
    let offsets = view.offsets_by_place();
    let lag_of = |member: &Member| {
        let rows = member
            .partitions
            .iter()
            .filter_map(|it| offsets.get(it).copied());
        rows.filter_map(GroupOffset::lag)
            .fold(0, i64::saturating_add)
    };
    let mut names = Vec::new();
    for member in view.members.iter().filter(|it| lag_of(it) > HARMLESS_LAG) {
        match flow.pace(member) {
            Pace::Stuck => {
                let (own, member) = (lag_of(member), &member.client_id);
                return only(STUCK_MEMBER, message!(found_stuck_member, lag, member, own));
            }
            Pace::Unseen => names = vec![STUCK_MEMBER],
            Pace::Moving => {}
        }
    }
    let Some(worst) = view.offsets.iter().max_by_key(|row| row.lag()) else {
        return not_recorded(message!(unseen_end_offsets));
    };
    let is_hot = is_hot(&flow, view, worst, lag);
    let trend = flow.trend(HARMLESS_LAG);
    if names.is_empty() && matches!(trend, Trend::Growing | Trend::Risen) {
        let arrivals = view.offsets.iter().map(|row| flow.arrivals(&row.place));
        let arrivals = List::and(arrivals);
        let (partition, worst) = (&worst.place, worst.lag().unwrap_or(0));
        match is_hot {
            Some(true) => {
                return only(
                    HOT_KEY,
                    message!(found_hot_key, lag, worst, partition, arrivals),
                );
            }
            Some(false) if trend == Trend::Growing => {
                return only(SLOW_CONSUMER, message!(found_slow_consumer, lag));
            }
            Some(false) | None => {}
        }
    }
    names.push(SLOW_CONSUMER);
    names.extend((is_hot != Some(false)).then_some(HOT_KEY));
    names.extend((trend == Trend::Steady).then_some(HEALTHY));
    Ok(Diagnosis::Open(names, message!(found_lag, lag)))
}

fn diagnose(case: &Case<'_>, group: &str) -> Decided<Diagnosis> {
    let count = Measures::of(case.recording(), group).rebalances;
    if count >= 2 && keeps_failing(case, group) {
        return only(REBALANCE_LOOP, message!(found_rebalance_loop, count));
    }
    let ((_, view), lag) = commits::lag_of(case)?;
    if view.members.is_empty() {
        return not_recorded(message!(unseen_member_at_work));
    }
    if lag <= HARMLESS_LAG {
        return only(HEALTHY, message!(found_healthy, lag));
    }
    explain_lag(case, view, lag)
}

fn diagnosis(case: &Case<'_>) -> Judged {
    let (entry, view) = case.group()?;
    let finding = match diagnose(case, &view.group)? {
        Diagnosis::Sure(name, grounds) => Finding::decided(name == case.word(0), grounds),
        Diagnosis::Open(names, grounds) => {
            let open = message!(found_diagnosis_open, names = List::and(&names));
            let summary = sentences([grounds, open]);
            if names.contains(&case.word(0)) {
                Finding::unknown(Reason::NotRecorded, summary, message!(advice_watch_longer))
            } else {
                Finding::refuted(summary)
            }
        }
    };
    Ok(finding.citing([case.cite_entry(entry)]))
}

#[cfg(test)]
pub fn examples() -> Vec<super::example::Example> {
    use super::{
        example::{holds, refuted, unknown},
        finding::Reason::*,
    };
    use crate::evidence::script::{Script, recording};
    // Each look has the commit and the end of two partitions, which a and b own.
    let watched = |looks: &[[i64; 4]]| {
        looks.iter().fold(recording(), |script: Script, look| {
            let view = script.owners(&[("a", &[0]), ("b", &[1])]);
            let view = view.in_partition(0).with_offsets(look[0], look[1]);
            view.in_partition(1).with_offsets(look[2], look[3])
        })
    };
    let growing = |last| watched(&[[0; 4], last]);
    let stalled = || watched(&[0, 10, 20, 30, 40].map(|end| [0, end, end, end]));
    let saw_tooth = || watched(&[[0, 30, 0, 30], [35, 36, 35, 36], [35, 60, 35, 60]]);
    let rebalanced = |script: Script| {
        let failed = script
            .owners(&[])
            .commit_with_error("a", 1, "UnknownMemberId");
        failed.owners(&[("a", &[0, 1])]).with_offsets(1, 1)
    };
    let uncommitted = recording().owners(&[("a", &[0])]).with_offsets(None, 9);
    vec![
        holds("diagnosis healthy", growing([8, 10, 7, 10])),
        holds("diagnosis slow-consumer", growing([5, 20, 5, 20])),
        holds("diagnosis hot-key", growing([10, 90, 10, 10])),
        holds(
            "diagnosis hot-key",
            watched(&[[0; 4], [1, 2, 0, 0], [1, 21, 0, 0]]),
        ),
        holds("diagnosis stuck-member", stalled()),
        holds("diagnosis rebalance-loop", rebalanced(watched(&[[0; 4]]))),
        holds(
            "diagnosis healthy",
            rebalanced(watched(&[[0; 4]])).commit("a", 1),
        ),
        refuted("diagnosis hot-key", stalled()),
        refuted("diagnosis hot-key", growing([3, 40, 39, 40])),
        refuted("diagnosis healthy", watched(&[[0, 90, 0, 0]])),
        unknown("diagnosis hot-key", NotRecorded, watched(&[[0, 90, 0, 0]])),
        unknown("diagnosis slow-consumer", NotRecorded, saw_tooth()),
        unknown("diagnosis healthy", NotRecorded, saw_tooth()),
        unknown("diagnosis healthy", NoCommit, uncommitted),
        unknown(
            "diagnosis healthy",
            NotRecorded,
            recording().committed(9, 9),
        ),
    ]
}
