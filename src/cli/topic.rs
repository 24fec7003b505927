//! `topic`, with the flags and the output of `kafka-topics.sh`.

use super::{context::Context, options::pair};
use crate::{
    evidence::tables,
    kafka::{Access, Cluster, Creation},
    model::{
        cluster::TopicView,
        error::{Result, input_error},
        names::TopicName,
        record::Settings,
    },
    words::message,
};
use serde::Serialize;

#[derive(clap::Subcommand)]
pub enum TopicCommand {
    #[command(about = message!(help_topic_create))]
    Create(Create),

    #[command(about = message!(help_topic_list))]
    List,

    #[command(about = message!(help_topic_describe))]
    Describe {
        #[arg(long, help = message!(help_topic_describe_topic))]
        topic: Option<TopicName>,
    },

    #[command(about = message!(help_topic_alter))]
    Alter(Shape),

    #[command(about = message!(help_topic_delete))]
    Delete {
        #[arg(long, help = message!(help_topic_name))]
        topic: TopicName,
    },
}

#[derive(clap::Args)]
pub struct Create {
    #[command(flatten)]
    shape: Shape,

    #[arg(long, value_name = "N", help = message!(help_topic_replication_factor))]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i16::MAX.into()))]
    replication_factor: Option<u16>,
}

// What can be given to a new topic, and changed later.
#[derive(clap::Args)]
pub struct Shape {
    #[arg(long, help = message!(help_topic_name))]
    topic: TopicName,

    #[arg(long, value_name = "N", help = message!(help_topic_partitions))]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    partitions: Option<u16>,

    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    #[arg(help = message!(help_topic_config))]
    config: Vec<(String, String)>,
}

impl Shape {
    fn settings(&self) -> Settings {
        self.config.iter().cloned().collect()
    }
}

#[derive(Serialize)]
struct Changed<'a> {
    topic: &'a str,
}

#[derive(Serialize)]
struct Topics<'a, T> {
    topics: &'a [T],
}

pub fn topic(context: &Context, command: TopicCommand) -> Result<()> {
    context.format(&[])?;
    context.with_cluster(|cluster| {
        let waits = &cluster.connection.waits;
        waits.if_kafka_is_slow(|| carry_out(context, cluster, &command))
    })
}

fn carry_out(context: &Context, cluster: &Cluster, command: &TopicCommand) -> Result<()> {
    match command {
        TopicCommand::Create(new) => {
            create(cluster, new)?;
            let topic = &new.shape.topic;
            let as_text = || format!("{}\n", message!(topic_created, topic));
            context.print(|| Changed { topic }, as_text)
        }
        TopicCommand::List => {
            let topics = &cluster.topic_names()?;
            context.print(|| Topics { topics }, || topics.join("\n") + "\n")
        }
        TopicCommand::Describe { topic } => {
            let topics = &describe(cluster, topic.as_deref())?;
            let as_text = || topics.iter().map(tables::topic).collect();
            context.print(|| Topics { topics }, as_text)
        }
        TopicCommand::Alter(shape) => {
            alter(cluster, shape)?;
            let topic = &shape.topic;
            context.print(|| Changed { topic }, String::new)
        }
        TopicCommand::Delete { topic } => {
            delete(cluster, topic)?;
            context.print(|| Changed { topic }, String::new)
        }
    }
}

fn create(cluster: &Cluster, new: &Create) -> Result<()> {
    let Create {
        shape,
        replication_factor,
    } = new;
    let topic = &shape.topic;
    let creation = cluster.needing(Access::CreateTopic(topic), || {
        let settings = shape.settings();
        cluster.create_topic(topic, shape.partitions, *replication_factor, &settings)
    })?;
    match creation {
        Creation::Created => Ok(()),
        Creation::NameTaken(_) => Err(input_error!(topic_exists, topic)),
    }
}

/// One topic, or all.
fn describe(cluster: &Cluster, topic: Option<&str>) -> Result<Vec<TopicView>> {
    let names = match topic {
        Some(topic) => vec![topic.to_owned()],
        None => cluster.topic_names()?,
    };
    let mut views = Vec::new();
    for name in &names {
        let access = Access::DescribeTopic(name);
        views.push(cluster.needing(access, || cluster.describe_topic(name))?);
    }
    Ok(views)
}

fn alter(cluster: &Cluster, shape: &Shape) -> Result<()> {
    let topic = &shape.topic;
    let access = match shape.partitions {
        Some(_) => Access::AddPartitions(topic),
        None => Access::ChangeTopicSettings(topic),
    };
    let count = cluster.needing(access, || cluster.partitions(topic))?.len();
    match shape.partitions {
        None if shape.config.is_empty() => return Err(input_error!(topic_nothing_to_alter)),
        Some(wanted) if usize::from(wanted) <= count => {
            return Err(input_error!(topic_has_partitions_already, topic, count));
        }
        None | Some(_) => {}
    }
    // Settings go first: they may be refused, and added partitions cannot be taken back.
    if !shape.config.is_empty() {
        cluster.needing(Access::ChangeTopicSettings(topic), || {
            cluster.set_topic_settings(topic, &shape.settings())
        })?;
    }
    if let Some(total) = shape.partitions {
        cluster.needing(access, || cluster.add_partitions(topic, total))?;
    }
    Ok(())
}

fn delete(cluster: &Cluster, topic: &str) -> Result<()> {
    cluster.needing(Access::DeleteTopic(topic), || {
        // Deleting would pass over a mistyped name.
        cluster.partitions(topic)?;
        cluster.delete_topic(topic)
    })
}
