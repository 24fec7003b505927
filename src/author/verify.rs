//! Plays labs on a throwaway Kafka, through the student's own runner, and then puts their checks
//! to the proof.

use super::{
    exercise::Examination,
    progress::{News, Play, Played, follow},
    proof::{Origin, Proof, prove},
    review::{LeftOut, Problem, Review, Rule, Severity},
    spot::Spot,
    tries::{self, Coverage, Sample},
    unearned::Unearned,
};
use crate::{
    broker::{Local, RuntimeSource, Size},
    lab::{
        Lab,
        course::Course,
        plan::{Audience, Plan},
    },
    model::{
        cores,
        error::{Error, Result},
        language::Language,
        record::Settings,
        waits::Waits,
    },
    runner::{
        self, Begin, Overlap, Setting,
        cluster_handle::{ClusterHandle, Host, size_for},
        learner::ActionChoice,
        scripted::{Scripted, Unseen},
    },
    toolchain::{Draft, Programs},
    words::{message, trouble},
    workspace::Workspace,
};
use std::{
    cmp::Reverse,
    path::Path,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Sender},
    },
    time::Instant,
};

/// One run of `verify`.
pub struct Trial<'a> {
    /// An empty folder, for the brokers and the workspaces.
    pub scratch: &'a Path,
    pub runtime_source: RuntimeSource,
    /// Whether the runner or Apache's tools do the actions.
    pub action_choice: ActionChoice,
    pub repeat: usize,
    pub coverage: Coverage,
    /// Exercises must be played in these. Without any, in all that this machine can run.
    pub languages: &'a [Language],
}

/// A lab that has passed the linter.
pub struct Candidate {
    pub lab: Lab,
    pub origin: Origin,
    /// Only an exercise has them.
    pub programs: Option<Programs>,
    /// The user has named it or written it. Otherwise an exercise may go unplayed, as it must for a
    /// script that verifies every built-in lab on a machine with no compiler.
    pub is_required: bool,
    /// The linter's, which may have warnings. The trial adds to it.
    pub review: Review,
}

