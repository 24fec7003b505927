//! Records as the readers find them: positions in one text, so that a million of them stay small.

use super::decoding::{self, Decoded};
use foldhash::HashMap;
use std::ops::Range;

/// Where a key, a value or a header stands in the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub const MISSING: Self = Self {
        start: u32::MAX,
        end: 0,
    };
    pub const NULL: Self = Self {
        start: u32::MAX,
        end: 1,
    };

    /// [`Rows::into_table`] refuses a file whose positions do not fit in 32 bits.
    pub fn new(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    /// `part` must be a slice of `text`.
    #[inline]
    pub fn within(text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self::new(start..start + part.len())
    }

    /// From a piece of the text into the whole of it.
    #[inline]
    pub fn moved_by(self, distance: usize) -> Self {
        if self == Self::MISSING || self == Self::NULL {
            return self;
        }
        Self::new(self.start as usize + distance..self.end as usize + distance)
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Whose clock a timestamp is from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    Producer,
    Broker,
}

/// What printed a record, which decides the advice when it lacks a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Printer {
    ConsoleConsumer,
    Other,
}

/// Numbers are negative where the column is missing.
#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub offset: i64,
    pub timestamp: i64,
    pub key: Span,
    pub value: Span,
    pub line: u32,
    pub partition: i32,
    pub topic: u16,
    pub run: u16,
    pub clock: Clock,
    pub printer: Printer,
    pub shows_headers: bool,
    pub is_reread: bool,
}

impl Row {
    pub fn on_line(line: u32) -> Self {
        Self {
            offset: -1,
            timestamp: -1,
            key: Span::MISSING,
            value: Span::MISSING,
            line,
            partition: -1,
            topic: 0,
            run: 0,
            clock: Clock::Producer,
            printer: Printer::ConsoleConsumer,
            shows_headers: false,
            is_reread: false,
        }
    }
}

/// Kept apart from the rows, since most captures show no headers.
#[derive(Debug, Clone, Copy)]
pub struct HeaderRow {
    /// The index of its record's row.
    pub row: u32,
    pub name: Span,
    pub value: Span,
}

/// The finished rows, and the bytes that their spans point into.
#[derive(Debug, Default)]
pub struct Table {
    pub bytes: Vec<u8>,
    pub rows: Vec<Row>,
    /// In the order of the rows.
    pub headers: Vec<HeaderRow>,
}

/// The rows so far. Their spans point into the file's text, or past its end into `added`.
#[derive(Debug, Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub headers: Vec<HeaderRow>,
    /// Counts the runs of a consumer that were saved into the file.
    pub run: u16,
    topics: HashMap<String, u16>,
    file_length: usize,
    /// Text that the file does not hold as it is, such as a JSON string without its escapes.
    added: String,
}

impl Rows {
    pub fn new(file_length: usize) -> Self {
        Self {
            file_length,
            ..Self::default()
        }
    }

    pub fn next_run(&mut self) {
        self.run = self.run.wrapping_add(1);
    }

    /// The first topic that is named has the number of records that name none.
    pub fn topic_number(&mut self, topic: &str) -> Option<u16> {
        if let Some(known) = self.topics.get(topic) {
            return Some(*known);
        }
        let number = self.topics.len().try_into().ok()?;
        self.topics.insert(topic.to_owned(), number);
        Some(number)
    }

    pub fn add_text(&mut self, text: &str) -> Span {
        let start = self.file_length + self.added.len();
        self.added.push_str(text);
        Span::new(start..start + text.len())
    }

    fn spans(&mut self) -> impl Iterator<Item = &mut Span> {
        let of_rows = self.rows.iter_mut();
        let of_headers = self.headers.iter_mut();
        of_rows
            .flat_map(|row| [&mut row.key, &mut row.value])
            .chain(of_headers.flat_map(|header| [&mut header.name, &mut header.value]))
            .filter(|span| ![Span::MISSING, Span::NULL].contains(span))
    }

    /// Nothing if there is more text than a span can reach.
    pub fn into_table(mut self, file: Decoded) -> Option<Table> {
        if self.file_length + self.added.len() >= u32::MAX as usize {
            return None;
        }
        let bytes = if self.added.is_empty() && !file.has_stand_ins {
            file.text.into_bytes()
        } else {
            self.gather(file)
        };
        Some(Table {
            bytes,
            rows: self.rows,
            headers: self.headers,
        })
    }

    /// Copies the bytes behind every span into one buffer, and points the spans there.
    fn gather(&mut self, mut file: Decoded) -> Vec<u8> {
        let file_length = self.file_length;
        if self.spans().all(|span| span.range().start >= file_length) {
            // Freed first, so that a large file and its copy are never in memory together.
            file.text = String::new();
        }
        let added = std::mem::take(&mut self.added);
        let mut bytes = Vec::new();
        for span in self.spans() {
            let Range { start, end } = span.range();
            let text = if start < file_length {
                &file.text[start..end]
            } else {
                &added[start - file_length..end - file_length]
            };
            let new_start = bytes.len();
            if file.has_stand_ins {
                decoding::restore(text, &mut bytes);
            } else {
                bytes.extend_from_slice(text.as_bytes());
            }
            *span = Span::new(new_start..bytes.len());
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_million_rows_take_48_megabytes() {
        assert_eq!(size_of::<super::Row>(), 48);
    }
}
