//! The card-matching page. Its rules are in the `cards` crate, and what it does next in `card-session`.

mod board;
mod card;
mod celebration;
mod choices;
mod clock;
mod commentary;
mod decks;
mod face;
mod focus;
mod following;
mod footer;
mod grid;
mod library;
mod little;
mod look_back;
mod modes;
mod panel;
mod photos;
mod pictures;
mod players;
mod players_dialog;
mod race;
mod request;
mod result;
mod rivalry;
mod saving;
mod sheet;
mod sounds;
mod standing;
mod standing_line;
mod table;

pub use board::Board;
pub use card::Card;
pub use clock::Clock;
pub use table::Table;

use self::decks::DecksDialog;
use crate::platform::address::Address;
use crate::platform::events::listen;
use crate::platform::keys;
use crate::ui::messages::cards as say;
use crate::ui::{Alert, dialog};
use card_session::Event;
use cards::{DeckId, Mode, Phase};
use celebration::Celebration;
use footer::Footer;
use leptos::prelude::*;
use little::LittleGame;
use modes::Modes;
use panel::Panel;
use players::Profile;
use players_dialog::{Editor, PlayersDialog};
use race::{Invitations, RaceBar};
use result::GameResult;
use sheet::Sheet;

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let is_little = Memo::new(move |last: Option<&bool>| {
        let is_little = request::is_little(address);
        last.filter(|_| address.is_leaving()).copied().unwrap_or(is_little)
    });
    move || if is_little.get() { untrack(LittleGame).into_any() } else { untrack(AllModes).into_any() }
}

#[component]
fn AllModes() -> impl IntoView {
    let address = Address::of_page();
    let request = following::request(address);
    let table = Table::of_page(request.read_untracked().target);
    let shown = Memo::new(move |_| table.run().target);
    following::keep_in_step(address, request, table);
    let choose = Callback::new(move |deck| address.replace(&following::with_deck(table, deck).address()));
    let chosen = Memo::new(move |_| shown.get().deck());
    let fault = move || {
        let text = request.get().fault?;
        Some(view! { <Alert text on_dismiss=move || address.replace(&shown.get().address()) /> })
    };
    // A mode keeps its view while the size changes, so the focus stays on the size that was chosen.
    let mode = Memo::new(move |_| table.session.read().is_ready().then(|| shown.get().mode()));
    let play = move || mode.get().map(|_| untrack(|| view! { <Play table /> }));
    view! {
        <div class="cards-page column">
            <h1 class="visually-hidden">{say::TITLE}</h1>
            <div class="notices">{fault}</div>
            <Modes shown address />
            {play}
            <DecksDialog open=table.shows_decks library=table.library chosen choose />
            <Invitations table />
        </div>
    }
}

/// A game: its figures or players, its board, and what is said about it.
#[component]
pub fn Play(table: Table) -> impl IntoView {
    // Wherever the focus is, since a click on the table or a closing dialog leaves it outside the game.
    listen(&window(), "keydown", move |key: web_sys::KeyboardEvent| {
        if keys::Key::of(&key).letter() == Some('p') && !key.repeat() && !untrack(dialog::is_any_open) {
            let is_paused = table.now().game.is_paused();
            table.send(if is_paused { Event::Resume } else { Event::Pause });
        }
    });
    let phase = Memo::new(move |_| match table.run().game.phase() {
        Phase::Over => "over",
        _ if table.is_covered() => "covered",
        Phase::Preview => "preview",
        Phase::Celebration => "celebration",
        _ if table.run().game.is_computers_turn() => "waiting",
        _ => "playing",
    });
    // A page that has only just opened leaves the focus at its top.
    let has_played = StoredValue::new(false);
    Effect::new(move || *has_played.write_value() |= phase.get() != "covered");
    let colour = move || {
        let run = table.run();
        commentary::in_the_spotlight(&run.game).map(|player| Profile::of(run.game.setup(), player).colour.name)
    };
    let deck =
        move || Some(table.run().target.deck()).filter(|&deck| deck != DeckId::Animals).map(|deck| deck.to_string());
    let (is_match, editor) = (table.now().game.mode() == Mode::TwoPlayers, Editor::default());
    view! {
        <div class="cards-play" class:under-way=move || !table.is_covered() data-phase=phase data-deck=deck>
            <Panel table editor />
            <RaceBar table />
            <div class="cards-table" data-colour=colour>
                <Board table />
                <Show when=move || phase.get() == "covered">
                    <Sheet table editor follows_a_game=has_played.get_value() />
                </Show>
                <Celebration table />
            </div>
            <Show when=move || phase.get() == "over">
                <GameResult table />
            </Show>
            <Footer table />
        </div>
        {is_match.then(|| view! { <PlayersDialog table editor /> })}
    }
}
