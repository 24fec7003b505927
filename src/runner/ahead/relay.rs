//! Carries an early strand's screens, waits and pictures to the thread that shows them in turn.

use super::kept::{self, KeptScreen};
use crate::{
    model::{
        error::{Error, Result},
        event::Event,
        picture::PictureKind,
        waits::{Awaited, LivePicture, WaitDisplay, Waiting, Waits},
    },
    runner::{
        learner::{Screen, Viewer},
        offer::Acted,
    },
    words::Message,
};
use std::sync::mpsc::{self, Receiver, Sender};

enum News {
    Screen(KeptScreen),
    Wait(Awaited, Option<Message>),
    NoWait,
    Picture { kind: PictureKind, id_field: String },
    Events(Vec<Event>),
    NoPicture,
    StepEnded(Result<Acted>),
}

/// The strand's end.
#[derive(Clone)]
pub struct Relay(Sender<News>);

impl Relay {
    pub fn new() -> (Self, Follower) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), Follower(receiver))
    }

    pub fn end_step(&self, acted: Result<Acted>) -> Result<()> {
        self.send(News::StepEnded(acted))
    }

    /// Fails if nobody follows any more.
    fn send(&self, news: News) -> Result<()> {
        self.0.send(news).map_err(|_| Error::stopped())
    }
}

impl Viewer for Relay {
    fn show(&mut self, screen: Screen<'_>) -> Result<()> {
        match kept::keep(screen) {
            Some(screen) => self.send(News::Screen(screen)),
            None => Ok(()),
        }
    }
}

impl WaitDisplay for Relay {
    fn show(&self, awaited: &Awaited, progress: Option<&Message>) {
        let _ = self.send(News::Wait(awaited.clone(), progress.cloned()));
    }

    fn clear(&self) {
        let _ = self.send(News::NoWait);
    }

    fn open_picture(&self, kind: PictureKind, id_field: &str) {
        let id_field = id_field.to_owned();
        let _ = self.send(News::Picture { kind, id_field });
    }

    fn add_to_picture(&self, events: &[Event]) {
        let _ = self.send(News::Events(events.to_vec()));
    }

    fn close_picture(&self) {
        let _ = self.send(News::NoPicture);
    }
}

/// The other end.
pub struct Follower(Receiver<News>);

/// What a step that is followed has on the screen.
#[derive(Default)]
struct Shown {
    wait: Option<Waiting>,
    picture: Option<LivePicture>,
    /// A picture's clock jumps to the present with each addition, so it gets the past all at once.
    undrawn: Vec<Event>,
}

impl Follower {
    /// Shows what the strand's next step has done so far, and then the rest of it as it happens.
    pub fn follow_step(&mut self, viewer: &mut dyn Viewer, waits: &Waits) -> Result<Acted> {
        let mut shown = Shown::default();
        loop {
            match self.next(&mut shown, waits)? {
                News::Screen(screen) => screen(viewer)?,
                News::Wait(awaited, progress) => {
                    let wait = shown.wait.insert(waits.show(awaited));
                    if let Some(progress) = progress {
                        wait.progress(progress);
                    }
                }
                News::NoWait => shown.wait = None,
                News::Picture { kind, id_field } => {
                    shown.undrawn.clear();
                    shown.picture = Some(waits.begin_picture(kind, &id_field));
                }
                News::Events(events) => shown.undrawn.extend(events),
                News::NoPicture => shown.picture = None,
                News::StepEnded(acted) => return acted,
            }
        }
    }

    fn next(&self, shown: &mut Shown, waits: &Waits) -> Result<News> {
        if let Ok(news) = self.0.try_recv() {
            return Ok(news);
        }
        if let Some(picture) = &shown.picture {
            picture.add(&std::mem::take(&mut shown.undrawn));
        }
        // Only a panic ends a strand without a word, and its thread has told of that.
        let news = waits.if_kafka_is_slow(|| self.0.recv());
        news.map_err(|_| Error::stopped())
    }
}