impl Trial<'_> {
    pub fn run(&self, mut candidates: Vec<Candidate>, waits: &Waits) -> Result<Vec<Review>> {
        for size in Size::ALL {
            let plays = self.plays_on(size, &candidates);
            let has_exercises =
                size == Size::One && candidates.iter().any(|one| one.programs.is_some());
            if plays.is_empty() && !has_exercises {
                continue;
            }
            let handle = self.handle(size, waits.clone());
            handle.cluster()?;
            let mut outcomes = self.play_all(&plays, size, &candidates, waits);
            outcomes.sort_by_key(|played| played.play.sample);
            let examined = match has_exercises {
                true => self.examine_all(&mut candidates, &handle),
                false => Ok(()),
            };
            handle.close().and(examined)?;
            for played in outcomes {
                self.add(&mut candidates[played.play.candidate].review, played)?;
            }
        }
        Ok(candidates
            .into_iter()
            .map(|candidate| candidate.review)
            .collect())
    }

    /// The longest labs come first, so that none is left running alone at the end.
    fn plays_on(&self, size: Size, candidates: &[Candidate]) -> Vec<Play> {
        let mut fitting: Vec<usize> = (0..candidates.len()).collect();
        fitting.retain(|&index| size_for(&candidates[index].lab) == size);
        fitting.retain(|&index| candidates[index].programs.is_none());
        fitting.sort_by_key(|&index| Reverse(candidates[index].lab.definition.actions().count()));
        let mut plays = Vec::new();
        for round in 0..self.repeat {
            for &candidate in &fitting {
                let samples = tries::samples(&candidates[candidate].lab, self.coverage);
                let parts = (0..samples.len()).map(Some).chain([None]);
                plays.extend(parts.map(|sample| Play {
                    candidate,
                    round,
                    sample,
                }));
            }
        }
        plays.sort_by_key(|play| play.sample.is_some());
        plays
    }

    /// Labs mostly wait for the broker's timers, so more can run than there are cores. Each of
    /// Apache's tools is a JVM, which needs a core.
    fn side_by_side(&self, size: Size) -> usize {
        let cores = cores::count();
        // A lab has all of a broker's nodes, or all of its ACLs, to itself.
        if size != Size::One {
            1
        } else if self.action_choice == ActionChoice::TypeIt {
            cores.min(4)
        } else {
            (cores * 2).min(8)
        }
    }

    fn handle(&self, size: Size, waits: Waits) -> ClusterHandle {
        let host = Host::Local {
            local: Local::new(self.scratch, size),
            port: 0,
            settings: Settings::new(),
        };
        ClusterHandle::new(host, self.runtime_source.clone(), waits)
    }

    fn play_all(
        &self,
        plays: &[Play],
        size: Size,
        candidates: &[Candidate],
        waits: &Waits,
    ) -> Vec<Played> {
        if plays.is_empty() {
            return Vec::new();
        }
        let taken = &AtomicUsize::new(0);
        let (sender, news) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; self.side_by_side(size)] {
                scope.spawn(move || self.work(plays, taken, candidates, &sender));
            }
            let labs: Vec<_> = candidates.iter().map(|it| it.lab.id()).collect();
            follow(news, plays.len(), &labs, waits)
        })
    }

    /// Takes one play after another until all are taken.
    fn work(
        &self,
        plays: &[Play],
        taken: &AtomicUsize,
        candidates: &[Candidate],
        news: &Sender<News>,
    ) {
        while let Some(&play) = plays.get(taken.fetch_add(1, Ordering::Relaxed)) {
            let _ = news.send(News::Began(play));
            let started = Instant::now();
            let proof = self.play(&candidates[play.candidate], play);
            let seconds = seconds_since(started);
            let _ = news.send(News::Ended(Played {
                play,
                proof,
                seconds,
            }));
        }
    }

    fn play(&self, Candidate { lab, origin, .. }: &Candidate, play: Play) -> Result<Proof> {
        let mut name = format!("lab{}-run{}", play.candidate + 1, play.round + 1);
        let mut sample = None;
        if let Some(number) = play.sample {
            name = format!("{name}-try{}", number + 1);
            sample = tries::samples(lab, self.coverage).into_iter().nth(number);
        }
        // A lab may be right for the standard data alone, so only the second round gets those.
        let student = if play.round != 1 {
            name.parse().ok()
        } else {
            None
        };
        let audience = Audience {
            student: student.as_ref(),
            prefix: &format!("{name}-"),
            ..Audience::default()
        };
        let mut plan = Plan::new(lab, audience)?;
        if let Some(Sample { step, picks }) = &sample {
            plan = plan.with_picks(*step, picks);
        }
        let workspace = Workspace::new(&self.scratch.join(&name))?;
        let handle = self.handle(size_for(lab), Waits::default());
        let setting = Setting {
            plan: &plan,
            course: &Course::default(),
            workspace: &workspace,
            handle: &handle,
        };
        let mut viewer = Unseen;
        let mut learner = Scripted::new(&mut viewer, self.action_choice);
        if let Some(sample) = sample {
            return Ok(
                match runner::try_goal(&setting, sample.step, &sample.picks, &mut learner) {
                    Ok(()) => sample.prove(lab, &plan, &workspace.files(&plan)),
                    Err(error) => sample.failure(lab, error),
                },
            );
        }
        if let Err(error) = runner::run(&setting, Begin::Resume, Overlap::Never, &mut learner) {
            return blame_a_step(lab, &workspace, error);
        }
        let files = workspace.files(&plan);
        let faults = tries::faults_of_first_ways(lab, &plan, &files);
        let mut proof = prove(lab, &plan, files, *origin);
        proof.problems.extend(faults);
        Ok(proof)
    }

    /// One after another, since each plays its own scenarios side by side.
    fn examine_all(&self, candidates: &mut [Candidate], handle: &ClusterHandle) -> Result<()> {
        let mut left_out: Vec<LeftOut> = Vec::new();
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let Some(programs) = &candidate.programs else {
                continue;
            };
            let has_starter = |it: &Language| programs.files(*it, Draft::Starter).is_some();
            let starters = Language::ALL.into_iter().filter(has_starter);
            let plan = Plan::new(&candidate.lab, Audience::default())?;
            let unearned = Unearned::of_exercise(&plan, starters);
            for round in 0..self.repeat {
                let started = Instant::now();
                let examination = Examination {
                    lab: &candidate.lab,
                    programs,
                    languages: self.languages,
                    left_out: &left_out,
                    scratch: &self.scratch.join(format!("exercise{index}-{round}")),
                    connection: &handle.cluster()?.connection,
                    runtime: &self.runtime_source,
                    waits: &handle.waits,
                };
                let found = examination.run(candidate.is_required)?;
                left_out.extend(found.left_out.iter().cloned());
                let played = Played {
                    play: Play {
                        candidate: index,
                        round,
                        sample: None,
                    },
                    proof: Ok(Proof {
                        problems: found.problems,
                        proved: found.proved,
                        unearned: Some(unearned),
                    }),
                    seconds: seconds_since(started),
                };
                let review = &mut candidate.review;
                self.add(review, played)?;
                if found.languages.is_empty() {
                    review.seconds.pop();
                }
                review.languages = found.languages;
                review.left_out = found.left_out;
            }
        }
        Ok(())
    }

    fn add(&self, review: &mut Review, played: Played) -> Result<()> {
        let proof = played.proof?;
        if played.play.sample.is_none() {
            review.seconds.push(played.seconds);
        }
        review.unearned = review.unearned.or(proof.unearned);
        let proved = review.proved.len();
        for rejection in proof.proved {
            if !review.proved[..proved]
                .iter()
                .any(|it| it.id == rejection.id)
            {
                review.proved.push(rejection);
            }
        }
        // One play of an exercise may find several programs at fault in one place.
        let earlier = review.problems.len();
        for mut problem in proof.problems {
            let is_same =
                |known: &Problem| known.rule == problem.rule && known.spot == problem.spot;
            // The tries of a goal share its place, and each may have a fault of its own.
            let is_a_first_try = played.play.sample.is_some() && played.play.round == 0;
            if !is_a_first_try && review.problems[..earlier].iter().any(is_same) {
                continue;
            }
            if self.repeat > 1 {
                let run = played.play.round + 1;
                problem.what = message!(
                    verify_in_run,
                    problem = problem.what,
                    run,
                    runs = self.repeat
                );
            }
            review.problems.push(problem);
        }
        Ok(())
    }
}

fn seconds_since(start: Instant) -> f64 {
    (start.elapsed().as_secs_f64() * 10.0).round() / 10.0
}

/// An error before the first step or after the last is not the lab's, and stays an error.
fn blame_a_step(lab: &Lab, workspace: &Workspace, error: Error) -> Result<Proof> {
    let Some(progress) = workspace.progress(lab.id())? else {
        return Err(error);
    };
    let mut steps = lab.definition.steps.iter();
    let Some(stuck) = steps.find(|step| !progress.is_done(&step.id)) else {
        return Err(error);
    };
    let spot = Spot::in_toml(&lab.source, &stuck.id.span);
    let trouble = trouble!(
        verify_step_failed,
        step = stuck.id.value,
        cause = error.what,
        lab = lab.id()
    );
    Ok(Proof {
        problems: vec![Problem::new(
            Severity::Error,
            Rule::RunFailed,
            spot,
            trouble,
        )],
        ..Proof::default()
    })
}
