//! Reads within limits, and writes all or nothing.

use crate::{
    evidence::{self, Evidence},
    model::{
        error::{AtPath, Error, FileOp, Result, input_error},
        text,
    },
};
use rayon::prelude::*;
use serde::Serialize;
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    os::unix::fs::{FileExt, PermissionsExt},
    path::Path,
};

/// For settings, labs, progress and data: every text file but a capture.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn create_parent(path: &Path) -> Result<()> {
    fs::create_dir_all(folder_of(path)).at(FileOp::Create, folder_of(path))
}

/// What a file must outlast, whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlasts {
    /// The end of this process at any moment. That needs no wait for the disk.
    AKill,
    APowerCut,
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_so_it(Outlasts::APowerCut, path, bytes)
}

fn write_so_it(outlasts: Outlasts, path: &Path, bytes: &[u8]) -> Result<()> {
    create_parent(path)?;
    let attempt = || {
        let mut file = tempfile::Builder::new()
            .prefix(".partial-")
            .permissions(fs::Permissions::from_mode(0o666))
            .tempfile_in(folder_of(path))?;
        file.write_all(bytes)?;
        if outlasts == Outlasts::APowerCut {
            file.as_file().sync_data()?;
        }
        file.persist(path)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    attempt().at(FileOp::Write, path)
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    write_json_so_it(Outlasts::APowerCut, path, value)
}

pub fn write_json_so_it(outlasts: Outlasts, path: &Path, value: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(value)
        .map_err(io::Error::from)
        .at(FileOp::Write, path)?;
    write_so_it(outlasts, path, (json + "\n").as_bytes())
}

/// `None` if the source has more than `limit` bytes.
pub fn read_up_to(source: impl Read, expected: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    if expected > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// Most of the time goes into getting fresh memory, so a large file is read on every core.
fn read_file(file: &File, limit: u64) -> io::Result<Option<Vec<u8>>> {
    const PIECE_BYTES: usize = 4 << 20;
    let length = file.metadata()?.len();
    if length <= PIECE_BYTES as u64 || length > limit {
        return read_up_to(file, length, limit);
    }
    let mut bytes = vec![0; length as usize];
    let pieces = bytes.par_chunks_mut(PIECE_BYTES).enumerate();
    pieces
        .try_for_each(|(index, piece)| file.read_exact_at(piece, (index * PIECE_BYTES) as u64))?;
    Ok(Some(bytes))
}

fn read_limited(path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
    File::open(path)
        .and_then(|file| read_file(&file, limit))
        .at(FileOp::Read, path)
        .map_err(Error::blaming_input)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_limited(path, MAX_TEXT_BYTES)?.ok_or_else(|| input_error!(workspace_file_too_large, path))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(text::decode(&read(path)?).into_owned())
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    path.exists().then(|| read(path)).transpose()
}

pub fn read_evidence(path: &Path, name: &str) -> Result<Evidence> {
    Evidence::read(name, evidence_bytes(path, name)?)
}

pub fn evidence_bytes(path: &Path, name: &str) -> Result<Vec<u8>> {
    read_limited(path, evidence::MAX_FILE_BYTES)?.ok_or_else(|| evidence::too_large(name))
}
