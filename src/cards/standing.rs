//! What the history says about the game on show: its best, or how the daily deal went.

use crate::platform::time;
use crate::storage::{self, Results};
use crate::ui::cards::{Target, wording};
use crate::ui::messages::cards as say;
use crate::ui::{self, Message};
use records::{CardResult, Category, Daily, Date, Entry, Play, Solo};

#[derive(Clone, Default, PartialEq)]
pub struct Standing {
    pub line: Option<Message>,
    /// The first result of a daily deal, as a line to share.
    pub to_share: Option<String>,
}

impl Standing {
    pub async fn of(target: Target, just_played: Option<&Entry>) -> Self {
        let Ok(results) = storage::results().await else { return Self::default() };
        let category = match target {
            Target::Stages => Category::Stages,
            Target::Relaxed(size) => Category::Solo { pairs: size.pairs() as u8 },
            Target::Daily(date) => return daily(&results, date, just_played),
            Target::TwoPlayers(_) | Target::Computer(_) => return Self::default(),
        };
        Self { line: best(&results.entries, category, just_played), to_share: None }
    }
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

fn daily(results: &Results, date: Date, just_played: Option<&Entry>) -> Standing {
    let entries = &results.entries;
    let streak = Some(records::card_streak(entries, time::today())).filter(|&days| days > 0).map(say::streak);
    let first = results.first_try(Daily::Cards(date)).and_then(|id| entries.iter().find(|entry| entry.id == id));
    let Some(first) = first else { return Standing { line: streak, to_share: None } };
    let Play::Cards(result @ CardResult::Solo(solo @ Solo { par: Some(par), .. })) = first.play else {
        return Standing::default();
    };

    let is_on_its_day = solo.daily.is_some_and(|deal| deal.begun == date);
    let stars = "⭐".repeat(cards::stars(solo.turns, par).into());
    // It reads the same in any language, and tells nothing of the deal.
    let mut to_share = format!("Flip & Flag 🃏 {date} {stars} {} ⛳{par}", solo.turns);
    if is_on_its_day {
        to_share += &format!(" 🔥{}", records::card_streak(entries, date));
    }
    let is_on_show = just_played.is_some_and(|entry| entry.id == first.id);
    let first_try = (!is_on_show).then(|| say::first_try(wording::score(result)));
    let missed_day = (is_on_show && !is_on_its_day).then(|| say::NOT_FOR_STREAK.into());
    Standing {
        line: [first_try, missed_day, streak].into_iter().flatten().reduce(Message::then),
        to_share: Some(to_share),
    }
}
