//! One lab's files in the workspace: its locks, progress, answers, output and data.

use super::{
    files::{self, Outlasts},
    folder::Workspace,
    progress::Progress,
    progress_file,
};
use crate::{
    evidence::Evidence,
    lab::{
        answers::{self, Answers, Mode},
        plan::Plan,
        score::Files,
    },
    locks,
    model::{
        deadline,
        error::{AtPath, FileOp, Result, machine_error},
        estimate::Estimate,
        names::Id,
        waits::Waits,
    },
    words::message,
};
use std::{
    fs::{self, File},
    path::PathBuf,
    time::Duration,
};

const PROGRESS: &str = "progress.json";
const ANSWERS_COPY: &str = "answers.json";
const ACCEPTED: &str = "accepted";

/// A killed run lets go of its lock within moments.
const RUN_ENDS: Duration = Duration::from_secs(2);
/// With no broker, the console producer gives up after a minute.
const PRODUCER_ENDS: Duration = Duration::from_secs(90);

/// A data file that differed from the lab's.
pub struct Replaced {
    pub file: String,
    pub kept_in: String,
}

/// A demonstration saves dozens of times a second, and holds nothing that a person has made.
fn care_for(mode: Mode) -> Outlasts {
    match mode {
        Mode::Earned => Outlasts::APowerCut,
        Mode::Demonstrated => Outlasts::AKill,
    }
}

impl Workspace {
    pub(super) fn lab_state(&self, lab: &Id, name: &str) -> PathBuf {
        self.state_folder().join("labs").join(&**lab).join(name)
    }

    /// Nothing, if another process still holds the lock after `patience`.
    fn take_lock(&self, lab: &Id, name: &str, patience: Duration) -> Result<Option<File>> {
        let path = self.lab_state(lab, name);
        self.require_in_place()?;
        files::create_parent(&path)?;
        // If that has only now made the workspace, this is when it is first seen.
        self.require_in_place()?;
        deadline::poll(patience, || locks::try_take(&path))
    }

    /// Only one process may play or reset a lab. Also waits until nothing of an interrupted run can
    /// still write.
    pub fn lock(&self, lab: &Id, waits: &Waits) -> Result<File> {
        let lock = self.take_lock(lab, "lock", RUN_ENDS)?;
        let lock = lock.ok_or_else(|| machine_error!(workspace_lab_is_running, lab))?;
        self.producer_lock(lab, waits)?;
        Ok(lock)
    }

    /// For a console producer to inherit, because it can outlive a killed run.
    pub fn producer_lock(&self, lab: &Id, waits: &Waits) -> Result<File> {
        const NAME: &str = "producer.lock";
        if let Some(lock) = self.take_lock(lab, NAME, Duration::ZERO)? {
            return Ok(lock);
        }
        let _waiting = waits.begin(
            message!(workspace_wait_for_producer),
            Estimate::AtMost(PRODUCER_ENDS),
        );
        let lock = self.take_lock(lab, NAME, PRODUCER_ENDS)?;
        lock.ok_or_else(|| machine_error!(workspace_producer_still_runs, lab))
    }

    pub fn progress(&self, lab: &Id) -> Result<Option<Progress>> {
        let path = self.lab_state(lab, PROGRESS);
        let bytes = files::read_if_present(&path)?;
        bytes
            .map(|bytes| progress_file::read(lab, &path, &bytes))
            .transpose()
    }

    pub fn save_progress(&self, lab: &Id, progress: &Progress) -> Result<()> {
        self.require_in_place()?;
        files::write_json_so_it(
            care_for(progress.mode),
            &self.lab_state(lab, PROGRESS),
            progress,
        )
    }

    pub fn answers(&self, lab: &Id) -> Result<Option<Answers>> {
        self.current_attempt().answers(lab)
    }

    pub fn save_answers(&self, answers: &Answers) -> Result<()> {
        self.require_in_place()?;
        let copy = self.lab_state(&answers.lab, ANSWERS_COPY);
        files::write_json_so_it(care_for(answers.mode), &copy, answers)?;
        // This one always outlasts a power cut, since it marks a demonstration's evidence as such.
        files::write_json(&self.output(&answers::file_name(&answers.lab)), answers)
    }

