//! Plays each cause of a drill with each of its repairs, side by side on a throwaway Kafka.

use super::{
    incident::{Examiner, Found, Way},
    review::{Review, Rule, Severity},
    spot::Spot,
    unearned::{self, Guess, Unearned},
    verify::{Candidate, Trial},
};
use crate::{
    broker::{Local, Size},
    lab::{
        Lab,
        definition::At,
        drill::Cause,
        plan::{Ask, Audience, Plan},
        score::total,
    },
    model::{cores, error::Result, estimate::Estimate, record::Settings, waits::Waits},
    runner::{
        cluster_handle::{ClusterHandle, Host, size_for},
        drill::{Hands, Incident, Staging, desk::Desk},
        learner::ActionChoice,
    },
    words::{message, trouble},
    workspace::Workspace,
};
use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Instant,
};

/// One incident.
struct Play<'a> {
    /// Its place among the candidates.
    candidate: usize,
    lab: &'a Lab,
    /// The cause's place in the drill.
    place: usize,
    cause: &'a At<Cause>,
    way: Way,
    /// Its prefix, its student and its folder.
    name: String,
}

fn plays_of(candidates: &[Candidate], repeat: usize) -> Vec<Play<'_>> {
    let mut plays = Vec::new();
    for (candidate, Candidate { lab, .. }) in candidates.iter().enumerate() {
        let causes = lab.definition.drill().map_or(&[][..], |it| &it.causes);
        for (place, cause) in causes.iter().enumerate() {
            let ways = [Way::Repair, Way::Futile, Way::Harmful].repeat(repeat);
            for way in ways.into_iter().filter(|way| way.deeds(cause).count() > 0) {
                plays.push(Play {
                    candidate,
                    lab,
                    place,
                    cause,
                    way,
                    name: format!("drill{}", plays.len() + 1),
                });
            }
        }
    }
    // The longest come first.
    plays.sort_by_key(|play| play.way != Way::Repair);
    plays
}

