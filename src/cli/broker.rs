//! `broker`: starts, stops and inspects the local Kafka, and its single nodes.

use super::context::Context;
use crate::{
    broker::{Ending, Lease, Local, NodeOrder, NodeState, Running, Size},
    model::{
        error::{AtPath, FileOp, Result, input_error},
        estimate::Estimate,
        record::NodeId,
        text::{self, printable},
    },
    ui::{
        layout::{self, Lines, wrapped},
        page, spinner,
    },
    words::{Message, message},
};
use serde::Serialize;
use std::fs;

#[derive(clap::Subcommand)]
pub enum BrokerCommand {
    #[command(about = message!(help_broker_up))]
    Up {
        #[arg(long, default_value = "1", value_parser = size)]
        #[arg(help = message!(help_broker_up_nodes))]
        nodes: Size,
    },
    #[command(about = message!(help_broker_down))]
    Down,
    #[command(about = message!(help_broker_status))]
    Status,
    #[command(about = message!(help_broker_kill))]
    Kill(WhichNode),
    #[command(about = message!(help_broker_freeze))]
    Freeze(WhichNode),
    #[command(about = message!(help_broker_start))]
    Start(WhichNode),
    #[command(about = message!(help_broker_logs))]
    Logs {
        #[arg(short = 'n', long, default_value_t = 100, help = message!(help_broker_logs_lines))]
        lines: usize,
    },
    #[command(about = message!(help_broker_reset))]
    Reset {
        #[arg(short, long, help = message!(help_broker_reset_yes))]
        yes: bool,
    },
}

#[derive(clap::Args)]
pub struct WhichNode {
    #[arg(value_name = "N", help = message!(help_broker_node))]
    node: i32,
}

pub fn size(text: &str) -> Result<Size, Message> {
    match text {
        "1" => Ok(Size::One),
        "3" => Ok(Size::Three),
        _ => Err(message!(broker_command_bad_size)),
    }
}

#[derive(Serialize)]
struct Status {
    running: bool,
    bootstrap_server: Option<String>,
    nodes: usize,
    pids: Option<Vec<u32>>,
    keeper_pid: Option<u32>,
    node_states: Vec<NodeStatus>,
    /// Why it is not running, if nobody stopped it.
    failure: Option<Message>,
}

#[derive(Serialize)]
struct NodeStatus {
    node: NodeId,
    state: &'static str,
}

#[derive(Serialize, Default)]
struct NotRunning {
    running: bool,
    bootstrap_server: Option<String>,
}

pub fn broker(context: &Context, command: BrokerCommand) -> Result<()> {
    context.format(&[])?;
    match command {
        BrokerCommand::Up { nodes } => up(context, nodes),
        BrokerCommand::Down => down(context),
        BrokerCommand::Status => status(context, &context.local(context.size_to_report())),
        BrokerCommand::Kill(which) => order(context, NodeId(which.node), NodeOrder::Kill),
        BrokerCommand::Freeze(which) => order(context, NodeId(which.node), NodeOrder::Freeze),
        BrokerCommand::Start(which) => order(context, NodeId(which.node), NodeOrder::Start),
        BrokerCommand::Logs { lines } => logs(context, lines),
        BrokerCommand::Reset { yes } => reset(context, yes),
    }
}

fn up(context: &Context, size: Size) -> Result<()> {
    let local = context.local(size);
    let waits = spinner::waits();
    let mut lease = Lease::take(
        &local,
        &context.runtime_source(),
        context.port(local.size)?,
        &waits,
    )?;
    lease.ready()?;
    lease.pin()?;
    local.revive(&waits)?;
    if context.current_size() == Size::Three {
        page::tell("", &message!(broker_command_three_in_use));
    }
    status(context, &local)
}

fn down(context: &Context) -> Result<()> {
    let mut outcome = message!(broker_command_was_not_running);
    for local in Size::ALL.map(|size| context.local(size)) {
        if local.is_alive() {
            let _waiting =
                spinner::waits().begin(message!(broker_wait_stopping), Estimate::seconds(5));
            local.stop()?;
            outcome = message!(broker_command_stopped);
        }
    }
    context.print(NotRunning::default, || layout::text(wrapped(&outcome)))
}

