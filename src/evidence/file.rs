//! One saved file, and the kinds of evidence in it.

use super::{
    access::Access,
    content::Content,
    dump::Dump,
    limits,
    read::{self, LineFormat},
    records::Records,
    timeline::{Entry, Timeline},
    warnings::Warnings,
};
use crate::model::error::Result;
use std::sync::LazyLock;

/// A terminal session may hold several kinds: a topic's description, then records, then a table.
#[derive(Debug, Default)]
pub struct Evidence {
    pub name: String,
    /// Each kind at most once, and none of them empty.
    contents: Vec<Content>,
    pub warnings: Warnings,
    /// It has no evidence, and was printed by a tool that describes groups.
    pub is_empty_group_table: bool,
}

impl Evidence {
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Self::read_as(name, bytes, None)
    }

    /// With a `format`, the records are those that have it.
    pub fn read_as(name: &str, bytes: Vec<u8>, format: Option<&LineFormat>) -> Result<Self> {
        if bytes.len() as u64 > limits::MAX_FILE_BYTES {
            return Err(limits::too_large(name));
        }
        let found = read::contents(name, bytes, format)?;
        let (mut contents, mut warnings) = (found.kinds, found.warnings);
        contents.retain(|content| !content.is_empty());
        warnings.listed.sort_by_key(|warning| warning.line);
        Ok(Self {
            name: name.to_owned(),
            contents,
            warnings,
            is_empty_group_table: found.is_empty_group_table,
        })
    }

    pub fn contents(&self) -> &[Content] {
        &self.contents
    }

    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }

    /// Empty if the file holds only other kinds.
    pub fn records(&self) -> &Records {
        static NONE: LazyLock<Records> = LazyLock::new(Records::default);
        for content in &self.contents {
            if let Content::Records(records) = content {
                return records;
            }
        }
        &NONE
    }

    pub fn recording(&self) -> Option<&Timeline> {
        self.contents.iter().find_map(|content| match content {
            Content::Recording(timeline) => Some(timeline),
            _ => None,
        })
    }

    pub fn dump(&self) -> Option<&Dump> {
        self.contents.iter().find_map(|content| match content {
            Content::Dump(dump) => Some(dump),
            _ => None,
        })
    }

    /// A file of the same name that holds only this.
    pub fn with_dump(&self, dump: Dump) -> Self {
        Self {
            name: self.name.clone(),
            contents: vec![Content::Dump(dump)],
            ..Self::default()
        }
    }

    pub fn access(&self) -> Option<&Access> {
        self.contents.iter().find_map(|content| match content {
            Content::Access(access) => Some(access),
            _ => None,
        })
    }

    /// A file of the same name that holds only this.
    pub fn with_access(&self, access: Access) -> Self {
        Self {
            name: self.name.clone(),
            contents: vec![Content::Access(access)],
            ..Self::default()
        }
    }

    /// The tables and the recording, as far as the file has them.
    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.contents.iter().filter_map(Content::timeline)
    }

    /// The recording, or else the tables. Empty if the file has neither.
    pub fn timeline(&self) -> &Timeline {
        static NONE: LazyLock<Timeline> = LazyLock::new(Timeline::default);
        let found = self.recording().or_else(|| self.timelines().next());
        found.unwrap_or(&NONE)
    }

    /// A file of the same name that holds only [`Self::timeline`], with these entries for its own.
    pub fn with_entries(&self, entries: Vec<Entry>) -> Self {
        let timeline = Timeline {
            entries,
            start_ms: self.timeline().start_ms,
        };
        let contents = match self.recording() {
            _ if timeline.entries.is_empty() => Vec::new(),
            Some(_) => vec![Content::Recording(timeline)],
            None => vec![Content::Tables(timeline)],
        };
        Self {
            name: self.name.clone(),
            contents,
            ..Self::default()
        }
    }
}
