//! The first page: each game, with the player's best.

mod bests;
mod paw_print;

use crate::platform::{address, scope::Tasks, store};
use crate::ui::messages::{hub as say, page};
use crate::ui::{Key, Message};
use leptos::prelude::*;
use paw_print::PawPrint;
use records::Entry;

#[component]
pub fn Page() -> impl IntoView {
    view! {
        <div class="hub">
            <h1>{say::TITLE}</h1>
            <p class="soft">{say::PROMISE}</p>
            <div class="hub-games">
                <Game route="minesweeper" name=page::MINESWEEPER sentence=say::MINESWEEPER best=bests::time />
                <Game route="cards" name=page::CARDS sentence=say::CARDS best=bests::cards />
            </div>
            <PawPrint />
        </div>
    }
}

#[component]
fn Game(route: &'static str, name: Key, sentence: Key, best: fn(&[Entry]) -> Option<Message>) -> impl IntoView {
    let (line, tasks) = (RwSignal::new(None), Tasks::default());
    Effect::new(move || {
        store::track_changes();
        tasks.spawn(async move {
            line.set(store::results().await.ok().map(|results| best(&results.entries).unwrap_or(say::NO_BEST.into())));
        });
    });
    view! {
        <a href=move || address::last_of(route) class="hub-game surface">
            <img src=format!("art/{route}.svg") alt="" />
            <h2>{name}</h2>
            <p class="soft">{sentence}</p>
            <p class="hub-best">{move || line.get().map(|line| line.to_string()).unwrap_or_default()}</p>
            <span class="button primary">{say::PLAY}</span>
        </a>
    }
}
