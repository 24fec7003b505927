//! `produce`, with the flags and the meaning of `kafka-console-producer.sh`.

mod account;
mod feed;
mod input;
mod line_set;
pub(super) mod properties;

use super::{context::Context, options::pair};
use crate::{
    kafka::{
        Access, Cluster,
        produce::{Limits, Sender},
    },
    model::{
        error::{Blame, Result},
        estimate::Estimate,
        line_reader::LineReader,
        names::TopicName,
    },
    process::{self, signals::StopRequest},
    ui::page,
    words::message,
};
use account::Account;
use feed::Feed;
use input::{Input, Source};
use line_set::LineSet;
use serde::Serialize;

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED_EXIT_CODE: i32 = 130;

#[derive(clap::Args)]
pub struct Produce {
    #[arg(long, help = message!(help_produce_topic))]
    topic: TopicName,

    #[arg(long, visible_alias = "property", value_name = "NAME=VALUE", value_parser = pair)]
    #[arg(help = message!(help_produce_reader_property))]
    reader_property: Vec<(String, String)>,

    #[arg(long, value_name = "N-N", value_parser = LineSet::from_argument)]
    #[arg(help = message!(help_produce_lines))]
    lines: Option<LineSet>,
}

#[derive(Serialize)]
struct Produced<'a> {
    topic: &'a TopicName,
    records: usize,
}

enum Ending {
    Sent { records: usize },
    Interrupted,
}

pub fn produce(context: &Context, produce: &Produce) -> Result<()> {
    context.format(&[])?;
    let properties = properties::checked(&produce.reader_property, &LineReader::PROPERTY_NAMES);
    let reader = LineReader::new(&properties)?;
    match context.with_cluster(|cluster| send_input(cluster, produce, &reader))? {
        Ending::Sent { records } => {
            let topic = &produce.topic;
            context.print(|| Produced { topic, records }, String::new)
        }
        Ending::Interrupted => process::exit(INTERRUPTED_EXIT_CODE),
    }
}

fn send_input(cluster: &Cluster, produce: &Produce, reader: &LineReader) -> Result<Ending> {
    let topic = &produce.topic;
    let connection = &cluster.connection;
    cluster.needing(Access::WriteTopic(topic), || cluster.partitions(topic))?;
    let limits = Limits::new(connection, &cluster.all_topic_settings(topic));
    let stop = StopRequest::on_first_interrupt();
    let sender = Sender::for_free_play(connection, topic, &limits, stop.clone())?;

    let mut input = Input::open()?;
    if input.source() == Source::Keyboard {
        page::tell("", &message!(produce_type_records));
    }
    let wanted = produce.lines.clone().unwrap_or_else(LineSet::all);
    let mut feed = Feed::new(topic, reader, &limits, &sender, &wanted, &stop);
    let fed = match input {
        Input::File(_) => {
            let (what, estimate) = (message!(wait_sending_lines), Estimate::seconds(15));
            (connection.waits).if_slow(what, estimate, || feed.send_all(&mut input))
        }
        Input::Stream(_) => feed.send_all(&mut input),
    };
    let last_line = feed.last_line();

    // Whatever ended the input, what is queued goes out, so that each line's fate is known.
    let Err(cause) = sender.finish().and(fed) else {
        let records = sender.sent();
        if sender.is_acknowledged() {
            page::tell("", &message!(produce_acknowledged, records));
        } else {
            page::tell("", &message!(produce_not_acknowledged, records));
        }
        return Ok(Ending::Sent { records });
    };
    let account = Account::new(&wanted, last_line, sender.into_fates());
    if cause.blame == Blame::Stopped {
        page::tell("", &account.after_interrupt(input.source()));
        return Ok(Ending::Interrupted);
    }
    Err(account.added_to(cause, input.source()))
}
