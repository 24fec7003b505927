//! A lab's progress and answers. Each change is on disk before the run goes on.

use super::{asked, place::Place};
use crate::{
    lab::{
        action::Capture,
        answers::{Answers, Mode},
        help::Help,
        origin::{self, Origin},
        plan::{Plan, Question},
        reply::Reply,
        tries::{Handling, Try},
    },
    model::{
        error::Result,
        names::{Id, TopicName},
    },
    workspace::{
        Workspace,
        progress::{Ledger, Progress, StepState},
    },
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
struct Entries {
    progress: Progress,
    answers: Answers,
}

pub struct Journal<'a> {
    workspace: &'a Workspace,
    plan: &'a Plan,
    /// Changed and saved under the lock, so that strands lose nothing of each other's.
    shared: Arc<Mutex<Entries>>,
    /// As they were at our last change. No other strand changes what this one reads.
    seen: Entries,
}

fn lock(entries: &Mutex<Entries>) -> MutexGuard<'_, Entries> {
    entries.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Journal<'a> {
    pub fn open(
        workspace: &'a Workspace,
        plan: &'a Plan,
        progress: Progress,
        answers: Answers,
    ) -> Result<Self> {
        // The mark of --auto is on disk before any evidence is.
        workspace.save_answers(&answers)?;
        workspace.save_progress(&plan.id, &progress)?;
        let entries = Entries { progress, answers };
        Ok(Self {
            workspace,
            plan,
            shared: Arc::new(Mutex::new(entries.clone())),
            seen: entries,
        })
    }

    pub fn afresh(workspace: &'a Workspace, plan: &'a Plan, mode: Mode) -> Result<Self> {
        let progress = Progress::new(plan.revision, mode, plan.student.clone());
        let answers = workspace.begin_attempt(plan, mode)?;
        Self::open(workspace, plan, progress, answers)
    }

    /// The same journal, for another strand or for the lab with other picks.
    pub fn share<'b>(&self, plan: &'b Plan) -> Journal<'b>
    where
        'a: 'b,
    {
        Journal {
            workspace: self.workspace,
            plan,
            shared: self.shared.clone(),
            seen: lock(&self.shared).clone(),
        }
    }

    /// Takes in what has been entered through its shares.
    pub fn catch_up(&mut self) {
        self.change(|_| {});
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Entries) -> T) -> T {
        let mut entries = lock(&self.shared);
        let result = change(&mut entries);
        self.seen = entries.clone();
        result
    }

    pub fn progress(&self) -> &Progress {
        &self.seen.progress
    }

    pub fn answers(&self) -> &Answers {
        &self.seen.answers
    }

    pub fn update(&mut self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        let (workspace, lab) = (self.workspace, &self.plan.id);
        self.change(|Entries { progress, .. }| {
            change(progress);
            workspace.save_progress(lab, progress)
        })
    }

    fn update_answers(&mut self, change: impl FnOnce(&mut Answers)) -> Result<()> {
        let workspace = self.workspace;
        self.change(|Entries { answers, .. }| {
            change(answers);
            workspace.save_answers(answers)
        })
    }

    pub fn ledger(&self, topic: &TopicName) -> Option<&Ledger> {
        self.progress().topics.get(topic)
    }

    /// Begins the topic's ledger, if it has none.
    pub fn update_ledger(
        &mut self,
        topic: &TopicName,
        change: impl FnOnce(&mut Ledger),
    ) -> Result<()> {
        self.update(|progress| change(progress.topics.entry(topic.clone()).or_default()))
    }

    pub fn state_of(&self, step: usize) -> Option<StepState> {
        self.progress()
            .steps
            .get(&self.plan.steps[step].id)
            .copied()
    }

    pub fn mark(&mut self, step: usize, state: StepState) -> Result<()> {
        if self.state_of(step) == Some(state) {
            return Ok(());
        }
        self.adopt_revision()?;
        let id = self.plan.steps[step].id.clone();
        self.update(|progress| {
            progress.steps.insert(id, state);
        })
    }

    /// The answers name the revision that the work is graded by. A student who opens a revised lab
    /// and quits at once keeps the old one, so it changes only with the first new work.
    fn adopt_revision(&mut self) -> Result<()> {
        let revision = self.plan.revision;
        if self.answers().revision == revision {
            return Ok(());
        }
        self.update_answers(|answers| answers.revision = revision)
    }

    pub fn is_open(&self, question: &Question) -> bool {
        asked::is_open(self.plan, question, self.progress(), self.answers())
    }

    pub fn update_tries(&mut self, goal: &Id, change: impl FnOnce(&mut Vec<Try>)) -> Result<()> {
        let revision = self.plan.revision;
        self.update_answers(|answers| {
            answers.revision = revision;
            change(&mut answers.goals.entry(goal.clone()).or_default().tries);
        })
    }

    pub fn record_handling(&mut self, place: Place, handling: Handling) -> Result<()> {
        let step = self.plan.steps[place.step].id.clone();
        self.update_answers(|answers| {
            let of_step = answers.commands.entry(step).or_default();
            of_step.insert(place.action + 1, handling);
        })
    }

    pub fn record_help(&mut self, change: impl FnOnce(&mut Help)) -> Result<()> {
        self.update_answers(|answers| change(answers.help.get_or_insert_default()))
    }

    /// Notes which topic a capture has just been read from.
    pub fn record_origin(&mut self, capture: &Capture) -> Result<()> {
        let topic_id = self.ledger(&capture.topic).and_then(|it| it.id.clone());
        let ids = self.progress().cluster.clone().zip(topic_id);
        let file = self.workspace.evidence(&capture.into).and_then(Result::ok);
        self.update_answers(|answers| {
            answers.origins.remove(&capture.into);
            if let Some(((cluster_id, topic_id), file)) = ids.zip(file) {
                let origin = Origin {
                    cluster_id,
                    topic_id,
                    ends: origin::ends_of(file.records()),
                };
                answers.origins.insert(capture.into.clone(), origin);
            }
        })
    }

    pub fn record_prediction(&mut self, step: &Id, reply: Reply) -> Result<()> {
        self.update_answers(|answers| answers.add_prediction(step, reply))
    }

    pub fn record_answer(&mut self, question: &Question, reply: Reply) -> Result<()> {
        let revision = self.plan.revision;
        self.update_answers(|answers| {
            answers.revision = revision;
            answers.add_answer(question, reply);
        })?;
        let (id, fingerprint) = (question.id.clone(), asked::fingerprint(self.plan, question));
        let earlier = self.change(|entries| entries.progress.asked.insert(id, fingerprint));
        // A missing fingerprint leaves the answer standing, so only a changed one has to be saved
        // at once.
        match earlier {
            Some(_) => self.update(|_| {}),
            None => Ok(()),
        }
    }
}
