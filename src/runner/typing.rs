//! Lets the learner do an action by a command of their own, and checks what it did.

use super::{
    command::{self, Exit},
    groups,
    learner::{Learner, Screen},
    mistake::{Attempt, Halt, Mistake, Repair, Seen},
    offer::{Go, Offers},
    outputs::Outputs,
    place::{Pass, Place},
    repair,
};
use crate::{
    broker::shell::Shell,
    kafka::{Cluster, MetadataLag},
    lab::{
        action::{AccessAction, Action, GroupAction, Share, TopicAction},
        answers::Mode,
        gap::Gap,
        tries::Means,
    },
    model::{deadline::Deadline, error::Result, estimate::Estimate, text::nearest},
    words::{Message, message, trouble},
};
use std::time::Duration;

/// With the wrong flag, the console consumer waits for ever for records that are already there.
const DOUBTFUL_LIMIT: Duration = Duration::from_secs(25);
const MAX_FILL_BYTES: usize = 200;
/// How long a change may take to show, on a cluster that does not say how far its brokers are.
const BROKERS_HEAR: Duration = Duration::from_secs(5);

/// A request that changes nothing on the broker, so that only the command itself can be judged.
struct Traceless<'a> {
    /// As Apache's flag and our own subcommand both spell it.
    verb: &'static str,
    subject: &'a str,
}

/// A creation that is refused, or a reset to where the group is already.
fn traceless_request<'a>(
    action: &'a Action,
    cluster: &Cluster,
    id_field: &str,
) -> Result<Option<Traceless<'a>>> {
    let request = |verb, subject| Ok(Some(Traceless { verb, subject }));
    if let Action::Topic(TopicAction::CreateAgain(new)) = action {
        return request("create", &*new.name);
    }
    if let Action::Group(GroupAction::ResetOffsets(reset)) = action
        && let Seen::Done(_) = groups::Reset::wanted(cluster, reset, id_field)?.inspect(cluster)?
    {
        return request("reset-offsets", &*reset.group);
    }
    Ok(None)
}

impl Traceless<'_> {
    /// What to tell the learner, unless a line of the shell's log makes the request.
    fn missing_from(&self, log: &str) -> Option<Message> {
        let makes_it = |line: &str| {
            let mut words = line.split([' ', '=']);
            words.clone().any(|word| word == self.subject)
                && words.any(|word| word.trim_start_matches('-') == self.verb)
        };
        if log.is_empty() {
            Some(message!(scoring_no_command_given))
        } else if log.lines().any(makes_it) {
            None
        } else {
            Some(message!(gap_another_command))
        }
    }
}

/// Its tool ends when the controller has stored the change, and the brokers hear of it later.
fn goes_to_the_controller(action: &Action) -> bool {
    matches!(
        action,
        Action::Topic(TopicAction::Create(_) | TopicAction::Alter(_))
            | Action::Access(AccessAction::Grant(_) | AccessAction::Revoke(_))
            | Action::Share(Share::Configure(_))
    )
}

impl Offers<'_, '_> {
    pub fn let_type(&mut self, place: Place, command: &str) -> Result<Go> {
        self.check_own_command(place, Means::Typed, |learner, shell| {
            learner.type_command(shell, command)?;
            Ok(Exit::Success)
        })
    }

    pub fn let_complete(&mut self, place: Place, gap: &Gap) -> Result<Go> {
        let typed = self.learner.fill_gap()?;
        if typed.is_empty() {
            return Ok(Go::NothingRan);
        }
        if typed.len() > MAX_FILL_BYTES {
            self.learner.note(message!(gap_too_long))?;
            return Ok(Go::NothingRan);
        }
        let command = gap.filled(&typed);
        // A deleted group cannot be made again as it was. The tools take a flag's beginning too.
        if typed.contains("-del") {
            self.learner.note(message!(gap_would_delete))?;
            return Ok(Go::Missed);
        }
        // The tools pass over a stray word, and may then do something that looks right.
        if gap.answer().starts_with("--") && !typed.trim_matches(['\'', '"']).starts_with('-') {
            self.learner.note(message!(scoring_gap_is_a_flag))?;
            return Ok(Go::Missed);
        }
        let limit = if command == gap.filled(gap.answer()) {
            command::GENEROUS_LIMIT
        } else {
            DOUBTFUL_LIMIT
        };
        let setting = self.performer.setting;
        let run = |learner: &mut dyn Learner, shell: &Shell| {
            let waiting = setting
                .handle
                .waits
                .begin(message!(gap_wait_running), Estimate::seconds(15));
            let ran = command::run(shell, &command, limit)?;
            drop(waiting);
            learner.show(Screen::Printed(&ran.output))?;
            if ran.exit == Exit::CutShort {
                learner.note(message!(gap_cut_short, seconds = limit.as_secs()))?;
            }
            Ok(ran.exit)
        };
        self.check_own_command(place, Means::Completed, run)
    }

