//! What the journey teaches.

use crate::Point;
use crate::solver::{Chance, Pattern, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The goal, and what a number says.
    Numbers,
    Chords,
    Pattern(Pattern),
    /// Guessing where few mines are spread over many tiles.
    Guessing,
    /// Guessing in a corner that no number touches.
    Corner,
    CoinToss,
}

impl Idea {
    /// As addresses and the stored progress have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Chords => "chords",
            Self::Pattern(pattern) => pattern.name(),
            Self::Guessing => "guessing",
            Self::Corner => "corner",
            Self::CoinToss => "coin-toss",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let others = [Self::Numbers, Self::Chords, Self::Guessing, Self::Corner, Self::CoinToss];
        Pattern::from_name(name).map(Self::Pattern).or(others.into_iter().find(|idea| idea.name() == name))
    }

    /// The kind of guess that `tile` is. `chances` are those of `position`, which has no safe tile.
    pub fn of_guess(position: &Position, chances: &[Chance], tile: Point) -> Self {
        let around = || position.size().neighbours(tile);
        if coin_toss(position, chances, tile).is_some() {
            Self::CoinToss
        } else if around().count() == 3 && around().all(|other| position.number(other).is_none()) {
            Self::Corner
        } else {
            Self::Guessing
        }
    }
}

/// The tile that shares one mine with `tile`, if no number can ever tell the two apart.
pub fn coin_toss(position: &Position, chances: &[Chance], tile: Point) -> Option<Point> {
    let size = position.size();
    let chance = |point| chances[size.index(point)];
    // The one tile that isn't a known mine, of those that touch `tile` or its numbers.
    let partner = |tile: Point| {
        let numbers = size.neighbours(tile).filter(|&other| position.number(other).is_some());
        let near = numbers.chain([tile]).flat_map(|point| size.neighbours(point));
        let mut others = near.filter(|&at| at != tile && position.number(at).is_none() && chance(at) != Chance::MINE);
        others.next().filter(|&first| others.all(|other| other == first))
    };
    partner(tile).filter(|&other| chance(tile).permille == 500 && partner(other) == Some(tile))
}
