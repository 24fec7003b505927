//! Notices when this process has not been running, as in a laptop's sleep, and when the broker is
//! slow to answer.

use super::cluster::Pulse;
use crate::model::error::{Result, machine_error};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant, SystemTime},
};

const BEAT: Duration = Duration::from_millis(100);
const PROBE_PATIENCE: Duration = Duration::from_millis(250);

/// The longest pauses so far.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pauses {
    /// For how long this process did not run.
    pub own: Duration,
    /// For how long the broker left a question unanswered.
    pub broker: Duration,
}

impl Pauses {
    /// The shortest session timeout in a lab. After a pause this long, Kafka's timers have gone
    /// off.
    pub const LONG: Duration = Duration::from_secs(2);
    /// An idle broker answers a hundred times faster.
    const NOTICEABLE: Duration = Duration::from_millis(120);

    fn longest(self) -> Duration {
        self.own.max(self.broker)
    }

    pub fn is_long(self) -> bool {
        self.longest() >= Self::LONG
    }

    pub fn is_noticeable(self) -> bool {
        self.longest() >= Self::NOTICEABLE
    }
}

/// A moment on both clocks: the steady one stands still while a laptop sleeps, and the other can be
/// set back.
#[derive(Clone, Copy)]
struct Moment(Instant, SystemTime);

impl Moment {
    fn now() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    fn elapsed(self) -> Duration {
        self.0.elapsed().max(self.1.elapsed().unwrap_or_default())
    }
}

struct State {
    longest: Pauses,
    last_beat: Moment,
    pulse: Option<Arc<Pulse>>,
    /// When the oldest question that is still unanswered was asked.
    asked: Option<Moment>,
    may_interrupt: bool,
}

impl State {
    /// Counts the pauses that are still going on too, since the watching thread may not have woken
    /// yet.
    fn update(&mut self) {
        let late = self
            .last_beat
            .elapsed()
            .saturating_sub(BEAT + PROBE_PATIENCE);
        self.longest.own = self.longest.own.max(late);
        if let Some(asked) = self.asked {
            self.longest.broker = self.longest.broker.max(asked.elapsed());
        }
    }
}

/// A thread that keeps time. It ends when this is dropped.
pub struct PauseWatch(Arc<Mutex<State>>);

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep_time(shared: &Weak<Mutex<State>>) {
    while let Some(shared) = shared.upgrade() {
        let pulse = {
            let mut state = lock(&shared);
            state.update();
            state.last_beat = Moment::now();
            if state.pulse.is_some() {
                state.asked.get_or_insert_with(Moment::now);
            }
            state.pulse.clone()
        };
        if pulse.is_none_or(|pulse| pulse.is_answered_within(PROBE_PATIENCE)) {
            let mut state = lock(&shared);
            state.update();
            state.asked = None;
        }
        std::thread::sleep(BEAT);
    }
}

impl PauseWatch {
    pub fn start() -> Self {
        let state = State {
            longest: Pauses::default(),
            last_beat: Moment::now(),
            pulse: None,
            asked: None,
            may_interrupt: true,
        };
        let shared = Arc::new(Mutex::new(state));
        let weak = Arc::downgrade(&shared);
        std::thread::spawn(move || keep_time(&weak));
        Self(shared)
    }

    pub fn so_far(&self) -> Pauses {
        let mut state = lock(&self.0);
        state.update();
        state.longest
    }

    pub fn forget(&self) {
        let mut state = lock(&self.0);
        state.longest = Pauses::default();
        state.last_beat = Moment::now();
        state.asked = state.asked.map(|_| Moment::now());
    }

    /// For a silence that one of the runner's own requests has met.
    pub fn note_outage(&self) {
        let mut state = lock(&self.0);
        state.longest.broker = state.longest.broker.max(Pauses::NOTICEABLE);
    }

    pub fn probe_with(&self, pulse: Pulse) {
        lock(&self.0).pulse = Some(Arc::new(pulse));
    }

    pub fn is_probing(&self) -> bool {
        lock(&self.0).pulse.is_some()
    }

    pub fn stop_probing(&self) {
        let mut state = lock(&self.0);
        state.pulse = None;
        state.asked = None;
    }

    /// Whether `require_less_than` may fail. It should not when there will be no further try.
    pub fn may_interrupt(&self, may: bool) {
        lock(&self.0).may_interrupt = may;
    }

    /// Fails after a pause this long, since there is no point in going on with a scene that will be
    /// played again.
    pub fn require_less_than(&self, limit: Duration) -> Result<()> {
        if self.so_far().longest() >= limit && lock(&self.0).may_interrupt {
            return Err(machine_error!(live_scene_interrupted));
        }
        Ok(())
    }

    /// The same for any pause at all.
    pub fn require_none(&self) -> Result<()> {
        self.require_less_than(Pauses::NOTICEABLE)
    }
}
