//! Card games in storage: those in progress, and those that have ended.

use super::players::{self, PLAYERS};
use super::rivalry::Rivalry;
use super::table::Run;
use crate::storage::{self, Change, StorageError, saves};
use crate::ui::cards::Target;
use crate::ui::notice;
use cards::{LAST_STAGE, Outcome, Player, Strength};
use records::{CardResult, Entry, Id, Match, Name, SavedCards, Solo};

pub fn save(save: &SavedCards) {
    storage::save(vec![Change::put(save.id, save)]);
}

/// The target's game in progress: the one with this id, else the one played last.
pub async fn find(target: Target, id: Option<Id>) -> Option<SavedCards> {
    let listing = saves::list::<SavedCards>().await.reported();
    notice::report_saves(&listing.unreadable);
    let saves = listing.saves.into_iter().filter(|save| Target::of_save(save) == target);
    saves.max_by_key(|save| (Some(save.id) == id, save.touched))
}

/// The game as it was last stored, or None if it has ended since.
pub async fn reload(id: Id) -> Result<Option<SavedCards>, StorageError> {
    let listing = saves::list::<SavedCards>().await;
    match listing.saves.into_iter().find(|save| save.id == id) {
        None if listing.is_partial => Err(StorageError),
        found => Ok(found),
    }
}

/// Moves a game that is over to the history, and adds a win to the tally.
pub fn add(run: &Run, outcome: Outcome) -> Entry {
    let (game, setup) = (&run.game, run.game.setup());
    let pairs = setup.size.pairs() as u8;
    let result = match outcome {
        Outcome::TimeUp { stage } => CardResult::Stages { stage, won: false },
        Outcome::AllStagesCleared => CardResult::Stages { stage: LAST_STAGE, won: true },
        Outcome::Cleared { turns } => match game.review() {
            Some(review) => CardResult::Solo(Solo { pairs, turns, par: review.par, daily: run.daily }),
            None => CardResult::Relaxed { turns },
        },
        Outcome::Winner(_) | Outcome::Draw => {
            let second = if setup.computer.is_some() { Name::default() } else { players::name(Player::Two) };
            CardResult::Match(Match {
                pairs,
                scores: PLAYERS.map(|player| game.found(player)),
                handicap: setup.head_start,
                computer: setup.computer.map(Strength::number),
                names: [players::name(Player::One), second],
            })
        }
    };
    if let Outcome::Winner(player) = outcome {
        Rivalry::of(setup).add_win(player);
    }
    saves::record_cards(run.id, result)
}
