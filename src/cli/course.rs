//! The student's commands: `run` and `reset`.

use super::{context::Context, exercise, exit::Exit, interrupt, options::Format, run_options::Run};
use crate::{
    lab::{Lab, answers::Mode, score::Outcome},
    model::{
        error::{Blame, Result, input_error},
        names::Id,
    },
    report::{json, verdicts::ScoreJson},
    runner::{
        self, Begin, Ending, Setting,
        class::{self, Reporter},
        cluster_handle::size_for,
        learner::{ActionChoice, Learner},
        scripted::{Scripted, Unseen},
    },
    ui::{
        self,
        layout::{self, Lines, wrapped},
        page::{self, Pace, Page},
    },
    words::{List, message},
};
use serde::Serialize;
use std::sync::{Arc, Once};

#[derive(Serialize)]
pub struct Labs<'a, T> {
    pub labs: &'a [T],
}

/// The revision that the saved progress names, if it is another one and is kept.
fn begun_with(context: &Context, lab: &Lab) -> Option<Lab> {
    let progress = context.workspace.progress(lab.id()).ok()??;
    if progress.revision == lab.revision() {
        return None;
    }
    lab.frozen_copy(progress.revision).ok()?
}

pub fn run(context: &Context, run: &Run) -> Result<Exit> {
    if run.restart {
        context.announce_restart(&context.library()?.lab(&run.lab)?, run.yes)?;
    }
    take_up(context, run)
}

/// For a student who has been told what a restart means.
pub fn take_up(context: &Context, run: &Run) -> Result<Exit> {
    let lab = context.library()?.lab(&run.lab)?;
    let format = context.format(&[])?;
    if lab.definition.drill().is_some() {
        return super::drill::run(context, &lab, run);
    }
    match (lab.definition.exercise.is_some(), run.auto) {
        (true, true) => return exercise::demonstrate(context, &lab, run),
        (true, false) => {
            let exit = exercise::work(context, &lab, run)?;
            context.tell_which_attempt_counts(&lab);
            return Ok(exit);
        }
        (false, _) if run.hint.is_some() => {
            return Err(input_error!(exercise_flag_on_a_lab, lab = lab.id()));
        }
        (false, _) => {}
    }
    let mode = run.mode();
    let can_ask = run.plain || page::has_terminal();
    if mode == Mode::Earned && (!can_ask || format == Format::Json) {
        return Err(input_error!(course_needs_a_terminal));
    }
    let student = context.identify_student(mode)?;
    let handle = context.handle(size_for(&lab))?;
    let plan = context.plan_on(&lab, student.as_ref(), &handle)?;
    let earlier = begun_with(context, &lab)
        .and_then(|lab| context.plan_on(&lab, student.as_ref(), &handle).ok());
    let begin = match &earlier {
        _ if run.restart => Begin::Restart,
        Some(earlier) => Begin::ResumeFrom(earlier),
        None => Begin::Resume,
    };
    let reporter = context.reporter(&plan, mode, &handle, run.pace())?;
    let farewell = match mode {
        Mode::Earned => message!(course_progress_is_saved, lab = plan.id),
        Mode::Demonstrated => message!(course_demonstration_is_saved, lab = plan.id),
    };
    // Ctrl-C at a prompt both interrupts and stops the lab.
    let once = Arc::new(Once::new());
    let say_farewell = move || once.call_once(|| page::tell("", &format!("\n{farewell}")));
    // Every step is on disk already, so there is nothing to save.
    let tidy = {
        let (say_farewell, reporter) = (say_farewell.clone(), reporter.clone());
        move || {
            say_farewell();
            reporter.end(None);
        }
    };
    let _interrupt = page::has_terminal().then(|| interrupt::exit_after(tidy));
    if page::has_full_screen() && !run.plain {
        ui::spinner::draw_pictures();
    }
    let setting = Setting {
        plan: &plan,
        course: &context.file.course,
        workspace: &context.workspace,
        handle: &handle,
    };
    let outcome = play(context, &setting, begin, run, &reporter);
    reporter.end(outcome.as_ref().err());
    if outcome.is_ok() && mode == Mode::Earned {
        context.tell_which_attempt_counts(&lab);
    }
    if outcome
        .as_ref()
        .is_err_and(|error| error.blame == Blame::Stopped)
    {
        say_farewell();
    }
    handle.close().and(outcome)
}

