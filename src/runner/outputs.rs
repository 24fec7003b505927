//! A lab's files in `output/`, and the copy of each that was kept when its step accepted it.

use super::{
    backdrop::Backdrop,
    cluster_handle::ClusterHandle,
    learner::{Learner, SavedFile, Screen},
    setting::Setting,
};
use crate::{
    evidence::Evidence,
    lab::{action::Action, answers::Mode, plan::Plan},
    model::{
        error::{AtPath, FileOp, Result},
        names::FileName,
    },
    words::{Trouble, trouble},
    workspace::Workspace,
};
use std::{fs, path::PathBuf, sync::Arc};

#[derive(Clone, Copy)]
pub struct Outputs<'a> {
    plan: &'a Plan,
    workspace: &'a Workspace,
}

impl<'a> Outputs<'a> {
    pub fn of(setting: &Setting<'a>) -> Self {
        Self {
            plan: setting.plan,
            workspace: setting.workspace,
        }
    }

    fn accepted_copy(self, name: &FileName) -> PathBuf {
        self.workspace.accepted(&self.plan.id, name)
    }

    /// Nothing if there is no such file.
    pub fn read(self, name: &FileName) -> Option<Result<Evidence>> {
        self.workspace.evidence(name)
    }

    /// A file that it would replace is set aside.
    pub fn save(self, name: &FileName, bytes: &[u8]) -> Result<()> {
        let path = self.workspace.output(name);
        if fs::read(&path).is_ok_and(|old| !old.is_empty() && old != bytes) {
            self.workspace.set_aside([path.clone()])?;
        }
        self.workspace.write(&path, bytes)?;
        self.workspace.write(&self.accepted_copy(name), bytes)
    }

    /// For a file that the learner saved.
    pub fn accept(self, name: &FileName) -> Result<()> {
        let path = self.workspace.output(name);
        let bytes = fs::read(&path).at(FileOp::Read, &path)?;
        self.workspace.write(&self.accepted_copy(name), &bytes)
    }

    pub fn is_accepted(self, name: &FileName) -> bool {
        self.accepted_copy(name).exists()
    }

    /// The file is about to be made anew, so a change in it is no accident.
    pub fn expect_change(self, name: &FileName) {
        let _ = fs::remove_file(self.accepted_copy(name));
    }

    /// Moves a step's files to `output/attempts`. Returns the folder, if there were any.
    pub fn withdraw(self, step: usize) -> Result<Option<String>> {
        let names = self.plan.steps[step]
            .actions
            .iter()
            .filter_map(Action::output);
        names.clone().for_each(|name| self.expect_change(name));
        self.workspace
            .set_aside(names.map(|name| self.workspace.output(name)))
    }

    /// The files that differ from their accepted copies, and how.
    pub fn changed(self) -> Vec<(&'a FileName, Trouble)> {
        let mut changed = Vec::new();
        for file in self.plan.outputs() {
            let Ok(accepted) = fs::read(self.accepted_copy(file)) else {
                continue;
            };
            match fs::read(self.workspace.output(file)) {
                Ok(now) if now == accepted => {}
                Ok(_) => changed.push((file, trouble!(mistake_output_overwritten, file))),
                Err(_) => changed.push((file, trouble!(mistake_output_removed, file))),
            }
        }
        changed
    }

    pub fn restore(self, name: &FileName) -> Result<()> {
        let copy = self.accepted_copy(name);
        let bytes = fs::read(&copy).at(FileOp::Read, &copy)?;
        let path = self.workspace.output(name);
        self.workspace.set_aside([path.clone()])?;
        self.workspace.write(&path, &bytes)
    }

    pub fn let_change_stand(self, name: &FileName) -> Result<()> {
        self.workspace
            .set_aside([self.accepted_copy(name)])
            .map(drop)
    }

    fn backdrop_file(self, name: &FileName) -> PathBuf {
        let file = format!("{name}.backdrop.json");
        self.workspace.accepted(&self.plan.id, &file)
    }

    /// Shows the action's file, if it has saved one.
    pub fn show(
        self,
        action: &Action,
        handle: &ClusterHandle,
        learner: &mut dyn Learner,
    ) -> Result<()> {
        let Some(name) = action.output() else {
            return Ok(());
        };
        let Some(Ok(evidence)) = self.read(name) else {
            return Ok(());
        };
        let mut backdrop = Backdrop::default();
        if let Some(capture) = action.as_capture()
            && capture.group.is_none()
        {
            let has_transactions = self.plan.has_transactions();
            backdrop = Backdrop::look(handle.cluster()?, &capture.topic, has_transactions)?;
            if learner.mode() == Mode::Earned {
                backdrop.save(self.workspace, &self.backdrop_file(name))?;
            }
        }
        learner.show(self.screen(action, name, &evidence.into(), &backdrop))
    }

    /// The action's file as an earlier run showed it, if it did.
    pub fn recall(self, action: &Action, learner: &mut dyn Learner) -> Result<()> {
        let Some(name) = action.output().filter(|name| self.is_accepted(name)) else {
            return Ok(());
        };
        let Some(Ok(evidence)) = self.read(name) else {
            return Ok(());
        };
        let backdrop = Backdrop::read(&self.backdrop_file(name));
        learner.recall(self.screen(action, name, &evidence.into(), &backdrop))
    }

    fn screen(
        self,
        action: &Action,
        name: &'a FileName,
        evidence: &'a Arc<Evidence>,
        backdrop: &'a Backdrop,
    ) -> Screen<'a> {
        let focus = action.as_watch().map(|watch| watch.show);
        Screen::Saved(SavedFile {
            name,
            evidence,
            id_field: &self.plan.id_field,
            starts: &backdrop.starts,
            transactions: &backdrop.transactions,
            focus: focus.unwrap_or_default(),
            is_of_share_group: action.as_share().is_some(),
        })
    }
}
