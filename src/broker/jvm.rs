//! How Kafka's JVMs are started.

use super::{config, jars, runtime::Runtime};
use crate::process::environment;
use sha2::{Digest, Sha256};
use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

/// A small heap and one quick compiler: a lab's JVMs are short-lived and nearly idle.
pub const FLAGS: [&str; 11] = [
    // A broker starts in this without a full collection, and touches little of it.
    "-Xms40m",
    "-XX:NewSize=8m",
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    // An archive that stays at its own address is shared among the JVMs, and not copied by each.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Djava.awt.headless=true",
    "-Dlog4j2.disableJmx=true",
];

/// Everything before the main class, for a JVM that runs in a node's folder.
pub fn arguments(runtime: &Runtime) -> Vec<OsString> {
    let mut arguments = Vec::from(FLAGS.map(OsString::from));
    // Any other language has to stay. Kafka names its segments in that language's digits, and does
    // not find them again under another.
    if has_a_dotted_capital_i() {
        arguments.push("-Duser.language=en".into());
    }
    arguments.push(format!("-Dlog4j2.configurationFile={}", config::LOGGING_FILE).into());
    arguments.push("-cp".into());
    arguments.push(class_path(runtime));
    arguments
}

/// In Turkish and Azerbaijani, Kafka makes `CLASSİC` of its own `classic`, and refuses to start.
fn has_a_dotted_capital_i() -> bool {
    let locale = environment::locale_of_messages();
    locale.is_some_and(|it| it.starts_with("tr_") || it.starts_with("az_"))
}

/// Spelled out, since an archive serves only a class path that begins with the same jars in the
/// same order, and `*` promises no order.
pub fn class_path(runtime: &Runtime) -> OsString {
    env::join_paths(jars::list(&runtime.libs)).unwrap_or_default()
}

/// The class-data archive, which nearly halves the start of a broker and of a tool. It exists once
/// a lone node has stopped cleanly.
pub fn archive(runtime: &Runtime) -> PathBuf {
    (runtime.cache).join(format!("classes-{}.jsa", fingerprint(runtime)))
}

/// Changes when Java or the jars do.
pub fn fingerprint(runtime: &Runtime) -> String {
    let stamps = stamp(&runtime.java) + &stamp(&runtime.libs);
    hex::encode(&Sha256::digest(stamps)[..6])
}

fn stamp(path: &Path) -> String {
    let modified = fs::metadata(path).and_then(|file| file.modified());
    format!("{:?} {:?}", fs::canonicalize(path).ok(), modified.ok())
}
