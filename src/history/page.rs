//! The history page: every game, or the one that the address names.

use super::state::History;
use super::{data, delete, game, import, list, statistics};
use crate::ui::wording::{common, history as say};
use crate::ui::{Alert, Link, effect, live, when};
use leptos::prelude::*;
use records::Unreadable;

#[component]
pub fn Page() -> impl IntoView {
    let history = History::new();
    let (deletion, confirmation) = delete::confirmation(history);
    let game = Memo::new(move |_| history.address.parameter("game").unwrap_or_default());
    let mut arrived = false;
    effect(move || {
        game.track();
        if std::mem::replace(&mut arrived, true) {
            history.refocus();
        }
    });
    let content = move || {
        let key = game.get();
        untrack(|| if key.is_empty() { overview(history, deletion) } else { game::view(history, deletion, &key) })
    };
    let problem = move || match history.problem.get() {
        text if text.is_empty() => ().into_any(),
        text => view! { <Alert text on_dismiss=move || history.problem.set(String::new()) /> }.into_any(),
    };
    view! {
        <div class="history">
            <div class="history-head">
                <h1 node_ref=history.heading tabindex="-1">{common::HISTORY}</h1>
                {import::control(history)}
            </div>
            {live(content)}
            <div class="history-news">
                {live(problem)}
                <p role="status" class:shown=move || !history.status.read().is_empty()>
                    {live(move || history.status.get())}
                </p>
            </div>
            {confirmation}
        </div>
    }
}

fn overview(history: History, deletion: delete::Deletion) -> AnyView {
    history.is_loaded.set(false);
    history.tasks.spawn(history.reload());
    let has_games = move || !history.loaded.read().entries.is_empty();
    let loaded = move || {
        view! {
            {live(move || set_aside(&history.loaded.read().unreadable))}
            <div class="history-columns">
                {when(has_games, move || statistics::view(history))}
                {when(has_games, move || list::view(history, deletion))}
                {when(move || !has_games(), empty)}
                {data::view(history, deletion)}
            </div>
        }
        .into_any()
    };
    let loading = || view! { <p class="history-loading soft">{say::LOADING}</p> }.into_any();
    vec![when(move || !history.is_loaded.get(), loading), when(move || history.is_loaded.get(), loaded)].into_any()
}

fn set_aside(unreadable: &[Unreadable]) -> AnyView {
    let mut reports = Vec::new();
    for (kind, word) in [(Unreadable::Damaged, say::SOME_DAMAGED), (Unreadable::Newer, say::SOME_NEWER)] {
        if let count @ 1.. = unreadable.iter().filter(|&&why| why == kind).count() {
            reports.push(game::warning(word.with(&[&count])));
        }
    }
    reports.into_any()
}

fn empty() -> AnyView {
    view! {
        <div class="history-empty surface">
            <img src="art/minesweeper.svg" alt="" />
            <h2>{say::NO_GAMES}</h2>
            <p class="soft">{say::NO_GAMES_WHY}</p>
            <Link to="minesweeper/" class="button primary">{say::PLAY}</Link>
        </div>
    }
    .into_any()
}
