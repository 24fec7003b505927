//! Keeps the ACLs of the lab's own broker as the plan has them, tries them out, and checks a
//! learner's changes to them. They follow from the place in the plan, so no ledger lists them.

use super::{
    cluster_handle::ClusterHandle,
    mistake::{Attempt, Seen},
    outputs::Outputs,
    place::{Place, placed_actions},
    setting::Setting,
    typed_files::{TypedFiles, redo},
};
use crate::{
    evidence::{WarningKind, access},
    kafka::{self, Cluster},
    lab::action::{AccessAction, Action, TryAccess},
    model::{
        acl::{Acl, Difference},
        deadline,
        error::{Error, Result, machine_error},
        estimate::Estimate,
        names::FileName,
    },
    words::{List, Message, message, trouble},
};
use itertools::Itertools;
use std::time::Duration;

/// The authorizer takes in a change a moment after the broker's metadata has it.
const BROKER_HEARS: Duration = Duration::from_secs(3);
const MAX_NAMED: usize = 4;

/// Leaves any other broker alone.
pub fn remove_all(handle: &ClusterHandle) -> Result<()> {
    if !handle.has_authorizer() {
        return Ok(());
    }
    handle.cluster()?.replace_acls(&[])
}

pub struct Acls<'a> {
    setting: Setting<'a>,
    cluster: &'a Cluster,
    /// What the plan has just before the action, and just after it.
    before: Vec<Acl>,
    after: Vec<Acl>,
}

fn apply(action: &Action, acls: &mut Vec<Acl>) {
    match action {
        Action::Access(AccessAction::Grant(grant)) => acls.push(grant.acl()),
        Action::Access(AccessAction::Revoke(grant)) => acls.retain(|acl| *acl != grant.acl()),
        _ => {}
    }
}

fn named(acls: &[Acl]) -> Message {
    List::commas(acls.iter().take(MAX_NAMED).map(Acl::to_string))
}

impl<'a> Acls<'a> {
    /// Fails on any broker but the one that is kept for this.
    pub fn at(setting: Setting<'a>, place: Place) -> Result<Self> {
        if !setting.handle.has_authorizer() {
            return Err(machine_error!(acls_not_ours));
        }
        let mut before = Vec::new();
        for (other, action) in placed_actions(setting.plan) {
            if other < place {
                apply(action, &mut before);
            }
        }
        let mut after = before.clone();
        apply(place.action_in(setting.plan), &mut after);
        Ok(Self {
            setting,
            cluster: setting.handle.cluster()?,
            before,
            after,
        })
    }

    pub fn catch_up(&self) -> Result<()> {
        self.cluster.replace_acls(&self.before)
    }

    /// Changes nothing if the action only saves a file.
    pub fn carry_out(&self) -> Result<()> {
        self.cluster.replace_acls(&self.after)
    }

    pub fn perform(&self, action: &AccessAction) -> Result<Message> {
        self.carry_out()?;
        match action {
            AccessAction::Grant(grant) => Ok(granted(&grant.acl())),
            AccessAction::Revoke(grant) => Ok(revoked(&grant.acl())),
            AccessAction::List(file) => {
                let listing = access::listing(&self.cluster.acls()?);
                Outputs::of(&self.setting).save(file, listing.as_bytes())?;
                Ok(message!(acls_saved_list, file))
            }
            AccessAction::Try(tries) => self.try_out(tries),
        }
    }

    fn try_out(&self, tries: &TryAccess) -> Result<Message> {
        let handle = self.setting.handle;
        let _waiting = handle
            .waits
            .begin(message!(acls_wait_trying), Estimate::seconds(5));
        let address = handle.login_server();
        let address = address.ok_or_else(|| machine_error!(acls_not_ours))?;
        let mut login = self.cluster.connection.clone();
        login.bootstrap_server = address.to_owned();
        let mut probes = Vec::new();
        for request in &tries.requests {
            login.settings = request.login();
            probes.push(kafka::probe(&login, request.request())?);
        }
        let report = access::report(&probes);
        Outputs::of(&self.setting).save(&tries.into, report.as_bytes())?;
        Ok(message!(acls_saved_answers, file = tries.into))
    }

    pub fn inspect(&self, action: &AccessAction, files: &TypedFiles<'_>) -> Attempt<Seen> {
        match action {
            AccessAction::Grant(grant) => Ok(self.inspect_change(granted(&grant.acl()))?),
            AccessAction::Revoke(grant) => Ok(self.inspect_change(revoked(&grant.acl()))?),
            AccessAction::List(file) => self.inspect_list(files, file),
            AccessAction::Try(_) => Ok(Seen::NotYet(message!(offer_cannot_be_typed))),
        }
    }

    /// A change that goes too far, or elsewhere, is taken back.
    fn inspect_change(&self, outcome: Message) -> Result<Seen> {
        let mut held = Vec::new();
        deadline::wait_until(BROKER_HEARS, || {
            held = self.cluster.acls()?;
            let is_like = |wanted| Difference::between(&held, wanted).is_empty();
            Ok::<_, Error>(is_like(&self.after) || !is_like(&self.before))
        })?;
        let Difference { missing, surplus } = Difference::between(&held, &self.after);
        if missing.is_empty() && surplus.is_empty() {
            return Ok(Seen::Done(outcome));
        }
        self.catch_up()?;
        let added = Difference::between(&surplus, &self.before).surplus;
        let (removed, lacking): (Vec<_>, Vec<_>) =
            missing.into_iter().partition(|it| self.before.contains(it));
        Ok(Seen::NotYet(if !added.is_empty() {
            message!(typed_acls_too_wide, acls = named(&added))
        } else if !removed.is_empty() {
            message!(typed_acls_removed, acls = named(&removed))
        } else if !lacking.is_empty() {
            message!(typed_acl_missing)
        } else {
            message!(typed_acls_remain, acls = named(&surplus))
        }))
    }

    fn inspect_list(&self, files: &TypedFiles<'_>, file: &FileName) -> Attempt<Seen> {
        self.catch_up()?;
        let Some(evidence) = files.read(file)? else {
            return Ok(Seen::NotYet(message!(typed_no_file, file)));
        };
        let is_whole = evidence.warnings.first(WarningKind::Unreadable).is_none();
        let list = evidence.access().filter(|it| !it.has_several_lists);
        let listed = list.into_iter().flat_map(|it| &it.acls).map(|(_, acl)| acl);
        if !is_whole || !listed.sorted().eq(&self.cluster.acls()?) {
            return redo(trouble!(mistake_wrong_acl_list, file));
        }
        files.outputs.accept(file)?;
        Ok(Seen::Done(message!(typed_acl_list_matches, file)))
    }
}

fn granted(acl: &Acl) -> Message {
    message!(acls_granted, acl = acl.to_string())
}

fn revoked(acl: &Acl) -> Message {
    message!(acls_revoked, acl = acl.to_string())
}
