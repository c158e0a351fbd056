//! Card games in storage: those in progress, those that have ended, and the best of them.

use crate::platform::store::{self, Change, saves};
use crate::platform::time;
use crate::ui::messages::cards as say;
use crate::ui::{self, Message, notice};
use cards::{Game, LAST_STAGE, Mode, Outcome, Player, Snapshot};
use records::{CardResult, CardSave, Category, Entry, Id, Play};

pub fn save(id: Id, run: Snapshot) {
    store::save(vec![Change::put(id, &CardSave { id, touched: time::moment().ms, run })]);
}

/// The mode's game in progress: the one with this id, else the one played last.
pub async fn find(mode: Mode, id: Option<Id>) -> Option<CardSave> {
    let listing = saves::list::<CardSave>().await.reported();
    notice::report_saves(&listing.unreadable);
    listing
        .saves
        .into_iter()
        .filter(|save| save.run.mode == mode)
        .max_by_key(|save| (Some(save.id) == id, save.touched))
}

pub fn add(id: Id, game: &Game, outcome: Outcome) -> Entry {
    let result = match outcome {
        Outcome::TimeUp { stage } => CardResult::Stages { stage, won: false },
        Outcome::AllStagesCleared => CardResult::Stages { stage: LAST_STAGE, won: true },
        Outcome::Cleared { turns } => CardResult::Relaxed { turns },
        Outcome::Winner(_) | Outcome::Draw => {
            CardResult::TwoPlayers { pairs: [game.score(Player::One), game.score(Player::Two)] }
        }
    };
    saves::record_cards(id, result)
}

/// The mode's best in words, which say so if the game just played has set it.
pub async fn best(mode: Mode, just_played: Option<Entry>) -> Option<Message> {
    let category = match mode {
        Mode::Stages => Category::Stages,
        Mode::Relaxed => Category::Relaxed,
        Mode::TwoPlayers => return None,
    };
    let results = store::results().await.ok()?;
    let Play::Cards(best) = records::best(&results.entries, category)?.play else { return None };
    let is_new = just_played.is_some_and(|entry| records::is_new_best(&entry, &results.entries));
    match best {
        CardResult::Stages { won: true, .. } if is_new => Some(say::NEW_BEST_ALL.into()),
        // Every run reaches stage 1, so that is nothing to cheer.
        CardResult::Stages { stage: stage @ 2.., .. } if is_new => Some(say::new_best_stage(stage)),
        CardResult::Relaxed { turns } if is_new => Some(say::new_best_turns(turns)),
        _ => ui::cards::best_line(best),
    }
}
