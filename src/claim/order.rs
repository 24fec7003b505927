//! Claims about the order of offsets, within a partition and across partitions.

use super::{
    capture::{Column, Lane, Placed, has_key},
    case::Case,
    causes,
    definition::{Definition, Promise},
    finding::{Decided, Finding, Judged, Reason, sentences, unknown},
    sending::send_order,
    signature::{Param, Signature},
    subject::Subject,
};
use crate::words::message;
use foldhash::HashMap;
use itertools::Itertools;

pub const CLAIMS: &[Definition] = &[
    Definition {
        signature: Signature {
            name: "offsets-increase",
            params: &[],
            subject: Subject::Records,
            wording: |_| message!(claim_offsets_increase),
        },
        denial: |_| message!(denial_offsets_increase),
        promise: Promise::Guaranteed(|| message!(promise_offsets_increase)),
        judge: offsets_increase,
    },
    Definition {
        signature: Signature {
            name: "offsets-consecutive",
            params: &[Param::Optional(&Param::Key)],
            subject: Subject::Records,
            wording: |words| match words.optional(0) {
                Some(key) => message!(claim_consecutive_for_key, key),
                None => message!(claim_consecutive),
            },
        },
        denial: |words| match words.optional(0) {
            Some(key) => message!(denial_consecutive_for_key, key),
            None => message!(denial_offsets_consecutive),
        },
        promise: Promise::Tempting(|| message!(breaks_consecutive)),
        judge: offsets_consecutive,
    },
    Definition {
        signature: Signature {
            name: "global-order",
            params: &[],
            subject: Subject::Records,
            wording: |_| message!(claim_global_order),
        },
        denial: |_| message!(denial_global_order),
        promise: Promise::Tempting(|| message!(breaks_global_order)),
        judge: global_order,
    },
];

/// Refutes the claim if two different records have one partition and offset.
pub fn need_one_record_per_offset(case: &Case<'_>) -> Decided<()> {
    let Some(pair) = case.file().records().conflict() else {
        return Ok(());
    };
    let finding = Finding::refuted(message!(found_position_conflict)).citing(case.cite_all(pair));
    Err(finding.because(Some(causes::mixed_files())).into())
}

/// One run of a consumer through one partition.
struct Pass<'a> {
    last: Placed<'a>,
    /// A step back to a new record. It is only a second read if a record seen before follows.
    step_back: Option<[Placed<'a>; 2]>,
}

fn every_line<'a>(case: &Case<'a>) -> impl Iterator<Item = Placed<'a>> {
    case.file().records().with_rereads().filter_map(Placed::of)
}

/// `sort` puts 10 before 2, and some locales also put it before 1.
fn is_sorted_as_text(case: &Case<'_>) -> bool {
    ['\t', '~'].into_iter().any(|end| {
        every_line(case).is_sorted_by_key(|it| format!("{}{end}{}{end}", it.partition, it.offset))
    })
}

fn offsets_increase(case: &Case<'_>) -> Judged {
    case.need(&[Column::Partition, Column::Offset])?;
    need_one_record_per_offset(case)?;
    let mut passes: HashMap<(Lane, u16), Pass<'_>> = HashMap::default();
    let mut has_risen = false;
    for placed in every_line(case) {
        let which = (placed.lane(), placed.record.run());
        let Some(pass) = passes.get_mut(&which) else {
            let (last, step_back) = (placed, None);
            passes.insert(which, Pass { last, step_back });
            continue;
        };
        if placed.record.is_reread() {
            pass.step_back = None;
        } else if placed.offset < pass.last.offset {
            pass.step_back.get_or_insert([pass.last, placed]);
        }
        has_risen |= placed.offset > pass.last.offset;
        pass.last = placed;
    }
    let steps_back = passes.values().filter_map(|pass| pass.step_back);
    if let Some([first, second]) = steps_back.min_by_key(|[_, second]| second.record.line()) {
        if is_sorted_as_text(case) {
            return unknown(
                Reason::Sorted,
                message!(found_sorted),
                message!(advice_do_not_sort),
            );
        }
        let summary = message!(
            found_step_back,
            partition = first.partition,
            first = first.offset,
            second = second.offset
        );
        let finding = Finding::refuted(summary)
            .advising(message!(advice_lines_moved))
            .witnessed();
        return Ok(finding.citing(case.cite_all([first.record, second.record])));
    }
    if !has_risen {
        return too_few_to_compare();
    }
    let count = passes.keys().map(|(lane, _)| lane).unique().count();
    Ok(Finding::holding(message!(found_offsets_increase, count)))
}

fn too_few_to_compare() -> Judged {
    unknown(
        Reason::TooFewRecords,
        message!(found_no_two_records),
        message!(advice_publish_more),
    )
}

