//! A whole run of a lab: takes up its saved progress, and plays the steps that are left.

use super::{
    ahead::{self, Overlap},
    journal::Journal,
    learner::{Learner, Screen},
    needs,
    outputs::Outputs,
    place::Take,
    recall, repair, reset, revision,
    setting::Setting,
    step::{Stage, StepPlayer},
};
use crate::{
    broker::Size,
    lab::{
        answers::{Answers, Mode},
        goal::Picks,
        plan::Plan,
        score::{Judge, Questions, Score},
    },
    model::{
        error::{Result, input_error},
        names::StudentId,
    },
    words::{Message, message},
    workspace::{Workspace, progress::Progress},
};

#[derive(Clone, Copy)]
pub enum Begin<'a> {
    Resume,
    /// Resumes a lab that was begun with this earlier revision.
    ResumeFrom(&'a Plan),
    Restart,
}

pub struct Ending {
    pub score: Score,
    /// Steps that were skipped, or whose questions have to wait.
    pub open_steps: usize,
}

pub fn run(
    setting: &Setting<'_>,
    begin: Begin<'_>,
    overlap: Overlap,
    learner: &mut dyn Learner,
) -> Result<Ending> {
    let Setting {
        plan,
        course,
        workspace,
        handle,
    } = *setting;
    let _lock = workspace.lock(&plan.id, &handle.waits)?;
    let saved = match begin {
        Begin::Restart => None,
        Begin::Resume | Begin::ResumeFrom(_) => {
            resumable_progress(plan, workspace, learner.mode())?
        }
    };
    needs::prepare(plan, handle)?;
    reset::remove_copies(plan, workspace, handle)?;
    // A resumed lab may have to make a topic again, which two strands must not both do.
    let may_overlap = overlap == Overlap::WherePossible
        && saved.is_none()
        && handle.local().is_some_and(|it| it.size == Size::One);
    let mut notes = Vec::new();
    let mut journal = match saved {
        Some(progress) => resume(setting, begin, progress, &mut notes)?,
        None => start_afresh(setting, learner.mode(), &mut notes)?,
    };
    for replaced in workspace.lay_out(plan)? {
        notes.push(message!(
            run_data_replaced,
            file = replaced.file,
            folder = replaced.kept_in
        ));
    }

    let done: Vec<_> = plan
        .steps
        .iter()
        .filter(|step| journal.progress().is_done(&step.id))
        .collect();
    learner.show(Screen::Opening { plan, done: &done })?;
    for note in notes {
        learner.note(note)?;
    }
    repair::guard_outputs(Outputs::of(setting), learner)?;
    recall::earlier_steps(setting, &journal, learner)?;
    let mut stage = Stage::new();
    let player = StepPlayer::new(*setting, &mut journal, learner, &mut stage);
    if may_overlap {
        ahead::play(player)?;
    } else {
        player.play_open_steps()?;
    }

    let files = workspace.files(plan);
    let open_steps = plan
        .steps
        .iter()
        .filter(|step| !step.is_optional && !journal.progress().is_done(&step.id));
    Ok(Ending {
        score: Judge {
            plan,
            files: &files,
        }
        .score(Some(journal.answers()), course, Questions::Scored),
        open_steps: open_steps.count(),
    })
}

/// Plays nothing but one try at a step's goal, in a workspace of its own. `setting.plan` has these
/// picks.
pub fn try_goal(
    setting: &Setting<'_>,
    step: usize,
    picks: &Picks,
    learner: &mut dyn Learner,
) -> Result<()> {
    needs::prepare(setting.plan, setting.handle)?;
    let mut journal = Journal::afresh(setting.workspace, setting.plan, learner.mode())?;
    setting.workspace.lay_out(setting.plan)?;
    let mut stage = Stage::new();
    StepPlayer::new(*setting, &mut journal, learner, &mut stage).act(step, Take::Try(picks))?;
    Ok(())
}

/// A student's own play replaces a demonstration, and never the other way round.
pub(super) fn resumable_progress(
    plan: &Plan,
    workspace: &Workspace,
    mode: Mode,
) -> Result<Option<Progress>> {
    let Some(progress) = workspace.progress(&plan.id)? else {
        return Ok(None);
    };
    match (progress.mode, mode) {
        (Mode::Earned, Mode::Demonstrated) if plan.contract.is_some() => {
            return Err(input_error!(exercise_auto_would_replace, lab = plan.id));
        }
        (Mode::Earned, Mode::Demonstrated) => {
            return Err(input_error!(run_auto_would_replace, lab = plan.id));
        }
        (Mode::Demonstrated, Mode::Earned) => return Ok(None),
        (Mode::Earned, Mode::Earned) | (Mode::Demonstrated, Mode::Demonstrated) => {}
    }
    if progress.student.as_ref().map(StudentId::canonical)
        != plan.student.as_ref().map(StudentId::canonical)
    {
        return Err(input_error!(run_other_student, lab = plan.id));
    }
    Ok(Some(progress))
}

fn start_afresh<'a>(
    setting: &Setting<'a>,
    mode: Mode,
    notes: &mut Vec<Message>,
) -> Result<Journal<'a>> {
    let Setting {
        plan,
        workspace,
        handle,
        ..
    } = *setting;
    if let Some(folder) = reset::reset_locked(plan, workspace, handle)? {
        notes.push(message!(run_output_set_aside, folder));
    }
    Journal::afresh(workspace, plan, mode)
}

fn resume<'a>(
    setting: &Setting<'a>,
    begin: Begin<'_>,
    mut progress: Progress,
    notes: &mut Vec<Message>,
) -> Result<Journal<'a>> {
    let Setting {
        plan, workspace, ..
    } = *setting;
    workspace.restore_answers(&plan.id)?;
    let mut answers = workspace
        .answers(&plan.id)?
        .unwrap_or_else(|| Answers::new(plan, progress.mode));
    answers.language.clone_from(&plan.language);
    let begun_with = match begin {
        Begin::ResumeFrom(earlier) => Some(earlier),
        Begin::Resume | Begin::Restart => None,
    };
    revision::forgive_commands(plan, begun_with, &mut answers);
    revision::complete_old_progress(plan, begun_with, workspace, &mut progress, &answers);
    let played = plan.as_played(&answers.goals).into_owned();
    let outdated = revision::outdated_outputs(&played, &progress);
    revision::outdate(plan, &outdated, &mut progress);
    let has_reopened = revision::reopen_steps(plan, workspace, &mut progress, &answers);
    let has_open_step = plan.steps.iter().any(|step| !progress.is_done(&step.id));
    if progress.revision != plan.revision && has_open_step || !outdated.is_empty() {
        notes.push(message!(run_lab_revised));
    } else if has_reopened {
        notes.push(message!(run_steps_reopened));
    }
    progress.revision = plan.revision;
    Journal::open(workspace, plan, progress, answers)
}
