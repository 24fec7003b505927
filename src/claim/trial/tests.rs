//! Tiny histories for each anomaly: one that shows it, and its nearest neighbours that do not.

use super::{
    examples::LOSS,
    expect::{advice, breaks, holds, undecided},
    is_refuted, is_spoilt_by_the_client,
};
use crate::{
    claim::{Cause, Reason, story::Anomaly::*},
    evidence::trial_script::trial_events,
    model::trial::Fault,
};

#[test]
fn lost() {
    assert_eq!(
        breaks(LOSS, Lost, Cause::CommitBeforeWork)
            .summary
            .to_string(),
        "You committed offset 2 while b1 was still with the warehouse. Then the program was \
         killed. Its successor began at c1, so b1 was never shipped."
    );
    let two = "consumer; plant a1 b1; start 0";
    let before = format!("{two}; commit 1; post a1; kill; start 1; ship b1");
    breaks(&before, Lost, Cause::CommitBeforeWork);
    let closing = format!("{two}; post a1; reply a1 503; commit 1; exit 1; start 1; ship b1");
    assert_eq!(
        breaks(&closing, Lost, None).summary.to_string(),
        "The warehouse answered 503 for a1. You committed offset 1 all the same. Then the program \
         exited. Its successor began at b1, so a1 was never shipped."
    );
    breaks(&format!("{two}; ship b1; commit 2"), Lost, None);
    let shared_key = "consumer; plant a1 a2; start 0; ship a1=a a2=a";
    breaks(shared_key, Lost, Cause::KeyNotEventId);
    holds(&format!("{two}; post a1; kill; start 0; ship a1 b1"));
    holds(&format!("{two}; post a1; reply a1 503; ship a1 b1"));
    // An early commit is no anomaly while nothing comes of it.
    holds(&format!("{two}; commit 2; ship a1 b1"));
    let open = format!("{two}; post a1; ship b1; commit 2");
    undecided(&open, Reason::Indeterminate, None);
}

#[test]
fn a_commit_that_failed_is_not_blamed() {
    let script = "consumer; plant a1 b1; start 0; post a1; commit 1 UNKNOWN_MEMBER_ID; kill; \
        start 1; ship b1";
    let summary = breaks(script, Lost, None).summary.to_string();
    assert!(!summary.contains("committed"), "{summary}");
}

#[test]
fn duplicated() {
    let killed = |first, second| {
        format!("consumer; plant a1; start 0; post {first}; apply a1; kill; start 0; ship {second}")
    };
    breaks(&killed("a1=x", "a1=y"), Duplicated, Cause::KeyNotEventId);
    breaks(&killed("a1=", "a1="), Duplicated, Cause::KeyNotEventId);
    holds(&killed("a1", "a1"));
    holds(&killed("a1=0", "a1=0"));
    let twice = "consumer; plant a1 a1; start 0";
    let by_offset = format!("{twice}; ship a1=0 a1=1");
    breaks(&by_offset, Duplicated, Cause::KeyNotEventId);
    assert_eq!(advice(&holds(&format!("{twice}; ship a1 a1"))), "");
    holds(&format!("{twice}; ship a1"));
}

#[test]
fn reordered() {
    let order = "workers; plant a1 b1 a2; start 0";
    let overtaken = format!("{order}; post a1; ship b1 a2; apply a1; reply a1 200");
    breaks(&overtaken, Reordered, None);
    let skipped = format!("{order}; post a1; reply a1 503; ship b1 a2; end refuted");
    breaks(&skipped, Reordered, None);
    holds(&format!("{order}; ship b1 a1 a2"));
    // A stale post of an applied event changes nothing.
    holds(&format!("{order}; ship a1 b1 a2 a1"));
    let gone = format!("{order}; post a1; commit 1; kill; start 1; ship b1 a2; end refuted");
    breaks(&gone, Lost, Cause::CommitBeforeWork);
}

#[test]
fn reposted() {
    let done = "consumer; plant a1 b1; start 0; ship a1 b1";
    let short = format!("{done}; commit 1; stop; start 1; ship b1");
    breaks(&short, Reposted, Cause::CommitOneShort);
    breaks(&format!("{done}; stop; start 0; post a1"), Reposted, None);
    let raced = format!("{done}; commit 2; commit 1; stop; start 1; ship b1");
    breaks(&raced, Reposted, None);
    let ignored = format!("{done}; commit 2; stop; start 0; ship a1");
    breaks(&ignored, Reposted, None);
    holds(&format!(
        "{done}; commit 2; stop; plant c1; start 2; ship c1"
    ));
    holds(&format!(
        "{done}; commit 2; stop; plant b1; start 2; ship b1"
    ));
}

