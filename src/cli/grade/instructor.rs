//! `grade`, which scores a class's submissions.

use super::{
    adjustments::Adjustments, confirm::Confirm, gradebook::GradebookOptions, rerun::RerunOptions,
    selection::select, warning::warn,
};
use crate::{
    cli::{context::Context, options::Format},
    grade::{self, Class, Marking, adjust, submission},
    lab::{
        revision::{StandIn, StandInCause},
        score::Questions,
    },
    model::{
        error::{Result, input_error},
        estimate::Estimate,
        text::join,
    },
    report::{class_json, class_junit, feedback, gradescope, html, marking, sheets},
    ui::{self, page, spinner},
    words::{self, List, message},
    workspace::files,
};
use std::path::{Path, PathBuf};

const FORMATS: [Format; 5] = [
    Format::Csv,
    Format::Junit,
    Format::Canvas,
    Format::Gradescope,
    Format::Html,
];

#[derive(clap::Args)]
pub struct Grade {
    #[arg(help = message!(help_grade_path))]
    path: PathBuf,

    #[arg(long, help = message!(help_grade_lab))]
    lab: Vec<String>,

    #[arg(long, help = message!(help_grade_skip_questions))]
    skip_questions: bool,

    #[command(flatten)]
    gradebook: GradebookOptions,

    #[arg(long, value_name = "ZIP", help = message!(help_grade_feedback))]
    feedback: Option<PathBuf>,

    #[arg(long, value_name = "NAME", help = message!(help_grade_assignment))]
    assignment: Option<String>,

    #[command(flatten)]
    confirm: Confirm,

    #[command(flatten)]
    rerun: RerunOptions,

    #[command(flatten)]
    adjustments: Adjustments,
}

pub fn grade(context: &Context, options: &Grade) -> Result<()> {
    let format = context.format(&FORMATS)?;
    let overrides = options.adjustments.read(format)?;
    if let Some(path) = &options.feedback {
        require_free_for_feedback(path)?;
    }
    let selection = select(context, &options.lab)?;
    if let Some(error) = selection.mistyped_weight {
        return Err(error);
    }
    let questions = if options.skip_questions {
        Questions::Skipped
    } else {
        Questions::Scored
    };
    let path = &options.path;
    let course = &context.file.course;
    let assignment = options.assignment.as_deref();
    let sheets = options
        .gradebook
        .read(format, assignment, course.title.as_deref())?;
    let confirming = options.confirm.begin(context)?;
    let marking = Marking {
        course,
        questions,
        language: words::language(),
        brokers: match context.names_a_cluster() {
            true => grade::Brokers::Shared,
            false => grade::Brokers::OneEach,
        },
        read_back: confirming.as_ref().map(|it| &it.cluster),
    };
    let grade_all = || grade::grade(path, &selection.labs, selection.scope, marking, &sheets);
    let mut class =
        spinner::waits().if_slow(message!(wait_grading), Estimate::seconds(10), grade_all)?;
    let confirmed = confirming.map(|it| it.end(&class));

    if !class.ignored.is_empty() {
        warn(message!(grade_ignored, files = List::and(&class.ignored)));
    }
    // An autograder must write its results even for an empty submission.
    if class.submissions.is_empty() && format != Format::Gradescope {
        return Err(input_error!(grade_no_submission, path));
    }
    warn_of_stand_ins(&class);
    // A rerun is slow, so a wrong row must not come to light after it.
    adjust::try_out(&class, course, &overrides)?;
    let aftermath = options.rerun.apply(context, path, &mut class)?;
    adjust::adjust(&mut class, course, &overrides)?;

    if let Some(path) = &options.feedback {
        write_feedback(&class, path)?;
    }
    let title = match options.assignment.as_ref().or(course.title.as_ref()) {
        Some(title) => title.clone(),
        None => join(class.labs.iter().map(|lab| &lab.id), " + "),
    };
    let exported = options.gradebook.export(&class, &sheets, format, &title)?;
    if exported.is_some() || format == Format::Gradescope {
        let warnings = grade::export_warnings(&class, course);
        class.warnings.extend(warnings);
    }
    let exported = exported.or_else(|| options.adjustments.to_mark.then(|| marking::sheet(&class)));
    let is_text = format == Format::Text && exported.is_none();
    page::print(&match exported {
        Some(csv) => csv,
        None => report(&class, format, &title)?,
    })?;
    match confirmed {
        Some(lines) if is_text => page::print_lines(&lines)?,
        Some(lines) => page::tell_lines(&lines),
        None => {}
    }
    // These come last, since a class's table would push them off the screen.
    class.warnings.iter().cloned().for_each(warn);
    if class.has_no_known_work() {
        page::alarm(&message!(grade_no_lab_found));
    }
    aftermath.conclude()
}

fn report(class: &Class, format: Format, title: &str) -> Result<String> {
    Ok(match format {
        Format::Json => class_json::document(class),
        Format::Csv => sheets::csv(class),
        Format::Junit => class_junit::document(class),
        Format::Gradescope => gradescope::results(class)?,
        Format::Html => html::page(class, title),
        // `Context::format` has refused GitHub's, and Canvas's has been exported.
        Format::Text | Format::Github | Format::Canvas => {
            ui::layout::text(ui::grades::class(class))
        }
    })
}

/// Not every format has room for the students' notes, and these scores may be unfair.
fn warn_of_stand_ins(class: &Class) {
    for ((lab, stand_in), count) in class.stand_ins() {
        let StandIn {
            made_with,
            newest,
            cause,
        } = stand_in;
        match cause {
            StandInCause::CourseInsists => {}
            StandInCause::NotFrozen => {
                warn(message!(grade_not_frozen, count, lab, made_with, newest));
            }
            StandInCause::LabOutdated => {
                warn(message!(grade_lab_outdated, count, lab, made_with, newest));
            }
        }
    }
}

/// Replaces only a zip that an earlier run could have written, so a slip cannot cost the download.
fn require_free_for_feedback(path: &Path) -> Result<()> {
    let ending = format!("/{}", feedback::FILE);
    if path.exists() && !submission::holds_only(path, |name| name.ends_with(&ending)) {
        return Err(input_error!(feedback_name_taken, path));
    }
    Ok(())
}

fn write_feedback(class: &Class, path: &Path) -> Result<()> {
    let members = feedback::files(class);
    files::write(path, &submission::zip(&members)?)?;
    page::tell("", &message!(feedback_written, path, count = members.len()));
    Ok(())
}
