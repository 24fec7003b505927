//! A case's records, and the ways in which a capture can fall short.

use super::{
    case::Case,
    finding::{Cite, Decided, Finding, Reason, unknown},
};
use crate::{
    evidence::{Cell, Record, WarningKind, describe, good_capture, good_printing},
    model::{
        record::{Offset, Partition, json_field},
        text::clip,
    },
    words::{Argument, List, Message, ToArgument, message},
};
use bstr::ByteSlice;
use foldhash::HashMap;
use itertools::Itertools;
use std::collections::BTreeMap;

/// A record whose partition and offset the capture shows.
#[derive(Debug, Clone, Copy)]
pub struct Placed<'a> {
    pub record: Record<'a>,
    pub partition: Partition,
    pub offset: Offset,
}

/// One partition of one of the capture's topics.
pub type Lane = (u16, Partition);

impl<'a> Placed<'a> {
    #[inline]
    pub fn of(record: Record<'a>) -> Option<Self> {
        Some(Self {
            record,
            partition: record.partition()?,
            offset: record.offset()?,
        })
    }

    #[inline]
    pub fn lane(self) -> Lane {
        (self.record.topic(), self.partition)
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Column {
    Partition,
    Offset,
    Key,
    Value,
}

impl Column {
    #[inline]
    fn is_missing_in(self, record: Record<'_>) -> bool {
        match self {
            Self::Partition => record.partition().is_none(),
            Self::Offset => record.offset().is_none(),
            Self::Key => record.key() == Cell::Missing,
            Self::Value => record.value() == Cell::Missing,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Partition => "partition",
            Self::Offset => "offset",
            Self::Key => "key",
            Self::Value => "value",
        }
    }

    /// The console consumer's property that prints it.
    fn property(self) -> &'static str {
        match self {
            Self::Partition => "print.partition=true",
            Self::Offset => "print.offset=true",
            Self::Key => "print.key=true",
            Self::Value => "print.value=true",
        }
    }
}

fn how_to_print(record: Record<'_>) -> Message {
    if record.is_from_console_consumer() {
        good_capture()
    } else {
        good_printing()
    }
}

/// A field of the record's JSON value.
pub fn field_of(record: Record<'_>, field: &str) -> Option<String> {
    json_field(record.value().text()?, field)
}

pub fn has_key(record: Record<'_>, key: &str) -> bool {
    record.key() == Cell::Bytes(key.as_bytes())
}

/// Whether both have a key, and it is the same.
pub fn share_a_key(one: Record<'_>, other: Record<'_>) -> bool {
    one.key().bytes().is_some() && one.key() == other.key()
}

/// Whether the capture may show only a part of the record's key, or a substitute for it.
fn key_may_be_mangled(record: Record<'_>) -> bool {
    let text = record.key().text();
    if text.is_some_and(|key| key.contains(char::REPLACEMENT_CHARACTER)) {
        return true;
    }
    // The console consumer prints a binary key raw, and a tab or a line break in it ends it early.
    let is_binary = record.key().bytes().is_some() && text.is_none_or(|key| key.contains('\0'));
    let value = record.value().bytes();
    is_binary && value.is_some_and(|value| value.is_empty() || value.contains(&b'\t'))
}

/// Fails if keys that look alike on these lines may differ.
pub fn need_exact_keys<'a>(records: impl IntoIterator<Item = Record<'a>>) -> Decided<()> {
    let Some(record) = records.into_iter().find(|it| key_may_be_mangled(*it)) else {
        return Ok(());
    };
    let summary = message!(found_key_not_text, line = record.line());
    let advice = message!(advice_key_deserializer);
    unknown(Reason::UnreadableLine, summary, advice)
}

/// A record's name, which takes parsing and so is only worked out if it is shown.
struct Name<'c, 'a> {
    case: &'c Case<'a>,
    record: Record<'a>,
}

impl ToArgument for Name<'_, '_> {
    fn to_argument(&self) -> Argument {
        self.case.name_of(self.record).to_argument()
    }
}

impl<'a> Case<'a> {
    pub fn records(&self) -> impl Iterator<Item = Record<'a>> + Clone + use<'a> {
        self.file().records().iter()
    }

    /// Fails unless every record shows `columns`.
    pub fn need(&self, columns: &[Column]) -> Decided<()> {
        if self.file().records().shows_every_column() {
            return Ok(());
        }
        for record in self.records() {
            if columns.iter().any(|column| column.is_missing_in(record)) {
                let summary = self.what_is_missing(record, columns);
                return unknown(Reason::MissingColumn, summary, how_to_print(record));
            }
        }
        Ok(())
    }

    fn what_is_missing(&self, record: Record<'_>, columns: &[Column]) -> Message {
        let file = &self.file().name;
        let line = record.line();
        let ambiguity = self.file().warnings.first(WarningKind::Ambiguous);
        let first = columns.iter().find(|column| column.is_missing_in(record));
        let is_content = matches!(first, Some(Column::Key | Column::Value));
        if is_content && ambiguity.is_some_and(|it| it.line == line) {
            return message!(case_ambiguous_key, line, file);
        }
        if let Some(column) = first.filter(|_| !record.is_from_console_consumer()) {
            return message!(case_field_not_printed, line, file, field = column.name());
        }
        let missing = columns.iter().filter(|column| column.is_missing_in(record));
        let properties = List::and(missing.map(|column| column.property()));
        message!(case_missing_columns, line, file, properties)
    }

