//! Claims about which partition a key goes to.

use super::{
    capture::{Column, need_exact_keys, share_a_key},
    case::Case,
    causes::{self, Lookalikes},
    definition::{Definition, Promise},
    finding::{Decided, Finding, Judged, Reason, not_recorded, unknown},
    signature::{Param, Signature},
    subject::Subject,
};
use crate::{
    evidence::{Cell, Record},
    words::{List, message},
};
use foldhash::{HashMap, HashSet};
use itertools::Itertools;

pub const CLAIMS: &[Definition] = &[
    Definition {
        signature: Signature {
            name: "same-key-same-partition",
            params: &[],
            subject: Subject::Records,
            wording: |_| message!(claim_same_key),
        },
        denial: |_| message!(denial_same_key_same_partition),
        promise: Promise::Guaranteed(|| message!(promise_same_key)),
        judge: same_key_same_partition,
    },
    Definition {
        signature: Signature {
            name: "same-partition",
            params: &[Param::Record, Param::Record],
            subject: Subject::Records,
            wording: |words| {
                message!(
                    claim_same_partition,
                    one = words.text(0),
                    other = words.text(1)
                )
            },
        },
        denial: |words| {
            let one = words.text(0);
            let other = words.text(1);
            message!(denial_same_partition, one, other)
        },
        promise: Promise::Particular(|| message!(promise_same_partition)),
        judge: same_partition,
    },
    Definition {
        signature: Signature {
            name: "in-partition",
            params: &[Param::Record, Param::Number],
            subject: Subject::Records,
            wording: |words| {
                message!(
                    claim_in_partition,
                    record = words.text(0),
                    partition = words.text(1)
                )
            },
        },
        denial: |words| {
            let record = words.text(0);
            let partition = words.text(1);
            message!(denial_in_partition, record, partition)
        },
        promise: Promise::Tempting(|| message!(breaks_in_partition)),
        judge: in_partition,
    },
    Definition {
        signature: Signature {
            name: "keys-never-share-a-partition",
            params: &[],
            subject: Subject::Records,
            wording: |_| message!(claim_keys_apart),
        },
        denial: |_| message!(denial_keys_never_share_a_partition),
        promise: Promise::Tempting(|| message!(breaks_keys_apart)),
        judge: keys_never_share,
    },
];

/// Where the records of one key are.
struct Home<'a> {
    first: Record<'a>,
    /// The first that is in another partition.
    stray: Option<Record<'a>>,
    is_repeated: bool,
}

/// By first appearance. Records without a key have no home.
fn homes<'a>(case: &Case<'a>) -> Decided<Vec<Home<'a>>> {
    case.need(&[Column::Partition, Column::Key])?;
    let mut homes = Vec::new();
    let mut indices = HashMap::<_, usize>::default();
    for record in case.records() {
        let Some(key) = record.key().bytes() else {
            continue;
        };
        let Some(&index) = indices.get(&(record.topic(), key)) else {
            indices.insert((record.topic(), key), homes.len());
            homes.push(Home {
                first: record,
                stray: None,
                is_repeated: false,
            });
            continue;
        };
        let home = &mut homes[index];
        home.is_repeated = true;
        if home.stray.is_none() && home.first.partition() != record.partition() {
            home.stray = Some(record);
        }
    }
    Ok(homes)
}

/// Two records of each key that is in more than one partition.
fn splits<'a>(homes: &[Home<'a>]) -> Decided<Vec<[Record<'a>; 2]>> {
    let pairs = homes
        .iter()
        .filter_map(|home| Some([home.first, home.stray?]));
    let pairs: Vec<_> = pairs.collect();
    need_exact_keys(pairs.iter().flatten().copied())?;
    Ok(pairs)
}

/// Two records of each key that is in more than one partition.
pub fn split_keys<'a>(case: &Case<'a>) -> Decided<Vec<[Record<'a>; 2]>> {
    splits(&homes(case)?)
}

fn same_key_same_partition(case: &Case<'_>) -> Judged {
    let homes = homes(case)?;
    let splits = splits(&homes)?;
    // A key that is not empty says more about the cause.
    let strays = splits.iter().map(|[record, _]| *record);
    if let Some(stray) = strays.min_by_key(|record| record.key() == Cell::Bytes(b"")) {
        let keys = List::and(splits.iter().map(|[record, _]| record.key()));
        let finding = Finding::refuted(message!(found_split_keys, keys, count = splits.len()));
        let lines = case.cite_all(splits.iter().flatten().copied());
        return Ok(causes::split_key(
            finding.citing(lines).witnessed(),
            case,
            stray,
        ));
    }
    if homes.is_empty() {
        let advice = message!(advice_publish_a_key_twice);
        let finding = Finding::unknown(Reason::NoKeyRepeated, message!(found_no_keys), advice);
        let is_unparsed = |record| causes::unparsed_key(record).is_some();
        let are_unparsed = case.records().take(100).all(is_unparsed);
        return Ok(finding.because(are_unparsed.then(causes::keys_not_parsed)));
    }
    let repeated = homes.iter().filter(|home| home.is_repeated).count();
    let finding = if repeated == 0 {
        let advice = message!(advice_repeat_a_key);
        Finding::unknown(Reason::NoKeyRepeated, message!(found_no_key_twice), advice)
    } else {
        Finding::holding(message!(found_keys_at_home, repeated, count = homes.len()))
    };
    Ok(
        match Lookalikes::among(homes.iter().map(|home| home.first.key())) {
            Some(lookalikes) => finding.advising(lookalikes.caution()),
            None => finding,
        },
    )
}

