//! `check`, which needs no broker.

use super::{context::Context, exit::Exit, options::Format};
use crate::{
    claim::{self, Claim, Finding, Param, Sources},
    evidence::{self, Evidence, LineFormat, Warning},
    lab::{answers::Mode, data},
    model::{
        error::{Error, Result, input_error},
        estimate::Estimate,
        record::{DEFAULT_ID_FIELD, Payload},
        text::printable,
    },
    report::verdicts::{FindingJson, ScoreJson},
    ui::{
        findings,
        layout::{self, Lines},
        page, spinner,
    },
    words::message,
    workspace::files,
};
use rayon::prelude::*;
use serde::Serialize;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Check {
    #[arg(value_name = "FILE", required_unless_present = "lab", help = message!(help_check_files))]
    files: Vec<PathBuf>,

    #[arg(long = "claim", value_name = "CLAIM", help = message!(help_check_claim))]
    claims: Vec<Claim>,

    #[arg(long, value_name = "FIELD", default_value = DEFAULT_ID_FIELD)]
    #[arg(help = message!(help_check_id_field))]
    id_field: String,

    #[arg(long, value_name = "FORMAT", allow_hyphen_values = true)]
    #[arg(help = message!(help_check_line_format))]
    line_format: Option<LineFormat>,

    #[arg(long, conflicts_with_all = ["files", "claims", "line_format"])]
    #[arg(help = message!(help_check_lab))]
    lab: Option<String>,
}

/// One file, and the verdicts on it.
struct Judged<'a> {
    file: &'a Evidence,
    findings: Vec<(Claim, Finding)>,
}

#[derive(Default, Serialize)]
struct Report<'a> {
    records: usize,
    claims: Vec<InFile<'a, FindingJson<'a>>>,
    warnings: Vec<InFile<'a, &'a Warning>>,
}

#[derive(Serialize)]
struct InFile<'a, Fields> {
    file: &'a str,
    #[serde(flatten)]
    fields: Fields,
}

