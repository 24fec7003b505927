//! Hands each line of a file to the reader of its form. A line that begins another form, as the
//! next command of a terminal session prints it, changes the reader.

use super::{
    console,
    containers::Containers,
    events,
    form::{Form, first_form, form_of},
    group_table, json_records,
    line_format::LineFormat,
    noise, other_output, printed,
    scan::Scan,
    topic_table, unlabelled,
};
use crate::{
    evidence::{
        limits,
        rows::Rows,
        timeline::Timeline,
        warnings::{WarningKind, Warnings, excerpt},
    },
    model::{
        error::{Error, Result, input_error},
        text::{self, Line},
    },
    words::message,
};

#[derive(Default)]
struct Readers<'a> {
    console: console::Reader<'a>,
    json: json_records::Reader,
    groups: group_table::Reader<'a>,
    topics: topic_table::Reader<'a>,
    printed: printed::Reader<'a>,
    recording: Timeline,
}

impl<'a> Readers<'a> {
    fn read_all(&mut self, mut form: Form, scan: &mut Scan<'a>) -> Result<()> {
        for line in text::lines(scan.text) {
            // Most lines of a large file are such records, so they take the shortest way.
            if form == Form::Console && self.console.read_record(line, scan) {
                continue;
            }
            self.groups.hear(line);
            self.console.command.hear(line.text);
            if let Some(next) = self.form_begun_by(line, form, scan.text) {
                self.console.end_run(scan);
                self.groups.end_table();
                form = next;
            }
            if form == Form::Tables
                && (self.topics.read_row(line, scan) || self.groups.read_row(line))
            {
                continue;
            }
            if self.may_be_printed(line, form) && self.printed.read_line(line, scan) {
                continue;
            }
            match form {
                Form::Console => self.console.read_line(line, scan),
                Form::JsonRecords => self.json.read_line(line, scan)?,
                Form::Events => events::read_line(line, scan, &mut self.recording)?,
                Form::Tables if self.groups.has_header() || !self.printed.has_begun() => {
                    self.groups.pass_over(line, scan);
                }
                Form::Tables | Form::Printed => printed::pass_over(line, scan),
            }
        }
        self.console.finish(scan);
        Ok(())
    }

    fn may_be_printed(&self, line: Line<'_>, form: Form) -> bool {
        match form {
            Form::Console => !self.console.is_inside_value() && form_of(line.text).is_none(),
            Form::JsonRecords => !self.json.has_read_into(line) && !line.text.contains("\":"),
            Form::Events => false,
            Form::Tables | Form::Printed => true,
        }
    }

    /// Nothing if the line goes on in the current form.
    fn form_begun_by(&self, line: Line<'_>, current: Form, text: &str) -> Option<Form> {
        if self.json.has_read_into(line) {
            return None;
        }
        if let Some(form) = form_of(line.text) {
            return (form != current).then_some(form);
        }
        let begins_json = current != Form::JsonRecords
            && !self.console.is_inside_value()
            && json_records::starts_record(text, line);
        begins_json.then_some(Form::JsonRecords)
    }

    fn finish(self, mut scan: Scan<'a>) -> Found {
        self.printed.finish(&mut scan);
        let mut tables = Timeline::default();
        tables.entries.extend(self.groups.finish());
        tables.entries.extend(self.topics.finish(&mut scan));
        tables.entries.sort_by_key(|entry| entry.line);
        scan.containers.give_each_its_runs(&mut scan.rows.rows);
        Found {
            rows: scan.rows,
            tables,
            recording: self.recording,
            warnings: scan.warnings,
        }
    }
}

/// What the readers made of a file.
pub struct Found {
    pub rows: Rows,
    pub tables: Timeline,
    pub recording: Timeline,
    pub warnings: Warnings,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.rows.rows.is_empty()
            && self.tables.entries.is_empty()
            && self.recording.entries.is_empty()
    }
}

/// A file whose lines have no prefix.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub containers: &'a Containers,
}

impl<'a> Source<'a> {
    fn scan(self) -> Scan<'a> {
        Scan::new(self.name, self.text, self.containers)
    }

    fn read_from(self, form: Form, first_evidence: u32) -> Result<Found> {
        let mut scan = self.scan();
        scan.first_evidence = first_evidence;
        let mut readers = Readers::default();
        readers.read_all(form, &mut scan)?;
        Ok(readers.finish(scan))
    }

    pub fn read(self) -> Result<Found> {
        if let Some((form, line)) = first_form(self.text) {
            let found = self.read_from(form, line)?;
            let is_of_tables = form == Form::Tables;
            return self.refuse_if_only_damage(found, is_of_tables);
        }
        if text::lines(self.text).any(|line| printed::has_fields(line.text)) {
            let found = self.read_from(Form::Printed, u32::MAX)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        if json_records::may_be_present(self.text) {
            let found = self.read_from(Form::JsonRecords, u32::MAX)?;
            return self.refuse_if_only_damage(found, false);
        }
        let mut scan = self.scan();
        unlabelled::read(&mut scan)?;
        Ok(Readers::default().finish(scan))
    }

    fn refuse_if_only_damage(self, found: Found, is_of_tables: bool) -> Result<Found> {
        let file = self.name;
        let damage = found.warnings.first(WarningKind::Unreadable);
        match damage {
            _ if !found.is_empty() => Ok(found),
            Some(damage) => {
                let (line, warning) = (damage.line, &damage.message);
                let what = message!(evidence_nothing_readable, file, line, warning);
                Err(if is_of_tables {
                    Error::input(what, message!(evidence_good_tables))
                } else {
                    limits::refusal(what)
                })
            }
            None if is_of_tables && !other_output::is_about_a_group(self.text) => {
                other_output::refusal(file, self.text).map_or(Ok(found), Err)
            }
            None => Ok(found),
        }
    }

    /// One format serves all the files of a command, of which one may be a recording or a table.
    pub fn read_as(self, format: &LineFormat) -> Result<Found> {
        let mut scan = self.scan();
        format.read(&mut scan);
        let found = Readers::default().finish(scan);
        if !found.is_empty() {
            return Ok(found);
        }
        let mut lines = text::lines(self.text);
        let first = lines.find(|line| noise::classify(line.text).is_none());
        match (self.read(), first) {
            (Ok(other), _) if other.rows.rows.is_empty() => Ok(other),
            (_, None) => Ok(found),
            (_, Some(first)) => Err(input_error!(
                evidence_format_fits_no_line,
                file = self.name,
                line = first.number,
                text = excerpt(first.text, 200)
            )),
        }
    }
}
