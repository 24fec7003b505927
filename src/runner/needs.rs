//! Whether somebody else's cluster can show what a lab teaches.

use super::{cluster_handle::ClusterHandle, head_start, share};
use crate::{
    lab::{definition::Need, plan::Plan},
    model::{
        error::{Result, machine_error},
        record::Settings,
    },
    words::{Message, message},
};

/// Starts a local broker, or makes sure that another has what the lab needs.
pub fn prepare(plan: &Plan, handle: &ClusterHandle) -> Result<()> {
    let changes_acls = plan.actions().any(|it| it.footprint().needs_authorizer);
    if changes_acls && !plan.needs.contains(&Need::Authorizer) {
        return Err(machine_error!(acls_not_ours));
    }
    if handle.is_local() {
        head_start::give(plan, handle)?;
        return share::require_fit(plan, handle);
    }
    share::require_fit(plan, handle)?;
    let unfit = |cause: Message| machine_error!(cluster_cannot_show_lab, lab = plan.id, cause);
    if plan.needs.contains(&Need::ThreeNodes) {
        return Err(unfit(message!(cluster_lacks_three_nodes)));
    }
    if plan.needs.contains(&Need::BrokerFiles) {
        return Err(unfit(message!(cluster_hides_its_files)));
    }
    if plan.needs.contains(&Need::Authorizer) {
        return Err(unfit(message!(cluster_has_its_own_acls)));
    }
    let cluster = handle.cluster()?;
    if plan.needs.contains(&Need::PlainText) && !cluster.speaks_plain_text() {
        return Err(unfit(message!(cluster_is_secured)));
    }
    if plan.needs.is_empty() {
        return Ok(());
    }
    let settings = cluster.broker_settings(cluster.nodes()?[0]);
    // A cluster that hides its settings gets the benefit of the doubt.
    if settings.is_empty() {
        return Ok(());
    }
    match plan.needs.iter().find_map(|need| unmet(*need, &settings)) {
        Some(cause) => Err(unfit(cause)),
        None => Ok(()),
    }
}

fn unmet(need: Need, settings: &Settings) -> Option<Message> {
    match need {
        Need::QuickRetention => above(settings, "log.retention.check.interval.ms", 5000),
        Need::QuickCompaction => above(settings, "log.cleaner.backoff.ms", 5000),
        Need::ShortSessions => above(settings, "group.min.session.timeout.ms", 2000),
        Need::JoinDelay => below(settings, "group.initial.rebalance.delay.ms", 1000),
        Need::ConsumerProtocol => {
            let protocols = settings.get("group.coordinator.rebalance.protocols");
            let is_enabled = settings.contains_key("group.consumer.session.timeout.ms")
                && protocols.is_none_or(|names| names.contains("consumer"));
            (!is_enabled).then(|| message!(cluster_lacks_consumer_protocol))
        }
        Need::PlainText | Need::ThreeNodes | Need::BrokerFiles | Need::Authorizer => None,
    }
}

fn above(settings: &Settings, name: &str, limit: u64) -> Option<Message> {
    let value: u64 = settings.get(name)?.parse().ok()?;
    (value > limit).then(|| message!(cluster_setting_too_high, name, value, limit))
}

fn below(settings: &Settings, name: &str, limit: u64) -> Option<Message> {
    let value: u64 = settings.get(name)?.parse().ok()?;
    (value < limit).then(|| message!(cluster_setting_too_low, name, value, limit))
}