fn as_json<'a>(judged: &'a [Judged<'a>]) -> Report<'a> {
    let mut report = Report::default();
    for Judged {
        file: evidence,
        findings,
    } in judged
    {
        let file = &evidence.name;
        report.records += evidence.records().count();
        for (claim, finding) in findings {
            let fields = FindingJson::new(claim, finding);
            report.claims.push(InFile { file, fields });
        }
        for fields in &evidence.warnings.listed {
            report.warnings.push(InFile { file, fields });
        }
    }
    report
}

fn as_text(judged: &[Judged<'_>]) -> String {
    let mut blocks: Vec<Lines> = Vec::new();
    for Judged { file, findings } in judged {
        let heading = message!(
            check_heading,
            file = file.name,
            contents = evidence::summary(file)
        );
        blocks.push(layout::wrapped(&printable(&heading.to_string())));
        for (claim, finding) in findings {
            blocks.push(findings::verdict(claim, finding));
        }
    }
    layout::text(blocks.join(&String::new()))
}

fn read_standard_input(context: &Context, format: Option<&LineFormat>) -> Result<Evidence> {
    // Scripts find it by this name, so for them it is the same in every language.
    let name = match context.options.format {
        None | Some(Format::Text) => message!(name_of_standard_input).to_string(),
        Some(_) => message!(name_of_standard_input).in_english(),
    };
    let bytes = files::read_up_to(std::io::stdin().lock(), 0, evidence::MAX_FILE_BYTES)
        .map_err(|cause| Error::io(message!(cannot_read_input), &cause).blaming_input())?;
    Evidence::read_as(
        &name,
        bytes.ok_or_else(|| evidence::too_large(&name))?,
        format,
    )
}

pub fn read(context: &Context, path: &Path, format: Option<&LineFormat>) -> Result<Evidence> {
    if path == Path::new("-") {
        return read_standard_input(context, format);
    }
    let name = path.display().to_string();
    let in_workspace = context.workspace.root.join(path);
    let is_in_workspace = !path.exists() && in_workspace.exists();
    let path = if is_in_workspace { &in_workspace } else { path };
    if_slow(|| Evidence::read_as(&name, files::evidence_bytes(path, &name)?, format))
}

/// The estimate is for a file near the limit of a gigabyte.
fn if_slow<T>(work: impl FnOnce() -> T) -> T {
    spinner::waits().if_slow(message!(wait_checking), Estimate::seconds(10), work)
}

/// A claim spells a data file as a lab does, by its bare name, or else by a path.
fn data_text(context: &Context, name: &str) -> Result<String> {
    let root = &context.workspace.root;
    let places = [
        PathBuf::from(name),
        root.join(name),
        root.join("data/personal").join(name),
        root.join("data").join(name),
    ];
    if let Some(path) = places.iter().find(|path| path.is_file()) {
        return files::read_text(path);
    }
    for source in context.library()?.sources.values() {
        if let Some(file) = source.data.get(name) {
            return Ok(file.text.clone());
        }
    }
    // This fails, and gives the system's reason.
    files::read_text(Path::new(name))
}

/// The records of each data file that the claims name.
fn data_files(context: &Context, claims: &[Claim]) -> Result<BTreeMap<String, Vec<Payload>>> {
    let mut batches = BTreeMap::new();
    for name in claims
        .iter()
        .flat_map(|claim| claim.words_of(Param::DataFile))
    {
        let text = data_text(context, name)?;
        let records = data::parse(&text, data::guess_keys(&text), None).map_err(|problems| {
            Error::input(
                data::first_problem(name, &problems),
                message!(check_data_remedy),
            )
        })?;
        batches.insert(name.to_owned(), records);
    }
    Ok(batches)
}

pub fn warn_about(evidence: &Evidence) {
    let file = &evidence.name;
    for warning in &evidence.warnings.listed {
        page::warn(&message!(
            check_warning,
            file,
            line = warning.line,
            warning = warning.message
        ));
    }
    if evidence.warnings.unlisted > 0 {
        page::warn(&message!(
            check_more_warnings,
            file,
            count = evidence.warnings.unlisted
        ));
    }
}

/// Judges the last file of `sources`. A claim about two files waits for the second.
fn judge<'a>(file: &'a Evidence, named: &[Claim], sources: &Sources<'_>) -> Judged<'a> {
    let mut claims = if named.is_empty() {
        claim::fitting(file)
    } else {
        named.to_vec()
    };
    claims.retain(|claim| claim.signature().subject.files() <= sources.files.len());
    let findings = claims.into_par_iter().map(|claim| {
        let finding = claim.judge(sources);
        (claim, finding)
    });
    Judged {
        file,
        findings: if_slow(|| findings.collect()),
    }
}

pub fn check(context: &Context, check: &Check) -> Result<Exit> {
    context.format(&[])?;
    if let Some(lab) = &check.lab {
        return check_lab(context, lab);
    }
    for claim in &check.claims {
        let subject = claim.signature().subject;
        if subject.files() > check.files.len() {
            return Err(input_error!(
                check_needs_two_files,
                claim,
                need = subject.requirement()
            ));
        }
    }
    let data = data_files(context, &check.claims)?;
    let mut evidence = Vec::new();
    for path in &check.files {
        evidence.push(read(context, path, check.line_format.as_ref())?);
    }
    let mut files = Vec::new();
    let mut judged = Vec::new();
    for file in &evidence {
        warn_about(file);
        files.push(file);
        let sources = Sources {
            files: &files,
            id_field: &check.id_field,
            data: &data,
        };
        judged.push(judge(file, &check.claims, &sources));
    }
    context.print(|| as_json(&judged), || as_text(&judged))?;
    let findings = judged.iter().flat_map(|file| &file.findings);
    Ok(Exit::of_verdicts(
        findings.map(|(_, finding)| finding.verdict),
    ))
}

fn check_lab(context: &Context, id: &str) -> Result<Exit> {
    let lab = context.library()?.lab(id)?;
    let answers = context
        .workspace
        .answers(&lab.source.id)
        .unwrap_or_else(|error| {
            page::warn(&error);
            None
        });
    let tally = context.tally(&lab, answers.as_ref())?;
    let counted = &tally.counted;
    if let Some(note) = &counted.revision_note {
        page::tell("", note);
    }
    let files = counted.folder.files(&counted.plan);
    files.values().flatten().for_each(warn_about);
    let (score, mode) = (&counted.score, counted.mode);
    let mut lines = findings::score(score);
    let notes = tally.attempts.notes(lab.id());
    lines.extend(notes.iter().flat_map(layout::wrapped));
    if mode == Some(Mode::Demonstrated) {
        lines.extend(layout::wrapped(&message!(check_demonstrated)));
    }
    let as_json = || ScoreJson::new(score, mode).among(&tally.attempts);
    context.print(as_json, || layout::text(lines))?;
    Ok(score.outcome().into())
}
