//! What the history says about the game on show: its best, or how the daily deal's first try went.

use crate::storage::{self, Results};
use crate::ui::cards::wording;
use crate::ui::messages::cards as say;
use crate::ui::{self, Message};
use card_session::Target;
use cards::DeckId;
use records::{CardResult, Category, Daily, Date, Entry, Play};

pub async fn of(target: Target, just_played: Option<&Entry>) -> Option<Message> {
    let results = storage::results().await.ok()?;
    let category = match target {
        Target::Stages => Category::Stages,
        Target::Relaxed(size, DeckId::Animals) => Category::Solo { pairs: size.pairs() as u8 },
        Target::Daily(date) => return first_try(&results, date, just_played),
        Target::Relaxed(..) | Target::TwoPlayers(..) | Target::Computer(..) => return None,
    };
    best(&results.entries, category, just_played)
}

/// The best in words, which say so if the game just played has set it.
fn best(entries: &[Entry], category: Category, just_played: Option<&Entry>) -> Option<Message> {
    let Play::Cards(best) = records::best(entries, category)?.play else { return None };
    let is_new = just_played.is_some_and(|entry| records::is_new_best(entry, entries));
    match (best, best.turns()) {
        (CardResult::Stages { won: true, .. }, _) if is_new => Some(say::NEW_BEST_ALL.into()),
        // Every run reaches stage 1, so that is nothing to cheer.
        (CardResult::Stages { stage: stage @ 2.., .. }, _) if is_new => Some(say::new_best_stage(stage)),
        (_, Some(turns)) if is_new => Some(say::new_best_turns(turns)),
        _ => ui::cards::best_line(best),
    }
}

/// None if that is the game on show.
fn first_try(results: &Results, date: Date, just_played: Option<&Entry>) -> Option<Message> {
    let id = results.first_try(Daily::Cards(date)).filter(|&id| just_played.is_none_or(|entry| entry.id != id))?;
    let Play::Cards(result) = results.entries.iter().find(|entry| entry.id == id)?.play else { return None };
    Some(say::first_try(wording::score(result)))
}
