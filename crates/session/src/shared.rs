//! What the sessions of both games are made of.

/// Goes out with a question to storage or the worker, and comes back with the answer. An answer whose ticket the
/// session is no longer waiting for is stale, and is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

impl Ticket {
    /// Moves on to a ticket that hasn't been given out before, and returns it.
    pub fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// How to ask for a game's lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    IfFree,
    Steal,
}

/// Opening a dialog pauses a running game, and closing it resumes only a game that it paused.
#[derive(Clone, Copy, Default)]
pub struct DialogPause(bool);

impl DialogPause {
    pub fn pauses(&mut self, is_covered: bool, is_running: bool) -> bool {
        self.0 |= is_covered && is_running;
        is_covered && is_running
    }

    pub fn resumes(&mut self, is_covered: bool) -> bool {
        !is_covered && std::mem::take(&mut self.0)
    }
}
