//! Removes what a lab made on the broker, and nothing else.

use super::{access, cluster_handle::ClusterHandle, groups, share, topics};
use crate::{
    lab::{action::Action, plan::Plan},
    model::error::{AtPath, FileOp, Result},
    workspace::{Workspace, progress::Progress},
};
use std::{collections::BTreeSet, fs};

/// Returns where the lab's output went, if it had any.
pub fn reset(plan: &Plan, workspace: &Workspace, handle: &ClusterHandle) -> Result<Option<String>> {
    let _lock = workspace.lock(&plan.id, &handle.waits)?;
    if plan.contract.is_some() {
        // The judge removes its own topics and groups.
        return workspace.forget_with_programs(plan);
    }
    reset_locked(plan, workspace, handle)
}

/// For a caller that holds the lab's lock.
pub(super) fn reset_locked(
    plan: &Plan,
    workspace: &Workspace,
    handle: &ClusterHandle,
) -> Result<Option<String>> {
    remove_copies(plan, workspace, handle)?;
    let may_have_data = handle.local().is_none_or(|local| local.exists());
    match workspace.progress(&plan.id) {
        Ok(Some(progress)) if may_have_data && progress.cluster.is_some() => {
            let remove = || remove_listed(plan, workspace, handle, progress);
            handle.waits.if_kafka_is_slow(remove)?;
        }
        // The list of what we made is lost, but on the workspace's own broker the names are enough.
        Err(_) if may_have_data && handle.is_local() => remove_by_name(plan, handle)?,
        Ok(_) | Err(_) => {}
    }
    workspace.forget(plan)
}

/// Removes what an experiment has made, or what an interrupted one has left.
pub(super) fn remove_copies(
    plan: &Plan,
    workspace: &Workspace,
    handle: &ClusterHandle,
) -> Result<()> {
    let folder = workspace.experiment_folder(&plan.id);
    if folder.exists() {
        reset_locked(&plan.on_copies()?, &Workspace::new(&folder)?, handle)?;
        fs::remove_dir_all(&folder).at(FileOp::Remove, &folder)?;
    }
    Ok(())
}

fn remove_listed(
    plan: &Plan,
    workspace: &Workspace,
    handle: &ClusterHandle,
    mut progress: Progress,
) -> Result<()> {
    handle.revive_nodes()?;
    let cluster = handle.cluster()?;
    // If this is interrupted, the next run must not resume among half-deleted topics.
    progress.steps.clear();
    workspace.save_progress(&plan.id, &progress)?;
    access::remove_all(handle)?;
    if progress.cluster != Some(cluster.id()?) {
        return Ok(());
    }
    for group in &progress.groups {
        groups::remove(handle, group)?;
        share::forget_settings(plan, cluster, group)?;
    }
    for (topic, ledger) in &progress.topics {
        topics::delete(cluster, plan, topic, ledger.id.as_deref())?;
    }
    Ok(())
}

fn remove_by_name(plan: &Plan, handle: &ClusterHandle) -> Result<()> {
    handle.revive_nodes()?;
    access::remove_all(handle)?;
    let actions = || plan.steps.iter().flat_map(|step| step.possible_actions());
    let group_names: BTreeSet<_> = actions().flat_map(Action::groups).collect();
    for group in group_names {
        groups::remove(handle, group)?;
        share::forget_settings(plan, handle.cluster()?, group)?;
    }
    let topic_names: BTreeSet<_> = actions().flat_map(Action::topics).collect();
    for topic in topic_names {
        topics::delete(handle.cluster()?, plan, topic, None)?;
    }
    Ok(())
}
