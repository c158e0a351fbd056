//! A stopwatch over a monotonic time source that the caller reads.

/// Playing time. Every `now` is in milliseconds from the same monotonic source.
///
/// ```
/// use minesweeper::Clock;
///
/// let mut clock = Clock::default();
/// clock.run(1_000.0);
/// clock.stop(4_000.0);
/// clock.run(64_000.0);
/// assert_eq!(clock.read(64_250.0), 3_250);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    banked: u32,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: ms, running_since: None }
    }

    pub fn run(&mut self, now: f64) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: f64) {
        *self = Self::stopped_at(self.read(now));
    }

    pub fn read(self, now: f64) -> u32 {
        self.banked.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }
}
