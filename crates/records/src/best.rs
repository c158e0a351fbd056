//! Which games are compared with each other, and which of them is best.

use crate::{CardResult, Ending, Entry, Match, Play, Rules};
use minesweeper::Level;

/// Games that share their records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Minesweeper(Level, Rules),
    Stages,
    Solo { pairs: u8 },
    TwoPlayers,
    Computer { strength: u8 },
}

impl Entry {
    /// None for practice and dailies.
    pub fn category(&self) -> Option<Category> {
        let category = match &self.play {
            Play::Minesweeper(result) => Category::Minesweeper(result.level()?, result.mode),
            Play::Cards(CardResult::Stages { .. }) => Category::Stages,
            Play::Cards(CardResult::Solo(solo)) => Category::Solo { pairs: solo.pairs },
            &Play::Cards(CardResult::Match(Match { computer: Some(strength), .. })) => Category::Computer { strength },
            Play::Cards(CardResult::Match(_)) => Category::TwoPlayers,
        };
        self.counts().then_some(category)
    }

    /// The game's place in its category, lowest first, if it can be a best.
    pub(crate) fn rank(&self) -> Option<u32> {
        match self.play {
            Play::Minesweeper(ref result) => {
                (result.ending == Ending::Won && !result.first_open_only).then_some(result.ms)
            }
            Play::Cards(CardResult::Stages { stage, won }) => Some(u32::MAX - u32::from(stage) - u32::from(won)),
            Play::Cards(result) => result.turns(),
        }
    }

    /// A winning time in milliseconds, a stage reached or a number of turns.
    pub fn score(&self) -> Option<u32> {
        match self.play {
            Play::Cards(CardResult::Stages { stage, .. }) => Some(stage.into()),
            _ => self.rank(),
        }
    }
}

/// The quickest win, furthest stage or fewest turns. Of equals, the earliest.
pub fn best(entries: &[Entry], category: Category) -> Option<&Entry> {
    let rivals = entries.iter().filter(|entry| entry.category() == Some(category) && entry.rank().is_some());
    rivals.min_by_key(|entry| (entry.rank(), entry.at.ms))
}

/// Whether `entry` beats every other game of its category. It may be among `entries` itself.
pub fn is_new_best(entry: &Entry, entries: &[Entry]) -> bool {
    let (Some(category), Some(rank)) = (entry.category(), entry.rank()) else { return false };
    let mut rivals = entries.iter().filter(|other| other.id != entry.id && other.category() == Some(category));
    rivals.all(|other| other.rank().is_none_or(|other| rank < other))
}
