//! A replay's clock, and whether the times that drove it can be believed.

/// How far behind an earlier event one may be, for timers that jitter.
const JITTER_MS: i64 = 100;
/// Programs round hundredths differently.
const HUNDREDTHS_MS: i64 = 20;
/// How far off a file's stated time may be, as some are in whole seconds.
const ROUNDING_MS: u32 = 1000;
/// The last event releases a button, and nobody holds one still for longer.
const LONGEST_HOLD_MS: u32 = 60_000;

/// Counts from the first open, and never goes back.
#[derive(Default)]
pub struct Timing {
    start: Option<i64>,
    ms: u32,
    /// The times of the last two events before the start, the first open being the later.
    before_start: [Option<i64>; 2],
    /// How far the latest event moved the clock.
    last_step: u32,
    /// The latest event is earlier than the clock.
    behind: bool,
    out_of_order: bool,
}

impl Timing {
    pub fn ms(&self) -> u32 {
        self.ms
    }

    pub fn is_started(&self) -> bool {
        self.start.is_some()
    }

    /// Takes the time of an event, on the file's own clock.
    pub fn advance(&mut self, at: i64) {
        let Some(start) = self.start else {
            self.before_start = [self.before_start[1], Some(at)];
            return;
        };
        let (own, clock) = (at - start, i64::from(self.ms));
        let behind = own < clock - JITTER_MS;
        // One early event harms nothing. Two in a row mean that a late one has set the clock.
        self.out_of_order |= behind && self.behind;
        self.behind = behind;
        self.last_step = (own.clamp(clock, u32::MAX.into()) - clock) as u32;
        self.ms += self.last_step;
    }

    /// Starts the clock at the latest event, unless it is running.
    pub fn start(&mut self) {
        self.start = self.start.or(self.before_start[1]);
    }

    /// The time of a move made by the latest event.
    pub fn stamp(&mut self) -> u32 {
        self.out_of_order |= self.behind;
        self.ms
    }

    /// Whether `at`, on the file's own clock, is no later than the latest event, but for jitter.
    pub fn is_now(&self, at: i64) -> bool {
        self.start.is_none_or(|start| at - start <= i64::from(self.ms) + JITTER_MS)
    }

    /// For a format that states its length to the hundredth or better: whether that length fails to confirm a late first
    /// open, as when the true one was lost, or ends before a late last event.
    pub fn contradicts(&self, stated_ms: u32) -> bool {
        let (stated, ms) = (i64::from(stated_ms), i64::from(self.ms));
        let late_start = self.start > Some(HUNDREDTHS_MS) && (ms - stated).abs() > HUNDREDTHS_MS;
        late_start || (ms - i64::from(self.last_step) - HUNDREDTHS_MS..ms - HUNDREDTHS_MS).contains(&stated)
    }

    /// Whether the game ended before the time that the file gives.
    pub fn falls_short_of(&self, stated_ms: u32) -> bool {
        i64::from(self.ms) + JITTER_MS < stated_ms.into()
    }

    /// Whether the game lasted as long as the file says.
    pub fn lasted(&self, stated_ms: u32) -> bool {
        stated_ms.abs_diff(self.ms) <= ROUNDING_MS
    }

    /// A wrong time shows in the order of events, except at the start and the
    /// end. The stated time can be wrong too, so it decides only there.
    pub fn is_sound(&self, stated_ms: Option<u32>) -> bool {
        let early_start = matches!(self.before_start, [Some(before), Some(start)] if start < before - JITTER_MS);
        let in_last_step =
            |stated: u32| (self.ms - self.last_step..self.ms).contains(&stated.saturating_add(ROUNDING_MS));
        let late_end = self.last_step > LONGEST_HOLD_MS || stated_ms.is_some_and(in_last_step);
        let confirmed = stated_ms.is_some_and(|stated| self.lasted(stated));
        !self.out_of_order && !self.behind && (confirmed || !(early_start || late_end))
    }
}
