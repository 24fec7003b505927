//! `check` of a recording with many partitions, beside one with a tenth of them.

use crate::{Goal, medians, row, support::Sandbox, timed};
use serde_json::{Value, json};
use std::ops::Range;

/// Those that go through every partition of a group, and hold for this recording.
const CLAIMS: [&str; 11] = [
    "one-owner-per-partition",
    "every-group-gets-all",
    "exactly-once",
    "diagnosis healthy",
    "commit-names-next",
    "resumes-at-commit b",
    "members-split",
    "takeover-within a 9000000",
    "lag 0",
    "lost 0",
    "repeated 0",
];

#[derive(Default)]
struct Recording(Vec<String>);

fn places(partitions: Range<usize>, fields: &Value) -> Vec<Value> {
    let place = |partition| {
        let mut place = fields.clone();
        place["topic"] = json!("orders");
        place["partition"] = json!(partition);
        place
    };
    partitions.map(place).collect()
}

impl Recording {
    fn add(&mut self, source: &str, event: &str, mut fields: Value) {
        fields["format"] = json!(1);
        fields["at_ms"] = json!(self.0.len());
        fields["source"] = json!(source);
        fields["event"] = json!(event);
        self.0.push(format!("{fields}\n"));
    }

    fn report(&mut self, member: &str, report: &str, mut fields: Value) {
        fields["group"] = json!("billing");
        fields["member"] = json!(member);
        fields["report"] = json!(report);
        self.add("client", "member", fields);
    }

    fn stable(&mut self, member: &str, partitions: usize, committed: usize) {
        let owned = places(0..partitions, &json!({}));
        let offsets = json!({"committed": committed, "start": 0, "end": 2});
        let view = json!({
            "group": "billing", "state": "Stable", "assignor": "range", "member_count": 1,
            "members": [{
                "id": member, "client_id": member, "host": "/127.0.0.1",
                "partition_count": partitions, "partitions": owned,
            }],
            "offsets": places(0..partitions, &offsets),
        });
        self.add("broker", "group", view);
    }

    /// The member gets every partition, and processes and commits one record of each.
    fn shift(&mut self, member: &str, partitions: usize, offset: usize) {
        self.add(
            "runner",
            "action",
            json!({"target": member, "did": "started"}),
        );
        let owned = places(0..partitions, &json!({}));
        self.report(member, "assigned", json!({"partitions": owned}));
        self.stable(member, partitions, offset);
        let record = json!({"offset": offset, "key": "order-1", "value": "paid"});
        let commits = places(0..partitions, &json!({"offset": offset + 1}));
        for (record, commit) in places(0..partitions, &record).into_iter().zip(commits) {
            self.report(member, "processed", record);
            let commit = json!({"mode": "sync", "offsets": [commit], "error": null});
            self.report(member, "commit", commit);
        }
        self.stable(member, partitions, offset + 1);
    }
}

fn takeover(partitions: usize) -> String {
    let mut recording = Recording::default();
    recording.shift("a", partitions, 0);
    recording.add("runner", "action", json!({"target": "a", "did": "killed"}));
    recording.shift("b", partitions, 1);
    recording.0.concat()
}

pub fn run() {
    let sandbox = Sandbox::new();
    let claims = CLAIMS.map(|claim| format!("--claim '{claim}'")).join(" ");
    let scripts = [20_000, 2000].map(|partitions| {
        sandbox.write(&format!("{partitions}.jsonl"), takeover(partitions));
        format!("\"$K\" check {partitions}.jsonl {claims}")
    });
    row(
        "`check`, a recording with 20,000 partitions",
        "itself on 2,000",
        "s",
        medians(5, || {
            scripts.each_ref().map(|script| timed(&sandbox, script))
        }),
        Goal::AtMost(12.0),
    );
}