    /// Puts a deleted answers file back, since its first answers cannot be given again.
    pub fn restore_answers(&self, lab: &Id) -> Result<()> {
        let path = self.output(&answers::file_name(lab));
        if !path.exists()
            && let Some(copy) = files::read_if_present(&self.lab_state(lab, ANSWERS_COPY))?
        {
            self.write(&path, &copy)?;
        }
        Ok(())
    }

    /// As they were last saved, whatever has become of the file in `output/`.
    pub(super) fn answers_as_saved(&self, lab: &Id) -> Option<Answers> {
        let copy = files::read(&self.lab_state(lab, ANSWERS_COPY)).ok()?;
        Answers::read(ANSWERS_COPY, &copy).ok()
    }

    /// Nothing if `output/` has no such file.
    pub fn evidence(&self, name: &str) -> Option<Result<Evidence>> {
        let path = self.output(name);
        path.exists()
            .then(|| files::read_evidence(&path, &format!("output/{name}")))
    }

    /// Those of the plan's output files that exist.
    pub fn files(&self, plan: &Plan) -> Files {
        self.current_attempt().files(plan)
    }

    /// The copy of an output file as it was when its step accepted it.
    pub fn accepted(&self, lab: &Id, name: &str) -> PathBuf {
        self.lab_state(lab, ACCEPTED).join(name)
    }

    /// Where `--auto` builds an exercise's solution, well away from the student's program.
    pub fn solution_folder(&self, lab: &Id) -> PathBuf {
        self.lab_state(lab, "solution")
    }

    /// The workspace of a step that is run again, with the list of the copies that it has made.
    pub fn experiment_folder(&self, lab: &Id) -> PathBuf {
        self.lab_state(lab, "again")
    }

    /// Sets the lab's output aside and forgets its progress. Returns where the output went.
    pub fn forget(&self, plan: &Plan) -> Result<Option<String>> {
        self.forget_with(plan, Vec::new())
    }

    /// The same, and an exercise's programs go where its output does.
    pub fn forget_with_programs(&self, plan: &Plan) -> Result<Option<String>> {
        self.forget_language(&plan.id)?;
        self.forget_with(plan, vec![self.programs(&plan.id)])
    }

    fn forget_with(&self, plan: &Plan, mut paths: Vec<PathBuf>) -> Result<Option<String>> {
        self.restore_answers(&plan.id)?;
        self.close_attempt(plan)?;
        paths.extend(plan.outputs().map(|name| self.output(name)));
        paths.push(self.output(&answers::file_name(&plan.id)));
        let kept_in = self.set_aside(paths)?;
        let _ = fs::remove_dir_all(self.lab_state(&plan.id, ACCEPTED));
        for name in [ANSWERS_COPY, PROGRESS] {
            let path = self.lab_state(&plan.id, name);
            if path.exists() {
                fs::remove_file(&path).at(FileOp::Remove, &path)?;
            }
        }
        Ok(kept_in)
    }

    /// Puts the plan's data where the printed commands expect it.
    pub fn lay_out(&self, plan: &Plan) -> Result<Vec<Replaced>> {
        let mut replaced = Vec::new();
        for (name, text) in &plan.data {
            let file = format!("{}/{name}", plan.data_folder());
            let path = self.root.join(&file);
            if files::read_if_present(&path)?.is_some_and(|old| sends_the_same(&old, text)) {
                continue;
            }
            if let Some(kept_in) = self.set_aside([path.clone()])? {
                replaced.push(Replaced { file, kept_in });
            }
            self.write(&path, text.as_bytes())?;
        }
        Ok(replaced)
    }
}

/// The console producer reads any line ending, but a byte order mark or a blank line changes what
/// it sends.
fn sends_the_same(file: &[u8], text: &str) -> bool {
    str::from_utf8(file).is_ok_and(|file| file.lines().eq(text.lines()))
}