    /// Fails unless the records are all of one topic.
    pub fn need_one_topic(&self, records: impl IntoIterator<Item = Record<'a>>) -> Decided<()> {
        if records.into_iter().map(Record::topic).all_equal() {
            return Ok(());
        }
        self.several_topics()
    }

    /// Fails if the offsets of the capture cannot all be those of one log.
    pub fn need_no_conflict(&self) -> Decided<()> {
        let Some(pair) = self.file().records().conflict() else {
            return Ok(());
        };
        let summary = message!(case_two_logs, file = self.file().name);
        let finding = Finding::unknown(Reason::WrongEvidence, summary, message!(advice_one_log));
        Err(finding.citing(self.cite_all(pair)).into())
    }

    /// Fails unless a partition and an offset name one record.
    pub fn need_one_log(&self) -> Decided<()> {
        self.need_one_topic(self.records())?;
        self.need_no_conflict()
    }

    /// Fails if a second run of the consumer may have read a record again, unnoticed.
    pub fn need_each_record_once(&self) -> Decided<()> {
        if self.records().map(Record::run).all_equal() {
            return Ok(());
        }
        let is_placed = |record: &Record<'_>| Placed::of(*record).is_some();
        let mut firsts = HashMap::default();
        for record in self.records() {
            let first = *firsts.entry(record.value().trimmed()).or_insert(record);
            if first.run() != record.run() && ![first, record].iter().all(is_placed) {
                let file = &self.file().name;
                let summary = message!(case_perhaps_reread, line = record.line(), file);
                return unknown(Reason::MissingColumn, summary, good_capture());
            }
        }
        Ok(())
    }

    /// Every record with its partition and offset.
    pub fn placed(&self) -> Decided<impl Iterator<Item = Placed<'a>> + Clone + use<'a>> {
        self.need(&[Column::Partition, Column::Offset])?;
        Ok(self.records().filter_map(Placed::of))
    }

    /// Each partition's records, by offset.
    pub fn lanes(&self) -> Decided<BTreeMap<Lane, Vec<Placed<'a>>>> {
        let mut lanes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for placed in self.placed()? {
            lanes.entry(placed.lane()).or_default().push(placed);
        }
        for lane in lanes.values_mut() {
            lane.sort_by_key(|placed| placed.offset);
        }
        Ok(lanes)
    }

    pub fn with_id(&self, id: &'a str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let field = self.id_field;
        // Parsing is the slow part, and only an escape can hide the id from a plain search.
        let may_match = move |value: &[u8]| value.contains_str(id) || value.contains(&b'\\');
        self.records().filter(move |record| {
            record.value().bytes().is_some_and(may_match) && record.id(field).as_deref() == Some(id)
        })
    }

    /// The one record that the claim's word at `index` names.
    pub fn record(&self, index: usize) -> Decided<Record<'a>> {
        let id = self.word(index);
        let found: Vec<_> = self.with_id(id).take(Cite::MAX_PER_FINDING).collect();
        match found[..] {
            [only] => Ok(only),
            [] => unknown(
                Reason::RecordNotFound,
                message!(
                    case_no_such_record,
                    file = self.file().name,
                    field = self.id_field,
                    id
                ),
                message!(advice_check_id),
            ),
            _ => {
                let summary = message!(case_record_repeated, id);
                let advice = message!(advice_published_twice);
                let finding = Finding::unknown(Reason::RecordRepeated, summary, advice);
                Err(finding.citing(self.cite_all(found)).into())
            }
        }
    }

    /// The same, with its partition and offset.
    pub fn placed_record(&self, index: usize) -> Decided<Placed<'a>> {
        const COLUMNS: &[Column] = &[Column::Partition, Column::Offset];
        self.need(COLUMNS)?;
        let record = self.record(index)?;
        match Placed::of(record) {
            Some(placed) => Ok(placed),
            None => unknown(
                Reason::MissingColumn,
                self.what_is_missing(record, COLUMNS),
                how_to_print(record),
            ),
        }
    }

    /// Its id, or else its line.
    pub fn name_of(&self, record: Record<'_>) -> Message {
        match record.id(self.id_field) {
            Some(id) => Message::verbatim(clip(&id, 30)),
            None => message!(case_record_by_line, line = record.line()),
        }
    }

    /// The names of the first few, and how many more there are.
    pub fn list_of(&self, records: impl Iterator<Item = Record<'a>>) -> Message {
        List::and(records.map(|record| Name { case: self, record }))
    }

    pub fn cite(&self, record: Record<'_>) -> Cite {
        self.cite_line(record.line(), describe::record(record))
    }

    pub fn cite_all(
        &self,
        records: impl IntoIterator<Item = Record<'a>>,
    ) -> impl Iterator<Item = Cite> {
        records.into_iter().map(|record| self.cite(record))
    }
}