#[test]
fn a_repost_that_the_contract_allows_is_advice() {
    for (fault, word) in [
        ("second-copy", "rebalance"),
        ("evict", "max.poll.interval.ms"),
        ("kill", "crash"),
    ] {
        let script = format!("consumer; plant a1; start 0; ship a1; fault {fault}; ship a1");
        let advice = advice(&holds(&script));
        assert!(advice.starts_with("a1 was posted again") && advice.contains(word));
    }
}

#[test]
fn altered() {
    breaks("consumer; plant a1; start 0; ship paid", Altered, None);
    breaks(
        "dead-letters; plant junk; start 0; ship junk",
        Altered,
        None,
    );
    breaks("producer; give a1; start; send paid; ok a1", Altered, None);
    breaks("pipeline; plant a1; start 0; send paid", Altered, None);
}

#[test]
fn started_at_end() {
    let late = "consumer; plant a1 b1; start 2";
    for ending in ["wait 5000; end refuted", "wait 20000; end timed-out"] {
        let script = format!("{late}; {ending}");
        breaks(&script, StartedAtEnd, Cause::StartsAtLatest);
    }
    let marked = "pipeline; plant a1; start 1; plant z1; send z1";
    breaks(marked, StartedAtEnd, Cause::StartsAtLatest);
    breaks(
        "consumer; plant a1 b1; start 1; ship b1",
        StartedAtEnd,
        None,
    );
    holds(&format!("{late}; wait 900; fetch 0; ship a1 b1"));
    let so_far = &trial_events(late)[..6];
    assert!(!is_refuted(so_far, 4000) && is_refuted(so_far, 6000));
}

#[test]
fn one_at_a_time() {
    let two = "workers; side-by-side 2; plant a1 b1; start 0";
    breaks(&format!("{two}; ship a1 b1"), OneAtATime, None);
    let retried = format!("{two}; post a1; post a1; apply a1; reply a1 200; reply a1 200; ship b1");
    breaks(&retried, OneAtATime, None);
    holds(&format!("{two}; post a1; ship b1; apply a1; reply a1 200"));
    undecided(
        &format!("{two}; ship a1; end timed-out"),
        Reason::Unfinished,
        Hung,
    );
}

#[test]
fn poison_loop() {
    let met = "dead-letters; plant a1 junk b1; start 0; ship a1";
    let seeks = |count| "; fetch 1; wait 500".repeat(count);
    breaks(
        &format!("{met}{}; end refuted", seeks(15)),
        PoisonLoop,
        None,
    );
    breaks(
        &format!("{met}{}; end timed-out", seeks(5)),
        PoisonLoop,
        None,
    );
    let crashes = format!(
        "{met}; exit 1{}; end kept-exiting",
        "; start 0; exit 1".repeat(5)
    );
    assert!(
        !breaks(&crashes, PoisonLoop, None)
            .story
            .unwrap()
            .stderr
            .is_empty()
    );
    holds(&format!("{met}{}; send junk; ship b1", seeks(10)));
    let second = "dead-letters; plant junk a1 trash b1; start 0; send junk; ship a1";
    let from_the_start = "; fetch 0; send junk; ship a1; wait 500".repeat(15);
    let script = format!("{second}{from_the_start}; end refuted");
    let summary = breaks(&script, PoisonLoop, None).summary;
    assert!(summary.to_string().contains("trash"));
    let paused = "dead-letters; plant a1 junk; start 0; post a1";
    let script = format!("{paused}{}; apply a1; reply a1 200; end refuted", seeks(20));
    undecided(&script, Reason::Indeterminate, None);
    undecided(&format!("{met}; end timed-out"), Reason::Unfinished, Hung);
}

#[test]
fn lost_dead_letter() {
    let met = "dead-letters; plant junk a1; start 0";
    let in_flight = format!("{met}; send junk held; commit 1; kill; start 1; ship a1");
    breaks(&in_flight, LostDeadLetter, Cause::CommitBeforeWork);
    breaks(&format!("{met}; ship a1; commit 2"), LostDeadLetter, None);
    breaks(&format!("{met}; send JUNK; ship a1"), LostDeadLetter, None);
    breaks(&format!("{met}; send junk; send a1; commit 2"), Lost, None);
    let needless = holds(&format!("{met}; send junk; send a1; ship a1"));
    assert!(advice(&needless).starts_with("a1 was shipped, and is in"));
    holds(&format!(
        "{met}; send junk; kill; start 0; send junk; ship a1"
    ));
}

