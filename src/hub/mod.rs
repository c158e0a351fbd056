//! The first page: each game and, in a later part, what it knows of the player.

mod backup_reminder;
mod bests;
mod daily;
mod learn;
mod line;
mod paw_print;
mod rivalries;
mod today;

use crate::platform::address;
use crate::ui::lazy::{Lazy, part};
use crate::ui::messages::{hub as say, page};
use crate::ui::{Key, Message};
use bests::Bests;
use leptos::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    let bests = Bests::default();
    provide_context(bests);
    view! {
        <div class="hub">
            <h1>{say::TITLE}</h1>
            <p class="soft">{say::PROMISE}</p>
            <div class="hub-games">
                <Game route="minesweeper" name=page::MINESWEEPER sentence=say::MINESWEEPER line=bests.minesweeper />
                <Game route="cards" name=page::CARDS sentence=say::CARDS line=bests.cards />
            </div>
            <Lazy part=part!(extras, today, today::Today) />
        </div>
    }
}

#[component]
fn Game(route: &'static str, name: Key, sentence: Key, line: RwSignal<Option<Message>>) -> impl IntoView {
    view! {
        <a href=move || address::last_of(route) class="hub-game surface">
            <img src=format!("art/{route}.svg") alt="" />
            <h2>{name}</h2>
            <p class="soft">{sentence}</p>
            <span class=if route == "cards" { "button" } else { "button primary" }>{say::PLAY}</span>
            <p class="hub-best">{move || line.get().map(|line| line.to_string()).unwrap_or_default()}</p>
        </a>
    }
}
