//! The names in a lab's folder.
//!
//! ```text
//! payments/
//!   lab.toml, en.md, fr.md, fr.stamps, payments.txt
//!   revisions/1/lab.toml, en.md, payments.txt
//! ```

use crate::{
    model::names::{FileName, is_file_name},
    words::{Tag, stamps},
};
use std::path::{Path, PathBuf};

pub const DEFINITION: &str = "lab.toml";
pub const REVISIONS: &str = "revisions";

/// The folder of a frozen copy. It holds the data files too, so that no later edit reaches it.
pub fn frozen_folder(lab_folder: &Path, revision: u32) -> PathBuf {
    lab_folder.join(REVISIONS).join(revision.to_string())
}

/// The revision that a folder in `revisions/` is named after.
pub fn revision_of(folder: &Path) -> Option<u32> {
    folder.file_name()?.to_str()?.parse().ok()
}

/// `fr` for `fr.md`, and `pt_BR` for `pt_BR.md`.
pub fn language_of(file: &Path) -> Option<String> {
    let stem = file.file_name()?.to_str()?.strip_suffix(".md")?;
    Tag::parse(stem).map(|_| stem.to_owned())
}

/// Whether a file of this language can be nothing else. `FAQ.md` and `to-do.md` spell tags too.
pub fn is_plain_code(language: &str) -> bool {
    language.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Whether it has the heading of a step.
pub fn looks_like_prose(text: &str) -> bool {
    let mut lines = text.lines();
    lines.any(|line| line.starts_with("##") && line.contains("{#"))
}

/// The name of a translation's stamps.
pub fn stamps_of(language: &str) -> String {
    format!("{language}.{}", stamps::ENDING)
}

/// The words of `lab.toml` that could name a file. This needs no valid TOML, so the linter gets
/// the data of a broken lab too.
pub fn mentioned_files(toml: &str) -> impl Iterator<Item = FileName> {
    let words = toml.split(['"', '\'', ' ']);
    // Most words are none, and a refusal would be worded for each.
    let names = words.filter(|word| is_file_name(word));
    names.filter_map(|name| name.parse().ok())
}
