//! Waits for a condition with a deadline, recording all the while.

use super::clients::LiveClients;
use crate::{
    evidence::describe,
    kafka::{Cluster, PauseWatch, Pauses},
    model::{
        deadline::Deadline,
        error::{Error, Result, machine_error},
        event::What,
        names::GroupName,
    },
    runner::cluster_handle::ClusterHandle,
    words::{Message, message},
};
use std::time::Duration;

/// Beyond Kafka's default session timeout of 45 s, and a busy machine's delays.
const LIMIT: Duration = Duration::from_secs(90);
/// Short enough to see a state that lasts a tenth of a second.
const LOOK_EVERY: Duration = Duration::from_millis(30);

pub struct Waiter<'r> {
    pub(super) handle: &'r ClusterHandle,
    pub(super) cluster: &'r Cluster,
    pub(super) clients: &'r mut LiveClients,
    pub(super) pauses: &'r PauseWatch,
    /// How long the clients should need for what is waited for.
    pub(super) workload: Duration,
}

impl<'r> Waiter<'r> {
    pub fn new(
        handle: &'r ClusterHandle,
        clients: &'r mut LiveClients,
        pauses: &'r PauseWatch,
    ) -> Result<Self> {
        Ok(Self {
            handle,
            cluster: handle.cluster()?,
            clients,
            pauses,
            workload: Duration::ZERO,
        })
    }

    /// `what` is the line that is shown meanwhile. `group` is described before each look at the
    /// condition.
    pub(super) fn until(
        &mut self,
        what: Message,
        group: Option<&GroupName>,
        mut is_met: impl FnMut(&mut LiveClients) -> Result<bool>,
    ) -> Result<()> {
        let mut deadline = Deadline::after(LIMIT);
        let mut vigil = self.clients.patience.map(|patience| patience.begin());
        let mut waiting = None;
        loop {
            self.clients.look(self.cluster, group)?;
            if is_met(self.clients)? {
                return Ok(());
            }
            self.handle.require_alive()?;
            if self.clients.has_begun {
                self.pauses.require_less_than(Pauses::LONG)?;
            }
            self.require_clients_alive()?;
            if vigil
                .as_mut()
                .is_some_and(|it| it.is_in_vain(self.clients.activity()))
            {
                self.clients.unmet = Some(what.clone());
                return Err(self.timed_out(what, group));
            }
            if deadline.has_passed() {
                return Err(self.timed_out(what, group));
            }
            waiting.get_or_insert_with(|| {
                let estimate = self.clients.timers.estimate(self.workload);
                self.handle.waits.begin(what.clone(), estimate)
            });
            std::thread::sleep(LOOK_EVERY);
        }
    }

    fn require_clients_alive(&mut self) -> Result<()> {
        for (member, process) in &mut self.clients.members {
            if process.has_exited() {
                process.new_events();
                return Err(match &process.tally.last_error {
                    Some(cause) => machine_error!(live_member_failed, member, cause),
                    None => machine_error!(live_member_ended_from_outside, member),
                });
            }
        }
        for feed in self.clients.feeds.values_mut() {
            feed.is_over()?;
        }
        Ok(())
    }

    /// With whatever the broker and the members last said.
    fn timed_out(&self, wait: Message, group: Option<&GroupName>) -> Error {
        let mut error = machine_error!(live_timed_out, wait, seconds = LIMIT.as_secs());
        if let Some(view) = group.and_then(|group| self.clients.groups.get(group)) {
            let view = describe::event(&What::Group(view.clone()), "");
            error.what = message!(live_timed_out_broker_says, what = error.what, view);
        }
        for (member, process) in &self.clients.members {
            if let Some(report) = &process.tally.last_error {
                error.what = message!(
                    live_timed_out_member_reports,
                    what = error.what,
                    member,
                    report
                );
                break;
            }
        }
        error
    }
}
