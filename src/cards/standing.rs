//! What the history says about the game on show: its best, or how the daily deal went.

use super::table::Table;
use crate::platform::{scope::Tasks, time};
use crate::storage;
use crate::ui::cards::{Target, wording};
use crate::ui::messages::{cards as say, common};
use crate::ui::{self, Button, Icon, Key, Message, share};
use leptos::prelude::*;
use records::{CardResult, Category, Date, Entry, Play};

#[derive(Clone, Default, PartialEq)]
pub struct Standing {
    pub line: Option<Message>,
    /// The first result of a daily deal, as a line to share.
    pub to_share: Option<String>,
}

impl Standing {
    pub async fn of(target: Target, just_played: Option<Entry>) -> Self {
        let Ok(results) = storage::results().await else { return Self::default() };
        let category = match target {
            Target::Stages => Category::Stages,
            Target::Relaxed(size) => Category::Solo { pairs: size.pairs() as u8 },
            Target::Daily(date) => return daily(&results.entries, date, just_played),
            Target::TwoPlayers(_) | Target::Computer(_) => return Self::default(),
        };
        Self { line: best(&results.entries, category, just_played), to_share: None }
    }
}

/// The best in words, which say so if the game just played has set it.
fn best(entries: &[Entry], category: Category, just_played: Option<Entry>) -> Option<Message> {
    let Play::Cards(best) = records::best(entries, category)?.play else { return None };
    let is_new = just_played.is_some_and(|entry| records::is_new_best(&entry, entries));
    match (best, best.turns()) {
        (CardResult::Stages { won: true, .. }, _) if is_new => Some(say::NEW_BEST_ALL.into()),
        // Every run reaches stage 1, so that is nothing to cheer.
        (CardResult::Stages { stage: stage @ 2.., .. }, _) if is_new => Some(say::new_best_stage(stage)),
        (_, Some(turns)) if is_new => Some(say::new_best_turns(turns)),
        _ => ui::cards::best_line(best),
    }
}

fn daily(entries: &[Entry], date: Date, just_played: Option<Entry>) -> Standing {
    let streak = Some(records::card_streak(entries, time::today())).filter(|&days| days > 0).map(say::streak);
    let tries = entries.iter().filter(|entry| entry.daily_deal().is_some_and(|deal| deal.date == date));
    let Some(first) = tries.min_by_key(|entry| entry.at.ms) else { return Standing { line: streak, to_share: None } };
    let Play::Cards(result @ CardResult::Solo(solo)) = first.play else { return Standing::default() };

    let is_on_its_day = solo.daily.is_some_and(|deal| deal.begun == date);
    let stars = "⭐".repeat(cards::stars(solo.turns, solo.par).into());
    // It reads the same in any language, and tells nothing of the deal.
    let mut to_share = format!("Flip & Flag 🃏 {date} {stars} {} ⛳{}", solo.turns, solo.par);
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

#[component]
pub fn StandingLine(table: Table) -> impl IntoView {
    let standing = Memo::new(move |_| table.run().standing.clone());
    view! { <p class="cards-best">{move || standing.get().line.map(|line| line.to_string())}</p> }
}

/// It is there only once there is a daily result.
#[component]
pub fn ShareButton(table: Table, #[prop(optional)] class: &'static str) -> impl IntoView {
    let line = Memo::new(move |_| table.run().standing.to_share.clone());
    let (answer, tasks) = (RwSignal::new(None::<Key>), Tasks::default());
    let send = move || {
        if let Some(line) = line.get() {
            tasks.spawn(async move { answer.set(share::text(&line).await) });
        }
    };
    view! {
        <Show when=move || line.read().is_some()>
            <Button label=common::SHARE icon=Icon::SHARE class on_press=send />
            <p class="cards-shared" aria-live="polite">{move || answer.get().map(|answer| answer.to_string())}</p>
        </Show>
    }
}
