//! Goes through a class, one program at a time.

use super::{
    bench::{self, Bench, Histories, Setup, Tried},
    ruling::{Ending, Ruling},
};
use crate::{
    grade::{
        class::Class,
        graded::{Graded, LabMarks},
        submitted::{MAX_SOURCE_BYTES, Program},
    },
    model::{
        error::{Blame, Error, Result},
        estimate::Estimate,
        language::Language,
        names::Id,
        text,
    },
    toolchain::{Draft, Programs, manifest_of, source},
    words::{List, Message, message},
    workspace::files,
};
use std::{collections::BTreeMap, path::Path, sync::Arc};

const LONGEST_NAME: usize = 40;

/// How many of the class's programs came to each end.
#[derive(Default)]
pub struct Summary {
    pub judged: usize,
    /// Of those, how many earned something else than their histories.
    pub changed: usize,
    /// Histories with no program that could be built.
    pub without_source: usize,
    /// The machine failed them, and their histories stand.
    pub left_out: usize,
}

/// One student's work on one exercise.
struct Case {
    submission: usize,
    lab: usize,
    /// Or why there is none.
    program: Result<Arc<Program>, Message>,
    /// Says so if it asks for other dependencies than the starter.
    on_dependencies: Option<Message>,
}

type Benches<'a> = BTreeMap<(Id, Language), Result<Bench<'a>>>;

/// Replaces the marks of every exercise. `warn` hears at once of a language that cannot be run.
pub fn rerun(class: &mut Class, setup: Setup<'_>, warn: &dyn Fn(Message)) -> Result<Summary> {
    let cases = cases(class, setup)?;
    let benches = set_up_benches(class, &cases, setup, warn)?;
    let count = cases.iter().filter(|case| case.program.is_ok()).count();
    let mut summary = Summary::default();
    for case in cases {
        let graded = &mut class.submissions[case.submission];
        let rubric = Arc::clone(&graded.labs[case.lab].rubric);
        let lab = rubric.lab();
        let ending = match &case.program {
            Err(why) => Ending::NoSource(why.clone()),
            Ok(program) => {
                let number = summary.judged + summary.left_out + 1;
                let student = name_of(graded);
                let waiting = message!(rerun_judging, number, count, lab, student);
                let waiting = setup.waits.begin(waiting, Estimate::minutes(1));
                let (plan, sources) = (&rubric.plan, &program.sources);
                let tried = match &benches[&(lab.clone(), program.language)] {
                    Ok(bench) => bench.try_out(plan, sources, &plan.scenario_ids(), &waiting),
                    Err(error) => Err(error.clone()),
                };
                match unless_stopped(tried)? {
                    Ok((tried, caps)) => Ending::Tried(tried, caps),
                    Err(error) => Ending::MachineFailed(error),
                }
            }
        };
        if let (Ending::Tried(Tried::Judged(histories), _), Some(folder)) = (&ending, setup.keep_in)
        {
            let folder = folder.join(setup.seed.to_string());
            let folder = folder.join(folder_for(case.submission, graded));
            // The grades are worth more than their histories.
            if let Err(error) = keep(histories, &folder) {
                warn(error.in_words());
            }
        }
        let has_been_tried = matches!(ending, Ending::Tried(..));
        match ending {
            Ending::Tried(..) => summary.judged += 1,
            Ending::NoSource(_) => summary.without_source += 1,
            Ending::MachineFailed(_) => summary.left_out += 1,
        }
        let before = graded.labs[case.lab].score();
        let ruling = Ruling {
            setup,
            language: case.program.ok().map(|program| program.language),
            on_dependencies: case.on_dependencies,
            ending,
        };
        ruling.enter(graded, case.lab);
        if has_been_tried && graded.labs[case.lab].score() != before {
            summary.changed += 1;
        }
    }
    Ok(summary)
}

/// Only the user ends the batch.
fn unless_stopped<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(error) if error.blame == Blame::Stopped => Err(Error::stopped()),
        outcome => Ok(outcome),
    }
}

fn name_of(graded: &Graded) -> Message {
    List::and(graded.people.iter().map(|person| &person.name))
}

