//! Sends the part of a batch that the broker does not have yet.

use super::{batch, bookkeeping::Topics};
use crate::{
    kafka::produce::Sender,
    lab::action::{Client, Partitioner, Publish},
    model::{
        cluster::Isolation,
        deadline,
        error::{Error, Result, machine_error},
        estimate::Estimate,
        event::now_ms,
        record::Partition,
        text,
    },
    process::{Child, Ended, Tie},
    runner::mistake::{Attempt, Repair},
    words::{message, trouble},
};
use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    num::NonZeroU32,
    time::{Duration, Instant},
};

/// A dead producer sends no more, but the broker may still be working through what it had sent.
const QUIET: Duration = Duration::from_secs(2);
const QUIET_LIMIT: Duration = Duration::from_secs(30);
/// How often the broker is asked whether it is still there, while a console producer runs.
const BETWEEN_CHECKS: Duration = Duration::from_secs(2);
const DAY_MS: i64 = 86_400_000;

impl Topics<'_, '_> {
    /// The numbers of the records that have not arrived beyond the ledger's end offsets.
    pub(super) fn unsent(&self, publish: &Publish) -> Attempt<Vec<usize>> {
        let topic = &publish.topic;
        let known_ends = self.ledger(topic).ends;
        let ends = self.cluster.end_offsets(topic)?;
        let mut arrived = Vec::new();
        if ends != known_ends {
            arrived = self
                .cluster
                .read(topic, Isolation::ReadUncommitted, &known_ends)?;
        }
        let partitions = NonZeroU32::new(ends.len() as u32).unwrap_or(NonZeroU32::MIN);
        batch::unsent(publish, &arrived, partitions).map_err(|fault| {
            Repair::Rebuild(topic.clone())
                .of(fault.in_words(publish, arrived.len()))
                .into()
        })
    }

    pub(super) fn publish(&mut self, publish: &Publish) -> Attempt<()> {
        let topic = &publish.topic;
        if self.ledger(topic).is_sending {
            self.await_quiet(topic)?;
        }
        let unsent = self.unsent(publish)?;
        if unsent.is_empty() {
            return Ok(());
        }
        self.journal
            .update_ledger(topic, |ledger| ledger.is_sending = true)?;
        if publish.client != Client::Java {
            return Ok(self.send(publish, &unsent)?);
        }
        if unsent.len() < publish.records.len() {
            // The console producer sends its whole input, so the part that arrived has to go.
            return Err(Repair::Remake(topic.clone())
                .of(trouble!(mistake_java_batch_interrupted, topic))
                .into());
        }
        self.run_console_producer(publish)?;
        // It exits with 0 whether or not its records were delivered.
        match self.unsent(publish)?.len() {
            0 => Ok(()),
            records => Err(machine_error!(topics_records_did_not_arrive, records, topic).into()),
        }
    }

    fn await_quiet(&self, topic: &str) -> Result<()> {
        let _waiting = self
            .setting
            .handle
            .waits
            .begin(message!(topics_wait_for_quiet), Estimate::seconds(5));
        let mut last_ends = Vec::new();
        let mut still_since = Instant::now();
        let is_quiet = || {
            let ends = self.cluster.end_offsets(topic)?;
            if ends != last_ends {
                last_ends = ends;
                still_since = Instant::now();
            }
            Ok(still_since.elapsed() >= QUIET)
        };
        deadline::wait_until(QUIET_LIMIT, is_quiet).map(drop)
    }

    fn send(&self, publish: &Publish, numbers: &[usize]) -> Result<()> {
        let topic = &publish.topic;
        let sender = Sender::new(
            &self.cluster.connection,
            topic,
            &publish.client_settings(),
            None,
        )?;
        let partitions = self.ledger(topic).ends.len().max(1);
        let pause = Duration::from_millis(publish.pause_ms.into());
        let waits = &self.setting.handle.waits;
        let pauses = pause.saturating_mul(numbers.len() as u32);
        let estimate = Estimate::rounded_up(pauses + Duration::from_secs(1));
        let _waiting = (!pause.is_zero())
            .then(|| waits.begin(message!(topics_wait_publishing, topic), estimate));
        for number in numbers {
            let partition = match publish.partitioner {
                Partitioner::RoundRobin => Some(Partition((number % partitions) as i32)),
                Partitioner::Murmur2 | Partitioner::Crc32 => None,
            };
            let age = i64::from(publish.age_days) * DAY_MS;
            let timestamp = (age > 0).then(|| (now_ms() - age).max(1));
            sender.send_stamped(&publish.records[*number].outgoing(), partition, timestamp)?;
            if publish.sync {
                sender.finish()?;
            }
            if !pause.is_zero() {
                sender.poll(pause);
                self.cluster.connection.require_not_gone()?;
            }
        }
        sender.finish()
    }

    fn run_console_producer(&self, publish: &Publish) -> Result<()> {
        let setting = self.setting;
        let waits = &setting.handle.waits;
        let cannot_run = |cause| Error::io(message!(topics_cannot_run_console_producer), &cause);
        let shell = setting.handle.shell(setting.workspace)?;
        // The shell gives way to the JVM, so that ending our child ends the producer.
        let script = publish.console_producer(setting.target()?).wrapped();
        let mut command = shell.running(&format!("exec {script}"));
        // It inherits the lock, so no resumed run can start while it may still be sending.
        command.stdout(setting.workspace.producer_lock(&setting.plan.id, waits)?);
        let mut errors = tempfile::tempfile().map_err(cannot_run)?;
        command.stderr(errors.try_clone().map_err(cannot_run)?);
        command.stdin(as_input(&publish.lines).map_err(cannot_run)?);

        let _waiting = waits.begin(
            message!(topics_wait_for_console_producer),
            Estimate::seconds(5),
        );
        let mut producer = Child::spawn(&mut command, Tie::SameGroup).map_err(cannot_run)?;
        if self.await_console_producer(&mut producer)? == Ended::SUCCESS {
            return Ok(());
        }
        let mut said = Vec::new();
        errors.rewind().map_err(cannot_run)?;
        errors.read_to_end(&mut said).map_err(cannot_run)?;
        Err(machine_error!(
            topics_console_producer_failed,
            said = text::clip(text::decode(&said).trim(), 300)
        ))
    }

    /// Left alone, it would wait a minute for each record after the broker has died.
    fn await_console_producer(&self, producer: &mut Child) -> Result<Ended> {
        loop {
            let has_ended = || Ok::<_, Error>(producer.ended());
            if let Some(ended) = deadline::poll(BETWEEN_CHECKS, has_ended)? {
                return Ok(ended);
            }
            self.cluster.nodes()?;
        }
    }
}

fn as_input(lines: &[String]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    for line in lines {
        writeln!(file, "{line}")?;
    }
    file.rewind()?;
    Ok(file)
}
