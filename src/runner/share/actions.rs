//! Does an action on a share group, or checks that a learner's command has done it.

use super::{
    fitness::share_actions,
    shift::{Orders, Shift},
};
use crate::{
    evidence::tables,
    kafka::{
        Cluster,
        share::{Membership, ShareSession},
    },
    lab::{
        action::{Capture, FailingRecord, Share, ShareCapture, ShareDescribe, ShareWork},
        plan::Plan,
    },
    model::{
        cluster::GroupView,
        deadline,
        error::{Result, input_error, machine_error},
        estimate::Estimate,
        event::Event,
        formatter::Formatter,
        names::{GroupName, Id, TopicName},
        record::{Offset, Settings, Stored},
        share::{DEAD_LETTER_TOPIC, DELIVERY_LIMIT, OFFSET_RESET},
    },
    runner::{
        groups,
        live::Crew,
        mistake::{Attempt, Seen},
        outputs::Outputs,
        place::Pass,
        setting::Setting,
        typed_files::{TypedFiles, redo},
    },
    words::{Message, message, trouble},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

const LIMIT: Duration = Duration::from_secs(90);
/// Before Kafka 4.3 a group has no limit of its own, and this is the broker's default.
const USUAL_DELIVERY_LIMIT: u32 = 5;
const CONSOLE_MEMBER: &str = "console-share-consumer";

pub struct Sharing<'a, 'r> {
    pub setting: Setting<'a>,
    pub crews: &'r mut BTreeMap<GroupName, Crew>,
}

/// The broker keeps a group's settings when the group is deleted.
pub fn forget_settings(plan: &Plan, cluster: &Cluster, group: &GroupName) -> Result<()> {
    let own = share_actions(plan).filter(|action| action.group() == group);
    let settings: Settings = own.flat_map(Share::settings).collect();
    if settings.is_empty() {
        return Ok(());
    }
    cluster.unset_group_settings(group, &settings)
}

impl<'a> Sharing<'a, '_> {
    fn cluster(&self) -> Result<&'a Cluster> {
        self.setting.handle.cluster()
    }

    /// `wait` is the line that is shown meanwhile.
    fn until<T>(&self, wait: Message, mut probe: impl FnMut() -> Result<Option<T>>) -> Result<T> {
        let waits = &self.setting.handle.waits;
        let _waiting = waits.begin(wait.clone(), Estimate::seconds(5));
        let found = deadline::poll(LIMIT, || {
            self.setting.handle.require_alive()?;
            probe()
        })?;
        found.ok_or_else(|| machine_error!(live_timed_out, wait, seconds = LIMIT.as_secs()))
    }

    pub fn perform(&mut self, action: &Share, pass: Pass) -> Result<Option<Message>> {
        let group = action.group();
        self.configure(group, &action.settings())?;
        Ok(match (action, pass) {
            (Share::Configure(_), _) => Some(message!(share_configured, group)),
            (Share::Start(start), _) => {
                let names: Vec<_> = start.members.iter().map(Id::to_string).collect();
                let crew = self.join(group, &start.topic, &names)?;
                self.crews.insert(group.clone(), crew);
                None
            }
            (Share::Work(work), _) => Some(self.work(work, pass)?),
            (Share::Describe(describe), Pass::First) => Some(self.describe(describe)?),
            (Share::Capture(capture), Pass::First) => Some(self.capture(capture)?),
            (Share::Describe(_) | Share::Capture(_), Pass::Replay) => None,
        })
    }

    /// The first of these settings that the group lacks, with the value that it has instead.
    fn unmet(&self, group: &str, wanted: &Settings) -> Result<Option<(String, String)>> {
        let found = self.cluster()?.group_settings(group)?;
        for (name, value) in wanted {
            let found = found.get(name).cloned().unwrap_or_default();
            if !found.eq_ignore_ascii_case(value) || name == DEAD_LETTER_TOPIC && found != *value {
                return Ok(Some((name.clone(), found)));
            }
        }
        Ok(None)
    }

    fn configure(&self, group: &str, settings: &Settings) -> Result<()> {
        if settings.is_empty() {
            return Ok(());
        }
        self.cluster()?.set_group_settings(group, settings)?;
        self.until(message!(share_wait_for_settings, group), || {
            Ok(self.unmet(group, settings)?.is_none().then_some(()))
        })
    }

    fn join(&self, group: &GroupName, topic: &TopicName, names: &[String]) -> Result<Crew> {
        let cluster = self.cluster()?;
        if cluster.partitions(topic)?.len() != 1 {
            return Err(input_error!(share_needs_one_partition, topic));
        }
        let join = |name: &String| Membership::join(&cluster.connection, group, topic, name);
        let members: Vec<_> = names.iter().map(join).collect();
        for member in &members {
            self.until(message!(share_wait_for_assignment, group), || {
                Ok(member.has_a_partition()?.then_some(()))
            })?;
        }
        Ok(Crew {
            topic: topic.clone(),
            members,
            worked_to: None,
        })
    }

    /// Ends when the broker has written the dead letters too.
    fn shift<'s>(
        &self,
        group: &'s GroupName,
        crew: &'s Crew,
        fails: &'s [FailingRecord],
        overruns: &'s [String],
    ) -> Result<Shift<'s>>
    where
        'a: 's,
    {
        let cluster = self.cluster()?;
        let mut sessions = Vec::new();
        for member in &crew.members {
            let wait = message!(share_wait_for_assignment, group);
            sessions.push(self.until(wait, || ShareSession::open(cluster, member))?);
        }
        let settings = cluster.group_settings(group)?;
        let value_of = |name| settings.get(name).map_or("", String::as_str);
        let reads_the_past = value_of(OFFSET_RESET).eq_ignore_ascii_case("earliest");
        let start = Offset(if reads_the_past { 0 } else { i64::MAX });
        let orders = Orders {
            group,
            topic: &crew.topic,
            fails,
            overruns,
            id_field: &self.setting.plan.id_field,
            delivery_limit: (value_of(DELIVERY_LIMIT).parse()).unwrap_or(USUAL_DELIVERY_LIMIT),
            from: crew.worked_to.unwrap_or(start),
        };
        let dead_letters = Some(value_of(DEAD_LETTER_TOPIC)).filter(|name| !name.is_empty());
        let letters = || -> Result<i64> {
            let ends = dead_letters.map(|topic| cluster.end_offsets(topic));
            Ok(ends.transpose()?.iter().flatten().map(|end| end.0).sum())
        };
        let letters_before = letters()?;
        let mut shift = Shift::new(cluster, orders, sessions)?;
        let waits = &self.setting.handle.waits;
        let working = waits.begin(message!(share_wait_for_work, group), Estimate::seconds(15));
        shift.work()?;
        drop(working);
        if let Some(topic) = dead_letters {
            let expected = letters_before + shift.given_up as i64;
            self.until(message!(share_wait_for_dead_letters, topic), || {
                Ok((letters()? >= expected).then_some(()))
            })?;
        }
        Ok(shift)
    }

    fn work(&mut self, work: &ShareWork, pass: Pass) -> Result<Message> {
        let group = &work.group;
        let crew = self.crews.remove(group);
        let mut crew = crew.ok_or_else(|| input_error!(share_has_no_members, group))?;
        let shift = self.shift(group, &crew, &work.fails, &work.overruns)?;
        let recording: String = shift.events.iter().map(Event::json_line).collect();
        let end = shift.end();
        drop(shift);
        crew.worked_to = Some(end);
        self.crews.insert(group.clone(), crew);
        if pass == Pass::First {
            Outputs::of(&self.setting).save(&work.into, recording.as_bytes())?;
        }
        Ok(message!(live_recorded, file = work.into))
    }

    fn view_of(&self, group: &GroupName) -> Result<GroupView> {
        let view = self.cluster()?.describe_share_group(group)?;
        view.ok_or_else(|| machine_error!(evidence_group_is_gone, group))
    }

    fn describe(&self, describe: &ShareDescribe) -> Result<Message> {
        let table = tables::share_group_members(&self.view_of(&describe.group)?);
        Outputs::of(&self.setting).save(&describe.into, table.as_bytes())?;
        Ok(message!(evidence_saved_description, file = describe.into))
    }

    fn remove(&self, group: &GroupName) -> Result<()> {
        match self.cluster()?.describe_share_group(group)? {
            Some(_) => groups::remove(self.setting.handle, group),
            None => Ok(()),
        }
    }

    fn capture(&self, capture: &ShareCapture) -> Result<Message> {
        let ShareCapture {
            group, topic, into, ..
        } = capture;
        self.remove(group)?;
        let crew = self.join(group, topic, &[CONSOLE_MEMBER.to_owned()])?;
        let shift = self.shift(group, &crew, &[], &[])?;
        let printed = Formatter::for_captures().render(shift.delivered().map(Stored::received));
        Outputs::of(&self.setting).save(into, &printed)?;
        let records = shift.delivered().count();
        Ok(message!(evidence_saved_records, records, file = into))
    }

    /// Removes what an earlier try has left, so that only the learner's next command counts.
    pub fn clear_the_way(&self, action: &Share) -> Result<()> {
        match action {
            Share::Configure(configure) => {
                let (group, settings) = (&configure.group, configure.settings());
                self.cluster()?.unset_group_settings(group, &settings)
            }
            Share::Capture(capture) => self.remove(&capture.group),
            Share::Start(_) | Share::Work(_) | Share::Describe(_) => Ok(()),
        }
    }

    pub fn inspect(&self, action: &Share, files: &TypedFiles<'_>) -> Attempt<Seen> {
        match action {
            Share::Configure(it) => Ok(self.inspect_settings(&it.group, &it.settings())?),
            Share::Describe(describe) => self.inspect_description(describe, files),
            Share::Capture(capture) => self.inspect_capture(capture, files),
            Share::Start(_) | Share::Work(_) => Ok(Seen::NotYet(message!(offer_cannot_be_typed))),
        }
    }

    fn inspect_settings(&self, group: &GroupName, wanted: &Settings) -> Result<Seen> {
        Ok(match self.unmet(group, wanted)? {
            None => Seen::Done(message!(share_configured, group)),
            Some((name, found)) => {
                let setting = format!("{name}={found}");
                Seen::NotYet(message!(share_not_configured, group, setting))
            }
        })
    }

    fn inspect_description(&self, wanted: &ShareDescribe, files: &TypedFiles<'_>) -> Attempt<Seen> {
        let file = &wanted.into;
        let Some(theirs) = files.read(file)? else {
            return Ok(Seen::NotYet(message!(typed_no_file, file)));
        };
        let members_of = |view: &GroupView| -> BTreeSet<_> {
            let members = view.members.iter();
            members
                .map(|it| (it.id.clone(), it.partitions.clone()))
                .collect()
        };
        let ours = self.view_of(&wanted.group)?;
        let is_right = match theirs.timeline().latest_groups()[..] {
            [(_, view)] => view.group == ours.group && members_of(view) == members_of(&ours),
            _ => false,
        };
        if !is_right {
            return redo(trouble!(mistake_wrong_description, file));
        }
        files.outputs.accept(file)?;
        Ok(Seen::Done(message!(typed_description_matches, file)))
    }

    fn inspect_capture(&self, wanted: &ShareCapture, files: &TypedFiles<'_>) -> Attempt<Seen> {
        let group = &wanted.group;
        if self.cluster()?.describe_share_group(group)?.is_none() {
            return Ok(Seen::NotYet(message!(share_has_not_read, group)));
        }
        files.inspect_capture(&Capture {
            topic: wanted.topic.clone(),
            into: wanted.into.clone(),
            count: wanted.count,
            isolation: None,
            group: None,
            counts_all: true,
        })
    }
}