/// The number tells two students of one name apart.
fn folder_for(submission: usize, graded: &Graded) -> String {
    let name = graded.people.first().map_or("", |person| &person.name);
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let name = text::join(words.filter(|word| !word.is_empty()), "-");
    let name: String = name.chars().take(LONGEST_NAME).collect();
    format!("{}-{name}", submission + 1)
}

fn keep(histories: &Histories, folder: &Path) -> Result<()> {
    for (name, text) in &histories.texts {
        files::write(&folder.join(&**name), text.as_bytes())?;
    }
    Ok(())
}

/// All come first, so that the instructor hears of trouble before the long wait.
fn set_up_benches<'a>(
    class: &Class,
    cases: &[Case],
    setup: Setup<'a>,
    warn: &dyn Fn(Message),
) -> Result<Benches<'a>> {
    let mut benches = Benches::new();
    for case in cases {
        let Ok(program) = &case.program else {
            continue;
        };
        if benches.is_empty() {
            setup.broker.connection()?;
        }
        let plan = &class.submissions[case.submission].labs[case.lab]
            .rubric
            .plan;
        let (lab, language) = (&plan.id, program.language);
        if benches.contains_key(&(lab.clone(), language)) {
            continue;
        }
        let bench = unless_stopped(Bench::set_up(setup, plan, language))?;
        if let Err(error) = &bench {
            let problem = error.in_words();
            warn(message!(rerun_cannot_set_up, lab, language, problem));
        }
        benches.insert((lab.clone(), language), bench);
    }
    Ok(benches)
}

fn cases(class: &Class, setup: Setup<'_>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (lab, of_class) in class.labs.iter().enumerate() {
        let plan = &of_class.rubrics[0].plan;
        if plan.contract.is_none() {
            continue;
        }
        let offered = bench::programs_of(plan, setup.library)?;
        for (submission, graded) in class.submissions.iter().enumerate() {
            let marks = &graded.labs[lab];
            if marks.is_blank {
                continue;
            }
            let program = choose(marks, &offered);
            let chosen = program.as_ref().ok();
            cases.push(Case {
                submission,
                lab,
                on_dependencies: chosen.and_then(|it| on_dependencies(it, &offered)),
                program,
            });
        }
    }
    cases.sort_by_key(|case| case.submission);
    Ok(cases)
}

/// The one that the histories name, or else the first that is more than a starter.
fn choose(marks: &LabMarks, offered: &Programs) -> Result<Arc<Program>, Message> {
    let (lab, submitted) = (marks.lab(), &marks.submitted);
    let is_edited = |program: &&Arc<Program>| {
        let main = Path::new(program.language.main_file());
        let starter = offered.files(program.language, Draft::Starter);
        starter.is_some_and(|it| it.all().get(main) != program.sources.get(main))
    };
    let mut programs = submitted.programs.iter();
    let chosen = submitted.as_judged().or_else(|| programs.find(is_edited));
    let languages = offered.languages();
    match chosen.or(submitted.programs.first()) {
        Some(program) if languages.contains(&program.language) => Ok(Arc::clone(program)),
        None if submitted.has_too_much => {
            let (files, megabytes) = (source::MAX_FILES, MAX_SOURCE_BYTES >> 20);
            Err(message!(rerun_source_too_large, lab, files, megabytes))
        }
        Some(_) | None => {
            let file = |it: &Language| format!("{}/{}", it.id(), it.main_file());
            let files = List::commas(languages.iter().map(file));
            Err(message!(rerun_no_source, lab, files))
        }
    }
}

fn on_dependencies(program: &Program, offered: &Programs) -> Option<Message> {
    let file = manifest_of(program.language)?;
    let starter = offered.files(program.language, Draft::Starter)?;
    let words = |content: Option<&Vec<u8>>| {
        let text = String::from_utf8_lossy(content?);
        Some(text.split_whitespace().collect::<String>())
    };
    let is_changed = words(program.sources.get(file)) != words(starter.all().get(file));
    is_changed.then(|| message!(rerun_other_dependencies, file))
}
