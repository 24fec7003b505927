//! Gets the local broker ready for a lab while the student reads its first page.

use super::cluster_handle::ClusterHandle;
use crate::{
    broker::Size,
    kafka::waking::{self, Coordinator},
    lab::plan::Plan,
    model::{deadline, error::Result},
};
use std::{convert::Infallible, time::Duration};

/// A broker that takes longer goes without.
const START_LIMIT: Duration = Duration::from_secs(30);

/// Returns at once.
pub fn give(plan: &Plan, handle: &ClusterHandle) -> Result<()> {
    handle.start()?;
    // Of three nodes one may be down, and Kafka's own topics must not be placed without it.
    let Some(local) = handle.local().filter(|it| it.size != Size::Three).cloned() else {
        return Ok(());
    };
    let mut coordinators = Vec::new();
    if plan.has_transactions() {
        coordinators.push(Coordinator::Transaction);
    }
    if plan.actions().any(|action| !action.groups().is_empty()) {
        coordinators.push(Coordinator::Group);
    }
    if coordinators.is_empty() {
        return Ok(());
    }
    std::thread::spawn(move || {
        let has_started = || Ok::<_, Infallible>(local.running());
        if let Ok(Some(running)) = deadline::poll(START_LIMIT, has_started) {
            for coordinator in coordinators {
                waking::wake(&running.bootstrap_server(), coordinator);
            }
        }
    });
    Ok(())
}
