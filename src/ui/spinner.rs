//! Shows what is being waited for: as a spinner on a terminal, under the picture of a recording
//! that is being made, and as lines in a log.

use super::{
    caption::Caption,
    layout::{width_of, wrapped},
    live_picture::LivePicture,
};
use crate::{
    model::{
        event::Event,
        picture::PictureKind,
        waits::{Awaited, WaitDisplay, Waits},
        wrapping::kept_whole,
    },
    words::{Message, message},
};
use console::Term;
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use std::{
    fmt,
    io::{self, IsTerminal, Write},
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

const FRAME: Duration = Duration::from_millis(100);

/// There is one standard error, so there is one spinner.
static SPINNER: LazyLock<Arc<Spinner>> = LazyLock::new(Arc::default);
static WAITS: LazyLock<Waits> = LazyLock::new(|| Waits::shown_on(SPINNER.clone()));

/// The waits that the user sees.
pub fn waits() -> Waits {
    WAITS.clone()
}

/// Takes the spinner and the picture off the screen, so that something else can be written.
pub fn hide() {
    let mut shown = SPINNER.shown();
    shown.interruptions += 1;
    shown.stop_spinning();
    shown.drop_closed_picture();
    if let Some(picture) = &mut shown.picture {
        picture.erase();
    }
}

/// For a terminal that can be drawn on. Until then, a recording shows only its waits.
pub fn draw_pictures() {
    if !std::mem::replace(&mut SPINNER.shown().draws_pictures, true) {
        std::thread::spawn(draw_frames);
    }
}

/// The process is about to end, and must leave no frame behind, whatever its other threads do.
pub fn stop_drawing_pictures() {
    let mut shown = SPINNER.shown();
    shown.draws_pictures = false;
    if let Some(mut picture) = shown.picture.take() {
        picture.erase();
    }
}

/// On a thread of its own, so that a broker that is slow to answer holds up no resize.
fn draw_frames() {
    loop {
        std::thread::sleep(FRAME);
        if let Some(picture) = &mut SPINNER.shown().picture {
            picture.draw();
        }
    }
}

#[derive(Default)]
struct Spinner(Mutex<Shown>);

#[derive(Default)]
struct Shown {
    bar: Option<ProgressBar>,
    /// With the count of interruptions at that time.
    last_logged: Option<(Awaited, u64)>,
    interruptions: u64,
    draws_pictures: bool,
    picture: Option<LivePicture>,
}

impl Shown {
    fn stop_spinning(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// Its last frame stays until something takes its place, so that the screen does not blink.
    fn drop_closed_picture(&mut self) {
        if let Some(mut picture) = self.picture.take_if(|picture| picture.is_closed) {
            picture.erase();
        }
    }

    fn spin(&mut self, caption: Caption) {
        self.drop_closed_picture();
        if let Some(picture) = &mut self.picture {
            return picture.begin_wait(caption);
        }
        let style = style_of(caption);
        match &self.bar {
            Some(bar) => bar.set_style(style),
            None => {
                let bar = self
                    .bar
                    .insert(ProgressBar::new_spinner().with_style(style));
                bar.enable_steady_tick(FRAME);
            }
        }
    }

    /// Words are repeated only for a new wait, and only if other lines have come between.
    fn log(&mut self, awaited: &Awaited) {
        let is_said = self
            .last_logged
            .as_ref()
            .is_some_and(|(last, interruptions)| {
                last == awaited || last.what == awaited.what && *interruptions == self.interruptions
            });
        if !is_said {
            let estimate = kept_whole(&awaited.estimate.in_words().to_string());
            let lines = wrapped(&message!(wait_in_log, what = &awaited.what, estimate));
            let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
        }
        self.last_logged = Some((awaited.clone(), self.interruptions));
    }
}

impl Spinner {
    fn shown(&self) -> MutexGuard<'_, Shown> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn style_of(caption: Caption) -> ProgressStyle {
    let write = move |_: &ProgressState, out: &mut dyn fmt::Write| {
        let _ = out.write_str(&caption.lines(width_of(&Term::stderr())).join("\n"));
    };
    ProgressStyle::with_template("{caption}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner())
        .with_key("caption", write)
}

impl WaitDisplay for Spinner {
    fn show(&self, awaited: &Awaited, progress: Option<&Message>) {
        if io::stderr().is_terminal() {
            self.shown().spin(Caption::new(awaited, progress));
        } else {
            self.shown().log(awaited);
        }
    }

    fn clear(&self) {
        let mut shown = self.shown();
        shown.stop_spinning();
        if let Some(picture) = &mut shown.picture {
            picture.end_wait();
        }
    }

    fn interruptions(&self) -> Option<u64> {
        let is_watched = io::stderr().is_terminal();
        is_watched.then(|| self.shown().interruptions)
    }

    fn open_picture(&self, kind: PictureKind, id_field: &str) {
        let mut shown = self.shown();
        if shown.draws_pictures {
            shown.stop_spinning();
            shown.drop_closed_picture();
            shown.picture = Some(LivePicture::new(kind, id_field));
        }
    }

    fn add_to_picture(&self, events: &[Event]) {
        if let Some(picture) = &mut self.shown().picture {
            picture.add(events);
        }
    }

    fn close_picture(&self) {
        if let Some(picture) = &mut self.shown().picture {
            picture.is_closed = true;
        }
    }
}
