//! The card-matching page. Its rules are in the `cards` crate.

mod board;
mod card;
mod clock;
mod commentary;
mod panel;
mod pictures;
mod record;
mod sheet;
mod table;

pub use board::Board;
pub use card::Card;
pub use clock::Clock;
pub use table::Table;

use crate::platform::address::{self, Address};
use crate::platform::{assets, keys, scope::Tasks};
use crate::ui::cards::mode_value;
use crate::ui::messages::cards as say;
use crate::ui::{Alert, Button, Key};
use cards::{Mode, Phase};
use leptos::prelude::*;
use panel::Panel;
use sheet::Sheet;

const MODES: [(Mode, Key); 3] =
    [(Mode::Stages, say::STAGES), (Mode::Relaxed, say::RELAXED), (Mode::TwoPlayers, say::TWO_PLAYERS)];

#[component]
pub fn Page() -> impl IntoView {
    assets::add_style(include_str!("../../style/cards.css"));
    let address = Address::of_page();
    let asked = move || address.parameter("mode").unwrap_or("stages".into());
    let known = move || MODES.into_iter().map(|(mode, _)| mode).find(|&mode| mode_value(mode) == asked());
    // On the way to another page, the address is no longer this one's.
    let shown = Memo::new(move |last: Option<&Mode>| {
        let mode = known().unwrap_or(Mode::Stages);
        last.copied().filter(|_| address.is_leaving()).unwrap_or(mode)
    });
    Effect::new(move || address::remember_query("cards", &query_of(shown.get())));
    let go = move |mode| address.replace(format!("cards/?{}", query_of(mode)).trim_end_matches('?'));
    let choice = move |(mode, label): (Mode, Key)| {
        view! { <Button label pressed=move || shown.get() == mode on_press=move || go(mode) /> }
    };
    let fault = move || {
        known().is_none().then(|| view! { <Alert text=say::bad_mode(asked()) on_dismiss=move || go(Mode::Stages) /> })
    };
    view! {
        <div class="cards-page">
            <h1 class="visually-hidden">{say::TITLE}</h1>
            <div class="notices">{fault}</div>
            <div class="segments" role="group" aria-label=say::MODE>{MODES.map(choice)}</div>
            {move || view! { <Resumed mode=shown.get() address /> }}
        </div>
    }
}

fn query_of(mode: Mode) -> String {
    if mode == Mode::Stages { String::new() } else { format!("mode={}", mode_value(mode)) }
}

/// The mode's game, once storage has said whether there is one in progress.
#[component]
fn Resumed(mode: Mode, address: Address) -> impl IntoView {
    let (found, id) = (RwSignal::new(None), address.parameter("game").and_then(|id| id.parse().ok()));
    Tasks::default().spawn(async move { found.set(Some(record::find(mode, id).await)) });
    move || found.get().map(|save| untrack(|| view! { <Play table=Table::of(mode, save) /> }))
}

/// One mode's game: its figures, its board, and what is said about it.
#[component]
pub fn Play(table: Table) -> impl IntoView {
    let on_key = move |key: web_sys::KeyboardEvent| {
        if keys::Key::of(&key).letter() == Some('p') && !key.repeat() {
            if table.run().game.is_paused() { table.resume() } else { table.pause() }
        }
    };
    let phase = move || match table.run().game.phase() {
        _ if table.is_covered() => "covered",
        Phase::Preview => "preview",
        Phase::Celebration => "celebration",
        _ => "playing",
    };
    let status = move || commentary::status(&table.run()).map(|line| line.to_string()).unwrap_or_default();
    view! {
        <div class="cards-play" data-phase=phase on:keydown=on_key>
            <Panel table />
            <div class="cards-table">
                <Board table />
                <Show when=move || table.is_covered()>
                    <Sheet table />
                </Show>
                <Show when=move || phase() == "celebration">
                    <p class="cards-cheer surface" aria-hidden="true">{status}</p>
                </Show>
            </div>
            <p class="cards-status" role="status">
                {status}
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
