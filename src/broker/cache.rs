//! The user's cache. An entry appears whole, by one rename, or not at all.

use crate::{
    locks,
    model::{
        deadline,
        error::{AtPath, Error, FileOp, Result, machine_error},
        estimate::Estimate,
        waits::Waits,
    },
    words::message,
};
use etcetera::BaseStrategy;
use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

/// Lists an entry's files with their sizes.
const MANIFEST: &str = "kafka-lab-manifest-1.json";
const LOCK_LIMIT: Duration = Duration::from_secs(3600);

type Sizes = BTreeMap<String, u64>;

/// The chosen folder, or else the one that the system has for caches.
pub fn folder(chosen: Option<&Path>) -> Result<PathBuf> {
    if let Some(folder) = chosen {
        return std::path::absolute(folder).at(FileOp::Find, folder);
    }
    match etcetera::choose_base_strategy() {
        Ok(base) => Ok(base.cache_dir().join("kafka-lab")),
        Err(_) => Err(machine_error!(cache_has_no_home)),
    }
}

/// Of the files directly in `folder`.
fn sizes(folder: &Path) -> Sizes {
    let mut sizes = Sizes::new();
    let Ok(entries) = fs::read_dir(folder) else {
        return sizes;
    };
    for entry in entries.flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && let Ok(metadata) = entry.metadata()
            && metadata.is_file()
            && name != MANIFEST
        {
            sizes.insert(name, metadata.len());
        }
    }
    sizes
}

/// False too if a file has since been removed or cut short.
pub fn is_whole(entry: &Path) -> bool {
    let manifest = fs::read(entry.join(MANIFEST)).unwrap_or_default();
    let Ok(listed) = serde_json::from_slice::<Sizes>(&manifest) else {
        return false;
    };
    let present = sizes(entry);
    listed
        .iter()
        .all(|(name, size)| present.get(name) == Some(size))
}

/// Makes sure of `cache/name`. `fill` works in a scratch folder and returns the part to keep.
pub fn ensure(
    cache: &Path,
    name: &str,
    waits: &Waits,
    fill: impl FnOnce(&Path) -> Result<PathBuf>,
) -> Result<PathBuf> {
    let entry = cache.join(name);
    if is_whole(&entry) {
        return Ok(entry);
    }
    if let Err(error) = fs::create_dir_all(cache).at(FileOp::Create, cache) {
        return Err(Error::machine(error.what, message!(cache_choose_another)));
    }
    let _only_filler = lock(cache, name, waits)?;
    // Whoever had the lock may have filled it.
    if is_whole(&entry) {
        return Ok(entry);
    }
    let _ = fs::remove_dir_all(&entry);
    let prefix = format!("{name}.partial-");
    remove_leftovers(cache, &prefix)?;
    let scratch = tempfile::Builder::new()
        .prefix(&prefix)
        .tempdir_in(cache)
        .at(FileOp::WriteIn, cache)?;
    let filled = fill(scratch.path())?;
    let manifest = serde_json::json!(sizes(&filled)).to_string();
    fs::write(filled.join(MANIFEST), manifest).at(FileOp::WriteIn, &filled)?;
    fs::rename(&filled, &entry).at(FileOp::Create, &entry)?;
    Ok(entry)
}

/// Waits until no other kafka-lab works on `cache/name`.
pub fn lock(cache: &Path, name: &str, waits: &Waits) -> Result<File> {
    let path = cache.join(format!("{name}.lock"));
    if let Some(lock) = locks::try_take(&path)? {
        return Ok(lock);
    }
    let _waiting = waits.begin(message!(cache_waiting_for_another), Estimate::minutes(3));
    let lock = deadline::poll(LOCK_LIMIT, || locks::try_take(&path))?;
    lock.ok_or_else(|| machine_error!(cache_held_too_long, name))
}

/// The scratch folders of runs that were killed.
fn remove_leftovers(cache: &Path, prefix: &str) -> Result<()> {
    for entry in fs::read_dir(cache).at(FileOp::Read, cache)?.flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    Ok(())
}
