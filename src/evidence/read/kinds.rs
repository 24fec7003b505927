//! Parts a file into its kinds of evidence: ACLs, a dump of a log, and all the rest.

use super::{
    access,
    containers::{self, Containers},
    dump,
    form::{first_form, form_of, is_evidence},
    line_format::LineFormat,
    lines::Source,
    other_output, uniform,
};
use crate::{
    evidence::{
        content::Content,
        decoding::{self, Decoded},
        limits,
        records::Records,
        rows::{Row, Table},
        warnings::{WarningKind, Warnings},
    },
    model::{
        error::{Result, input_error},
        text,
    },
};

pub struct Contents {
    /// Every kind of evidence, some of them perhaps empty.
    pub kinds: Vec<Content>,
    pub warnings: Warnings,
    pub is_empty_group_table: bool,
}

pub fn contents(name: &str, bytes: Vec<u8>, format: Option<&LineFormat>) -> Result<Contents> {
    if format.is_none()
        && let Some(rows) = uniform::rows(&bytes, uniform::PIECE_BYTES)
    {
        return Ok(of_uniform_rows(bytes, rows));
    }
    line_by_line(name, bytes, format)
}

fn of_uniform_rows(bytes: Vec<u8>, rows: Vec<Row>) -> Contents {
    let table = Table {
        bytes,
        rows,
        headers: Vec::new(),
    };
    Contents {
        kinds: vec![Content::Records(Records::new(table))],
        warnings: Warnings::default(),
        is_empty_group_table: false,
    }
}

fn line_by_line(name: &str, bytes: Vec<u8>, format: Option<&LineFormat>) -> Result<Contents> {
    let mut file = decoding::decode(bytes);
    limits::require_text(name, &file.text)?;
    let Some(split) = access::split(name, &file.text)? else {
        return beside_access(name, file, format);
    };
    let mut found = Contents {
        kinds: vec![Content::Access(split.access)],
        warnings: split.warnings,
        is_empty_group_table: false,
    };
    file.text = split.rest;
    let is_other = |line: &str| format.map_or_else(|| is_evidence(line), |it| it.fits(line));
    if text::lines(&file.text).any(|line| is_other(line.text))
        || dump::split(&file.text, |_| false).is_some()
    {
        let other = beside_access(name, file, format)?;
        found.kinds.extend(other.kinds);
        found.warnings.listed.extend(other.warnings.listed);
        found.warnings.unlisted += other.warnings.unlisted;
    }
    Ok(found)
}

fn beside_access(name: &str, mut file: Decoded, format: Option<&LineFormat>) -> Result<Contents> {
    let Some(split) = dump::split(&file.text, |line| form_of(line).is_some()) else {
        return other_contents(name, file, format);
    };
    let mut found = Contents {
        kinds: Vec::new(),
        warnings: split.warnings,
        is_empty_group_table: false,
    };
    // A terminal session may go on with another tool.
    if first_form(&split.rest).is_some() {
        file.text = split.rest;
        let other = other_contents(name, file, format)?;
        found.kinds = other.kinds;
        found.warnings.listed.extend(other.warnings.listed);
        found.warnings.unlisted += other.warnings.unlisted;
    } else if split.dump.batches().next().is_none()
        && let Some(damage) = found.warnings.first(WarningKind::Unreadable)
    {
        return Err(input_error!(
            evidence_dump_unreadable,
            file = name,
            line = damage.line
        ));
    }
    found.kinds.push(Content::Dump(split.dump));
    Ok(found)
}

fn other_contents(name: &str, mut file: Decoded, format: Option<&LineFormat>) -> Result<Contents> {
    let mut containers = Containers::default();
    let is_wanted = |line: &str| format.map_or_else(|| is_evidence(line), |it| it.fits(line));
    // A format may describe what only looks like a prefix.
    let is_described = format.is_some_and(|it| it.has_prefix());
    if !is_described && let Some(stripped) = containers::strip(&file.text, is_wanted) {
        (file.text, containers) = stripped;
    }
    let source = Source {
        name,
        text: &file.text,
        containers: &containers,
    };
    let found = match format {
        Some(format) => source.read_as(format)?,
        None => source.read()?,
    };
    let is_empty_group_table = found.is_empty() && other_output::is_about_a_group(&file.text);
    let table = found.rows.into_table(file);
    let kinds = vec![
        Content::Records(Records::new(table.ok_or_else(|| limits::too_large(name))?)),
        Content::Tables(found.tables),
        Content::Recording(found.recording),
    ];
    Ok(Contents {
        kinds,
        warnings: found.warnings,
        is_empty_group_table,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: [&str; 6] = ["order-1", "", "null", "é 订", "a:b", "\0\u{1}"];
    const VALUES: [&str; 7] = [
        r#"{"event_id":"k1"}"#,
        "{\"open\":[",
        "",
        "null",
        "a\tb | c",
        "baseOffset: 0 lastOffset: 0 count: 1 baseSequence: 0 headerKeys: []",
        "Current ACLs for resource",
    ];
    const ODD_LINES: [&str; 7] = [
        "",
        "Processed a total of 9 messages",
        "Offset:7\tk\tv",
        "Partition:0\tOffset:7",
        "Partition:0\tOffset:7\tk\tone\rtwo",
        " Partition:0\tOffset:7\tk\tv",
        "Partition:0\tOffset:7\t{\"alone\":1}",
    ];

    fn capture(random: &mut fastrand::Rng) -> String {
        let clock = ["", "CreateTime:17\t"][random.usize(..2)];
        let headers = ["", "", "", "NO_HEADERS\t"][random.usize(..4)];
        let ending = ["\n", "\r\n"][random.usize(..2)];
        let (keys, values) = (random.usize(..=KEYS.len()), random.usize(1..=VALUES.len()));
        let mut lines = Vec::new();
        for offset in 0..random.usize(4..30) {
            let mut line = format!(
                "{clock}Partition:{}\tOffset:{offset}\t{headers}",
                offset % 3
            );
            if keys > 0 {
                line = line + KEYS[random.usize(..keys)] + "\t";
            }
            lines.push(line + VALUES[random.usize(..values)]);
        }
        if random.bool() {
            let odd = ODD_LINES[random.usize(..ODD_LINES.len())];
            lines.insert(random.usize(..=lines.len()), odd.to_owned());
        }
        lines.join(ending) + [ending, ending, ""][random.usize(..3)]
    }

    #[test]
    fn a_uniform_capture_reads_the_same_line_by_line_and_has_no_warning() {
        let mut read_here = 0;
        for seed in 0..1000 {
            let file = capture(&mut fastrand::Rng::with_seed(seed));
            let Some(rows) = uniform::rows(file.as_bytes(), 64) else {
                continue;
            };
            read_here += 1;
            let bytes = || file.clone().into_bytes();
            let ours = of_uniform_rows(bytes(), rows);
            let theirs = line_by_line("file", bytes(), None).unwrap();
            assert_eq!(theirs.warnings.listed.len(), 0, "{file:?}");
            let mut found = theirs.kinds;
            found.retain(|kind| !kind.is_empty());
            assert_eq!(
                format!("{:?}", ours.kinds),
                format!("{found:?}"),
                "{file:?}"
            );
        }
        assert!((150..600).contains(&read_here), "{read_here}");
    }
}
