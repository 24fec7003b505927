//! Builds a program that nobody vouches for: in a sandbox, offline, from what was fetched for the
//! starter. Each build gets its own copy of the compiler's cache, so none can spoil another's.

mod recipe;

use super::{
    installed::Toolchain,
    job::Job,
    programs::Files,
    source::{self, Sources},
    tool::{self, Built, Launch},
};
use crate::{
    broker::{RuntimeSource, cache},
    model::{
        error::{AtPath, Error, FileOp, Result, machine_error},
        estimate::Estimate,
        language::Language,
        waits::{Waiting, Waits},
    },
    sandbox::{Phase, Room, Sandbox, copy_tree},
    words::message,
};
use recipe::Recipe;
use std::{
    env, fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

/// The file that lists a program's dependencies. Java's are always the same.
pub fn manifest_of(language: Language) -> Option<&'static Path> {
    let name = match language {
        Language::Python => "requirements.txt",
        Language::Java => return None,
        Language::Go => "go.mod",
        Language::Rust => "Cargo.toml",
    };
    Some(Path::new(name))
}

/// All that it takes to build one exercise's programs in one language.
pub struct Kit {
    sandbox: Sandbox,
    recipe: Recipe,
    /// What the compiler made of the starter's dependencies.
    warm: Option<PathBuf>,
}

impl Kit {
    /// The only step that uses the network. It reads nothing of a student's.
    pub fn fetch(
        starter: &Files,
        sandbox: &Sandbox,
        runtime: &RuntimeSource,
        waits: &Waits,
        stop: &AtomicBool,
    ) -> Result<Self> {
        let language = starter.language();
        let toolchain = Toolchain::find(language)
            .map_err(|missing| Error::machine(missing.what, message!(rerun_install_it)))?;
        let folder = tempfile::tempdir().at(FileOp::WriteIn, &env::temp_dir())?;
        starter.write_missing(folder.path())?;
        let job = Job {
            toolchain: &toolchain,
            folder: folder.path().to_owned(),
            runtime,
            waits,
            stop,
        };
        let name = entry_name(&toolchain, starter);
        let mut kit = Self {
            sandbox: sandbox.clone(),
            recipe: Recipe::fetch(&job, &name)?,
            warm: None,
        };
        if matches!(language, Language::Go | Language::Rust) {
            let fill = |scratch: &Path| kit.warm_up(starter, &job, scratch);
            let name = format!("{name}-built");
            kit.warm = Some(cache::ensure(&runtime.cache_folder()?, &name, waits, fill)?);
        }
        Ok(kit)
    }

    fn warm_up(&self, starter: &Files, job: &Job, scratch: &Path) -> Result<PathBuf> {
        let language = starter.language();
        let what = message!(rerun_warming, client = language.client());
        let waiting = job.waits.begin(what, Estimate::minutes(5));
        let (room, built) = self.build_as(Phase::Warming, starter.all(), &waiting, job.stop)?;
        if let Built::Failed(lines) = built {
            let cause = tool::cause_among(&lines);
            return Err(machine_error!(rerun_control_not_built, language, cause));
        }
        let kept = scratch.join("built");
        copy_tree(&room.build_folder(), &kept).at(FileOp::WriteIn, &kept)?;
        Ok(kept)
    }

    /// A `Launch` is for a cell of the room.
    pub fn build(
        &self,
        sources: &Sources,
        waiting: &Waiting,
        stop: &AtomicBool,
    ) -> Result<(Room, Built)> {
        self.build_as(Phase::Building, sources, waiting, stop)
    }

    fn build_as(
        &self,
        phase: Phase,
        sources: &Sources,
        waiting: &Waiting,
        stop: &AtomicBool,
    ) -> Result<(Room, Built)> {
        let room = self.sandbox.room(self.recipe.tools())?;
        if let Some(warm) = &self.warm {
            copy_tree(warm, &room.build_folder()).at(FileOp::WriteIn, &room.build_folder())?;
        }
        lay_out(sources, &room.program_folder())?;
        room.hand_over()?;

        let environment = self.recipe.environment(&room);
        let cell = room.cell(phase, &self.recipe.compiler(&room, sources)?, &[])?;
        let mut command = cell.command();
        let outcome = tool::run(command.envs(environment.clone()), waiting, stop)?;
        cell.close(outcome.ended, &outcome.lines)?;
        room.require_space()?;
        if !outcome.succeeded {
            return Ok((room, outcome.into_failure()));
        }
        let (command, arguments) = self.recipe.program(&room)?;
        let launch = Launch {
            command,
            arguments,
            folder: room.program_folder(),
            environment,
        };
        Ok((room, Built::Ready(launch)))
    }
}

/// In the cache. Exercises with the same dependencies share it.
fn entry_name(toolchain: &Toolchain, starter: &Files) -> String {
    let manifest = manifest_of(toolchain.language).and_then(|name| starter.all().get(name));
    let tools = format!("{toolchain:?}").into_bytes();
    let digest = source::digest([tools, manifest.cloned().unwrap_or_default()]);
    format!("rerun-{}-{digest}", toolchain.language.id())
}

fn lay_out(sources: &Sources, folder: &Path) -> Result<()> {
    // Without its lock, Cargo takes the versions that were fetched.
    let wanted = sources
        .iter()
        .filter(|(name, _)| *name != Path::new("Cargo.lock"));
    for (name, content) in wanted {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        match fs::create_dir_all(parent).and_then(|()| fs::write(&path, content)) {
            // A zip can hold names that no folder can, and that is not the machine's failure.
            Err(cause) if is_about_the_name(cause.kind()) => {}
            written => written.at(FileOp::Write, &path)?,
        }
    }
    Ok(())
}

fn is_about_the_name(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(
        kind,
        AlreadyExists | NotADirectory | IsADirectory | InvalidFilename | InvalidInput
    )
}
