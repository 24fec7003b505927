//! What the builds of all languages share.

use super::{
    installed::Toolchain,
    source::{self, BUILD},
    tool::{self, Built, Launch, Outcome},
};
use crate::{
    broker::RuntimeSource,
    model::{
        error::{AtPath, Error, FileOp, Result, machine_error},
        estimate::Estimate,
        waits::{Waiting, Waits},
    },
    words::message,
    workspace::files,
};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
};

/// Is written last, and says which source the rest of the build folder was made from.
const STAMP: &str = "built-from";

/// The building of one program.
pub struct Job<'a> {
    pub toolchain: &'a Toolchain,
    /// The program's, as an absolute path.
    pub folder: PathBuf,
    pub runtime: &'a RuntimeSource,
    pub waits: &'a Waits,
    pub stop: &'a AtomicBool,
}

impl Job<'_> {
    pub fn build_folder(&self) -> PathBuf {
        self.folder.join(BUILD)
    }

    /// The language's main tool, in the program's folder.
    pub fn tool(&self) -> Command {
        let mut command = Command::new(&self.toolchain.program);
        command.current_dir(&self.folder);
        command
    }

    pub fn launch(&self, command: &Path) -> Launch {
        Launch {
            command: command.to_owned(),
            arguments: Vec::new(),
            folder: self.folder.clone(),
            environment: Vec::new(),
        }
    }

    pub fn fetching(&self) -> Waiting {
        let client = self.toolchain.language.client();
        self.waits
            .begin(message!(program_fetching, client), Estimate::minutes(1))
    }

    pub fn building(&self) -> Waiting {
        self.waits
            .begin(message!(program_building), Estimate::BUILDING)
    }

    pub fn compile(&self, compiler: &mut Command) -> Result<Outcome> {
        tool::run(compiler, &self.building(), self.stop)
    }

    /// Runs a step whose failure is the machine's or the network's, and not the source's.
    pub fn prepare(&self, command: &mut Command, waiting: &Waiting) -> Result<()> {
        let outcome = tool::run(command, waiting, self.stop)?;
        if outcome.succeeded {
            return Ok(());
        }
        Err(self.not_prepared(&outcome))
    }

    pub fn not_prepared(&self, outcome: &Outcome) -> Error {
        let language = self.toolchain.language;
        machine_error!(program_not_prepared, language, cause = outcome.cause())
    }

    /// Has `compile` fill an empty build folder, unless that holds this very source already.
    pub fn build_once(
        &self,
        launch: Launch,
        compile: impl FnOnce() -> Result<Outcome>,
    ) -> Result<Built> {
        let build = self.build_folder();
        let stamp = self.stamp(&launch)?;
        let is_fresh = fs::read_to_string(build.join(STAMP)).is_ok_and(|old| old == stamp);
        if is_fresh && launch.command.exists() {
            return Ok(Built::Ready(launch));
        }
        self.empty_build_folder()?;
        let outcome = compile()?;
        if !outcome.succeeded {
            return Ok(outcome.into_failure());
        }
        // After a save during the build, nobody knows which source the compiler read.
        if self.stamp(&launch)? == stamp {
            files::write(&build.join(STAMP), stamp.as_bytes())?;
        }
        Ok(Built::Ready(launch))
    }

    fn stamp(&self, launch: &Launch) -> Result<String> {
        let tools = format!("{:?} {launch:?}", self.toolchain);
        Ok(source::digest([source::fingerprint(&self.folder)?, tools]))
    }

    /// Removes only what kafka-lab put there: the student's own tools may use the folder too.
    fn empty_build_folder(&self) -> Result<()> {
        let build = self.build_folder();
        let _ = fs::remove_file(build.join(STAMP));
        let _ = fs::remove_dir_all(self.output_folder());
        fs::create_dir_all(self.output_folder()).at(FileOp::Create, &build)?;
        fs::write(build.join(".gitignore"), "*\n").at(FileOp::WriteIn, &build)
    }

    /// Where the compiler writes.
    pub fn output_folder(&self) -> PathBuf {
        self.build_folder().join("kafka-lab")
    }
}
