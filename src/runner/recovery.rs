//! Decides whether a step was spoilt by a sleep or a slow broker, and waits until it can be played
//! again.

use super::{cluster_handle::ClusterHandle, live::LiveClients, place::Take, setting::Setting};
use crate::{
    kafka::{PauseWatch, Pauses},
    lab::score::Judge,
    model::{
        deadline,
        error::{Error, Result},
        estimate::Estimate,
        names::FileName,
        record::NodeId,
    },
    words::{Message, message},
};
use std::time::{Duration, Instant};

/// A broker is calm once it has answered promptly for this long.
const CALM: Duration = Duration::from_secs(1);
/// A machine that is simply slow never gets calm, so the wait for that is short.
const CALM_LIMIT: Duration = Duration::from_secs(20);
const REJOIN_LIMIT: Duration = Duration::from_secs(30);

/// How a step's actions came out.
pub enum Played {
    Well,
    /// They ended, but a check or a question would fail on the files that they saved.
    WithOddEvidence,
    Failed(Error),
}

impl Played {
    /// For a step whose actions have ended.
    pub fn of(setting: &Setting<'_>, index: usize, take: Take<'_>) -> Self {
        let plan = setting.plan;
        match (take, &plan.steps[index].goal) {
            (Take::Experiment, _) => Self::Well,
            (Take::Try(picks), Some(goal)) => {
                let files = &setting.workspace.files(plan);
                let tried = Judge { plan, files }.tried(goal, picks);
                if !tried.is_as_meant(goal, picks) {
                    Self::WithOddEvidence
                } else if goal.rules.is_meant_to_reach(picks) {
                    Self::by_scored_items(setting, index)
                } else {
                    Self::Well
                }
            }
            (Take::Step | Take::Try(_), _) => Self::by_scored_items(setting, index),
        }
    }

    /// Only in a scene does the evidence depend on timing.
    fn by_scored_items(setting: &Setting<'_>, index: usize) -> Self {
        let plan = setting.plan;
        let step = &plan.steps[index];
        let saved: Vec<_> = step
            .actions
            .iter()
            .filter_map(|action| action.output())
            .collect();
        if step.scene.is_none() || saved.is_empty() {
            return Self::Well;
        }
        let files = setting.workspace.files(plan);
        let judge = Judge {
            plan,
            files: &files,
        };
        // A file of a later step can only be left from an earlier play.
        let so_far: Vec<_> = plan.steps[..=index]
            .iter()
            .flat_map(|step| &step.actions)
            .filter_map(|action| action.output())
            .collect();
        let rests_on_it = |evidence: &[FileName]| {
            evidence.iter().any(|name| saved.contains(&name))
                && evidence
                    .iter()
                    .all(|name| so_far.contains(&name) && files.contains_key(name))
        };
        for later in &plan.steps[index..] {
            let mut checks = later
                .checks
                .iter()
                .filter(|check| rests_on_it(&check.evidence));
            let mut questions = later
                .questions
                .iter()
                .flat_map(|ask| &ask.variants)
                .filter(|question| rests_on_it(&question.evidence));
            if checks.any(|check| !judge.check(check).passed())
                || questions.any(|question| judge.solve(question).is_err())
            {
                return Self::WithOddEvidence;
            }
        }
        Self::Well
    }

    pub fn into_result(self) -> Result<()> {
        match self {
            Self::Well | Self::WithOddEvidence => Ok(()),
            Self::Failed(error) => Err(error),
        }
    }
}

/// What to tell the student, if the step should be played again.
///
/// A long pause spoils a scene even if its checks pass, since the recording would show timings that
/// are not Kafka's. A short one is blamed only when something has in fact gone wrong.
pub fn reason_to_replay(played: &Played, is_scene: bool, pauses: Pauses) -> Option<Message> {
    let went_wrong = !matches!(played, Played::Well);
    if !(is_scene && pauses.is_long() || went_wrong && pauses.is_noticeable()) {
        return None;
    }
    Some(if pauses.own >= Pauses::LONG {
        message!(recovery_slept, seconds = pauses.own.as_secs())
    } else if pauses.broker >= Pauses::LONG {
        message!(recovery_broker_paused)
    } else {
        message!(recovery_broker_slow)
    })
}

/// Starts any node of ours that is down, and waits until every one is a broker again. Returns those
/// that were down.
pub fn await_whole_cluster(handle: &ClusterHandle) -> Result<Vec<NodeId>> {
    let revived = handle.revive_nodes()?;
    if let Some(local) = handle.local() {
        let cluster = handle.cluster()?;
        let is_whole = || cluster.nodes().map(|it| it.len() == local.size.count());
        let (what, estimate) = (message!(recovery_wait_for_broker), Estimate::seconds(10));
        (handle.waits).if_slow(what, estimate, || {
            deadline::wait_until(REJOIN_LIMIT, is_whole)
        })?;
    }
    Ok(revived)
}

/// Has the watch time the broker's answers too.
pub fn start_probing(setting: &Setting<'_>, pauses: &PauseWatch) -> Result<()> {
    let first_topic = setting
        .plan
        .actions()
        .find_map(|action| action.topics().pop());
    if let (Some(topic), false) = (first_topic, pauses.is_probing()) {
        pauses.probe_with(setting.handle.cluster()?.pulse(topic)?);
    }
    Ok(())
}

/// Ends the clients of the spoilt try, and returns when the broker is fit for another.
pub fn await_calm(
    setting: &Setting<'_>,
    clients: &mut LiveClients,
    pauses: &PauseWatch,
) -> Result<()> {
    let handle = setting.handle;
    let _waiting = handle
        .waits
        .begin(message!(recovery_wait_for_broker), Estimate::seconds(10));
    let cluster = handle.cluster()?;
    cluster.nodes()?;
    clients.close(&handle.waits);
    await_whole_cluster(handle)?;
    cluster.forget_topics();
    start_probing(setting, pauses)?;
    let mut calm_since = Instant::now();
    deadline::wait_until(CALM_LIMIT, || {
        if pauses.so_far().is_noticeable() {
            pauses.forget();
            calm_since = Instant::now();
        }
        Ok::<_, Error>(calm_since.elapsed() >= CALM)
    })?;
    cluster.connection.take_outage();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_played_again_only_when_a_pause_can_have_spoilt_it() {
        let pauses = |own, broker| Pauses {
            own: Duration::from_millis(own),
            broker: Duration::from_millis(broker),
        };
        let failed = || Played::Failed(Error::stopped());
        let cases = [
            (Played::Well, true, pauses(0, 0), None),
            (Played::Well, true, pauses(0, 400), None),
            (Played::Well, false, pauses(45_000, 0), None),
            (Played::WithOddEvidence, true, pauses(0, 20), None),
            (failed(), false, pauses(0, 0), None),
            (
                Played::Well,
                true,
                pauses(45_000, 45_000),
                Some("recovery_slept"),
            ),
            (failed(), false, pauses(45_000, 0), Some("recovery_slept")),
            (
                Played::Well,
                true,
                pauses(0, 3000),
                Some("recovery_broker_paused"),
            ),
            (
                Played::WithOddEvidence,
                true,
                pauses(0, 400),
                Some("recovery_broker_slow"),
            ),
        ];
        for (index, (played, is_scene, pauses, reason)) in cases.into_iter().enumerate() {
            let found = reason_to_replay(&played, is_scene, pauses);
            assert_eq!(found.as_ref().map(Message::id), reason, "case {index}");
        }
    }
}
