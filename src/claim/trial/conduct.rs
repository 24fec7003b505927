//! Programs that never got as far as keeping or breaking a promise.

use super::{pictures, producer::Answers, reading::originals, stuck_client, telling::Telling};
use crate::{
    claim::{finding::Reason, story::Anomaly},
    evidence::{
        history::{Logged, TrialHistory},
        trial_words::{name_of, quoted},
    },
    model::trial::{Contract, Ending, Request},
    words::{List, message},
};

/// The input records whose work is not done.
pub fn undone<'h, 'a>(history: &'h TrialHistory<'a>) -> Vec<&'h Logged<'a>> {
    let is_done = |record: &Logged<'_>| match (history.opening.contract, record.event()) {
        (Contract::Pipeline, _) | (Contract::DeadLetters, None) => {
            !history.copies_of(record.value).is_empty()
        }
        (_, Some(_)) => history.applied(record.value).is_some(),
        (_, None) => true,
    };
    originals(history).filter(|it| !is_done(it)).collect()
}

/// Why the scenario was broken off, unless that was only for a fault that never fired.
pub fn broken_off(history: &TrialHistory<'_>) -> Option<Telling> {
    let (moment, why) = history.ended?;
    let unfinished = |anomaly| Telling::unknown(Reason::Unfinished, anomaly);
    let mut telling = match why {
        Ending::Finished | Ending::Refuted => return None,
        Ending::KeptExiting => crashed(history),
        Ending::TimedOut { seconds } => hung(history, *seconds)?,
        Ending::Flooded => flooded(history),
        Ending::NotStarted(reason) => unfinished(Some(Anomaly::NotStarted))
            .saying(message!(trial_not_started, reason), [])
            .advising(message!(trial_advice_command)),
        Ending::IgnoredStop { seconds } => unfinished(Some(Anomaly::IgnoredStop))
            .saying(message!(trial_ignored_stop, seconds), [])
            .advising(message!(trial_advice_sigterm)),
        Ending::OtherGroup(group) => unfinished(Some(Anomaly::OtherGroup))
            .saying(
                message!(trial_other_group, group = quoted(group.as_bytes())),
                [],
            )
            .advising(message!(trial_advice_group)),
        Ending::Abandoned(reason) => {
            let telling = unfinished(None).saying(message!(trial_abandoned, reason), [moment]);
            return Some(telling.advising(message!(trial_advice_judge_again)));
        }
    };
    telling.cite([moment]);
    Some(telling.with_stderr(history))
}

fn crashed(history: &TrialHistory<'_>) -> Telling {
    let mut telling = Telling::refuted(Anomaly::Crashed);
    let exit = history.exits.last();
    let count = history.starts.len();
    let sentence = match exit.and_then(|exit| exit.code) {
        Some(code) => message!(trial_kept_exiting, count, code),
        None => message!(trial_kept_dying, count),
    };
    telling.say(sentence, exit.map(|exit| exit.moment));
    if !history.has_connected {
        telling.say(message!(trial_never_connected), []);
    } else if let Some(record) = undone(history).first() {
        let event = name_of(record.value);
        telling.say(message!(trial_first_undone, event), [record.moment]);
    }
    if exit.is_some_and(|exit| exit.code == Some(0)) {
        telling.advise(message!(trial_advice_keep_running));
    }
    telling
}

fn flooded(history: &TrialHistory<'_>) -> Telling {
    /// Fewer of anything do not explain a flood.
    const MANY: usize = 1000;
    let telling = Telling::unknown(Reason::Unfinished, Anomaly::Flooded);
    let (printed, posts) = (history.printed.len(), history.posts.len());
    let requests = history.calls.len() + history.fetch_count();
    let count = printed.max(posts).max(requests);
    let sentence = match history.printed.last() {
        _ if count < MANY => message!(trial_flooded),
        Some((_, line)) if count == printed => {
            message!(trial_flooded_output, count, line = quoted(line.as_bytes()))
        }
        _ if count == posts => message!(trial_flooded_warehouse, count),
        _ => message!(trial_flooded_broker, count),
    };
    telling
        .saying(sentence, [])
        .advising(message!(trial_advice_flood))
}

fn hung(history: &TrialHistory<'_>, seconds: u64) -> Option<Telling> {
    if !history.has_connected && history.posts.is_empty() && history.stored.is_empty() {
        let telling = Telling::unknown(Reason::Unfinished, Anomaly::NeverConnected)
            .saying(message!(trial_not_connected_in_time, seconds), []);
        return Some(telling.advising(message!(trial_advice_bootstrap)));
    }
    let mut telling = Telling::unknown(Reason::Unfinished, Anomaly::Hung);
    if history.opening.contract == Contract::Producer {
        let answers = Answers::of(history);
        let unanswered = answers.unanswered_events();
        if unanswered.is_empty() {
            telling.say(message!(trial_no_exit, seconds), []);
            return Some(telling.advising(message!(trial_advice_exit)));
        }
        let events = List::and(unanswered.iter().map(|it| name_of(it.value)));
        telling.say(message!(trial_no_answer, seconds, events), []);
        return Some(telling.advising(message!(trial_advice_wait_for_reports)));
    }
    let undone = undone(history);
    let record = undone.first()?;
    let (count, all) = (undone.len(), originals(history).count());
    telling.say(message!(trial_work_left, seconds, count, all), []);
    if let Some(repeats) = stuck_client::repeated_offsets(history) {
        let sentence = message!(trial_offsets_repeated, count = repeats.len());
        telling.say(sentence, repeats.iter().take(2).map(|call| call.moment));
        return Some(telling.advising(message!(trial_advice_offsets_first)));
    }
    let place = &record.at.place;
    if history.fetch_count() == 0 {
        let mut calls = history.calls.iter();
        let sentence = match calls.any(|call| *call.request == Request::JoinGroup) {
            true => message!(trial_joined_only),
            false => message!(trial_connected_only),
        };
        telling.say(sentence, []);
        return Some(telling.advising(message!(trial_advice_subscribe)));
    }
    let (event, partition) = (name_of(record.value), place.partition);
    match history.fetches_of(place).last() {
        Some(fetch) => telling.say(message!(trial_stuck_at, event, partition), [fetch.moment]),
        None => telling.say(message!(trial_partition_unread, partition), []),
    }
    telling.advise(message!(trial_advice_stuck));
    let marks = [(record.at.offset, message!(trial_mark_waiting))];
    Some(telling.showing(pictures::input(history, place, &marks, vec![])))
}

/// The program went round the proxy, or did nothing, so no fault could reach it.
pub fn never_connected(history: &TrialHistory<'_>) -> Option<Telling> {
    if history.has_connected {
        return None;
    }
    let is_empty_claim =
        history.opening.contract == Contract::Producer && history.stored.is_empty();
    let telling = if is_empty_claim {
        let answers = history.printed.first().map(|(moment, _)| *moment);
        // A right address and no flush look the same as a wrong address.
        Telling::refuted(Anomaly::NeverConnected)
            .saying(message!(trial_answered_alone), answers)
            .advising(message!(trial_advice_exit_before_connecting))
    } else {
        Telling::unknown(Reason::FaultNotFired, Anomaly::NeverConnected)
            .saying(message!(trial_went_round), [])
            .advising(message!(trial_advice_bootstrap))
    };
    Some(telling.with_stderr(history))
}
