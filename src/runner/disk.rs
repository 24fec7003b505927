//! Looks at the local broker's files with Apache's own tool, and checks a learner's dump of them.

use super::{
    command::{self, Exit},
    mistake::{Attempt, Seen},
    outputs::Outputs,
    setting::Setting,
    typed_files::{TypedFiles, redo},
};
use crate::{
    evidence::{
        WarningKind,
        dump::{self, Body, Segment},
    },
    lab::action::{Dump, ListFiles},
    model::{
        error::{AtPath, FileOp, Result, machine_error},
        estimate::Estimate,
        text::{clip, shell_word},
    },
    words::{Message, message, trouble},
};
use std::{
    collections::BTreeMap,
    fs::{self, File},
    os::unix::fs::FileExt,
    path::PathBuf,
};

/// Retention may delete a segment between the listing and the tool's start.
const TRIES: usize = 3;
/// Where a batch has its checksum.
const CRC_POSITION: u64 = 17;

pub struct Disk<'a>(pub Setting<'a>);

impl Disk<'_> {
    fn run(&self, script: &str) -> Result<String> {
        let shell = self.0.handle.shell(self.0.workspace)?;
        let ran = command::run(&shell, script, command::GENEROUS_LIMIT)?;
        if ran.exit != Exit::Success {
            let said = clip(&ran.output, 300);
            return Err(machine_error!(disk_cannot_be_read, said));
        }
        Ok(ran.output)
    }

    pub fn list(&self, list: &ListFiles) -> Result<String> {
        self.run(&list.command(self.0.target()?))
    }

    /// The files that the action is about, by the offsets in their names.
    fn segments(&self, dump: &Dump) -> Result<BTreeMap<i64, PathBuf>> {
        let folder = self.0.workspace.root.join(dump.path(self.0.target()?));
        let mut segments = BTreeMap::new();
        for entry in fs::read_dir(&folder).at(FileOp::Read, &folder)? {
            let path = entry.at(FileOp::Read, &folder)?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let offset = name.strip_suffix(".log").and_then(|it| it.parse().ok());
            if let Some(offset) = offset
                && dump
                    .segment
                    .is_none_or(|wanted| i64::from(wanted) == offset)
            {
                segments.insert(offset, path);
            }
        }
        Ok(segments)
    }

    pub fn dump(&self, dump: &Dump) -> Result<Message> {
        let folder = dump.partition_folder();
        let waits = &self.0.handle.waits;
        let _waiting = waits.begin(message!(disk_wait_dumping, folder), Estimate::BRIEF);
        let state = self.0.workspace.state_folder();
        let printed = tempfile::NamedTempFile::new_in(&state).at(FileOp::Write, &state)?;
        let printed = printed.path();
        let redirection = format!("> {}", shell_word(&printed.to_string_lossy()));
        let script = dump.tool(self.0.target()?).word(redirection).wrapped();
        for tries in 1..=TRIES {
            let before = self.segments(dump)?;
            let ran = self.run(&script);
            if tries == TRIES || self.segments(dump)? == before {
                ran?;
                break;
            }
        }
        let bytes = fs::read(printed).at(FileOp::Read, printed)?;
        Outputs::of(&self.0).save(&dump.into, &bytes)?;
        Ok(message!(disk_saved_dump, folder, file = dump.into))
    }

    pub fn inspect(&self, files: &TypedFiles<'_>, wanted: &Dump) -> Attempt<Seen> {
        let (file, folder) = (&wanted.into, wanted.partition_folder());
        let Some(evidence) = files.read(file)? else {
            return Ok(Seen::NotYet(message!(typed_no_file, file)));
        };
        let is_damaged = evidence.warnings.first(WarningKind::Unreadable).is_some();
        let on_disk = self.segments(wanted)?;
        let is_right = |dump: &&dump::Dump| {
            let mut names: Vec<_> = dump.segments.iter().map(|it| it.base_offset).collect();
            names.sort_unstable();
            let names = names.into_iter().map(|name| name.map(|it| it.0));
            names.eq(on_disk.keys().copied().map(Some))
                && dump
                    .segments
                    .iter()
                    .all(|it| is_on_disk(it, &on_disk, wanted))
        };
        let Some(dump) = evidence.dump().filter(|_| !is_damaged).filter(is_right) else {
            return redo(trouble!(mistake_wrong_dump, file, folder));
        };
        if let Some(flag) = wanted.records_flag()
            && !shows_records(dump, wanted)
        {
            return redo(trouble!(mistake_dump_lacks_records, file, flag));
        }
        files.outputs.accept(file)?;
        Ok(Seen::Done(message!(typed_dump_matches, file, folder)))
    }
}

/// Whether the file has these very batches. Other groups may have added to `__consumer_offsets`.
fn is_on_disk(segment: &Segment, on_disk: &BTreeMap<i64, PathBuf>, wanted: &Dump) -> bool {
    let path = segment.base_offset.and_then(|name| on_disk.get(&name.0));
    let Some(Ok(file)) = path.map(File::open) else {
        return false;
    };
    let is_whole = file.metadata().is_ok_and(|it| it.len() == segment.bytes());
    let has_batch = |batch: &dump::Batch| {
        let mut crc = [0; 4];
        let read = file.read_exact_at(&mut crc, u64::from(batch.position) + CRC_POSITION);
        read.is_ok() && u32::from_be_bytes(crc) == batch.crc
    };
    (is_whole || wanted.group.is_some()) && segment.batches.iter().all(has_batch)
}

fn shows_records(dump: &dump::Dump, wanted: &Dump) -> bool {
    let is_shown = |body: &Body| match (body, wanted.group.as_deref()) {
        (Body::Commit { group, .. }, Some(wanted)) => group == wanted,
        (Body::Data { key, value }, None) => key.is_some() || value.is_some(),
        _ => false,
    };
    dump.record_count() == 0 || dump.records().any(|record| is_shown(&record.body))
}
