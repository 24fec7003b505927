//! Says what is being waited for and how long that should take, for as long as the wait lasts.

use super::{estimate::Estimate, event::Event, picture::PictureKind};
use crate::words::{Message, message};
use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

/// Work that ends sooner than this needs no word.
const NOTICEABLE: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Awaited {
    pub what: Message,
    pub estimate: Estimate,
    pub since: Instant,
}

impl Awaited {
    fn from_now(what: Message, estimate: Estimate) -> Self {
        Self {
            what,
            estimate,
            since: Instant::now(),
        }
    }
}

/// A spinner, or lines in a log.
pub trait WaitDisplay: Send + Sync {
    /// Replaces whatever is shown. `progress` changes often, so a log leaves it out.
    fn show(&self, awaited: &Awaited, progress: Option<&Message>);
    fn clear(&self);
    /// How often something else has been printed or asked. Only a terminal counts that.
    fn interruptions(&self) -> Option<u64> {
        None
    }
    /// A display that can draw shows this picture above the waits, until it is closed.
    fn open_picture(&self, _: PictureKind, _id_field: &str) {}
    /// The news since the last call, which may be none.
    fn add_to_picture(&self, _: &[Event]) {}
    fn close_picture(&self) {}
}

/// The waits under way. The newest is shown, and the default shows nothing.
#[derive(Clone, Default)]
pub struct Waits {
    display: Option<Arc<dyn WaitDisplay>>,
    under_way: Arc<Mutex<UnderWay>>,
}

#[derive(Default)]
struct UnderWay {
    begun: u64,
    waits: Vec<(u64, Awaited)>,
}

impl Waits {
    pub fn shown_on(display: Arc<dyn WaitDisplay>) -> Self {
        Self {
            display: Some(display),
            under_way: Arc::default(),
        }
    }

    pub fn begin(&self, what: Message, estimate: Estimate) -> Waiting {
        self.show(Awaited::from_now(what, estimate))
    }

    /// For a wait that may have begun a while ago.
    pub fn show(&self, awaited: Awaited) -> Waiting {
        let mut under_way = self.under_way();
        under_way.begun += 1;
        let number = under_way.begun;
        under_way.waits.push((number, awaited.clone()));
        if let Some(display) = &self.display {
            display.show(&awaited, None);
        }
        Waiting {
            waits: self.clone(),
            number,
            awaited,
        }
    }

    /// For work that is mostly over at once. It is shown only on a terminal, so a log does not
    /// depend on the machine's speed, and only while the screen has nothing else to say.
    pub fn if_slow<T>(&self, what: Message, estimate: Estimate, work: impl FnOnce() -> T) -> T {
        let Some(interruptions) = self.interruptions() else {
            return work();
        };
        std::thread::scope(|threads| {
            let (_working, end) = mpsc::channel();
            let awaited = Awaited::from_now(what, estimate);
            threads.spawn(move || self.show_in_silence(awaited, interruptions, &end));
            work()
        })
    }

    /// For a few requests to a broker.
    pub fn if_kafka_is_slow<T>(&self, work: impl FnOnce() -> T) -> T {
        self.if_slow(message!(wait_for_kafka), Estimate::BRIEF, work)
    }

    fn show_in_silence(&self, mut awaited: Awaited, interruptions: u64, end: &Receiver<()>) {
        let mut begun = self.under_way().begun;
        while end.recv_timeout(NOTICEABLE) == Err(RecvTimeoutError::Timeout) {
            // A question may be open.
            if self.interruptions() != Some(interruptions) {
                return;
            }
            let under_way = self.under_way();
            let was_silent = under_way.waits.is_empty() && under_way.begun == begun;
            begun = under_way.begun;
            drop(under_way);
            if was_silent {
                let _waiting = self.show(awaited);
                let _ = end.recv();
                return;
            }
            // That time was another wait's, and does not count against this estimate.
            awaited.since = Instant::now();
        }
    }

    fn interruptions(&self) -> Option<u64> {
        self.display.as_ref()?.interruptions()
    }

    pub fn begin_picture(&self, kind: PictureKind, id_field: &str) -> LivePicture {
        if let Some(display) = &self.display {
            display.open_picture(kind, id_field);
        }
        LivePicture(self.display.clone())
    }

    fn under_way(&self) -> MutexGuard<'_, UnderWay> {
        self.under_way
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// A picture of a recording that is being made. It stands still when this is dropped.
pub struct LivePicture(Option<Arc<dyn WaitDisplay>>);

impl LivePicture {
    pub fn add(&self, events: &[Event]) {
        if let Some(display) = &self.0 {
            display.add_to_picture(events);
        }
    }
}

impl Drop for LivePicture {
    fn drop(&mut self) {
        if let Some(display) = &self.0 {
            display.close_picture();
        }
    }
}

/// One wait, which ends when this is dropped.
#[must_use = "the wait ends when this is dropped"]
pub struct Waiting {
    waits: Waits,
    number: u64,
    awaited: Awaited,
}

impl Waiting {
    /// Says how far it has got.
    pub fn progress(&self, progress: Message) {
        if let Some(display) = &self.waits.display {
            display.show(&self.awaited, Some(&progress));
        }
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        let mut under_way = self.waits.under_way();
        under_way.waits.retain(|(number, _)| *number != self.number);
        let Some(display) = &self.waits.display else {
            return;
        };
        match under_way.waits.last() {
            Some((_, outer)) => display.show(outer, None),
            None => display.clear(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::deadline;

    #[derive(Default)]
    struct Screen {
        shown: Mutex<Vec<String>>,
        interruptions: Mutex<u64>,
    }

    impl Screen {
        fn shown(&self) -> Vec<String> {
            self.shown.lock().unwrap().clone()
        }
    }

    impl WaitDisplay for Screen {
        fn show(&self, awaited: &Awaited, _: Option<&Message>) {
            self.shown.lock().unwrap().push(awaited.what.to_string());
        }

        fn clear(&self) {
            self.shown.lock().unwrap().push("-".into());
        }

        fn interruptions(&self) -> Option<u64> {
            Some(*self.interruptions.lock().unwrap())
        }
    }

    #[test]
    fn an_outer_wait_comes_back_when_an_inner_one_ends() {
        let screen = Arc::new(Screen::default());
        let waits = Waits::shown_on(screen.clone());
        let outer = waits.begin(Message::verbatim("outer"), Estimate::BRIEF);
        drop(waits.begin(Message::verbatim("inner"), Estimate::BRIEF));
        drop(outer);
        assert_eq!(screen.shown(), ["outer", "inner", "outer", "-"]);
    }

    #[test]
    fn work_that_lasts_is_shown_until_it_ends() {
        let screen = Arc::new(Screen::default());
        let waits = Waits::shown_on(screen.clone());
        let is_shown = || Ok::<_, ()>(!screen.shown().is_empty());
        let work = || deadline::wait_until(Duration::from_secs(60), is_shown);
        let seen = waits.if_slow(Message::verbatim("slow"), Estimate::BRIEF, work);
        assert_eq!(seen, Ok(true));
        assert_eq!(screen.shown(), ["slow", "-"]);
    }

    #[test]
    fn work_that_has_asked_something_is_not_drawn_over_its_question() {
        let screen = Arc::new(Screen::default());
        *screen.interruptions.lock().unwrap() = 1;
        let (_working, end) = mpsc::channel();
        let awaited = Awaited::from_now(Message::verbatim("slow"), Estimate::BRIEF);
        Waits::shown_on(screen.clone()).show_in_silence(awaited, 0, &end);
        assert!(screen.shown().is_empty());
    }
}
