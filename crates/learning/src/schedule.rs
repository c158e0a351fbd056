//! When a slip comes back, by SM-2.

use records::Date;

const LONGEST_INTERVAL: u16 = 365;

/// The greater of two is the more advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Schedule {
    pub tries: u16,
    /// The day of the last answer. Without one it is due, whatever the clock says.
    pub(crate) answered: Option<Date>,
    /// The days that it waits: 0 if it is new or was missed.
    pub(crate) interval: u16,
    /// What the interval is multiplied by, in hundredths.
    pub(crate) ease: u16,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { tries: 0, answered: None, interval: 0, ease: 250 }
    }
}

impl Schedule {
    pub fn is_due(self, day: Date) -> bool {
        let wait = u32::from(self.interval.clamp(1, LONGEST_INTERVAL));
        self.answered.is_none_or(|answered| u32::from(answered) + wait <= day.into())
    }

    /// A solved slip has SM-2's quality 5, and a missed one 2.
    pub(crate) fn after(self, day: Date, is_solved: bool) -> Self {
        let interval = match self.interval {
            _ if !is_solved => 0,
            // Another tab or device had solved it already. One device wouldn't have asked again.
            _ if !self.is_due(day) => return self,
            0 => 1,
            1 => 6,
            days => (u32::from(days) * u32::from(self.ease) / 100).min(LONGEST_INTERVAL.into()) as u16,
        };
        let ease = self.ease.saturating_add_signed(if is_solved { 10 } else { -32 }).max(130);
        Self { tries: self.tries.saturating_add(1), answered: Some(day), interval, ease }
    }
}
