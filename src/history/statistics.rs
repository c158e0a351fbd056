//! The figures of one level and mode, which the player chooses.

use super::state::History;
use super::{chart, describe};
use crate::platform::time;
use crate::ui::wording::history as say;
use crate::ui::{Link, live};
use leptos::prelude::*;
use records::{Category, Entry, Statistics};

pub fn view(history: History) -> AnyView {
    let panel = move || {
        let categories = records::categories(&history.loaded.read().entries);
        if categories.is_empty() {
            return view! { <p class="soft">{say::ONLY_PRACTICE}</p> }.into_any();
        }
        let chosen = RwSignal::new(0usize);
        let option = |&category| view! { <option>{live(move || describe::category(category))}</option> }.into_any();
        let options: Vec<_> = categories.iter().map(option).collect();
        let choose =
            move |change| chosen.set(event_target::<web_sys::HtmlSelectElement>(&change).selected_index() as usize);
        let shown = move || figures(&history.loaded.read_untracked().entries, categories[chosen.get()]);
        view! {
            <select aria-label=say::CATEGORY on:change=choose>{options}</select>
            {live(shown)}
        }
        .into_any()
    };
    let daily = move || match records::daily_streak(&history.loaded.read().entries, time::today()) {
        0 => String::new(),
        days => say::DAILY_STREAK.with(&[&days]),
    };
    view! {
        <section class="history-statistics surface">
            <div class="history-head">
                <h2>{say::STATISTICS}</h2>
                <span class="history-streak">{live(daily)}</span>
            </div>
            {live(panel)}
        </section>
    }
    .into_any()
}

fn figures(entries: &[Entry], category: Category) -> AnyView {
    let statistics = Statistics::of(entries, category);
    let score = |at: usize| describe::score(category, entries[at].score().unwrap_or_default());
    let all = [
        (say::GAMES, statistics.games.to_string()),
        (say::BEST, statistics.bests.first().map_or("–".into(), |&at| score(at))),
        (say::WINS, statistics.wins.to_string()),
        (say::WIN_RATE, format!("{}%", statistics.win_percent())),
        (say::STREAK, statistics.streak.to_string()),
        (say::LONGEST_STREAK, statistics.longest_streak.to_string()),
    ];
    let that_apply = match category {
        Category::Minesweeper(..) => &all[..],
        Category::Stages | Category::Relaxed => &all[..2],
        Category::TwoPlayers => &all[..1],
    };
    let best = |&at: &usize| {
        let (entry, text) = (&entries[at], score(at));
        let score = match entry.mine_result() {
            Some(_) => view! { <Link to=describe::address(entry)>{text}</Link> }.into_any(),
            None => text.into_any(),
        };
        view! { <li>{score} <span class="soft">{format!(" {}", entry.at.date())}</span></li> }.into_any()
    };
    let mut parts = vec![describe::figures(that_apply), chart::view(&statistics.progress, category)];
    if !statistics.bests.is_empty() {
        let bests: Vec<_> = statistics.bests.iter().map(best).collect();
        parts.push(view! { <h3>{say::BEST_GAMES}</h3> <ol aria-label=say::BEST_GAMES>{bests}</ol> }.into_any());
    }
    parts.into_any()
}
