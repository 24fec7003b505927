//! Reads the console consumer's labelled columns, such as `Partition:0`, at the start of a line.

use super::separator::Separator;
use crate::{
    evidence::rows::{Clock, Row},
    model::text::{clip, has_prefix},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Label {
    Timestamp(Clock),
    Partition,
    Offset,
    /// No claim needs it.
    Other,
}

/// In the order that Kafka prints them. No two have the same initial.
const LABELS: [(&str, Label); 7] = [
    ("CreateTime:", Label::Timestamp(Clock::Producer)),
    ("LogAppendTime:", Label::Timestamp(Clock::Broker)),
    ("NO_TIMESTAMP", Label::Other),
    ("Partition:", Label::Partition),
    ("Offset:", Label::Offset),
    ("Delivery:", Label::Other),
    ("Epoch:", Label::Other),
];
const LONGEST_SEPARATOR: usize = 16;

/// What lines must share to be read as one table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape<'a> {
    /// One bit for each of [`LABELS`].
    labels: u8,
    pub separator: Separator<'a>,
}

impl Shape<'_> {
    /// Whether a line of the shape `other` could be one of this shape, cut short.
    pub fn could_shrink_to(self, other: Self) -> bool {
        self != other && self.labels & other.labels == other.labels
    }
}

/// The index of the label that `text` starts with, if that is `first` or later, and the text after
/// it.
#[inline]
fn label_at(text: &str, first: usize) -> Option<(usize, &str)> {
    let initial = text.as_bytes().first()?.to_ascii_uppercase();
    let has_initial = |(label, _): &(&str, Label)| label.as_bytes()[0] == initial;
    let index = LABELS.iter().position(has_initial)?;
    if index < first {
        return None;
    }
    let label = LABELS[index].0;
    let (head, rest) = text.split_at_checked(label.len())?;
    // These two are on nearly every line, and are quicker to compare.
    let is_usual = has_prefix(head, b"Partition:") || has_prefix(head, b"Offset:");
    (is_usual || head.eq_ignore_ascii_case(label)).then_some((index, rest))
}

/// The number that `text` starts with, and the text after it.
#[inline]
fn number(text: &str) -> Option<(i64, &str)> {
    let text = if has_prefix(text, b" ") {
        &text[1..]
    } else {
        text
    };
    let mut value = 0_i64;
    let mut length = 0;
    for digit in text.bytes().take_while(u8::is_ascii_digit) {
        value = value.checked_mul(10)?.checked_add((digit - b'0').into())?;
        length += 1;
    }
    (length > 0).then(|| (value, &text[length..]))
}

pub fn starts_record(line: &str) -> bool {
    let Some((index, rest)) = label_at(line, 0) else {
        return false;
    };
    LABELS[index].1 == Label::Other || number(rest).is_some()
}

/// With its capitals, and no space after the colon.
pub fn is_spelled_as_kafka_does(line: &str) -> bool {
    let mut rests = LABELS.iter().filter_map(|(it, _)| line.strip_prefix(it));
    rests.any(|rest| !rest.starts_with([' ', '\t']))
}

/// Whether a line that is no record was probably meant as one.
pub fn resembles_record(line: &str) -> bool {
    let line = clip(line, 200).to_lowercase();
    let has_numbered = |label| line.split(label).skip(1).any(|rest| number(rest).is_some());
    label_at(&line, 0).is_some()
        || has_numbered("partition:")
        || has_numbered("offset:")
        || line.contains("\"partition\"")
}

/// Puts what follows a label into `row`, and returns the text after that.
#[inline(always)]
fn read_column<'a>(label: Label, text: &'a str, row: &mut Row) -> Option<&'a str> {
    let found = number(text);
    match label {
        Label::Other => {
            let after_number = found.map(|(_, rest)| rest);
            return after_number
                .or(text.strip_prefix("NOT_PRESENT"))
                .or(Some(text));
        }
        Label::Timestamp(_) if has_prefix(text, b"-1") => return Some(&text[2..]),
        Label::Timestamp(clock) => {
            row.timestamp = found?.0;
            row.clock = clock;
        }
        Label::Partition => row.partition = found?.0.try_into().ok()?,
        Label::Offset => row.offset = found?.0,
    }
    Some(found?.1)
}

/// Fills the labelled columns of `row`. Returns the line's shape and its unlabelled rest.
#[inline(always)]
pub fn read<'a>(line: &'a str, row: &mut Row) -> Option<(Shape<'a>, Option<&'a str>)> {
    let (mut index, mut rest) = label_at(line, 0)?;
    let mut shape = Shape {
        labels: 0,
        separator: Separator::Tab,
    };
    loop {
        let is_first = shape.labels == 0;
        shape.labels |= 1 << index;
        rest = read_column(LABELS[index].1, rest, row)?;
        if rest.is_empty() {
            return Some((shape, None));
        }
        if is_first {
            shape.separator = separator_at(rest, index + 1)?;
        }
        rest = shape.separator.skip(rest)?;
        let Some(next) = label_at(rest, index + 1) else {
            return Some((shape, Some(rest)));
        };
        (index, rest) = next;
    }
}

/// The text up to the next label; after a lone label, the punctuation that follows it.
fn separator_at(text: &str, next_label: usize) -> Option<Separator<'_>> {
    if has_prefix(text, b"\t") {
        return Some(Separator::Tab);
    }
    let mut ends = text.char_indices().skip(1).take(LONGEST_SEPARATOR);
    let length = match ends.find(|(at, _)| label_at(&text[*at..], next_label).is_some()) {
        Some((at, _)) => at,
        None => text.find(|first: char| first.is_alphanumeric() || "{[\"".contains(first))?,
    };
    match &text[..length] {
        "" => None,
        blanks if blanks.trim().is_empty() && !blanks.contains('\t') => Some(Separator::Spaces),
        other => Some(Separator::Other(other)),
    }
}
