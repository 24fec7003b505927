//! An author's labs, in a folder.

use super::layout::{
    DEFINITION, REVISIONS, frozen_folder, is_plain_code, language_of, looks_like_prose,
    mentioned_files, revision_of, stamps_of,
};
use crate::{
    lab::{DataFile, FrozenCopies, Source, Text, Translating, parts},
    model::{
        error::{AtPath, Error, FileOp, Result, input_error},
        names::Id,
    },
    workspace::files,
};
use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

fn is_lab(folder: &Path) -> bool {
    folder.join(DEFINITION).exists()
}

/// Sorted.
fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)
        .at(FileOp::Read, folder)
        .map_err(Error::blaming_input)?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// The labs at `folder`, which may be one lab, a folder of labs, or a course with a `labs` folder.
pub fn lab_folders(folder: &Path) -> Result<Vec<PathBuf>> {
    if is_lab(folder) {
        return Ok(vec![folder.to_owned()]);
    }
    let mut found = paths_in(folder)?;
    found.retain(|path| is_lab(path));
    let labs = folder.join("labs");
    if found.is_empty() && labs.is_dir() {
        return lab_folders(&labs);
    }
    Ok(found)
}

pub fn read_lab(folder: &Path) -> Result<Source> {
    let id = id_of(folder)?;
    let data_folders = [
        folder.to_owned(),
        folder.join("data"),
        shared_data_folder(folder),
    ];
    let mut source = read(id.clone(), folder, &data_folders)?;
    source.frozen = Some(Arc::new(CopiesOnDisk {
        id,
        lab_folder: folder.to_owned(),
    }));
    Ok(source)
}

/// A lab is named after its folder.
fn id_of(folder: &Path) -> Result<Id> {
    let absolute = fs::canonicalize(folder)
        .at(FileOp::Find, folder)
        .map_err(Error::blaming_input)?;
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    match name.parse::<Id>() {
        Ok(id) => Ok(id),
        Err(problem) => Err(input_error!(library_bad_folder_name, folder, problem)),
    }
}

/// The `data` folder beside the labs folder. Messages show the path, so it is short if it can be.
fn shared_data_folder(lab_folder: &Path) -> PathBuf {
    let has_dots = lab_folder
        .components()
        .any(|part| matches!(part, Component::CurDir | Component::ParentDir));
    match lab_folder.parent().and_then(Path::parent) {
        Some(root) if !has_dots => root.join("data"),
        _ => lab_folder.join("../../data"),
    }
}

/// The file beside a lab's folder that has the titles of its course's parts, if there is one.
pub fn parts_file(lab_folder: &Path) -> Option<PathBuf> {
    let file = match lab_folder.file_name() {
        Some(_) => lab_folder.with_file_name(parts::FILE),
        None => lab_folder.join("..").join(parts::FILE),
    };
    is_plain_file(&file).then_some(file)
}

/// A link could lead anywhere, so it does not count.
fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file())
}

fn read_prose(folder: &Path) -> Result<(BTreeMap<String, Text>, Translating)> {
    let mut prose = BTreeMap::new();
    let mut translating = Translating::default();
    for path in paths_in(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let lower_case = name.to_lowercase();
        let is_markdown = [".md", ".md.txt", ".markdown"].map(|it| lower_case.ends_with(it));
        if !is_markdown.contains(&true) || name.starts_with('.') {
            continue;
        }
        let is_prose = || files::read_text(&path).is_ok_and(|text| looks_like_prose(&text));
        match language_of(&path) {
            Some(language) if is_plain_code(&language) || is_prose() => {
                let stamps = folder.join(stamps_of(&language));
                if stamps.exists() {
                    let stamps = files::read_text(&stamps)?.into();
                    translating.stamps.insert(language.clone(), stamps);
                }
                prose.insert(language, files::read_text(&path)?.into());
            }
            None if is_prose() => translating.ignored.push(name.into_owned()),
            Some(_) | None => {}
        }
    }
    Ok((prose, translating))
}

/// One listing is quicker than a look for each word. Some file systems pass over the letter case.
fn lower_case_names_in(folders: &[PathBuf]) -> HashSet<String> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase());
    names.collect()
}

fn read(id: Id, folder: &Path, data_folders: &[PathBuf]) -> Result<Source> {
    let toml = files::read_text(&folder.join(DEFINITION))?;
    let (prose, translating) = read_prose(folder)?;
    let mut data = BTreeMap::new();
    let present = lower_case_names_in(data_folders);
    for name in mentioned_files(&toml).filter(|name| present.contains(&name.to_lowercase())) {
        if data.contains_key(&name) {
            continue;
        }
        let mut places = data_folders.iter().map(|place| place.join(&*name));
        if let Some(path) = places.find(|path| is_plain_file(path)) {
            let origin = path.display().to_string();
            let text = files::read_text(&path)?;
            data.insert(name, DataFile { origin, text });
        }
    }
    Ok(Source {
        id,
        origin: folder.display().to_string(),
        toml,
        prose,
        translating,
        data,
        frozen: None,
    })
}

#[derive(Debug)]
struct CopiesOnDisk {
    id: Id,
    lab_folder: PathBuf,
}

impl FrozenCopies for CopiesOnDisk {
    fn revisions(&self) -> Result<Vec<u32>> {
        let folder = self.lab_folder.join(REVISIONS);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let copies = paths_in(&folder)?;
        Ok(copies.iter().filter_map(|copy| revision_of(copy)).collect())
    }

    fn read(&self, revision: u32) -> Result<Option<Source>> {
        let folder = frozen_folder(&self.lab_folder, revision);
        if !is_lab(&folder) {
            return Ok(None);
        }
        let data_folders = [folder.clone(), folder.join("data")];
        read(self.id.clone(), &folder, &data_folders).map(Some)
    }
}
