//! Finds labs and their frozen revisions: those built into the binary, and those in a folder.

mod built_in;
pub mod freeze;
pub mod layout;
mod on_disk;

pub use on_disk::parts_file;

use super::files;
use crate::{
    lab::{
        Lab, Source,
        course::{Course, RevisionPolicy},
        parts::{self, Parts},
        revision::Revisions,
    },
    model::{
        error::{Result, input_error},
        names::Id,
        text::nearest,
    },
};
use rayon::prelude::*;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

pub struct Library {
    pub sources: BTreeMap<Id, Source>,
    /// Those that came from the folder.
    pub local: Vec<Id>,
    folders: BTreeMap<Id, PathBuf>,
    /// The labs that the map numbers. Empty means every lab.
    numbered: Vec<Id>,
}

impl Library {
    /// The built-in labs, with those in `folder` added or put in their place.
    pub fn open(folder: Option<&Path>) -> Result<Self> {
        let mut library = Self {
            sources: BTreeMap::new(),
            local: Vec::new(),
            folders: BTreeMap::new(),
            numbered: Vec::new(),
        };
        for source in built_in::labs() {
            library.sources.insert(source.id.clone(), source);
        }
        let Some(folder) = folder else {
            return Ok(library);
        };
        for lab_folder in on_disk::lab_folders(folder)? {
            let source = on_disk::read_lab(&lab_folder)?;
            library.local.push(source.id.clone());
            library.folders.insert(source.id.clone(), lab_folder);
            library.sources.insert(source.id.clone(), source);
        }
        Ok(library)
    }

    /// Lets a number stand for the lab that has it on this course's map.
    pub fn numbered_as_in(mut self, course: &Course) -> Self {
        self.numbered.clone_from(&course.labs);
        self
    }

    /// `name` is an id in any letter case, or else a number on the map.
    pub fn source(&self, name: &str) -> Result<&Source> {
        let is_number = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number || self.sources.contains_key(name) {
            return self.with_id(name);
        }
        let course = self.course(&self.numbered)?;
        let index = name.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        match index.and_then(|index| course.get(index)) {
            Some(lab) => self.with_id(lab.id()),
            None => Err(input_error!(
                library_no_lab_with_number,
                number = name,
                last = course.len()
            )),
        }
    }

    fn with_id(&self, id: &str) -> Result<&Source> {
        match self.sources.get(&*id.to_lowercase()) {
            Some(source) => Ok(source),
            None => Err(input_error!(library_no_lab, lab = id).suggesting(self.nearest_lab(id))),
        }
    }

    fn nearest_lab(&self, id: &str) -> Option<&str> {
        nearest(id, self.sources.keys().map(|known| &**known))
    }

    pub fn lab(&self, id: &str) -> Result<Lab> {
        self.source(id)?.clone().parse()
    }

    /// The ids of the labs that a user named, each once.
    pub fn ids_of(&self, names: &[String]) -> Result<Vec<Id>> {
        let mut ids = Vec::new();
        for name in names {
            let id = &self.source(name)?.id;
            if !ids.contains(id) {
                ids.push(id.clone());
            }
        }
        Ok(ids)
    }

    /// A built-in lab has none.
    pub fn folder_of(&self, id: &Id) -> Option<&Path> {
        self.folders.get(id).map(PathBuf::as_path)
    }

    /// Every file under a folder of the built-in `labs/`, by its path inside that folder.
    pub fn built_in_files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
        built_in::files_under(folder)
    }

    /// The chosen labs as listed, or else all of them by their `order`.
    pub fn course(&self, chosen: &[Id]) -> Result<Vec<Lab>> {
        if !chosen.is_empty() {
            let lab = |id: &Id| self.with_id(id)?.clone().parse();
            return chosen.iter().map(lab).collect();
        }
        let sources = self.sources.par_iter();
        let parsed: Vec<_> = sources.map(|(_, source)| source.clone().parse()).collect();
        // In order, so that of two faulty labs the same one is always named.
        let mut labs = parsed.into_iter().collect::<Result<Vec<_>>>()?;
        labs.sort_by_key(|lab| lab.definition.order);
        Ok(labs)
    }

    /// The one that follows `lab` in [`Self::course`].
    pub fn lab_after(&self, lab: &Id, chosen: &[Id]) -> Result<Option<Id>> {
        let mut places = Vec::new();
        for id in chosen {
            places.push((0, &self.with_id(id)?.id));
        }
        if chosen.is_empty() {
            for source in self.sources.values() {
                places.push((source.order()?, &source.id));
            }
            places.sort();
        }
        let ids = places.into_iter().map(|(_, id)| id);
        Ok(ids.skip_while(|id| *id != lab).nth(1).cloned())
    }

    /// The built-in titles, with those of the folder added or put in their place.
    pub fn parts(&self) -> Result<Parts> {
        let mut parts = Parts::parse(Path::new(parts::FILE), &built_in::parts())?;
        let lab_folder = self.folders.values().next();
        if let Some(file) = lab_folder.and_then(|folder| on_disk::parts_file(folder)) {
            parts.extend(Parts::parse(&file, &files::read_text(&file)?)?);
        }
        Ok(parts)
    }

    /// A mistyped weight would change no score, and nobody would notice.
    pub fn check_weights(&self, course: &Course) -> Result<()> {
        for name in course.weights.keys() {
            self.check_weight(name)?;
        }
        Ok(())
    }

    pub fn check_weight(&self, name: &str) -> Result<()> {
        let (lab, item) = name.split_once('/').unwrap_or((name, ""));
        let Some(source) = self.sources.get(lab) else {
            let error = input_error!(library_weight_for_no_lab, name);
            return Err(error.suggesting(self.nearest_lab(lab)));
        };
        if item.is_empty() {
            return Ok(());
        }
        // An id that only an earlier revision has is no mistake, whatever the course's policy.
        let revisions = Revisions::of(&source.clone().parse()?, RevisionPolicy::Own)?;
        let mut known: Vec<&str> = Vec::new();
        for revision in revisions.all() {
            let ids = revision.definition.scored_ids();
            known.extend(ids.into_iter().map(|id| &**id));
        }
        if known.contains(&item) {
            return Ok(());
        }
        Err(input_error!(library_weight_for_no_item, name, lab).suggesting(nearest(item, known)))
    }
}