    fn check_own_command(
        &mut self,
        place: Place,
        means: Means,
        run: impl FnOnce(&mut dyn Learner, &Shell) -> Result<Exit>,
    ) -> Result<Go> {
        if self
            .with_repairs(|performer| performer.get_ready(place))?
            .is_none()
        {
            return Ok(Go::NothingRan);
        }
        let setting = self.performer.setting;
        let action = place.action_in(setting.plan);
        let cluster = setting.handle.cluster()?;
        let known_topics = cluster.topic_names()?;
        if let Some(share) = action.as_share() {
            self.performer.sharing().clear_the_way(share)?;
        }
        let commits = groups::CommitsBefore::of(cluster, action)?;
        let request = traceless_request(action, cluster, &setting.plan.id_field)?;
        let mut shell = setting.handle.shell(setting.workspace)?;
        if request.is_some() {
            shell.begin_log()?;
        }
        let exit = run(self.learner, &shell)?;
        // Otherwise the student would be blamed for a command that had no broker to speak to.
        setting.workspace.require_in_place()?;
        setting.handle.require_alive()?;
        cluster.forget_topics();
        repair::guard_outputs(Outputs::of(&setting), self.learner)?;

        if let Some(complaint) = request.and_then(|it| it.missing_from(&shell.log())) {
            self.learner.note(complaint)?;
            return Ok(Go::Missed);
        }
        let waits = &setting.handle.waits;
        let seen = waits.if_kafka_is_slow(|| self.inspect_once_heard(place, cluster));
        let mut stray = None;
        if !matches!(seen, Ok(Seen::Done(_))) {
            if let Some(commits) = commits {
                commits.restore(cluster)?;
            }
            stray = self.stray_topic(action, &known_topics)?;
        }
        let has_left_nothing_to_mend = match &seen {
            Ok(Seen::NotYet(_)) => true,
            Err(Halt::Mistake(mistake)) => mistake.repair == Repair::Redo,
            Ok(Seen::Done(_)) | Err(Halt::Failure(_)) => false,
        };
        // The tool has said what is wrong, which is better than a guess from what it left behind.
        if exit == Exit::Failure && has_left_nothing_to_mend && stray.is_none() {
            self.learner.note(message!(gap_refused))?;
            return Ok(Go::Missed);
        }
        match (seen, stray) {
            (Err(Halt::Failure(error)), None) => Err(error),
            (_, Some(mistake)) | (Err(Halt::Mistake(mistake)), None) => {
                self.mend_miss(place, mistake)
            }
            (Ok(Seen::NotYet(missing)), None) => {
                self.learner.note(missing)?;
                Ok(Go::Missed)
            }
            (Ok(Seen::Done(outcome)), None) => {
                self.record_means(place, means)?;
                self.learner.show(Screen::Did(&outcome))?;
                Outputs::of(&setting).show(action, setting.handle, self.learner)?;
                Ok(Go::Done)
            }
        }
    }

    fn inspect_once_heard(&mut self, place: Place, cluster: &Cluster) -> Attempt<Seen> {
        let action = place.action_in(self.performer.setting.plan);
        if !goes_to_the_controller(action) || cluster.await_metadata() == MetadataLag::CaughtUp {
            return self.performer.inspect(place);
        }
        let mut deadline = Deadline::after(BROKERS_HEAR);
        loop {
            let seen = self.performer.inspect(place)?;
            if matches!(seen, Seen::Done(_)) || deadline.has_passed() {
                return Ok(seen);
            }
            deadline.back_off();
        }
    }

    fn mend_miss(&mut self, place: Place, mut mistake: Mistake) -> Result<Go> {
        let is_redo = mistake.repair == Repair::Redo;
        if let Some(stake) = self.stake(place).filter(|_| is_redo) {
            let second = message!(scoring_redo_forgoes, points = stake.points());
            mistake.why = message!(two_sentences, first = mistake.why, second);
        }
        if !self.mend(&mistake)? || !is_redo {
            return Ok(Go::Missed);
        }
        self.record_means(place, Means::Run)?;
        Ok(match self.perform(place, Pass::First)? {
            true => Go::Redone,
            false => Go::Missed,
        })
    }

    /// A new topic with nearly the wanted name. On a shared cluster that could be a classmate's.
    fn stray_topic(&self, action: &Action, known: &[String]) -> Result<Option<Mistake>> {
        // A script mistypes nothing, and `verify` has other runs that make topics beside it.
        if self.learner.mode() == Mode::Demonstrated {
            return Ok(None);
        }
        let handle = self.performer.setting.handle;
        let (Some(wanted), true) = (action.topics().pop(), handle.is_local()) else {
            return Ok(None);
        };
        let mut new = handle.cluster()?.topic_names()?;
        new.retain(|name| {
            !known.contains(name) && name.as_str() != &**wanted && !name.starts_with("__")
        });
        let nearest = nearest(wanted, new.iter().map(String::as_str));
        let Some(stray) = nearest.or(new.first().map(String::as_str)) else {
            return Ok(None);
        };
        Ok(Some(Repair::DeleteStray(stray.to_owned()).of(trouble!(
            mistake_stray_topic,
            stray,
            wanted
        ))))
    }
}
