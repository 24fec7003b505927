//! A lab's files, and the lab that they spell.

use super::{
    definition::{Definition, LAB_FORMAT},
    syntax::read_toml,
    versioned,
};
use crate::{
    model::{
        error::{Error, Result, input_error},
        names::{FileName, Id},
    },
    words::{Message, locale, message},
};
use serde::Deserialize;
use std::{collections::BTreeMap, fmt::Debug, ops::Deref, sync::Arc};

/// Every lab has prose in this language.
pub const DEFAULT_LANGUAGE: &str = locale::ENGLISH;

/// A lab's files as text, wherever they came from.
#[derive(Debug, Clone)]
pub struct Source {
    pub id: Id,
    /// The folder, for messages.
    pub origin: String,
    pub toml: String,
    /// By language, as its file spells it.
    pub prose: BTreeMap<String, Text>,
    pub translating: Translating,
    pub data: BTreeMap<FileName, DataFile>,
    /// A frozen copy has none of its own.
    pub frozen: Option<Arc<dyn FrozenCopies>>,
}

/// A file's text. That of a built-in lab is not touched until it is read, so a language costs
/// nothing unless it is chosen.
#[derive(Debug, Clone)]
pub enum Text {
    Read(Arc<str>),
    BuiltIn(&'static [u8]),
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Read(text) => text,
            Self::BuiltIn(bytes) => str::from_utf8(bytes).unwrap_or_default(),
        }
    }
}

impl<T: Into<Arc<str>>> From<T> for Text {
    fn from(text: T) -> Self {
        Self::Read(text.into())
    }
}

/// What goes with a lab's translations.
#[derive(Debug, Clone, Default)]
pub struct Translating {
    /// By language, as in [`Source::prose`].
    pub stamps: BTreeMap<String, Text>,
    /// The files that look like prose and are not named after a language.
    pub ignored: Vec<String>,
    /// For a frozen copy, the lab as it stands, whose translations it borrows.
    pub newest: Option<Arc<Source>>,
}

#[derive(Debug, Clone)]
pub struct DataFile {
    /// The path, for messages.
    pub origin: String,
    pub text: String,
}

/// Where a lab's frozen revisions are kept. They are read on demand, since few commands need them.
pub trait FrozenCopies: Debug + Send + Sync {
    /// In any order.
    fn revisions(&self) -> Result<Vec<u32>>;
    fn read(&self, revision: u32) -> Result<Option<Source>>;
}

/// A lab whose `lab.toml` has been understood.
#[derive(Debug, Clone)]
pub struct Lab {
    pub source: Source,
    pub definition: Definition,
}

impl Source {
    /// The format of `lab.toml`, if it is newer than this kafka-lab reads.
    pub fn newer_format(&self) -> Option<i64> {
        versioned::newer_toml_format(&self.toml, LAB_FORMAT)
    }

    /// Its place in the course. That stands above the steps, which take far longer to read.
    pub fn order(&self) -> Result<u32> {
        #[derive(Deserialize)]
        struct Head {
            order: u32,
        }
        let head = self.toml.split("\n[").next().unwrap_or_default();
        match toml::from_str(head) {
            Ok(Head { order }) => Ok(order),
            Err(_) => Ok(self.clone().parse()?.definition.order),
        }
    }

    pub fn data_texts(&self) -> Vec<&str> {
        self.data.values().map(|file| file.text.as_str()).collect()
    }

    /// The error for a mistake of the lab's author.
    pub fn broken(&self, problem: Message) -> Error {
        input_error!(lab_broken, folder = self.origin, problem)
    }

    pub fn parse(self) -> Result<Lab> {
        if let Some(format) = self.newer_format() {
            let file = format!("{}/lab.toml", self.origin);
            return Err(input_error!(
                newer_format,
                file,
                format,
                newest = LAB_FORMAT
            ));
        }
        match read_toml(&self.toml, &self.data_texts()) {
            Ok(definition) => Ok(Lab {
                source: self,
                definition,
            }),
            Err(problem) => Err(self.broken(message!(lab_bad_toml, problem))),
        }
    }
}

impl Lab {
    pub fn id(&self) -> &Id {
        &self.source.id
    }

    pub fn revision(&self) -> u32 {
        self.definition.revision
    }
}