#[test]
fn a_producers_ok_means_once_in_the_log() {
    let one = |steps| format!("producer; give a1; start; {steps}; exit 0");
    holds(&one("send a1; ok a1"));
    for steps in [
        "ok a1",
        "send a1 held; ok a1",
        "send a1 INVALID_RECORD; ok a1",
    ] {
        breaks(&one(steps), Lost, Cause::DeliveryUnchecked);
    }
    let resent = "send a1 unheard; send a1; ok a1";
    breaks(&one(resent), Duplicated, Cause::NoIdempotence);
    let by_hand = "idempotent; send a1 unheard; send a1; ok a1";
    breaks(&one(by_hand), Duplicated, Cause::ResentByHand);
    breaks(&one("send a1; send a1; ok a1"), Duplicated, None);
    holds(&one("begin; send a1; abort; begin; send a1; seal; ok a1"));
    let swapped = "producer; give a1 a2; start; send a1 NOT_ENOUGH_REPLICAS; send a2; send a1; \
        ok a1 a2; exit 0";
    breaks(swapped, Reordered, Cause::NoIdempotence);
    holds("producer; give a1 b1; start; send b1; send a1; ok a1 b1; exit 0");
}

#[test]
fn false_failure() {
    let one = |steps| format!("producer; give a1; start; {steps}; failed a1; exit 1");
    holds(&one("send a1 INVALID_RECORD"));
    for steps in [
        "send a1 unheard",
        "send a1 NOT_ENOUGH_REPLICAS",
        "send a1 held",
    ] {
        breaks(&one(steps), FalseFailure, None);
    }
    let both = one("send a1 INVALID_RECORD; ok a1");
    breaks(&both, Lost, Cause::DeliveryUnchecked);
}

#[test]
fn misplaced() {
    use crate::model::partitioner::KeyHash;
    let placed = |hash: KeyHash| {
        let mut script = "producer; partitions 3; give a1 b1 c1 d1 e1; start".to_owned();
        for order in 'a'..='e' {
            let partition = hash.partition(&format!("order-{order}"), 3.try_into().unwrap());
            script += &format!("; send-to {partition} {order}1; ok {order}1");
        }
        script
    };
    holds(&placed(KeyHash::Murmur2));
    let finding = breaks(&placed(KeyHash::Crc32), Misplaced, Cause::MixedPartitioners);
    assert!(advice(&finding).contains("CRC32"));
    breaks(
        "producer; give a1; start; send-keyless a1; ok a1",
        Misplaced,
        None,
    );
}

#[test]
fn a_pipeline_copies_exactly_once() {
    let one = |steps| format!("pipeline; plant a1 b1; start 0; {steps}");
    let rest = "begin; send b1; offsets 2; seal";
    let both = "begin; send a1; send b1; offsets 2; seal";
    holds(&one(format!(
        "begin; send a1; offsets 1; seal unheard; kill; start 1; {rest}"
    )));
    holds(&one(format!(
        "begin; send a1; offsets 1; seal held; kill; start 0; {both}"
    )));
    holds(&one(format!(
        "begin; send a1 INVALID_RECORD; abort; fetch 0; {both}"
    )));
    let outside = Cause::OffsetsOutsideTransaction;
    let after = one(format!(
        "begin; send a1; seal unheard; kill; start 0; {both}"
    ));
    breaks(&after, Duplicated, outside);
    let before = one(format!(
        "begin; send a1; commit 1; seal held; kill; start 1; {rest}"
    ));
    breaks(&before, Lost, outside);
    let bare = one("send a1; kill; start 0; send a1; send b1".into());
    breaks(&bare, Duplicated, Cause::NoTransaction);
    let unchecked = one("send a1 INVALID_RECORD; send b1; commit 2".into());
    breaks(&unchecked, Lost, None);
    let aborted = "begin; send a1 INVALID_RECORD; abort";
    breaks(&one(format!("{aborted}; {rest}")), Lost, Cause::NoRewind);
    let by_hand = one(format!("{aborted}; begin; send b1; seal; commit 2"));
    breaks(&by_hand, Lost, Cause::NoRewind);
    let hidden = one(format!(
        "begin; send a1; kill; start 0; {both}; hide; end timed-out"
    ));
    undecided(&hidden, Reason::Unfinished, Hung);
}

