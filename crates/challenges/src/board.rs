//! What a round is played on.

use cards::{Dealt, DeckId, Face, LAST_STAGE, Log, Mode, PAIRS, Progress, Setup, Size};
use minesweeper::BoardLink;
use records::Rules;

/// A larger Minesweeper board would make a link that some chats cut.
pub const MOST_TILES: usize = 90 * 90;
/// A deal may take as much of a link as that board does.
const MOST_DEAL_BYTES: usize = MOST_TILES / 8;
const MOST_TO_COUNT: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Game {
    Minesweeper,
    Cards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Progress is the percentage cleared, over hundredths of a second.
    Mines(BoardLink, Rules),
    /// Progress is the pairs found, over turns.
    Deal(DeckId, Vec<Dealt>),
    /// Each player gets deals of their own. Progress is the pairs of all stages, over hundredths of a second, where a
    /// cleared stage takes all the time that it allowed.
    Stages,
}

impl Board {
    pub fn game(&self) -> Game {
        if let Self::Mines(..) = self { Game::Minesweeper } else { Game::Cards }
    }

    /// The progress of a player who has cleared it.
    pub fn goal(&self) -> u32 {
        match self {
            Self::Mines(..) => 100,
            Self::Deal(_, cards) => cards.len() as u32 / 2,
            Self::Stages => u32::from(LAST_STAGE) * PAIRS as u32,
        }
    }

    /// Whether it can be played, and fits in a link.
    pub fn is_possible(&self) -> bool {
        match self {
            Self::Mines(BoardLink { layout, first }, rules) => {
                let size = layout.size();
                size.is_playable()
                    && size.area() <= MOST_TILES
                    && size.contains(*first)
                    && !layout.is_mine(*first)
                    && *rules == rules.normalized()
            }
            Self::Deal(_, cards) => {
                let bytes = cards.iter().try_fold(0, |sum, card| match &card.face {
                    Face::Text { text, language } => Some(sum + 6 + text.len() + language.len()),
                    Face::Photo { .. } => None,
                    Face::Several(count, _) if !(1..=MOST_TO_COUNT).contains(count) => None,
                    _ => Some(sum + 6),
                });
                bytes.is_some_and(|bytes| bytes <= MOST_DEAL_BYTES)
                    && self.new_log().is_some_and(|log| Progress::Log(log).is_possible())
            }
            Self::Stages => true,
        }
    }

    /// For a deal, the game before its first card.
    pub fn new_log(&self) -> Option<Log> {
        let Self::Deal(deck, cards) = self else { return None };
        let setup = Setup { size: Size::of_pairs(cards.len() / 2)?, deck: *deck, ..Setup::of(Mode::Relaxed) };
        Some(Log { setup, cards: cards.clone(), turned: Vec::new() })
    }

    /// Whether playing one gives the other away.
    pub(crate) fn spoils(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mines(own, _), Self::Mines(other, _)) => own.layout == other.layout,
            (Self::Stages, _) => false,
            _ => self == other,
        }
    }
}
