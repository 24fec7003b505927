//! Tells apart the console consumer's unlabelled columns: headers, key and value.

use super::{
    binary_keys::BinaryKeys,
    scan::Scan,
    separator::{Cut, Separator, is_null, starts_json},
    spacing::{Keys, Spacing},
};
use crate::evidence::{
    rows::{HeaderRow, Row, Span},
    warnings::Problem,
};

pub const NO_HEADERS: &str = "NO_HEADERS";
/// Enough rows to see which columns a run printed.
pub const SAMPLE: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Headers {
    Printed,
    NotPrinted,
    /// `a:b` in front of a value may be a header or a key.
    MaybeKeys,
}

impl Headers {
    fn in_sample(separator: Separator<'_>, sample: &[&str]) -> Self {
        let mut all_are_pairs = true;
        let mut any_has_several = false;
        let mut all_have_keys = true;
        for text in sample {
            let (first, after) = separator.split_once(text).unwrap_or((text, ""));
            if first.trim_end() == NO_HEADERS {
                return Self::Printed;
            }
            all_are_pairs &= !after.is_empty()
                && !starts_json(first)
                && first.split(',').all(|pair| pair.contains(':'));
            any_has_several |= first.contains(',');
            all_have_keys &= matches!(separator.key_and_value(after), Cut::Two(..));
        }
        if !all_are_pairs {
            Self::NotPrinted
        } else if any_has_several || all_have_keys {
            Self::Printed
        } else {
            Self::MaybeKeys
        }
    }
}

/// The rows that one run printed, to the last row so far.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub first_row: usize,
    pub separator: Separator<'a>,
    pub spacing: Spacing,
    /// Its command is in the file, with `print.key`.
    pub announces_keys: bool,
}

/// Which unlabelled columns a run printed.
pub struct Layout<'a> {
    separator: Separator<'a>,
    spacing: Spacing,
    headers: Headers,
    keys: Keys,
    binary_keys: Option<BinaryKeys>,
}

/// What became of one row's unlabelled text.
enum Columns<'a> {
    KeyAndValue(&'a str, &'a str),
    Value(&'a str),
    /// The record counts, though it shows neither key nor value.
    Neither,
    Ambiguous(Problem),
    /// It lacks a column that the others have.
    Incomplete,
}

impl<'a> Layout<'a> {
    fn of(run: Run<'a>, sample: &[&str]) -> Self {
        let separator = run.separator;
        let mut layout = Self {
            separator,
            spacing: run.spacing,
            headers: Headers::in_sample(separator, sample),
            keys: Keys::NotPrinted,
            binary_keys: None,
        };
        let rests = sample.iter().filter_map(|text| layout.cut_headers(text));
        let rests: Vec<_> = rests.map(|(_, rest)| rest).collect();
        let is_keyed = |rest: &&&str| !matches!(separator.key_and_value(rest), Cut::One);
        let keyed = rests.iter().filter(is_keyed).count();
        if keyed == 0 || keyed * 2 < rests.len() {
            return layout;
        }
        layout.keys = Keys::Printed;
        match separator {
            Separator::Tab => layout.binary_keys = BinaryKeys::in_sample(&rests),
            Separator::Spaces => layout.keys = run.spacing.keys_in(&rests, run.announces_keys),
            Separator::Other(_) => {}
        }
        layout
    }

    /// Nothing if the run shows headers, or leaves a doubt.
    pub fn if_plain(run: Run<'a>, sample: &[&str]) -> Option<Self> {
        let layout = Self::of(run, sample);
        (layout.headers == Headers::NotPrinted && layout.doubt().is_none()).then_some(layout)
    }

    /// Of a whole line's unlabelled text in a plain layout. Nothing if it deserves a warning.
    #[inline(always)]
    pub fn key_and_value(&self, file: &str, text: &str) -> Option<(Span, Span)> {
        match self.columns(text, false) {
            Columns::KeyAndValue(key, value) => Some((cell(file, key), cell(file, value))),
            Columns::Value(value) => Some((Span::MISSING, cell(file, value))),
            Columns::Neither | Columns::Ambiguous(_) | Columns::Incomplete => None,
        }
    }

    /// What the reader should know about all the run's rows.
    fn doubt(&self) -> Option<Problem> {
        match self.keys {
            Keys::Likely => Some(Problem::FirstWordAsKey),
            Keys::Unclear => Some(Problem::UnclearKey),
            Keys::Printed if self.headers == Headers::MaybeKeys => Some(Problem::HeadersOrKey),
            Keys::Printed | Keys::NotPrinted => None,
        }
    }

    /// Headers hold commas and colons, so with those as separators only their absence is clear.
    fn clashes_with_headers(&self) -> bool {
        matches!(self.separator, Separator::Other("," | ":"))
    }