fn play(
    context: &Context,
    setting: &Setting<'_>,
    begin: Begin<'_>,
    run: &Run,
    reporter: &Reporter,
) -> Result<Exit> {
    let mode = run.mode();
    let play_with =
        |learner: &mut dyn Learner| class::run(setting, begin, run.overlap(), learner, reporter);
    if context.format(&[])? == Format::Json {
        let ending = play_with(&mut Scripted::new(&mut Unseen, ActionChoice::RunIt))?;
        page::print(&json::document(ScoreJson::new(&ending.score, Some(mode))))?;
        return Ok(exit_of(&ending, mode));
    }
    let mut page;
    let ending = match mode {
        Mode::Earned => {
            page = Page::new(run.pace());
            play_with(&mut page)?
        }
        Mode::Demonstrated => {
            page = Page::new(Pace::Flowing);
            play_with(&mut Scripted::new(&mut page, ActionChoice::RunIt))?
        }
    };
    let next = context.lab_after(&setting.plan.id);
    page.block(ui::course::ending(&ending, mode, next.as_ref()))?;
    Ok(exit_of(&ending, mode))
}

fn exit_of(ending: &Ending, mode: Mode) -> Exit {
    match ending.score.outcome() {
        // Steps that a student chose to skip are no failure.
        Outcome::Undecided if ending.open_steps > 0 && mode == Mode::Earned => Exit::Success,
        outcome => outcome.into(),
    }
}

#[derive(Serialize)]
struct WasReset {
    lab: Id,
    output_moved_to: Option<String>,
    /// It has gone where the output has.
    #[serde(skip)]
    had_program: bool,
}

/// The lab that is named, or else every lab that has been begun.
fn labs_to_reset(context: &Context, named: Option<&str>) -> Result<Vec<Lab>> {
    let library = context.library()?;
    if let Some(id) = named {
        return Ok(vec![library.lab(id)?]);
    }
    let mut begun = Vec::new();
    for id in library.sources.keys() {
        if !matches!(context.workspace.progress(id), Ok(None)) {
            begun.push(library.lab(id)?);
        }
    }
    Ok(begun)
}

pub fn reset(context: &Context, named: Option<&str>, yes: bool) -> Result<()> {
    let labs = labs_to_reset(context, named)?;
    for notice in labs.iter().filter_map(|lab| context.notice_of_restart(lab)) {
        page::tell("", &notice.words);
    }
    if !labs.is_empty() && !yes {
        let has_program = |lab: &Lab| context.workspace.programs(lab.id()).exists();
        let names = List::and(labs.iter().map(Lab::id));
        context.ask_first(&match labs.iter().any(has_program) {
            true => message!(course_reset_warning_with_programs, labs = names),
            false => message!(course_reset_warning, labs = names),
        })?;
    }
    let mut done = Vec::new();
    // Kept open, so that the broker starts once for all the labs.
    let mut handles = Vec::new();
    for lab in &labs {
        let handle = context.handle_for_reset(size_for(lab))?;
        let plan = context.plan_on(lab, context.student()?.as_ref(), &handle)?;
        let had_program = plan.contract.is_some() && context.workspace.programs(&plan.id).exists();
        let output_moved_to = runner::reset::reset(&plan, &context.workspace, &handle)?;
        done.push(WasReset {
            lab: plan.id,
            output_moved_to,
            had_program,
        });
        handles.push(handle);
    }
    for handle in handles {
        handle.close()?;
    }
    context.print(|| Labs { labs: &done }, || layout::text(reset_lines(&done)))
}

fn reset_lines(done: &[WasReset]) -> Lines {
    if done.is_empty() {
        return wrapped(&message!(course_nothing_to_reset));
    }
    let mut lines = Lines::new();
    for WasReset {
        lab,
        output_moved_to,
        had_program,
    } in done
    {
        lines.extend(wrapped(&match output_moved_to {
            Some(folder) if *had_program => message!(course_reset_with_program, lab, folder),
            Some(folder) => message!(course_reset_with_output, lab, folder),
            None => message!(course_reset, lab),
        }));
    }
    lines
}