fn reset(context: &Context, yes: bool) -> Result<()> {
    // A script that says `broker reset` means it, and the labs can rebuild their topics.
    if !yes && page::has_terminal() {
        context.ask_first(&message!(broker_command_reset_warning))?;
    }
    for size in Size::ALL {
        context.local(size).erase()?;
    }
    context.print(NotRunning::default, || {
        layout::text(wrapped(&message!(broker_command_erased)))
    })
}

fn order(context: &Context, node: NodeId, order: NodeOrder) -> Result<()> {
    let local = context.local(context.current_size());
    if local.running().is_none() {
        return Err(input_error!(broker_command_no_node_to_signal));
    }
    local.order(node, order)?;
    if order == NodeOrder::Start {
        local.await_nodes(&spinner::waits())?;
    }
    status(context, &local)
}

fn status(context: &Context, local: &Local) -> Result<()> {
    let running = local.running();
    let failure = match local.ending() {
        Some(ending) if running.is_none() && ending != Ending::Stopped => Some(ending.error().what),
        _ => None,
    };
    let nodes = running.as_ref().map(Running::nodes).unwrap_or_default();
    let as_json = || Status {
        running: running.is_some(),
        bootstrap_server: running.as_ref().map(Running::bootstrap_server),
        nodes: local.size.count(),
        pids: running.as_ref().map(|running| running.pids.clone()),
        keeper_pid: running.as_ref().map(|running| running.keeper_pid),
        node_states: nodes
            .iter()
            .map(|(node, state)| NodeStatus {
                node: *node,
                state: state_name(state),
            })
            .collect(),
        failure: failure.clone(),
    };
    let lines = match (&running, &failure) {
        (Some(running), _) => running_lines(local, running),
        (None, Some(failure)) => wrapped(&message!(broker_command_not_running_because, failure)),
        (None, None) => wrapped(&message!(broker_command_not_running)),
    };
    context.print(as_json, || layout::text(lines))
}

fn state_name(state: &NodeState) -> &'static str {
    match state {
        NodeState::Starting => "starting",
        NodeState::Running => "running",
        NodeState::Frozen => "frozen",
        NodeState::Killed | NodeState::Held => "killed",
        NodeState::Died(_) => "died",
    }
}

fn running_lines(local: &Local, running: &Running) -> Lines {
    let address = running.bootstrap_server();
    let nodes = running.nodes();
    let all_run = nodes.iter().all(|(_, state)| *state == NodeState::Running);
    let mut lines = wrapped(&if all_run {
        message!(broker_command_running_at, address)
    } else {
        message!(broker_command_impaired_at, address)
    });
    if !all_run || nodes.len() > 1 {
        for (node, state) in &nodes {
            lines.extend(layout::hanging("  ", &node_in_words(*node, state)));
        }
    }
    if nodes.len() > 1 && !running.has_majority() {
        lines.extend(wrapped(&message!(broker_command_no_majority)));
    }
    lines.extend(wrapped(&if local.is_pinned() {
        message!(broker_command_stops_at_down)
    } else {
        message!(broker_command_stops_with_last_user)
    }));
    lines
}

fn node_in_words(node: NodeId, state: &NodeState) -> Message {
    match state {
        NodeState::Starting => message!(broker_command_node_starting, node),
        NodeState::Running => message!(broker_command_node_running, node),
        NodeState::Frozen => message!(broker_command_node_frozen, node),
        NodeState::Killed => message!(broker_command_node_killed, node),
        NodeState::Held => message!(broker_command_node_held, node),
        NodeState::Died(death) => {
            message!(broker_command_node_died, node, cause = death.cause().what)
        }
    }
}

fn logs(context: &Context, count: usize) -> Result<()> {
    let last_written = |local: &Local| {
        fs::metadata(local.log(NodeId(1)))
            .and_then(|log| log.modified())
            .ok()
    };
    let clusters = Size::ALL.map(|size| context.local(size));
    let latest = clusters
        .iter()
        .filter(|local| last_written(local).is_some())
        .max_by_key(|local| last_written(local));
    let local = latest.ok_or_else(|| input_error!(broker_command_no_log))?;
    for node in local.size.nodes() {
        let path = local.log(node);
        let bytes = fs::read(&path).at(FileOp::Read, &path)?;
        let log = text::decode(&bytes).replace('\t', "    ");
        let earlier = log.lines().count().saturating_sub(count);
        let lines: Lines = log
            .lines()
            .skip(earlier)
            .map(|line| printable(line).into_owned())
            .collect();
        page::tell("", &format!("==> {}", path.display()));
        page::print_lines(&lines)?;
    }
    Ok(())
}
