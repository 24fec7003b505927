//! The labs in the binary: the repository's `labs/` and `data/`.

use super::layout::{DEFINITION, REVISIONS, language_of, mentioned_files, revision_of, stamps_of};
use crate::{
    lab::{DataFile, FrozenCopies, Source, Text, Translating, parts},
    model::{error::Result, names::Id, text},
};
use foldhash::HashMap;
use include_dir::{Dir, File, include_dir};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

static LABS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/labs");
static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

type Files<'a> = HashMap<&'a str, &'a File<'a>>;

pub fn labs() -> impl Iterator<Item = Source> {
    let data = files_by_name(&DATA);
    LABS.dirs().filter_map(move |folder| lab(folder, &data))
}

fn lab(folder: &'static Dir<'static>, data: &Files<'_>) -> Option<Source> {
    let id: Id = folder.path().to_str()?.parse().ok()?;
    let mut source = read(id.clone(), folder, data, "data")?;
    source.frozen = Some(Arc::new(EmbeddedCopies { id, folder }));
    Some(source)
}

pub fn parts() -> String {
    let file = files_by_name(&LABS).remove(parts::FILE);
    file.map(content).unwrap_or_default()
}

pub fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut unread = Vec::from_iter(LABS.get_dir(folder));
    while let Some(inner) = unread.pop() {
        unread.extend(inner.dirs());
        for file in inner.files() {
            if let Ok(name) = file.path().strip_prefix(folder) {
                files.insert(name.to_owned(), file.contents().to_vec());
            }
        }
    }
    files
}

fn origin_of(folder: &Dir<'_>) -> String {
    format!("labs/{}", folder.path().display())
}

fn content(file: &File<'_>) -> String {
    text::decode(file.contents()).into_owned()
}

/// `Dir::get_file` would search every frozen revision as well.
fn files_by_name<'a>(folder: &Dir<'a>) -> Files<'a> {
    let named = |file: &'a File<'a>| Some((file.path().file_name()?.to_str()?, file));
    folder.files().filter_map(named).collect()
}

fn read(
    id: Id,
    folder: &'static Dir<'static>,
    data_files: &Files<'_>,
    data_origin: &str,
) -> Option<Source> {
    let files = files_by_name(folder);
    let toml = content(files.get(DEFINITION)?);
    let mut prose = BTreeMap::new();
    let mut translating = Translating::default();
    for file in folder.files() {
        if let Some(language) = language_of(file.path()) {
            if let Some(stamps) = files.get(&*stamps_of(&language)) {
                let stamps = Text::BuiltIn(stamps.contents());
                translating.stamps.insert(language.clone(), stamps);
            }
            prose.insert(language, Text::BuiltIn(file.contents()));
        }
    }
    let mut data = BTreeMap::new();
    for name in mentioned_files(&toml) {
        if let Some(file) = data_files.get(&*name) {
            let (origin, text) = (format!("{data_origin}/{name}"), content(file));
            data.insert(name, DataFile { origin, text });
        }
    }
    Some(Source {
        id,
        origin: origin_of(folder),
        toml,
        prose,
        translating,
        data,
        frozen: None,
    })
}

#[derive(Debug)]
struct EmbeddedCopies {
    id: Id,
    folder: &'static Dir<'static>,
}

impl EmbeddedCopies {
    fn folders(&self) -> impl Iterator<Item = &'static Dir<'static>> {
        let inside = self.folder.dirs();
        let revisions = inside.filter(|folder| folder.path().ends_with(REVISIONS));
        revisions.flat_map(Dir::dirs)
    }
}

impl FrozenCopies for EmbeddedCopies {
    fn revisions(&self) -> Result<Vec<u32>> {
        let revisions = self.folders().filter_map(|copy| revision_of(copy.path()));
        Ok(revisions.collect())
    }

    fn read(&self, revision: u32) -> Result<Option<Source>> {
        for copy in self.folders() {
            if revision_of(copy.path()) == Some(revision) {
                let data = files_by_name(copy);
                return Ok(read(self.id.clone(), copy, &data, &origin_of(copy)));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::plan::{Audience, Plan};

    #[test]
    fn no_scored_item_changes_within_a_revision() {
        assert!(labs().count() >= 13);
        for source in labs() {
            let lab = source.parse().unwrap();
            let changed = lab.items_changed_since_frozen().unwrap();
            assert!(
                changed.is_empty(),
                "{}: {changed:?} changed. Raise `revision`, then `cargo run -- freeze`.",
                lab.id()
            );
        }
    }

    /// A lab refuses a topic or group that it did not make, and a student has one broker for all.
    #[test]
    fn no_two_labs_name_the_same_topic_or_group() {
        let mut owners = BTreeMap::new();
        for source in labs() {
            let lab = source.parse().unwrap();
            let plan = Plan::new(&lab, Audience::default()).unwrap();
            for action in plan.steps.iter().flat_map(|step| step.possible_actions()) {
                let topics = action.topics().into_iter().map(|it| format!("topic {it}"));
                let groups = action.groups().into_iter().map(|it| format!("group {it}"));
                for name in topics.chain(groups) {
                    let owner = owners.entry(name.clone()).or_insert(plan.id.clone());
                    assert_eq!(*owner, plan.id, "both name the {name}");
                }
            }
        }
        assert!(owners.contains_key("group packing"));
    }

    #[test]
    fn every_revision_is_frozen_and_still_makes_a_plan() {
        for source in labs() {
            let lab = source.parse().unwrap();
            for revision in 1..=lab.revision() {
                let Some(copy) = lab.frozen_copy(revision).unwrap() else {
                    panic!(
                        "{} lacks revision {revision}. `cargo run -- freeze`.",
                        lab.id()
                    );
                };
                Plan::new(&copy, Audience::default()).unwrap();
            }
        }
    }
}
