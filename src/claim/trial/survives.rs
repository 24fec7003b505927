//! Which anomalies each contract rules out, and the order in which they are looked for.

use super::{
    conduct, dead_letters, loss, pass, pipeline, producer::Answers, reading, stuck_client,
    telling::Telling, warehouse,
};
use crate::{
    claim::{
        case::Case,
        definition::{Definition, Promise},
        finding::{Judged, Reason, unknown},
        signature::{Param, Signature},
        subject::Subject,
    },
    evidence::history::TrialHistory,
    model::{
        event::Event,
        trial::{Contract, Ending},
    },
    words::message,
};

pub const NAME: &str = "survives";
const CONTRACT: Param = Param::OneOf(&[
    "producer",
    "consumer",
    "dead-letters",
    "workers",
    "pipeline",
]);

pub const CLAIMS: &[Definition] = &[Definition {
    signature: Signature {
        name: NAME,
        params: &[Param::Text("SCENARIO"), Param::Optional(&CONTRACT)],
        subject: Subject::Recording,
        wording: |words| message!(claim_survives, scenario = words.text(0)),
    },
    denial: |words| message!(denial_survives, scenario = words.text(0)),
    promise: Promise::Particular(|| message!(promise_survives)),
    judge: survives,
}];

/// Whether a scenario that is still under way is refuted already. `now_ms` is on the events' clock.
pub fn is_refuted(events: &[Event], now_ms: i64) -> bool {
    let history = TrialHistory::of(events);
    let found = history.and_then(|history| broken_for_good(&history, now_ms));
    found.is_some_and(|telling| telling.is_refutation())
}

/// Whether a scenario has ended undecided through a known bug of the program's client.
pub fn is_spoilt_by_the_client(events: &[Event]) -> bool {
    TrialHistory::of(events).is_some_and(|history| {
        stuck_client::repeated_offsets(&history).is_some() && broken_at_the_end(&history).is_none()
    })
}

fn survives(case: &Case<'_>) -> Judged {
    let file = &case.file().name;
    let again = || message!(trial_advice_judge_again);
    let events = case.recording().entries.iter().map(|entry| &entry.event);
    let Some(history) = TrialHistory::of(events) else {
        let advice = message!(trial_advice_judge_writes);
        return unknown(
            Reason::WrongEvidence,
            message!(trial_no_history, file),
            advice,
        );
    };
    let (scenario, contract) = (&history.opening.scenario, history.opening.contract.name());
    if scenario != case.word(0) || !["", contract].contains(&case.word(1)) {
        let summary = message!(trial_other_scenario, file, scenario, contract);
        return unknown(Reason::WrongEvidence, summary, again());
    }
    let Some((end, _)) = history.ended.filter(|_| history.is_whole) else {
        return unknown(
            Reason::NotRecorded,
            message!(trial_not_whole, file),
            again(),
        );
    };
    let telling = broken_for_good(&history, history.time_ms(end))
        .or_else(|| broken_at_the_end(&history))
        .or_else(|| conduct::broken_off(&history))
        .or_else(|| conduct::never_connected(&history))
        .unwrap_or_else(|| pass::pass(&history));
    Ok(telling.into_finding(case))
}

/// What nothing that happens later can mend.
fn broken_for_good(history: &TrialHistory<'_>, now_ms: i64) -> Option<Telling> {
    match history.opening.contract {
        // Only the log at the end shows what a producer did.
        Contract::Producer => None,
        Contract::Pipeline => reading::started_at_end(history, now_ms),
        Contract::Consumer | Contract::DeadLetters | Contract::Workers => {
            warehouse::altered(history)
                .or_else(|| warehouse::reposted(history))
                .or_else(|| warehouse::duplicated(history))
                .or_else(|| warehouse::swallowed(history))
                .or_else(|| reading::started_at_end(history, now_ms))
                .or_else(|| loss::lost_for_good(history))
                .or_else(|| warehouse::reordered(history))
                .or_else(|| dead_letters::poison_loop(history, now_ms))
        }
    }
}

/// What only a scenario's end shows.
fn broken_at_the_end(history: &TrialHistory<'_>) -> Option<Telling> {
    let shipping = || loss::lost(history).or_else(|| warehouse::one_at_a_time(history));
    match history.opening.contract {
        Contract::Consumer | Contract::Workers => shipping(),
        // Without the log, what is absent from it is not known.
        _ if history.logs.is_empty() => unread_log(history),
        Contract::DeadLetters => shipping().or_else(|| dead_letters::lost_dead_letter(history)),
        Contract::Pipeline => pipeline::altered(history)
            .or_else(|| pipeline::duplicated(history))
            .or_else(|| pipeline::lost(history)),
        Contract::Producer => broken_by_a_producer(history),
    }
}

fn unread_log(history: &TrialHistory<'_>) -> Option<Telling> {
    let telling = Telling::unknown(Reason::NotRecorded, None)
        .saying(message!(trial_log_unread), [])
        .advising(message!(trial_advice_judge_again));
    conduct::broken_off(history).or(Some(telling))
}

fn broken_by_a_producer(history: &TrialHistory<'_>) -> Option<Telling> {
    let answers = Answers::of(history);
    let in_the_log = answers
        .altered()
        .or_else(|| answers.duplicated())
        .or_else(|| answers.misplaced())
        .or_else(|| answers.reordered());
    if in_the_log.is_some() || history.ending() != Some(&Ending::Finished) {
        return in_the_log;
    }
    answers
        .unanswered()
        .or_else(|| conduct::never_connected(history))
        .or_else(|| answers.lost())
        .or_else(|| answers.false_failure())
}
