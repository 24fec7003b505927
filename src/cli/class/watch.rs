//! `class watch`.

use crate::{
    cli::{context::Context, options::Format},
    kafka::{Cluster, diagnose},
    model::{
        error::{Error, Result, input_error},
        estimate::Estimate,
        event::now_ms,
        text::join,
    },
    report,
    runner::class::{Follower, Limits, ensure_topic, topic_settings},
    ui::{self, layout, page, spinner},
    words::message,
};
use std::time::Duration;

#[derive(clap::Subcommand)]
pub enum ClassCommand {
    #[command(about = message!(help_class_watch), after_help = message!(help_class_watch_more))]
    Watch(Watch),
}

#[derive(clap::Args)]
pub struct Watch {
    #[arg(long, help = message!(help_class_watch_once))]
    once: bool,

    #[arg(long, value_name = "N", default_value_t = 5, help = message!(help_class_watch_idle))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    idle_minutes: u32,

    #[arg(long, value_name = "N", default_value_t = 240, help = message!(help_class_watch_since))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    since_minutes: u32,
}

fn minutes(count: u32) -> Duration {
    Duration::from_secs(u64::from(count) * 60)
}

pub fn class(context: &Context, ClassCommand::Watch(watch): &ClassCommand) -> Result<()> {
    let format = context.format(&[])?;
    let Some(topic) = &context.file.course.progress_topic else {
        return Err(input_error!(roll_needs_a_topic));
    };
    let Some(mut connection) = context.class_connection()? else {
        return Err(input_error!(roll_needs_a_cluster));
    };
    // An instructor's names are not bound to the prefix of an id that they have tried a lab with.
    connection.student_prefix.clear();
    let address = &connection.bootstrap_server;
    let waiting =
        spinner::waits().begin(message!(cluster_wait_connecting, address), Estimate::BRIEF);
    diagnose::reach(&connection)?;
    let cluster = Cluster::new(connection.clone())?;
    let is_new = ensure_topic(&cluster, topic).map_err(|error| with_how_to_create(error, topic))?;
    let follower = Follower::catch_up(&cluster, topic)?;
    drop(waiting);
    if is_new {
        page::tell("", &message!(roll_topic_created, topic));
    }

    let limits = Limits {
        idle_when_stuck: minutes(watch.idle_minutes),
        since: minutes(watch.since_minutes),
    };
    if format == Format::Text && !watch.once && page::has_full_screen() {
        return ui::class::watch(&follower.keep_following(&connection, topic), limits);
    }
    let roll = follower.into_roll();
    let seats = roll.seats(limits, now_ms());
    page::print(&match format {
        Format::Json => report::roll::document(topic, &roll, &seats),
        _ => layout::text(ui::class::listing(&roll, &seats)),
    })
}

fn with_how_to_create(error: Error, topic: &str) -> Error {
    let flags = topic_settings().into_iter();
    let settings = join(flags.map(|(name, value)| format!("{name}={value}")), " ");
    let remedy = message!(roll_remedy_have_it_created, topic, settings);
    Error { remedy, ..error }
}