fn same_partition(case: &Case<'_>) -> Judged {
    case.need(&[Column::Partition])?;
    let one = case.record(0)?;
    let other = case.record(1)?;
    let Some((here, there)) = one.partition().zip(other.partition()) else {
        return not_recorded(message!(unseen_partitions));
    };
    case.need_one_topic([one, other])?;
    if here != there {
        let summary = message!(
            found_apart,
            one = case.word(0),
            here,
            other = case.word(1),
            there
        );
        let finding = Finding::refuted(summary).citing(case.cite_all([one, other]));
        return Ok(why_apart(finding.witnessed(), case, [one, other]));
    }
    case.need_no_conflict()?;
    let finding = if share_a_key(one, other) {
        Finding::holding(message!(found_together_by_key, partition = here))
    } else {
        let summary = message!(found_together_by_chance, partition = here);
        Finding::holding(summary).by_chance(message!(breaks_same_partition))
    };
    Ok(finding.citing(case.cite_all([one, other])).witnessed())
}

fn why_apart(finding: Finding, case: &Case<'_>, [one, other]: [Record<'_>; 2]) -> Finding {
    if share_a_key(one, other) && need_exact_keys([one, other]).is_ok() {
        return causes::split_key(finding, case, one);
    }
    let meant = causes::unparsed_key(one);
    if meant.is_some() && meant == causes::unparsed_key(other) {
        return finding.because(Some(causes::keys_not_parsed()));
    }
    finding.because(Lookalikes::of(one.key(), other.key()).map(Lookalikes::guess))
}

fn in_partition(case: &Case<'_>) -> Judged {
    let placed = case.placed_record(0)?;
    let partition = placed.partition;
    let summary = message!(found_in_partition, record = case.word(0), partition);
    let finding = Finding::decided(partition.0 as usize == case.number(1), summary);
    Ok(finding.citing([case.cite(placed.record)]).witnessed())
}

fn keys_never_share(case: &Case<'_>) -> Judged {
    case.need(&[Column::Partition, Column::Key])?;
    let mut first_in_partition = HashMap::default();
    let mut keys = HashSet::default();
    for record in case.records() {
        let Some((key, partition)) = record.key().bytes().zip(record.partition()) else {
            continue;
        };
        keys.insert((record.topic(), key));
        let first = *first_in_partition
            .entry((record.topic(), partition))
            .or_insert(record);
        if first.key() != record.key() {
            let one = first.key();
            let other = record.key();
            let finding = Finding::refuted(message!(found_keys_share, one, other, partition));
            let lines = case.cite_all([first, record]);
            return Ok(finding
                .citing(lines)
                .witnessed()
                .advising(message!(advice_sharing_is_normal)));
        }
    }
    need_exact_keys(case.records())?;
    if keys.iter().map(|(topic, _)| topic).all_unique() {
        let advice = message!(advice_publish_several_keys);
        return unknown(Reason::TooFewRecords, message!(found_too_few_keys), advice);
    }
    Ok(Finding::holding(message!(
        found_keys_apart,
        count = keys.len()
    )))
}

#[cfg(test)]
pub fn examples() -> Vec<super::example::Example> {
    use super::example::{capture, holds, holds_by_chance, refuted, unknown};
    use Reason::*;
    let same_key = "same-key-same-partition";
    let apart = "keys-never-share-a-partition";
    vec![
        holds(same_key, capture("0 0 a k1; 1 0 b k2; 0 1 a k3")),
        refuted(same_key, capture("0 0 a k1; 1 0 a k2")),
        unknown(same_key, NoKeyRepeated, capture("0 0 a k1; 1 0 b k2")),
        unknown(same_key, NoKeyRepeated, capture("0 0 null k1; 1 0 null k2")),
        unknown(
            same_key,
            UnreadableLine,
            capture("0 0 \u{fffd} k1; 1 0 \u{fffd} k2"),
        ),
        holds("same-partition k1 k2", capture("0 0 a k1; 0 1 a k2")),
        holds_by_chance("same-partition k1 k2", capture("0 0 a k1; 0 1 b k2")),
        refuted("same-partition k1 k2", capture("0 0 a k1; 1 0 A k2")),
        unknown("same-partition k1 k9", RecordNotFound, capture("0 0 a k1")),
        holds_by_chance("in-partition k1 2", capture("2 0 a k1")),
        refuted("in-partition k1 2", capture("1 2 a k1")),
        unknown(
            "in-partition k1 2",
            RecordRepeated,
            capture("2 0 a k1; 2 1 a k1"),
        ),
        holds_by_chance(apart, capture("0 0 a k1; 1 0 b k2")),
        refuted(apart, capture("0 0 a k1; 0 1 b k2")),
        unknown(apart, TooFewRecords, capture("0 0 a k1; 0 1 a k2")),
    ]
}
