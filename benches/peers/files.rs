//! `check` beside mawk, and `grade` beside unzip.

use crate::{
    Goal, medians, row,
    support::{
        Sandbox,
        class::{Layout, perfect, under, zip},
    },
    timed,
};

const KEYS: usize = 10_000;

/// The same two claims: one partition for each key, and rising offsets in each partition.
const AWK: &str = r#"BEGIN { FS = "\t" }
{
    offset = substr($2, 8) + 0
    if ($3 in home) { if (home[$3] != $1) bad++ } else home[$3] = $1
    if ($1 in last && offset <= last[$1]) bad++
    last[$1] = offset
}
END { exit bad > 0 }"#;

pub fn order(index: usize) -> (String, String) {
    let (key, sequence) = (format!("order-{}", index % KEYS), index / KEYS + 1);
    let ids = format!(r#""event_id":"k{index}","order_id":"{key}""#);
    let value = format!(r#"{{{ids},"sequence":{sequence},"event_type":"created"}}"#);
    (key, value)
}

pub fn check() {
    let sandbox = Sandbox::new();
    for (name, records) in [("small", 100_000), ("large", 1_000_000)] {
        let line = |index| {
            let (key, value) = order(index);
            format!(
                "Partition:{}\tOffset:{}\t{key}\t{value}\n",
                index % 4,
                index / 4
            )
        };
        sandbox.write(name, (0..records).map(line).collect::<String>());
    }
    sandbox.write("claims.awk", AWK);
    let scripts = [
        "\"$K\" check large",
        "mawk -f claims.awk large",
        "\"$K\" check small",
    ];
    let [large, mawk, small] = medians(9, || scripts.map(|script| timed(&sandbox, script)));
    timed(&sandbox, "env time -f %M -o peak \"$K\" check large");
    let peak = sandbox.read("peak").trim().parse::<f64>().unwrap() / 1024.0;
    let size = std::fs::metadata(sandbox.path("large")).unwrap().len() as f64 / f64::from(1 << 20);
    row(
        "`check`, 1,000,000 records",
        "mawk",
        "s",
        [large, mawk],
        Goal::TimesFaster(5.0),
    );
    row(
        "its peak memory",
        "the file's size",
        "MB",
        [peak, size],
        Goal::AtMost(2.0),
    );
    row(
        "its time",
        "itself on 100,000",
        "s",
        [large, small],
        Goal::AtMost(12.0),
    );
}

pub fn grade() {
    let sandbox = Sandbox::new();
    for (name, size) in [("small.zip", 1_000), ("large.zip", 10_000)] {
        let students = (0..size).map(|number| (number, under("output/", perfect())));
        sandbox.write(name, zip(&Layout::Moodle.download(students)));
    }
    let scripts = [
        "\"$K\" grade small.zip --format csv > grades",
        "unzip -q small.zip -d unpacked",
        "\"$K\" grade large.zip --format csv",
    ];
    let [small, unzip, large] = medians(9, || {
        timed(&sandbox, "rm -rf unpacked");
        scripts.map(|script| timed(&sandbox, script))
    });
    assert_eq!(
        sandbox.read("grades").matches(",16,16,graded,").count(),
        1_000
    );
    row(
        "`grade`, a zip of 1,000 submissions",
        "unzip",
        "s",
        [small, unzip],
        Goal::AtMost(1.0),
    );
    row(
        "`grade`, 10,000",
        "itself on 1,000",
        "s",
        [large, small],
        Goal::AtMost(12.0),
    );
}
