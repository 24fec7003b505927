//! Judges the program again whenever its source changes.
//!
//! The source is looked at ten times a second. Unlike a file system's notifications, that works for
//! editors that save by renaming, and in a folder that another system shares.

use super::{
    bench::{Bench, News, RoundEnd},
    board::{Board, Doing, Stage},
};
use crate::{
    lab::score::Judge,
    model::{
        error::Result,
        waits::{Awaited, WaitDisplay, Waits},
    },
    words::Message,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, Scope, ScopedJoinHandle},
    time::{Duration, Instant},
};

/// An editor may write a file in parts, or several files in a row.
const QUIET_AFTER_A_SAVE: Duration = Duration::from_millis(150);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Nothing,
    JudgeAgain,
    /// To have the shell back for a while.
    Suspend,
    Quit,
}

/// How many keys have been pressed and hints opened, since the watch began.
#[derive(Debug, Clone, Copy, Default)]
pub struct Activity {
    pub keys: usize,
    pub hints: usize,
}

/// Whoever is at the screen.
pub trait Watcher {
    /// Shows the board, and waits a moment for a key.
    fn attend(&mut self, board: &mut Board<'_>) -> Result<Wish>;
    /// Returns when the student is back.
    fn suspend(&mut self) -> Result<()>;
    fn activity(&self) -> Activity {
        Activity::default()
    }
}

enum Report {
    Doing(Option<Doing>),
    News(News),
}

impl WaitDisplay for Sender<Report> {
    fn show(&self, awaited: &Awaited, progress: Option<&Message>) {
        let _ = self.send(Report::Doing(Some(Doing {
            awaited: awaited.clone(),
            progress: progress.cloned(),
        })));
    }

    fn clear(&self) {
        let _ = self.send(Report::Doing(None));
    }
}

/// Is set when dropped, so that no way out of the loop leaves a round running.
#[derive(Default)]
struct StopFlag(Arc<AtomicBool>);

impl Drop for StopFlag {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A round on its own thread.
struct Round<'scope> {
    thread: ScopedJoinHandle<'scope, Result<RoundEnd>>,
    reports: Receiver<Report>,
    /// Nothing once the round has been stopped.
    running: Option<StopFlag>,
    is_building: bool,
    is_wanted: bool,
}

impl<'scope> Round<'scope> {
    fn start(scope: &'scope Scope<'scope, '_>, bench: Bench<'scope>, board: &Board<'_>) -> Self {
        let (sender, reports) = mpsc::channel();
        let running = StopFlag::default();
        let stop = running.0.clone();
        let order = board.order();
        let thread = scope.spawn(move || {
            let waits = Waits::shown_on(Arc::new(sender.clone()));
            bench.round(&order, &waits, &stop, &mut |news| {
                let _ = sender.send(Report::News(news));
                Ok(())
            })
        });
        Self {
            thread,
            reports,
            running: Some(running),
            is_building: true,
            is_wanted: true,
        }
    }

    /// A build runs on, since a first one takes minutes and students edit meanwhile.
    fn call_off(&mut self) {
        self.is_wanted = false;
        if !self.is_building {
            self.running = None;
        }
    }

    fn pass_on_reports(&mut self, board: &mut Board<'_>) {
        while let Ok(report) = self.reports.try_recv() {
            match report {
                Report::Doing(doing) => board.doing = doing,
                Report::News(news) => {
                    self.is_building = false;
                    if self.is_wanted {
                        board.take(news);
                    } else {
                        self.call_off();
                    }
                }
            }
        }
    }

    /// Nothing for a round that was called off.
    fn join(self) -> Result<Option<RoundEnd>> {
        let ended = self.thread.join();
        let ended = ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        if !self.is_wanted {
            return Ok(None);
        }
        ended.map(Some)
    }
}

struct Loop<'scope, 'env, 'plan> {
    scope: &'scope Scope<'scope, 'env>,
    bench: Bench<'scope>,
    board: &'scope mut Board<'plan>,
    round: Option<Round<'scope>>,
    /// The dates and sizes of the source at the last look.
    stamp: String,
    /// Its content then. Nothing if it could not be read.
    digest: Option<String>,
    /// When the next round may begin, if one is wanted.
    due: Option<Instant>,
}

/// Returns when the student quits. The watcher is dropped before the last round is waited for.
pub fn watch(bench: Bench<'_>, board: &mut Board<'_>, watcher: impl Watcher) -> Result<()> {
    thread::scope(|scope| {
        let mut turning = Loop {
            scope,
            bench,
            board,
            round: None,
            stamp: bench.candidate.stamp(),
            digest: bench.candidate.digest().ok(),
            due: None,
        };
        turning.begin();
        turning.turn(watcher)
    })
}

impl Loop<'_, '_, '_> {
    /// A finished exercise is judged again only when asked.
    fn begin(&mut self) {
        let judge = Judge {
            plan: self.bench.histories.plan,
            files: &self.bench.histories.files(),
        };
        self.board.recall(self.bench.histories);
        if !self.board.has_all_passed() || judge.source_digest() != self.digest.as_deref() {
            self.start_afresh();
        }
    }

    fn turn(&mut self, mut watcher: impl Watcher) -> Result<()> {
        loop {
            self.follow_round()?;
            self.notice_a_save();
            if self.round.is_none() && self.due.take_if(|due| *due <= Instant::now()).is_some() {
                self.round = Some(Round::start(self.scope, self.bench, self.board));
            }
            let wish = watcher.attend(self.board)?;
            for asked in self.board.asked.drain(..) {
                self.bench.histories.record(&asked)?;
            }
            match wish {
                Wish::Nothing => {}
                Wish::JudgeAgain => self.start_afresh(),
                Wish::Suspend => {
                    // A program that ran on with its judge asleep would meet faults of no plan.
                    if self.round.is_some() {
                        self.start_afresh();
                    }
                    let judging = self.round.take_if(|round| !round.is_building);
                    judging.map(Round::join).transpose()?;
                    watcher.suspend()?;
                }
                Wish::Quit => return Ok(()),
            }
        }
    }

    fn start_afresh(&mut self) {
        if let Some(round) = &mut self.round {
            round.call_off();
        }
        self.board.begin_round();
        self.due = Some(Instant::now() + QUIET_AFTER_A_SAVE);
    }

    fn notice_a_save(&mut self) {
        let stamp = self.bench.candidate.stamp();
        if stamp == self.stamp {
            return;
        }
        self.stamp = stamp;
        let digest = self.bench.candidate.digest().ok();
        // A save that changes nothing does not disturb a round.
        if digest != self.digest || self.round.is_none() {
            self.digest = digest;
            self.start_afresh();
        }
    }

    fn follow_round(&mut self) -> Result<()> {
        let Some(mut round) = self.round.take() else {
            return Ok(());
        };
        // Asked first, so that no report can come between the last look and the end.
        let has_ended = round.thread.is_finished();
        round.pass_on_reports(self.board);
        if !has_ended {
            self.round = Some(round);
            return Ok(());
        }
        match round.join()? {
            None => {}
            Some(RoundEnd::Judged) => self.board.stage = Stage::Judged,
            Some(RoundEnd::NotBuilt(lines)) => self.board.stage = Stage::NotBuilt(lines),
            Some(RoundEnd::NotPrepared(error)) => self.board.stage = Stage::NotPrepared(error),
            Some(RoundEnd::Outdated) => self.start_afresh(),
        }
        Ok(())
    }
}
