//! Tells from a line which tool or program has printed it.

use super::{events, json_records, labels, noise, printed, table_header, topic_table};
use crate::model::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Console,
    JsonRecords,
    Events,
    Tables,
    /// What a program of the user's prints. Its records may stand among the other forms too.
    Printed,
}

/// The form that a line shows by itself. JSON records may take several lines to show theirs.
pub fn form_of(line: &str) -> Option<Form> {
    let content = noise::without_lead_in(line);
    if labels::starts_record(content) && !printed::is_a_programs(content) {
        Some(Form::Console)
    } else if table_header::is_header(content) || topic_table::is_surely_row(content) {
        Some(Form::Tables)
    } else if events::is_event(content) {
        Some(Form::Events)
    } else {
        None
    }
}

/// Whether a line shows enough that what stands before it is no part of a record.
pub fn is_evidence(line: &str) -> bool {
    form_of(line).is_some()
        || line.to_ascii_lowercase().contains("\"offset\"")
        || printed::has_fields(line)
}

/// The form of the first output of a tool in the file, and the number of its line.
pub fn first_form(text: &str) -> Option<(Form, u32)> {
    for line in text::lines(text) {
        if let Some(form) = form_of(line.text) {
            return Some((form, line.number));
        }
        if json_records::starts_record(text, line) {
            return Some((Form::JsonRecords, line.number));
        }
    }
    None
}
