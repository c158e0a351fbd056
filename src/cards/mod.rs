//! The card-matching page. Its rules are in the `cards` crate.

mod board;
mod card;
mod celebration;
mod choices;
mod clock;
mod commentary;
mod footer;
mod look_back;
mod modes;
mod panel;
mod pictures;
mod players;
mod players_dialog;
mod record;
mod request;
mod result;
mod rivalry;
mod sheet;
mod sounds;
mod standing;
mod table;

pub use board::Board;
pub use card::Card;
pub use clock::Clock;
pub use table::Table;

use crate::platform::address::{self, Address};
use crate::platform::keys;
use crate::ui::Alert;
use crate::ui::cards::Target;
use crate::ui::messages::cards as say;
use cards::{Mode, Phase};
use celebration::Celebration;
use footer::Footer;
use leptos::prelude::*;
use modes::Modes;
use panel::Panel;
use players::Profile;
use players_dialog::{Editor, PlayersDialog};
use request::Request;
use result::GameResult;
use sheet::Sheet;
use wasm_bindgen::JsCast;

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    // On the way to another page, the address is no longer this one's.
    let request = Memo::new(move |last: Option<&Request>| {
        let request = Request::of(address);
        last.filter(|_| address.is_leaving()).cloned().unwrap_or(request)
    });
    let shown = Memo::new(move |_| request.read().target);
    Effect::new(move || match shown.get() {
        // Tomorrow, the header's link should lead to tomorrow's deal.
        Target::Daily(_) => address::remember_query("cards", "mode=daily"),
        target => address::remember_query("cards", &target.query()),
    });
    let go = Callback::new(move |target: Target| address.replace(&target.address()));
    let fault = move || {
        let text = request.get().fault?;
        Some(view! { <Alert text on_dismiss=move || go.run(shown.get()) /> })
    };
    // A mode keeps its table while the size changes, so the focus stays on the size that was chosen.
    let mode = Memo::new(move |_| shown.get().mode());
    let play = move || {
        _ = mode.get();
        untrack(|| view! { <Opened request go /> })
    };
    view! {
        <div class="cards-page">
            <h1 class="visually-hidden">{say::TITLE}</h1>
            <div class="notices">{fault}</div>
            <Modes shown go />
            {play}
        </div>
    }
}

/// One mode's game, once storage has said whether there is one in progress.
#[component]
fn Opened(request: Memo<Request>, go: Callback<Target>) -> impl IntoView {
    let first = request.get_untracked().target;
    let (table, is_open) = (Table::of(first), RwSignal::new(false));
    let wanted = Memo::new(move |_| request.with(|request| (request.target, request.game)));
    Effect::new(move || {
        let (target, game) = wanted.get();
        if target.mode() == first.mode() {
            untrack(|| table.open(target, game, move || is_open.set(true)));
        }
    });
    view! {
        <Show when=move || is_open.get()>
            <Play table go />
        </Show>
    }
}

/// A game: its figures or players, its board, and what is said about it.
#[component]
pub fn Play(table: Table, go: Callback<Target>) -> impl IntoView {
    let on_key = move |key: web_sys::KeyboardEvent| {
        if keys::Key::of(&key).letter() == Some('p') && !key.repeat() {
            if table.now().game.is_paused() { table.resume() } else { table.pause() }
        }
    };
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
    let (is_match, editor) = (table.now().game.mode() == Mode::TwoPlayers, Editor::default());
    view! {
        <div class="cards-play" data-phase=phase on:keydown=on_key>
            <Panel table editor />
            <div class="cards-table" data-colour=colour>
                <Board table />
                <Show when=move || phase.get() == "covered">
                    <Sheet table go editor follows_a_game=has_played.get_value() />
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

/// Moves the focus as the game goes on, unless the player has put it outside the game.
fn lead_focus(element: &web_sys::HtmlElement) {
    let outside = |focused: web_sys::Element| focused.closest("header, dialog, .cards-modes").ok().flatten();
    if document().active_element().and_then(outside).is_none() {
        _ = element.focus();
    }
}

/// The same, for the first element in `parent` that matches `selector`.
fn lead_focus_to(parent: NodeRef<leptos::html::Div>, selector: &str) {
    if let Some(element) = parent.get_untracked().and_then(|parent| parent.query_selector(selector).ok()?) {
        lead_focus(element.unchecked_ref());
    }
}
