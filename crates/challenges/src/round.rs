//! One board, and all that a player knows of who has played it.

use crate::{Board, Score};
use records::{Date, Id, Join, Name};
use std::collections::BTreeMap;

/// A random number that tells a player's results from a namesake's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(pub u32);

impl Player {
    /// Whoever played a shared replay. Nothing tells who that was, so there is no rivalry.
    pub const REPLAY: Self = Self(0);

    pub fn of_seed(seed: u64) -> Self {
        Self((seed as u32).max(1))
    }
}

/// What makes a round the same round for everyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    /// The date whose board it is, which a friend may have played already.
    pub daily: Option<Date>,
    /// Tells two rounds on one board apart.
    pub nonce: u32,
}

/// Another player's result. The name may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub score: Score,
}

/// Cut to length, and without the characters that would break a line or turn the words around it.
pub fn clean_name(text: &str) -> String {
    let is_plain = |letter: &char| {
        !letter.is_control()
            && !matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    Name::new(&text.chars().filter(is_plain).collect::<String>()).as_str().trim_end().into()
}

/// Its times are milliseconds since 1970, made later where need be to keep the events in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub setup: Setup,
    pub added_at: i64,
    /// The round that this one was sent back for.
    pub follows: Option<Id>,
    /// It was dealt here, to be sent back.
    pub is_reply: bool,
    /// The player's result, and whom friends know it as.
    pub own: Option<(Player, Score)>,
    pub others: BTreeMap<Player, Entrant>,
    /// Those who have sent it here, or whom it is for, and since when it has been the player's turn.
    pub rivals: BTreeMap<Player, i64>,
    /// The player's games on this board, and when each was begun.
    pub tries: BTreeMap<Id, i64>,
    pub sent_at: Option<i64>,
}

impl Round {
    pub fn new(setup: Setup, added_at: i64) -> Self {
        Self {
            setup,
            added_at,
            follows: None,
            is_reply: false,
            own: None,
            others: BTreeMap::new(),
            rivals: BTreeMap::new(),
            tries: BTreeMap::new(),
            sent_at: None,
        }
    }

    /// The rival who was heard from last.
    pub fn rival(&self) -> Option<Player> {
        self.rivals.iter().max_by_key(|(_, at)| **at).map(|(&player, _)| player)
    }

    pub fn last_event(&self) -> i64 {
        self.rivals
            .values()
            .chain(self.tries.values())
            .chain(&self.sent_at)
            .fold(self.added_at, |last, &at| last.max(at))
    }
}

impl Join for Entrant {
    fn join(&mut self, other: Self) {
        self.score.join(other.score);
        if other.name > self.name {
            self.name = other.name;
        }
    }
}

impl Join for Round {
    fn join(&mut self, other: Self) {
        self.added_at = self.added_at.min(other.added_at);
        self.follows = self.follows.max(other.follows);
        self.is_reply |= other.is_reply;
        self.own = [self.own.take(), other.own]
            .into_iter()
            .flatten()
            .min_by(|(first, one), (second, other)| one.precedence().cmp(&other.precedence()).then(first.cmp(second)));
        self.others.join(other.others);
        self.rivals.join(other.rivals);
        self.tries.join(other.tries);
        self.sent_at.join(other.sent_at);
    }
}