/// The verdict for two records that no partition puts in order.
pub fn in_different_partitions<'a, T>(
    case: &Case<'a>,
    one: Placed<'a>,
    other: Placed<'a>,
) -> Decided<T> {
    case.need_one_topic([one.record, other.record])?;
    let summary = message!(
        found_neither_first,
        one = case.name_of(one.record),
        here = one.partition,
        other = case.name_of(other.record),
        there = other.partition
    );
    let advice = message!(advice_no_shared_order);
    let finding = Finding::unknown(Reason::DifferentPartitions, summary, advice);
    Err(finding
        .citing([case.cite(one.record), case.cite(other.record)])
        .into())
}

/// One key's records by offset, which needs them to be in one partition.
pub fn records_of_key<'a>(case: &Case<'a>, key: &str) -> Decided<Vec<Placed<'a>>> {
    case.need(&[Column::Key])?;
    case.need_no_conflict()?;
    let mut records: Vec<_> = case
        .placed()?
        .filter(|it| has_key(it.record, key))
        .collect();
    records.sort_by_key(|placed| (placed.lane(), placed.offset));
    let Some((first, last)) = records.first().zip(records.last()) else {
        let summary = message!(found_no_such_key, key);
        return unknown(
            Reason::RecordNotFound,
            summary,
            message!(advice_keys_are_exact),
        );
    };
    if first.lane() != last.lane() {
        return in_different_partitions(case, *first, *last);
    }
    Ok(records)
}

fn offsets_consecutive(case: &Case<'_>) -> Judged {
    need_one_record_per_offset(case)?;
    let lanes = match case.words.first() {
        Some(key) => vec![records_of_key(case, key)?],
        None => case.lanes()?.into_values().collect(),
    };
    if lanes.iter().all(|lane| lane.len() < 2) {
        return too_few_to_compare();
    }
    for (one, next) in lanes.iter().flat_map(|lane| lane.iter().tuple_windows()) {
        if next.offset != one.offset.next() {
            let partition = one.partition;
            let summary = message!(
                found_gap,
                partition,
                offset = one.offset,
                next = next.offset
            );
            let finding = Finding::refuted(summary).advising(message!(advice_gap_is_no_loss));
            return Ok(finding.citing(case.cite_all([one.record, next.record])));
        }
    }
    Ok(Finding::holding(message!(found_no_gap)))
}

fn global_order(case: &Case<'_>) -> Judged {
    case.need_one_topic(case.records())?;
    case.need_each_record_once()?;
    let order = send_order(case)?;
    let neighbours = || order.records.iter().tuple_windows();
    let Some((read, next)) = neighbours().find(|(read, next)| next.time < read.time) else {
        // Of two records of one moment, only a partition can say which was first.
        for (read, next) in neighbours().filter(|(read, next)| read.time == next.time) {
            let pair = Placed::of(read.record).zip(Placed::of(next.record));
            if !pair.is_some_and(|(it, next)| it.lane() == next.lane() && it.offset < next.offset) {
                let advice = message!(advice_publish_with_pauses);
                return unknown(Reason::NoSendOrder, message!(found_sent_at_once), advice);
            }
        }
        return Ok(Finding::holding(sentences([
            message!(found_in_send_order),
            order.basis,
        ])));
    };
    let overtaken = message!(
        found_out_of_send_order,
        one = case.name_of(read.record),
        other = case.name_of(next.record)
    );
    let finding = Finding::refuted(sentences([overtaken, order.basis]));
    let lines = case.cite_all([read.record, next.record]);
    Ok(finding
        .citing(lines)
        .witnessed()
        .advising(message!(advice_no_shared_order)))
}

#[cfg(test)]
pub fn examples() -> Vec<super::example::Example> {
    use super::example::{capture, holds, holds_by_chance, refuted, unknown};
    use Reason::*;
    let in_turn = capture("0 0 a k1; 0 1 b k2; 0 2 a k3");
    let apart = capture("0 0 a k1; 1 0 b k2");
    vec![
        holds("offsets-increase", capture("0 0 a k1; 1 0 b k2; 0 5 a k3")),
        refuted("offsets-increase", capture("0 1 a k1; 0 0 a k2")),
        refuted("offsets-increase", capture("0 0 a k1; 0 0 a k2")),
        unknown("offsets-increase", Sorted, capture("0 10 a k1; 0 9 a k2")),
        unknown("offsets-increase", TooFewRecords, &apart),
        holds_by_chance("offsets-consecutive", &in_turn),
        refuted("offsets-consecutive a", &in_turn),
        unknown("offsets-consecutive", TooFewRecords, &apart),
        holds_by_chance("global-order", &apart),
        refuted("global-order", capture("1 0 b k2; 0 0 a k1")),
        unknown(
            "global-order",
            NoSendOrder,
            capture("0 0 a left; 1 0 b right"),
        ),
    ]
}
