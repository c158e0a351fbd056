//! The games in progress, of both kinds, as the hub and the history list them. Only for later parts.

use super::cards::wording;
use super::messages::{challenge, history as say};
use super::{Message, figures, levels};
use crate::platform::time;
use crate::storage::saves::{self, Listing};
use card_session::Target;
use minesweeper::Game;
use records::{Daily, Save, SavedCards, Slot};

#[derive(Clone, PartialEq)]
pub enum InProgress {
    Minesweeper(Save),
    Cards(SavedCards),
}

/// The latest first.
pub async fn list() -> Listing<InProgress> {
    let (mines, cards) = (saves::list::<Save>().await, saves::list::<SavedCards>().await);
    let mut saves: Vec<_> = mines.saves.into_iter().map(InProgress::Minesweeper).collect();
    saves.extend(cards.saves.into_iter().map(InProgress::Cards));
    saves.sort_by_key(|game| match game {
        InProgress::Minesweeper(save) => std::cmp::Reverse(save.attempt.touched),
        InProgress::Cards(save) => std::cmp::Reverse(save.touched),
    });
    let unreadable = [mines.unreadable, cards.unreadable].concat();
    Listing { saves, unreadable, is_partial: mines.is_partial || cards.is_partial }
}

impl InProgress {
    pub fn title(&self) -> Message {
        let (id, title) = match self {
            Self::Minesweeper(Save { attempt, recording }) => match attempt.slot {
                Slot::Daily(date) => (attempt.id, say::daily(date)),
                _ => (attempt.id, levels::title(recording.size(), recording.mine_count(), attempt.mode)),
            },
            Self::Cards(save) => (save.id, wording::title_of_save(save)),
        };
        if id.is_challenge() { say::both(title, challenge::TAG) } else { title }
    }

    /// "40% cleared · 0:12", or "Stage 3".
    pub fn progress(&self) -> Message {
        match self {
            Self::Minesweeper(Save { attempt, recording }) => {
                let safe = recording.size().area() as u32 - recording.mine_count();
                let opened = safe - Game::replay(recording).safe_tiles_left();
                say::cleared_share(figures::percent(opened * 100 / safe), figures::clock(attempt.elapsed_ms))
            }
            Self::Cards(save) => wording::progress(save),
        }
    }

    pub fn address(&self) -> String {
        match self {
            Self::Minesweeper(save) => session::address::of_game(save.attempt.id),
            Self::Cards(save) => Target::address_of(save),
        }
    }

    pub fn daily(&self) -> Option<Daily> {
        match self {
            Self::Minesweeper(save) => match save.attempt.slot {
                Slot::Daily(date) => Some(Daily::Minesweeper(date)),
                _ => None,
            },
            Self::Cards(save) => save.daily.map(|deal| Daily::Cards(deal.date)),
        }
    }

    /// Today's deal would leave no result, and the next try would pass for the first.
    pub fn can_be_given_up(&self) -> bool {
        !matches!(self, Self::Cards(SavedCards { daily: Some(deal), .. }) if deal.date == time::today())
    }

    /// A new game has its place, and it can still be brought back.
    pub fn is_replaced(&self) -> bool {
        matches!(self, Self::Minesweeper(save) if save.attempt.replaced)
    }
}
