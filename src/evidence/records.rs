//! The records of a capture, byte for byte.

use super::rows::{Clock, Printer, Row, Span, Table};
use crate::model::{
    bytes::Bytes,
    record::{Header, Offset, Partition, Payload, Stored, Timestamp, event_id},
};
use foldhash::HashMap;

const MANY_ROWS: usize = 50_000;

/// A key or a value as the capture shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell<'a> {
    /// The column was not printed, or cannot be told from its neighbour.
    Missing,
    Null,
    Bytes(&'a [u8]),
}

impl<'a> Cell<'a> {
    /// The key or the value of a [`Payload`].
    pub fn of(bytes: Option<&'a Bytes>) -> Self {
        bytes.map_or(Self::Null, |bytes| Self::Bytes(bytes))
    }

    #[inline]
    pub fn bytes(self) -> Option<&'a [u8]> {
        match self {
            Self::Bytes(bytes) => Some(bytes),
            Self::Missing | Self::Null => None,
        }
    }

    /// Nothing, unless there are bytes and they are UTF-8.
    pub fn text(self) -> Option<&'a str> {
        str::from_utf8(self.bytes()?).ok()
    }

    /// Without the spaces that editors add and drop at the end of a line. Binary data stays whole.
    pub fn trimmed(self) -> Self {
        match self.text() {
            Some(text) => Self::Bytes(text.trim_end().as_bytes()),
            None => self,
        }
    }

    /// Whether the two can be one value. A missing column contradicts nothing.
    fn agrees(self, other: Self) -> bool {
        if self == other || self == Self::Missing || other == Self::Missing {
            return true;
        }
        let Some((one, other)) = self.text().zip(other.text()) else {
            return false;
        };
        let other_lines = other.lines().map(str::trim_end);
        one.lines().map(str::trim_end).eq(other_lines)
    }
}

#[derive(Debug, Default)]
pub struct Records {
    table: Table,
    /// The first two rows that put different records at one position.
    conflict: Option<[usize; 2]>,
    rereads: usize,
    shows_every_column: bool,
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    table: &'a Table,
    index: usize,
}

impl std::fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.row().fmt(f)
    }
}

impl<'a> Record<'a> {
    #[inline]
    fn row(self) -> &'a Row {
        &self.table.rows[self.index]
    }

    #[inline]
    fn cell(self, span: Span) -> Cell<'a> {
        match span {
            Span::MISSING => Cell::Missing,
            Span::NULL => Cell::Null,
            _ => Cell::Bytes(&self.table.bytes[span.range()]),
        }
    }

    pub fn line(self) -> u32 {
        self.row().line
    }

    #[inline]
    pub fn partition(self) -> Option<Partition> {
        (self.row().partition >= 0).then_some(Partition(self.row().partition))
    }

    #[inline]
    pub fn offset(self) -> Option<Offset> {
        (self.row().offset >= 0).then_some(Offset(self.row().offset))
    }

    pub fn timestamp(self) -> Timestamp {
        match self.row().clock {
            _ if self.row().timestamp < 0 => Timestamp::Missing,
            Clock::Producer => Timestamp::Created(self.row().timestamp),
            Clock::Broker => Timestamp::Appended(self.row().timestamp),
        }
    }

    #[inline]
    pub fn key(self) -> Cell<'a> {
        self.cell(self.row().key)
    }

    #[inline]
    pub fn value(self) -> Cell<'a> {
        self.cell(self.row().value)
    }

    /// Nothing if the capture does not show them, which is not the same as having none.
    pub fn headers(self) -> Option<Vec<Header>> {
        if !self.row().shows_headers {
            return None;
        }
        let index = self.index as u32;
        let all = &self.table.headers;
        let first = all.partition_point(|header| header.row < index);
        let mut headers = Vec::new();
        for header in all[first..].iter().take_while(|header| header.row == index) {
            let name = self.cell(header.name).bytes().unwrap_or_default();
            headers.push(Header {
                name: Bytes::from(name).to_string(),
                value: self.cell(header.value).bytes().map(Bytes::from),
            });
        }
        Some(headers)
    }

    /// The word that names it in claims.
    pub fn id(self, field: &str) -> Option<String> {
        event_id(self.value().text()?, field)
    }

    /// Tells topics apart within one file. Records that name none are of one topic.
    #[inline]
    pub fn topic(self) -> u16 {
        self.row().topic
    }

    /// Tells apart the runs of a consumer that were saved into one file.
    #[inline]
    pub fn run(self) -> u16 {
        self.row().run
    }

    pub fn is_from_console_consumer(self) -> bool {
        self.row().printer == Printer::ConsoleConsumer
    }

    /// Whether an earlier line shows the same record.
    #[inline]
    pub fn is_reread(self) -> bool {
        self.row().is_reread
    }

    /// As the broker holds it, if the capture shows where.
    pub fn stored(self) -> Option<Stored> {
        Some(Stored {
            partition: self.partition()?,
            offset: self.offset()?,
            timestamp: self.timestamp(),
            payload: Payload {
                key: self.key().bytes().map(Bytes::from),
                value: self.value().bytes().map(Bytes::from),
                headers: self.headers().unwrap_or_default(),
            },
        })
    }

    /// Whether it shows this key and this value, as far as it shows any.
    pub fn shows(self, payload: &Payload) -> bool {
        self.has_key(Cell::of(payload.key.as_ref()))
            && self.value().agrees(Cell::of(payload.value.as_ref()))
    }

    /// Whether the two have one key and one value, as far as both show any.
    pub fn has_content_of(self, other: Record<'_>) -> bool {
        self.has_key(other.key()) && self.value().agrees(other.value())
    }

    /// A missing column contradicts nothing.
    pub fn has_key(self, key: Cell<'_>) -> bool {
        self.key() == key || self.key() == Cell::Missing || key == Cell::Missing
    }
}

