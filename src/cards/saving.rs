//! Card games in storage: those in progress, and those that have ended.

use super::photos;
use crate::platform::scope::detach;
use crate::storage::{dailies, progress, saves};
use crate::ui::messages::history;
use crate::ui::notice;
use card_session::Loaded;
use records::{CardResult, Daily, Date, Entry, Id, Play, SavedCards, Tallies};
use session::Claim;

pub async fn list() -> Vec<SavedCards> {
    let listing = saves::list::<SavedCards>().await.reported();
    notice::report_saves(&listing.unreadable);
    listing.saves
}

/// The game as it was last stored, with its photos loaded.
pub async fn load(id: Id, has_lock: bool) -> Loaded {
    let listing = saves::list::<SavedCards>().await.reported();
    match listing.saves.into_iter().find(|save| save.id == id) {
        Some(save) if photos::load_for_game(save.progress.photos()).await.is_err() => {
            notice::notify(history::NOT_READ);
            Loaded::Failed
        }
        Some(save) => Loaded::Save { save, has_lock },
        None if listing.is_partial => Loaded::Failed,
        None => Loaded::Ended,
    }
}

pub fn begin_daily(date: Date, id: Id) {
    // The answer isn't needed until the game has ended, and a try is noted even if it can't be given.
    detach(async move { _ = dailies::begin(Daily::Cards(date), id).await });
}

/// Moves a game to the history, and adds a win to the tally.
pub fn record(entry: &Entry) {
    saves::record_cards(entry);
    if let Play::Cards(CardResult::Match(round)) = entry.play {
        let (id, ms) = (entry.id, entry.at.ms);
        progress::update::<Tallies>(move |tallies| tallies.add(id, &round, ms));
    }
}

/// Ends a game, unless another tab has it or has played on.
pub fn give_up(replaced: SavedCards) {
    detach(async move {
        let Some(_lock) = saves::lock(replaced.id, Claim::IfFree, Box::new(|| {})).await else { return };
        if list().await.contains(&replaced) {
            saves::give_up_cards(replaced.id, &replaced.progress);
        }
    });
}