#[test]
fn a_client_that_repeats_its_offsets_after_an_abort_is_named() {
    let abort = "begin; send a1 INVALID_RECORD; abort; fetch 0; ";
    let repeats = "offsets 1; ".repeat(10);
    let script = |steps| format!("pipeline; plant a1 b1; start 0; {steps} end timed-out");
    let is_spoilt = |steps| is_spoilt_by_the_client(&trial_events(&script(steps)));
    let stuck = format!("{abort} begin; {repeats}");
    let finding = undecided(&script(stuck.clone()), Reason::Unfinished, Hung);
    assert!(advice(&finding).contains("sendOffsetsToTransaction"));
    assert!(is_spoilt(stuck));
    for steps in [
        format!("begin; {repeats}"),
        format!("{abort} begin; offsets 1; offsets 1;"),
        format!("{abort} kill; start 0; begin; {repeats}"),
        // What was refuted gets no second chance.
        format!("send a1; send a1; {abort} begin; {repeats}"),
    ] {
        assert!(!is_spoilt(steps.clone()), "{steps}");
    }
}

#[test]
fn a_program_that_misbehaves_gets_its_own_message_and_its_stderr() {
    let five_crashes = "; launch; exit 1".repeat(5);
    let crashing = format!("consumer; plant a1{five_crashes}; end kept-exiting");
    let producer = |steps| format!("producer; give a1; {steps}");
    let consumer = |steps| format!("consumer; plant a1; {steps}");
    let unfinished = |script: String, anomaly| undecided(&script, Reason::Unfinished, anomaly);
    let findings = [
        breaks(&crashing, Crashed, None),
        breaks(&producer("launch; exit 1"), Crashed, None),
        breaks(&producer("start; send a1; exit 0"), Unanswered, None),
        breaks(
            &producer("start; send a1; print ok a1; exit 0"),
            Nonsense,
            None,
        ),
        breaks(&producer("launch; ok a1; exit 0"), NeverConnected, None),
        unfinished(producer("start; end timed-out"), Hung),
        unfinished(producer("start; send a1; ok a1; end timed-out"), Hung),
        unfinished(producer("launch; print y; end flooded"), Flooded),
        unfinished(consumer("launch; end timed-out"), NeverConnected),
        unfinished(consumer("start; end timed-out"), Hung),
        unfinished(consumer("start 0; end timed-out"), Hung),
        unfinished(consumer("start 0; ship a1; end ignored-stop"), IgnoredStop),
        undecided(
            &consumer("launch; ship a1"),
            Reason::FaultNotFired,
            NeverConnected,
        ),
    ];
    let mut summaries = std::collections::BTreeSet::new();
    for finding in findings {
        assert!(
            summaries.insert(finding.summary.to_string()),
            "{}",
            finding.summary
        );
        assert!(finding.story.unwrap().stderr[0].starts_with("the last words"));
    }
    let hasty = breaks(&producer("launch; ok a1; exit 0"), NeverConnected, None);
    for remedy in ["Wait for every delivery report", "KAFKA_BOOTSTRAP"] {
        assert!(advice(&hasty).contains(remedy), "{}", advice(&hasty));
    }
    unfinished(consumer("end not-started"), NotStarted);
    undecided(
        &consumer("start 0; end abandoned"),
        Reason::Unfinished,
        None,
    );
    let chatty = holds(&producer("start; print hello; send a1; ok a1; exit 0"));
    assert!(advice(&chatty).contains("hello"));
}

#[test]
fn a_pass_needs_every_planned_fault_and_names_them() {
    let planned = "consumer; plan kill; plan kill; plant a1; start 0; kill; start 0";
    undecided(&format!("{planned}; ship a1"), Reason::FaultNotFired, None);
    let finding = holds(&format!("{planned}; kill; start 0; ship a1"));
    assert!(
        finding
            .summary
            .to_string()
            .ends_with("It survived SIGKILL.")
    );
    assert_eq!(finding.story.unwrap().survived, Some(vec![Fault::Kill]));
    undecided("consumer; start 0", Reason::Unfinished, None);
    let late = "consumer; plant a1; start 0; ship a1; end timed-out";
    undecided(late, Reason::Unfinished, None);
}
