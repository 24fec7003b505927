//! The labs in force, and the plans by which saved work is judged.

use super::context::Context;
use crate::{
    lab::{
        Lab,
        answers::{Answers, Mode},
        course::RevisionPolicy,
        personal,
        plan::{Audience, Plan},
        revision::{Chosen, ChosenBecause, Revisions, StandInCause},
    },
    model::{
        error::{Result, input_error},
        names::{Id, StudentId},
        typography::narrowed,
    },
    runner::cluster_handle::ClusterHandle,
    ui::page::{self, Pace, Page},
    words::{self, Message, message},
    workspace::{AttemptFolder, library::Library},
};
use std::path::PathBuf;

/// The plan that the work in a workspace was made with.
pub struct Played {
    pub plan: Plan,
    /// What the student should know, if that is not simply the lab as it stands.
    pub revision_note: Option<Message>,
}

impl Context {
    /// A `labs` folder in the workspace counts without being named.
    pub fn labs_folder(&self) -> Option<PathBuf> {
        if let Some(named) = self.path(&self.options.labs, &self.file.labs) {
            return Some(named);
        }
        let own = self.own_labs_folder();
        own.is_dir().then_some(own)
    }

    /// The workspace's `labs` folder, whether or not it exists.
    pub fn own_labs_folder(&self) -> PathBuf {
        match &self.options.workspace {
            Some(root) => root.join("labs"),
            None => PathBuf::from("labs"),
        }
    }

    pub fn library(&self) -> Result<Library> {
        Ok(Library::open(self.labs_folder().as_deref())?.numbered_as_in(&self.file.course))
    }

    pub fn course_labs(&self) -> Result<Vec<Lab>> {
        self.library()?.course(&self.file.course.labs)
    }

    /// In the course.
    pub fn lab_after(&self, lab: &Id) -> Option<Id> {
        let library = self.library().ok()?;
        library.lab_after(lab, &self.file.course.labs).ok()?
    }

    pub fn seed(&self) -> &str {
        self.file.course.seed.as_deref().unwrap_or_default()
    }

    /// For judging files, in which the names of topics and groups play no part.
    pub fn plan(&self, lab: &Lab, student: Option<&StudentId>) -> Result<Plan> {
        let audience = Audience {
            student,
            seed: self.seed(),
            language: words::language(),
            prefix: "",
        };
        Plan::new(lab, audience)
    }

    /// On somebody else's cluster, the names of topics and groups get the student's prefix.
    pub fn plan_on(
        &self,
        lab: &Lab,
        student: Option<&StudentId>,
        handle: &ClusterHandle,
    ) -> Result<Plan> {
        let prefix = match student {
            Some(student) if !handle.is_local() => personal::prefix(student),
            _ => String::new(),
        };
        let audience = Audience {
            student,
            seed: self.seed(),
            language: words::language(),
            prefix: &prefix,
        };
        Plan::new(lab, audience)
    }

    /// A course with a seed gives each student their own data, so it needs to know who this is.
    /// So does one that shows their progress.
    pub fn identify_student(&self, mode: Mode) -> Result<Option<StudentId>> {
        let mut student = self.student()?;
        let course = &self.file.course;
        let needs_id = course.seed.is_some() || course.progress_topic.is_some();
        while student.is_none() && needs_id && mode == Mode::Earned {
            if !page::has_terminal() {
                return Err(input_error!(exercise_needs_a_student));
            }
            let typed = Page::new(Pace::Flowing).input(&message!(course_your_student_id))?;
            student = narrowed(&typed).parse().ok();
        }
        if let Some(student) = &student {
            self.workspace.remember_student(student)?;
        }
        Ok(student)
    }

    /// At the revision that the saved work was made with, and for the student whom its answers
    /// name, unless `--student` names another.
    pub fn played_in(
        &self,
        lab: &Lab,
        folder: &AttemptFolder,
        answers: Option<&Answers>,
    ) -> Result<Played> {
        let student = self.student_of(answers)?;
        let named = answers.map(|answers| answers.revision);
        // Work on the newest revision needs no frozen copy, so a damaged one cannot hold it up.
        let policy = if named == Some(lab.revision()) {
            RevisionPolicy::Newest
        } else {
            self.file.course.revision
        };
        let revisions = Revisions::of(lab, policy)?;
        let chosen = revisions.choose(named, |name| folder.has(name));
        Ok(Played {
            plan: self.plan(chosen.lab, student.as_ref())?,
            revision_note: note_for_student(chosen, lab.revision()),
        })
    }

    fn student_of(&self, answers: Option<&Answers>) -> Result<Option<StudentId>> {
        match answers {
            Some(answers) if self.options.student.is_none() => Ok(answers.student.clone()),
            _ => self.student(),
        }
    }
}

fn note_for_student(chosen: Chosen<'_>, newest: u32) -> Option<Message> {
    let lab = chosen.lab.id();
    let revision = chosen.lab.revision();
    match chosen.reason {
        ChosenBecause::Named if revision < newest => {
            Some(message!(revision_earlier, lab, revision, newest))
        }
        ChosenBecause::Named | ChosenBecause::FileNames | ChosenBecause::NoAlternative => {
            chosen.note()
        }
        ChosenBecause::StandIn(stand_in) => {
            let remedy = match stand_in.cause {
                StandInCause::CourseInsists | StandInCause::NotFrozen => {
                    message!(revision_bring_up_to_date, lab)
                }
                StandInCause::LabOutdated => message!(revision_update_the_lab),
            };
            Some(message!(
                two_sentences,
                first = chosen.note()?,
                second = remedy
            ))
        }
    }
}
