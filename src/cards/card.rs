//! One card. Face down, its markup holds nothing but its place, and which back it has.

use super::grid::{Grid, Place};
use super::pictures::image_of;
use super::players::Profile;
use super::table::Table;
use super::{face, sounds};
use crate::ui::messages::cards as say;
use card_session::Event;
use cards::{Face, Mode};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
enum State {
    Down,
    Up,
    Matched(Option<Profile>),
    /// Shown because time ran out.
    LeftOver,
}

#[component]
pub fn Card(table: Table, index: usize) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let game = &table.run().game;
        game.card(index).face.or_else(|| game.left_over(index).cloned())
    });
    let state = Memo::new(move |_| {
        let game = &table.run().game;
        let (card, owner) = (game.card(index), game.owner(index).filter(|_| game.mode() == Mode::TwoPlayers));
        match card.face {
            Some(_) if card.matched => State::Matched(owner.map(|owner| Profile::of(game.setup(), owner))),
            Some(_) => State::Up,
            None => game.left_over(index).map_or(State::Down, |_| State::LeftOver),
        }
    });
    let has_second_back = Memo::new(move |_| table.run().game.has_second_back(index));
    let label = move || {
        let name = match (shown.read().as_ref().map(face::name), state.get()) {
            (None, _) if has_second_back.get() => say::SECOND_BACK.into(),
            (None, _) => say::FACE_DOWN.into(),
            (Some(name), State::Matched(None)) => say::matched(name).into(),
            (Some(name), State::Matched(Some(owner))) => say::matched_by(name, owner.name).into(),
            (Some(name), State::LeftOver) => say::not_found(name).into(),
            (Some(name), State::Up | State::Down) => name,
        };
        let Place { row, column } = Grid::of(table).place_of(index);
        say::card(column, name, row).to_string()
    };
    let class = move || match state.get() {
        State::Down => "card",
        State::Up => "card up",
        State::Matched(_) => "card up matched",
        State::LeftOver => "card up left-over",
    };
    let owner = move || if let State::Matched(owner) = state.get() { owner } else { None };
    let part_in_slip = move || {
        let slip = table.slip.get()?;
        let parts = [(slip.first, "first"), (slip.second, "second"), (slip.partner, "partner")];
        parts.into_iter().find_map(|(card, part)| (card == index).then_some(part))
    };
    // A card that stays up says its name again.
    let turn = move |_| {
        if let (Some(face), State::Matched(_) | State::LeftOver) = (shown.get_untracked(), state.get_untracked()) {
            sounds::say_name(&face);
        }
        table.send(Event::Turn(index));
    };
    view! {
        <button
            type="button"
            class=class
            data-colour=move || owner().map(|owner| owner.colour.name)
            data-slip=part_in_slip
            data-second-back=has_second_back
            data-photo=move || shown.read().as_ref().and_then(Face::photo).is_some()
            aria-label=label
            tabindex=move || table.is_covered().then_some("-1")
            on:click=turn
        >
            <span
                style:background-image=move || face::background(shown.read().as_ref())
                style=("--owner", move || owner().map_or("none".into(), |owner| image_of(owner.animal)))
            >
                {move || shown.read().as_ref().and_then(face::content)}
            </span>
        </button>
    }
}
