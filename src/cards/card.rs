//! One card. Face down, its markup holds nothing but its place.

use super::grid::{Grid, Place};
use super::pictures::image_of;
use super::players::Profile;
use super::sounds;
use super::table::Table;
use crate::ui::cards::name_of;
use crate::ui::messages::cards as say;
use card_session::Event;
use cards::{Animal, Mode};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
enum Face {
    Down,
    Up(Animal),
    Matched(Animal, Option<Profile>),
    /// Shown because time ran out.
    LeftOver(Animal),
}

#[component]
pub fn Card(table: Table, index: usize) -> impl IntoView {
    let face = Memo::new(move |_| {
        let game = &table.run().game;
        let (card, owner) = (game.card(index), game.owner(index).filter(|_| game.mode() == Mode::TwoPlayers));
        match card.animal {
            Some(animal) if card.matched => Face::Matched(animal, owner.map(|owner| Profile::of(game.setup(), owner))),
            Some(animal) => Face::Up(animal),
            None => game.left_over(index).map_or(Face::Down, Face::LeftOver),
        }
    });
    let label = move || {
        let name = match face.get() {
            Face::Down => say::FACE_DOWN.into(),
            Face::Up(animal) => name_of(animal).into(),
            Face::Matched(animal, None) => say::matched(name_of(animal)),
            Face::Matched(animal, Some(owner)) => say::matched_by(name_of(animal), owner.name),
            Face::LeftOver(animal) => say::not_found(name_of(animal)),
        };
        let Place { row, column } = Grid::of(table).place_of(index);
        say::card(column, name, row).to_string()
    };
    let class = move || match face.get() {
        Face::Down => "card",
        Face::Up(_) => "card up",
        Face::Matched(..) => "card up matched",
        Face::LeftOver(_) => "card up left-over",
    };
    // A background, because CSS can keep one in sight while the card turns back, after it has left the markup.
    let picture = move || match face.get() {
        Face::Down => "none".into(),
        Face::Up(animal) | Face::Matched(animal, _) | Face::LeftOver(animal) => image_of(animal),
    };
    let owner = move || if let Face::Matched(_, owner) = face.get() { owner } else { None };
    let part_in_slip = move || {
        let slip = table.slip.get()?;
        let parts = [(slip.first, "first"), (slip.second, "second"), (slip.partner, "partner")];
        parts.into_iter().find_map(|(card, part)| (card == index).then_some(part))
    };
    // A card that stays up says its name again.
    let turn = move |_| {
        if let Face::Matched(animal, _) | Face::LeftOver(animal) = face.get_untracked() {
            sounds::say_name(animal);
        }
        table.send(Event::Turn(index));
    };
    view! {
        <button
            type="button"
            class=class
            data-colour=move || owner().map(|owner| owner.colour.name)
            data-slip=part_in_slip
            aria-label=label
            tabindex=move || table.is_covered().then_some("-1")
            on:click=turn
        >
            <span
                style:background-image=picture
                style=("--owner", move || owner().map_or("none".into(), |owner| image_of(owner.animal)))
            ></span>
        </button>
    }
}
