//! Finished games in the history, and the best of them.

use crate::platform::{random, store, time};
use crate::ui::wording::cards as say;
use cards::{Game, LAST_STAGE, Mode, Outcome, Player};
use records::{CardResult, Category, Entry, Play};

#[derive(Clone, Copy)]
pub struct Best {
    result: CardResult,
    /// The game that has just ended set it.
    is_new: bool,
}

impl Best {
    pub fn line(self) -> String {
        let line = match self.result {
            CardResult::Stages { won: true, .. } => say::BEST_ALL.into(),
            CardResult::Stages { stage, .. } => say::BEST_STAGE.with(&[&stage]),
            CardResult::Relaxed { turns } => say::BEST_TURNS.with(&[&turns]),
            CardResult::TwoPlayers { .. } => String::new(),
        };
        if self.is_new { say::NEW_BEST.with(&[&line]) } else { line }
    }
}

pub fn add(game: &Game, outcome: Outcome) -> Entry {
    let result = match outcome {
        Outcome::TimeUp { stage } => CardResult::Stages { stage, won: false },
        Outcome::AllStagesCleared => CardResult::Stages { stage: LAST_STAGE, won: true },
        Outcome::Cleared { turns } => CardResult::Relaxed { turns },
        Outcome::Winner(_) | Outcome::Draw => {
            CardResult::TwoPlayers { pairs: [game.score(Player::One), game.score(Player::Two)] }
        }
    };
    let entry = Entry::cards(random::id(), result, time::moment());
    store::add_result(&entry, Vec::new());
    entry
}

pub async fn look_up(mode: Mode, just_played: Option<Entry>) -> Option<Best> {
    let category = match mode {
        Mode::Stages => Category::Stages,
        Mode::Relaxed => Category::Relaxed,
        Mode::TwoPlayers => return None,
    };
    let results = store::results().await;
    let best = best_of(&results.entries, category)?;
    // Every run reaches stage 1, so that is nothing to cheer.
    let is_feat = !matches!(best.result, CardResult::Stages { stage: 1, .. });
    let is_new = is_feat && just_played.is_some_and(|entry| records::is_new_best(&entry, &results.entries));
    Some(Best { is_new, ..best })
}

/// For the hub: the furthest stage, else the fewest turns.
pub fn best(entries: &[Entry]) -> Option<String> {
    best_of(entries, Category::Stages).or_else(|| best_of(entries, Category::Relaxed)).map(Best::line)
}

fn best_of(entries: &[Entry], category: Category) -> Option<Best> {
    let Play::Cards(result) = records::best(entries, category)?.play else { return None };
    Some(Best { result, is_new: false })
}
