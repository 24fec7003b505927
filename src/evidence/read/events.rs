//! Reads the JSON lines of a recording.

use super::{noise, scan::Scan};
use crate::{
    evidence::{timeline::Timeline, warnings::Problem},
    model::{
        error::{Result, input_error},
        event::{Deed, EVENT_FORMAT, Event, Report, What},
        text::Line,
    },
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub fn is_event(line: &str) -> bool {
    line.starts_with("{\"") && line.contains("\"at_ms\"") && line.contains("\"source\"")
}

pub fn read_line(line: Line<'_>, scan: &mut Scan<'_>, recording: &mut Timeline) -> Result<()> {
    let content = noise::without_lead_in(line.text);
    if let Ok(event) = serde_json::from_str::<Event>(content)
        && event.format <= EVENT_FORMAT
    {
        recording.push(line.number, event);
        return Ok(());
    }
    let fields: Value = serde_json::from_str(content).unwrap_or_default();
    match fields["format"].as_u64() {
        Some(format) if format > EVENT_FORMAT.into() => {
            return Err(input_error!(
                evidence_newer_format,
                file = scan.name,
                line = line.number,
                format,
                newest = EVENT_FORMAT
            ));
        }
        Some(_) if is_of_unknown_kind(&fields) => scan.warn(line, Problem::UnknownEvent),
        _ if content.contains(['{', '}']) => scan.warn_of_damage(line),
        _ => scan.pass_over(line, Problem::NotAnEvent),
    }
    Ok(())
}

/// Whether it names an event, a report or a deed that only a later version knows.
fn is_of_unknown_kind(fields: &Value) -> bool {
    let word = |name| fields.get(name).and_then(Value::as_str);
    match word("event") {
        Some("member") => {
            word("report").is_some_and(|name| lacks::<Report>(json!({ "report": name })))
        }
        Some("action") => word("did").is_some_and(|name| lacks::<Deed>(json!(name))),
        Some(name) => lacks::<What>(json!({ "event": name })),
        None => false,
    }
}

/// Whether the enum `T` has no variant with that tag. serde is asked, so no list can go stale.
/// An error type of our own would spare the words, but every event would be compiled twice.
fn lacks<T: DeserializeOwned>(only_the_tag: Value) -> bool {
    let read = serde_json::from_value::<T>(only_the_tag);
    read.is_err_and(|error| error.to_string().starts_with("unknown variant"))
}