/// The candidates are all drills.
pub fn verify(trial: &Trial<'_>, candidates: Vec<Candidate>, waits: &Waits) -> Result<Vec<Review>> {
    let plays = plays_of(&candidates, trial.repeat);
    let estimate = Estimate::minutes(plays.len().div_ceil(2) as u64);
    let waiting =
        (!plays.is_empty()).then(|| waits.begin(message!(verify_playing_drills), estimate));
    let ended = Mutex::new(Vec::new());
    let play = |play: &Play<'_>| {
        let found = rehearse(trial, play);
        let spot = Spot::of_word(&play.lab.source, &play.cause.span, &play.cause.id);
        let mut ended = ended.lock().unwrap_or_else(PoisonError::into_inner);
        ended.push((play.candidate, spot, found));
        if let Some(waiting) = &waiting {
            let (played, total) = (ended.len(), plays.len());
            waiting.progress(message!(verify_drill_progress, played, total));
        }
    };
    // Incidents mostly wait, so the two clusters work side by side.
    thread::scope(|scope| {
        let of_three = scope.spawn(|| play_on(trial, Size::Three, &plays, &play));
        let of_one = play_on(trial, Size::One, &plays, &play);
        let of_three = of_three.join();
        of_one.and(of_three.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    let mut reviews: Vec<_> = candidates.iter().map(|it| it.review.clone()).collect();
    for (review, candidate) in reviews.iter_mut().zip(&candidates) {
        review.unearned = Some(unearned(&Plan::new(&candidate.lab, Audience::default())?));
    }
    for (candidate, spot, found) in ended.into_inner().unwrap_or_else(PoisonError::into_inner) {
        let review = &mut reviews[candidate];
        review.seconds.push(found.seconds);
        for rejection in found.proved {
            if review.proved.iter().all(|known| known.id != rejection.id) {
                review.proved.push(rejection);
            }
        }
        for (rule, trouble) in found.problems {
            review.report(Severity::Error, rule, spot.clone(), trouble);
        }
    }
    Ok(reviews)
}

/// Doing nothing fails every check, which leaves only the cause to be guessed.
fn unearned(plan: &Plan) -> Unearned {
    let asks = plan.steps.iter().flat_map(|step| &step.questions);
    let by_chance = |ask: &Ask| f64::from(ask.points) / ask.drawn(1).choices().len() as f64;
    Unearned {
        max_score: unearned::max_score(plan),
        idle: 0.0,
        guess: Some(Guess {
            points: total(asks.map(by_chance)),
            best_reply: 0,
        }),
    }
}

fn handle(trial: &Trial<'_>, size: Size) -> ClusterHandle {
    let host = Host::Local {
        local: Local::new(&trial.scratch.join("drills"), size),
        port: 0,
        settings: Settings::new(),
    };
    ClusterHandle::new(host, trial.runtime_source.clone(), Waits::default())
}

fn play_on(
    trial: &Trial<'_>,
    size: Size,
    plays: &[Play<'_>],
    play: &(impl Fn(&Play<'_>) + Sync),
) -> Result<()> {
    let fitting = plays.iter().filter(|play| size_for(play.lab) == size);
    let (alone, together): (Vec<_>, Vec<_>) = fitting.partition(|it| it.cause.kills_a_node());
    if alone.is_empty() && together.is_empty() {
        return Ok(());
    }
    let handle = handle(trial, size);
    handle.cluster()?;
    // Each of Apache's tools is a JVM, which needs a core.
    let side_by_side = match trial.action_choice {
        ActionChoice::TypeIt => (cores::count() * 2).min(8),
        _ => (cores::count() * 3).min(12),
    };
    let taken = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..side_by_side {
            scope.spawn(|| {
                while let Some(next) = together.get(taken.fetch_add(1, Ordering::Relaxed)) {
                    play(next);
                }
            });
        }
    });
    for next in alone {
        handle.revive_nodes()?;
        play(next);
    }
    handle.close()
}

fn rehearse(trial: &Trial<'_>, play: &Play<'_>) -> Found {
    let (started, mut found) = (Instant::now(), Found::default());
    if let Err(error) = try_to_rehearse(trial, play, &mut found) {
        let (id, key, cause) = (&play.cause.id, play.way.key(), error.what);
        let trouble = trouble!(verify_incident_failed, id, key, cause);
        found.problems.push((Rule::RunFailed, trouble));
    }
    found.seconds = (started.elapsed().as_secs_f64() * 10.0).round() / 10.0;
    found
}

fn try_to_rehearse(trial: &Trial<'_>, play: &Play<'_>, found: &mut Found) -> Result<()> {
    let student = play.name.parse().ok();
    let audience = Audience {
        student: student.as_ref(),
        prefix: &format!("{}-", play.name),
        ..Audience::default()
    };
    let plan = Plan::new(play.lab, audience)?;
    let Some(drill) = plan.drill() else {
        return Ok(());
    };
    let cause = &drill.causes[play.place].value;
    let place = Workspace::new(&trial.scratch.join(&play.name))?;
    let handle = handle(trial, size_for(play.lab));
    let mut incident = Incident::stage(&Staging {
        plan: &plan,
        drill,
        cause,
        folder: &place.root,
        handle: &handle,
    })?;
    let mut desk = None;
    if trial.action_choice == ActionChoice::TypeIt {
        desk = Some(Desk::open(&incident, &place, handle.shell(&place)?, None)?);
    }
    let mut examiner = Examiner {
        plan: &plan,
        drill,
        cause,
        found,
    };
    if play.way == Way::Repair {
        if let Some(desk) = &desk {
            examiner.clues(incident.drill(), &desk.shell)?;
        }
        examiner.after_nothing(&incident.hand_in()?)?;
    }
    let hands = desk.as_ref().map(|desk| Hands::Tools(&desk.shell));
    incident.carry_out(play.way.deeds(cause), hands.unwrap_or(Hands::Runner))?;
    examiner.after(play.way, &incident.hand_in()?)
}