    /// The headers column if there is one, and the rest. Nothing if the two cannot be told apart.
    #[inline]
    fn cut_headers<'t>(&self, text: &'t str) -> Option<(Option<&'t str>, &'t str)> {
        if self.headers != Headers::Printed {
            return Some((None, text));
        }
        let (headers, rest) = self.separator.split_once(text)?;
        (headers == NO_HEADERS || !self.clashes_with_headers()).then_some((Some(headers), rest))
    }

    /// For the text after the headers. `may_be_cut` says that the file ends with it.
    #[inline(always)]
    fn columns<'t>(&self, text: &'t str, may_be_cut: bool) -> Columns<'t> {
        match self.keys {
            Keys::NotPrinted => return Columns::Value(text),
            Keys::Unclear => return Columns::Neither,
            Keys::Printed | Keys::Likely => {}
        }
        if let Some(keys) = &self.binary_keys
            && keys.may_be_cut_in(text)
        {
            return Columns::Ambiguous(Problem::BinaryKey);
        }
        let nothing = &text[..0];
        match (self.separator.key_and_value(text), self.separator) {
            (Cut::Two(key, value), _) => Columns::KeyAndValue(key, value),
            (Cut::Ambiguous, separator) => match self.spacing.cut(text) {
                Some((key, value)) if separator == Separator::Spaces => {
                    Columns::KeyAndValue(key, value)
                }
                _ => Columns::Ambiguous(Problem::SeparatorInside),
            },
            // Spaces swallow an empty key.
            (Cut::One, Separator::Spaces) if starts_json(text) => {
                Columns::KeyAndValue(nothing, text)
            }
            (Cut::One, _) if starts_json(text) => Columns::Value(text),
            // Editors drop the tab in front of an empty value.
            (Cut::One, Separator::Tab | Separator::Spaces)
                if !may_be_cut && !text.contains(['{', '[']) =>
            {
                Columns::KeyAndValue(text, nothing)
            }
            (Cut::One, _) => Columns::Incomplete,
        }
    }

    /// The headers column and the other columns of a row's unlabelled text, if it has any.
    #[inline]
    fn read<'t>(&self, text: Option<&'t str>, may_be_cut: bool) -> (Option<&'t str>, Columns<'t>) {
        if let Some((headers, rest)) = text.and_then(|text| self.cut_headers(text)) {
            return (headers, self.columns(rest, may_be_cut));
        }
        if self.keys == Keys::NotPrinted || text.is_some() && self.clashes_with_headers() {
            (None, Columns::Neither)
        } else {
            (None, Columns::Incomplete)
        }
    }
}

#[inline]
fn cell(file: &str, part: &str) -> Span {
    if is_null(part) {
        Span::NULL
    } else {
        Span::within(file, part)
    }
}

/// Reads `name:value,name:value`. A piece without a colon is part of the value before it.
fn read_headers(file: &str, column: &str, row: u32, headers: &mut Vec<HeaderRow>) {
    let mut rest = column;
    while let Some((name, after)) = rest.split_once(':') {
        let next_name = after.match_indices(',').map(|(at, _)| at).find(|at| {
            let piece = after[at + 1..].split(',').next();
            piece.is_some_and(|piece| piece.contains(':'))
        });
        headers.push(HeaderRow {
            row,
            name: Span::within(file, name),
            value: cell(file, &after[..next_name.unwrap_or(after.len())]),
        });
        rest = next_name.map_or("", |at| &after[at + 1..]);
    }
}

/// Splits the rows whose `value` still spans all their unlabelled columns.
pub fn split(run: Run<'_>, scan: &mut Scan<'_>) {
    let first = run.first_row;
    let file = scan.text;
    let unlabelled = |row: &Row| file.get(row.value.range());
    let rows = &mut scan.rows.rows;
    let sample: Vec<_> = rows[first..]
        .iter()
        .take(SAMPLE)
        .filter_map(unlabelled)
        .collect();
    let Some(example) = sample.first() else {
        return;
    };
    let layout = Layout::of(run, &sample);
    if let Some(doubt) = layout.doubt() {
        scan.warnings.add(rows[first].line, doubt, example);
    }
    let mut kept = first;
    for index in first..rows.len() {
        let mut row = rows[index];
        let text = unlabelled(&row);
        let may_be_cut = text.is_none() || row.value.range().end == file.len();
        let (headers, columns) = layout.read(text, may_be_cut);
        let mut warn = |problem| {
            scan.warnings
                .add(row.line, problem, text.unwrap_or_default())
        };
        match columns {
            Columns::KeyAndValue(key, value) => {
                row.key = cell(file, key);
                row.value = cell(file, value);
            }
            Columns::Value(value) => row.value = cell(file, value),
            Columns::Neither => row.value = Span::MISSING,
            Columns::Ambiguous(problem) => {
                warn(problem);
                row.value = Span::MISSING;
            }
            Columns::Incomplete if may_be_cut && index + 1 == rows.len() => {
                warn(Problem::CutRecord);
                continue;
            }
            Columns::Incomplete => {
                warn(Problem::MissingColumn);
                continue;
            }
        }
        if let Some(column) = headers {
            row.shows_headers = true;
            read_headers(file, column, kept as u32, &mut scan.rows.headers);
        }
        rows[kept] = row;
        kept += 1;
    }
    rows.truncate(kept);
}
