//! What a file holds, in a few words.

use super::{content::Content, describe, dump::Dump, file::Evidence, records::Records};
use crate::{
    model::cluster::GroupView,
    words::{Message, message},
};
use itertools::Itertools;

/// More would not fit in a heading.
const MAX_TABLES_NAMED: usize = 5;

fn of_records(all: &Records) -> Message {
    let count = all.count();
    let records = message!(contents_records, count);
    match all.rereads() {
        0 => records,
        rereads => message!(contents_with_rereads, records, count = rereads),
    }
}

fn of_group(view: &GroupView) -> Message {
    let group = &view.group;
    match view.lag() {
        Some(lag) if group.is_empty() => message!(contents_unnamed_group_with_lag, lag),
        None if group.is_empty() => message!(contents_unnamed_group),
        Some(lag) => message!(contents_group_with_lag, group, lag),
        None if view.offsets.is_empty() => message!(contents_group, group),
        None => message!(contents_group_with_unknown_lag, group),
    }
}

pub fn summary_of_dump(dump: &Dump) -> Message {
    let records = message!(contents_records, count = dump.record_count());
    let count = dump.batches().count();
    message!(contents_dump, count, bytes = dump.bytes(), records)
}

/// "5 records; topic orders".
pub fn summary(file: &Evidence) -> Message {
    if file.is_empty() {
        return message!(contents_nothing);
    }
    let mut parts = Vec::new();
    for content in file.contents() {
        match content {
            Content::Records(records) => parts.push(of_records(records)),
            Content::Tables(tables) => {
                let groups = tables
                    .latest_groups()
                    .into_iter()
                    .map(|(_, view)| of_group(view));
                let names = tables.topics().map(|(_, view)| &view.topic).unique();
                let topics = names.map(|topic| message!(contents_topic, topic));
                parts.extend(groups.chain(topics).take(MAX_TABLES_NAMED));
            }
            Content::Dump(dump) => parts.push(summary_of_dump(dump)),
            Content::Access(access) => {
                let (acls, requests) = (access.acls.len(), access.probes.len());
                parts.extend((acls > 0).then(|| message!(contents_acls, count = acls)));
                parts.extend((requests > 0).then(|| message!(contents_requests, count = requests)));
            }
            Content::Recording(events) => {
                parts.push(message!(contents_recording, count = events.entries.len()));
            }
        }
    }
    describe::clauses(parts)
}
