//! The card-matching page. Its rules are in the `cards` crate.

mod animals;
mod board;
mod card;
mod clock;
mod commentary;
mod panel;
mod record;
mod sheet;
mod table;

pub use animals::{name_of, picture_of};
pub use board::Board;
pub use card::Card;
pub use clock::Clock;
pub use record::best;
pub use table::Table;

use crate::platform::address::Address;
use crate::ui::wording::cards as say;
use crate::ui::{Button, Word, effect, live, notice, when};
use cards::{Mode, Phase};
use leptos::prelude::*;
use panel::Panel;
use sheet::Sheet;

/// Each mode with its name, and its value in the address.
const MODES: [(Mode, Word, &str); 3] = [
    (Mode::Stages, say::STAGES, "stages"),
    (Mode::Relaxed, say::RELAXED, "relaxed"),
    (Mode::TwoPlayers, say::TWO_PLAYERS, "two-players"),
];

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let asked = Memo::new(move |_| address.parameter("mode").unwrap_or("stages".into()));
    let known = move || MODES.iter().find(|mode| mode.2 == *asked.read()).map(|mode| mode.0);
    let shown = move || known().unwrap_or(Mode::Stages);
    effect(move || {
        if known().is_none() {
            untrack(|| notice::notify(say::BAD_MODE.with(&[&asked.get()])));
        }
    });
    let choice = move |(mode, label, value): (Mode, Word, &'static str)| {
        let to = if mode == Mode::Stages { "cards/".into() } else { ["cards/?mode=", value].concat() };
        view! { <Button label pressed=move || shown() == mode on_press=move || address.replace(&to) /> }.into_any()
    };
    let play = move || {
        let mode = shown();
        untrack(|| view! { <Play table=Table::of(mode) /> }.into_any())
    };
    view! {
        <div class="cards-page">
            <h1 class="visually-hidden">{say::TITLE}</h1>
            <div class="segments" role="group" aria-label=say::MODE>
                {Vec::from(MODES.map(choice))}
            </div>
            {live(play)}
        </div>
    }
}

/// One mode's game: its figures, its board, and what is said about it.
#[component]
pub fn Play(table: Table) -> impl IntoView {
    let on_key = move |key: web_sys::KeyboardEvent| {
        if key.code() == "KeyP" && !(key.repeat() || key.ctrl_key() || key.meta_key() || key.alt_key()) {
            if table.run().game.is_paused() { table.resume() } else { table.pause() }
        }
    };
    let phase = move || match table.run().game.phase() {
        _ if table.is_covered() => "covered",
        Phase::Preview => "preview",
        Phase::Celebration => "celebration",
        _ => "playing",
    };
    let cheer = move || {
        let line = commentary::status(&table.run());
        view! { <p class="cards-cheer surface" aria-hidden="true">{line}</p> }.into_any()
    };
    view! {
        <div class="cards-play" data-phase=move || phase().to_owned() on:keydown=on_key>
            <Panel table />
            <div class="cards-table">
                <Board table />
                {when(move || table.is_covered(), move || view! { <Sheet table /> }.into_any())}
                {when(move || phase() == "celebration", cheer)}
            </div>
            <p class="cards-status" role="status">
                {live(move || commentary::status(&table.run()))}
            </p>
        </div>
    }
}

/// Moves the focus as the game goes on, unless the player has put it outside the game.
fn lead_focus(element: &web_sys::HtmlElement) {
    let outside = |focused: web_sys::Element| focused.closest("header, dialog, .segments").ok().flatten();
    if document().active_element().and_then(outside).is_none() {
        _ = element.focus();
    }
}
