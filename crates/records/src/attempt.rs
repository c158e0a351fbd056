//! A Minesweeper game in progress, and whether it counts for records.

use crate::{Date, Id, Rules};
use minesweeper::{Level, Recording};
use serde::{Deserialize, Serialize};

/// What the player chose to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Easy(Rules),
    Medium(Rules),
    Hard(Rules),
    Custom(Rules),
    Link,
    Daily(Date),
}

impl Slot {
    /// The level that the slot is for, if it is always the same.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Easy(_) => Some(Level::EASY),
            Self::Medium(_) | Self::Daily(_) => Some(Level::MEDIUM),
            Self::Hard(_) => Some(Level::HARD),
            Self::Custom(_) | Self::Link => None,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Easy(rules) | Self::Medium(rules) | Self::Hard(rules) | Self::Custom(rules) => rules,
            Self::Link => Rules::CLASSIC,
            Self::Daily(_) => Rules::NO_GUESS,
        }
    }
}

/// Where a game's board came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Laid at random on the first open.
    Fresh,
    Link,
    Daily,
    Retry,
    /// Played on after Undo, or taken over from a replay.
    Continued,
    /// Played in another program.
    Imported {
        player: String,
    },
}

/// All that is known of a game besides its mines and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: Id,
    pub slot: Slot,
    /// The rules in force: the slot's, unless the player settled for a classic board.
    pub mode: Rules,
    pub origin: Origin,
    /// A hint or the probabilities were shown.
    pub aided: bool,
    /// The board was shared before the end.
    pub shared: bool,
    /// A new game has its place, and it can still be brought back.
    pub replaced: bool,
    /// When it was last played, in milliseconds since 1970.
    pub touched: i64,
    /// The game clock's reading.
    pub elapsed_ms: u32,
    /// For a daily, the date of the player's first move.
    pub begun: Option<Date>,
    /// How many forced guesses No luck has made safe.
    pub spared: u32,
}

impl Attempt {
    pub fn new(id: Id, slot: Slot, origin: Origin, touched: i64) -> Self {
        let mode = slot.rules();
        Self {
            id,
            slot,
            mode,
            origin,
            aided: false,
            shared: false,
            replaced: false,
            touched,
            elapsed_ms: 0,
            begun: None,
            spared: 0,
        }
    }

    /// The practice game that goes on after Undo. It needs an id of its own, so that the loss stays recorded.
    pub fn continued(&self, id: Id) -> Self {
        Self { id, origin: Origin::Continued, ..self.clone() }
    }

    /// Whether it counts for records.
    pub fn counts(&self) -> bool {
        counts(&self.origin, self.aided, self.shared)
    }

    /// Whether to call it practice. The first try at a daily or a challenge sets no record, but counts there.
    pub fn is_practice(&self) -> bool {
        !self.counts() && self.origin != Origin::Daily && !self.id.is_challenge()
    }
}

pub(crate) fn counts(origin: &Origin, aided: bool, shared: bool) -> bool {
    *origin == Origin::Fresh && !aided && !shared
}

/// A game in progress as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub attempt: Attempt,
    pub recording: Recording,
}
