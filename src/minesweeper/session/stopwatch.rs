//! The game's clock, which wakes the page once a second while it runs, and never otherwise.

use crate::platform::scope::Timer;
use crate::platform::store::{self, Change};
use crate::platform::time;
use leptos::prelude::*;
use minesweeper::Clock;
use records::{Attempt, Elapsed};

#[derive(Clone, Copy)]
pub struct Stopwatch {
    /// The reading at the last whole second, or at the stop.
    pub shown_ms: RwSignal<u32>,
    clock: StoredValue<Clock>,
    attempt: RwSignal<Attempt>,
    next_second: Timer,
}

impl Stopwatch {
    pub fn new(attempt: RwSignal<Attempt>) -> Self {
        Self { shown_ms: RwSignal::new(0), clock: StoredValue::default(), attempt, next_second: Timer::default() }
    }

    pub fn read(self) -> u32 {
        self.clock.get_value().read(time::now())
    }

    /// Stops it at this reading.
    pub fn set(self, ms: u32) {
        self.next_second.clear();
        self.clock.set_value(Clock::stopped_at(ms));
        self.shown_ms.set(ms);
    }

    pub fn run(self) {
        self.clock.write_value().run(time::now());
        self.await_second();
    }

    fn await_second(self) {
        // A timer may fire a moment early, which would cost a second wake-up.
        self.next_second.set(1003 - self.read() % 1000, move || {
            let ms = self.read();
            self.shown_ms.set(ms);
            // So that a killed browser doesn't give back the time spent thinking.
            store::save(vec![Change::put(self.attempt.read_untracked().id, &Elapsed(ms))]);
            self.await_second();
        });
    }
}
