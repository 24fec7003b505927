//! Rust: every program is built in one place in the cache, so librdkafka is compiled once.
//!
//! Sharing only a target folder would not do. Cargo takes packages of one name for the same
//! package, and would go by the files' dates and hand over another exercise's program.

use super::{
    job::Job,
    source,
    tool::{self, Built, Outcome},
};
use crate::{
    broker::cache,
    model::{
        error::{AtPath, FileOp, Result, machine_error},
        estimate::Estimate,
    },
    words::message,
    workspace::files,
};
use std::{fs, path::Path, process::Command};

/// In the cache.
const WORKSHOP: &str = "rust";
/// The `[[bin]]` of `Cargo.toml`.
const BINARY: &str = "program";
/// In the target folder, once librdkafka has been compiled to the end. It holds the C flags.
const READY: &str = "librdkafka-is-built";
/// librdkafka compiles sooner with these. `cargo run` in a clone sets the same, and any change of
/// them would have it compiled again.
const QUICK_C_FLAGS: &str = "-Og -g0 -DZSTD_NO_INLINE -DLZ4_FORCE_INLINE=static";

pub fn build(job: &Job) -> Result<Built> {
    let program = job.output_folder().join(BINARY);
    job.build_once(job.launch(&program), || {
        let cache = job.runtime.cache_folder()?;
        require_no_spaces(&cache)?;
        let workshop = cache.join(WORKSHOP);
        fs::create_dir_all(&workshop).at(FileOp::Create, &workshop)?;
        let _only_builder = cache::lock(&cache, WORKSHOP, job.waits)?;
        mirror(&job.folder, &workshop.join("package"))?;
        let outcome = compile(job, &workshop)?;
        if outcome.succeeded {
            let built = workshop.join("target/debug").join(BINARY);
            fs::copy(&built, &program).at(FileOp::Read, &built)?;
        }
        Ok(outcome)
    })
}

/// librdkafka's `configure` does not quote the folder that it runs in.
fn require_no_spaces(cache: &Path) -> Result<()> {
    if cache.to_string_lossy().contains(char::is_whitespace) {
        return Err(machine_error!(program_space_in_cache, cache));
    }
    Ok(())
}

/// Files that are the same keep their dates, and are not compiled again.
fn mirror(folder: &Path, copy: &Path) -> Result<()> {
    let wanted = source::read(folder)?;
    let present = source::read(copy)?;
    for name in present.keys() {
        if !wanted.contains_key(name) {
            fs::remove_file(copy.join(name)).at(FileOp::Remove, &copy.join(name))?;
        }
    }
    for (name, content) in &wanted {
        if present.get(name) != Some(content) {
            files::write(&copy.join(name), content)?;
        }
    }
    Ok(())
}

fn compile(job: &Job, workshop: &Path) -> Result<Outcome> {
    let target = workshop.join("target");
    let c_flags = std::env::var("CFLAGS").unwrap_or_else(|_| QUICK_C_FLAGS.to_owned());
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new(&job.toolchain.program);
        cargo.current_dir(workshop.join("package")).args(arguments);
        cargo.env("CARGO_TARGET_DIR", &target);
        cargo.env_remove("CARGO_BUILD_TARGET");
        cargo.env("CFLAGS", &c_flags).env_remove("HOST_CFLAGS");
        cargo
    };
    let ready = target.join(READY);
    let is_ready = fs::read_to_string(&ready).is_ok_and(|flags| flags == c_flags);
    if !is_ready {
        // After a kill, make would take a half-written object file for a whole one.
        let _ = fs::remove_dir_all(&target);
    }
    let waiting = match is_ready {
        true => job.building(),
        false => (job.waits).begin(message!(program_building_rust), Estimate::minutes(5)),
    };
    let mut client = cargo(&["build", "--package", "rdkafka"]);
    let outcome = tool::run(&mut client, &waiting, job.stop)?;
    if !outcome.succeeded {
        return Err(
            match outcome.cause().contains("build command for `rdkafka-sys") {
                true => machine_error!(program_librdkafka_not_built, folder = job.folder),
                false => job.not_prepared(&outcome),
            },
        );
    }
    files::write(&ready, c_flags.as_bytes())?;
    drop(waiting);
    // Warnings would push the first error off the screen.
    let quietly = ["rustc", "--quiet", "--bin", BINARY, "--", "-Awarnings"];
    job.compile(&mut cargo(&quietly))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_clone_has_the_same_c_flags() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/.cargo/config.toml");
        let config: toml::Table = std::fs::read_to_string(path).unwrap().parse().unwrap();
        assert_eq!(config["env"]["CFLAGS"].as_str(), Some(super::QUICK_C_FLAGS));
    }
}