impl Records {
    pub(super) fn new(table: Table) -> Self {
        let mut records = Self {
            table,
            ..Self::default()
        };
        let is_complete = |row: &Row| {
            row.partition >= 0 && row.offset >= 0 && ![row.key, row.value].contains(&Span::MISSING)
        };
        let all_are_complete = || records.table.rows.iter().all(is_complete);
        let may_repeat;
        // A small file is not worth starting threads for.
        (may_repeat, records.shows_every_column) = if records.table.rows.len() < MANY_ROWS {
            (records.may_repeat_a_position(), all_are_complete())
        } else {
            rayon::join(|| records.may_repeat_a_position(), all_are_complete)
        };
        if may_repeat {
            records.mark_rereads();
        }
        records
    }

    fn rows_with_a_position(&self) -> impl Iterator<Item = (usize, &Row)> {
        let rows = self.table.rows.iter().enumerate();
        rows.filter(|(_, row)| row.partition >= 0 && row.offset >= 0)
    }

    /// False for the usual capture, which then needs no index of positions.
    fn may_repeat_a_position(&self) -> bool {
        let mut last_offsets: HashMap<_, i64> = HashMap::default();
        for (_, row) in self.rows_with_a_position() {
            let lane = (row.topic, row.partition);
            match last_offsets.get_mut(&lane) {
                Some(last) if *last >= row.offset => return true,
                Some(last) => *last = row.offset,
                None => {
                    last_offsets.insert(lane, row.offset);
                }
            }
        }
        false
    }

    fn position(&self, index: usize) -> (u16, i32, i64) {
        let row = &self.table.rows[index];
        (row.topic, row.partition, row.offset)
    }

    fn mark_rereads(&mut self) {
        let indices = self.rows_with_a_position().map(|(index, _)| index as u32);
        let mut by_position: Vec<u32> = indices.collect();
        by_position.sort_by_key(|index| self.position(*index as usize));
        let mut original = None;
        for index in by_position {
            let index = index as usize;
            match original {
                Some(first) if self.position(first) == self.position(index) => {
                    self.mark_repeat(first, index);
                }
                _ => original = Some(index),
            }
        }
    }

    /// For two rows at one position.
    fn mark_repeat(&mut self, original: usize, repeat: usize) {
        if !self.get(original).has_content_of(self.get(repeat)) {
            self.conflict.get_or_insert([original, repeat]);
            return;
        }
        let rows = &mut self.table.rows;
        rows[repeat].is_reread = true;
        self.rereads += 1;
        // A second run often adds the column that the first one forgot.
        if rows[original].key == Span::MISSING {
            rows[original].key = rows[repeat].key;
        }
    }

    fn get(&self, index: usize) -> Record<'_> {
        Record {
            table: &self.table,
            index,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.table.rows.is_empty()
    }

    /// Every record line, in the order of the file.
    pub fn with_rereads(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        (0..self.table.rows.len()).map(|index| self.get(index))
    }

    /// Each record once, where it was first read.
    pub fn iter(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        self.with_rereads().filter(|record| !record.is_reread())
    }

    pub fn count(&self) -> usize {
        self.table.rows.len() - self.rereads
    }

    pub fn rereads(&self) -> usize {
        self.rereads
    }

    /// If so, every record has a partition, an offset, a key and a value.
    pub fn shows_every_column(&self) -> bool {
        self.shows_every_column
    }

    /// The first two different records that claim one position.
    pub fn conflict(&self) -> Option<[Record<'_>; 2]> {
        Some(self.conflict?.map(|index| self.get(index)))
    }
}
