//! One card. Face down, its markup holds nothing but its place.

use super::board::place_of;
use super::table::Table;
use crate::ui::cards::{name_of, picture_of};
use crate::ui::messages::cards as say;
use leptos::prelude::*;

#[component]
pub fn Card(table: Table, index: usize, upright: RwSignal<bool>) -> impl IntoView {
    let card = move || table.run().game.card(index);
    let label = move || {
        let name = card().animal.map_or(say::FACE_DOWN, name_of);
        let name = if card().matched { say::matched(name) } else { name.into() };
        let (row, column) = place_of(index, upright.get());
        say::card(column + 1, name, row + 1).to_string()
    };
    let class = move || match (card().matched, card().animal) {
        (true, _) => "card up matched",
        (false, Some(_)) => "card up",
        (false, None) => "card",
    };
    // A background, because CSS can keep one in sight while the card turns back, after it has left the markup.
    let picture = move || card().animal.map_or("none".into(), |animal| ["url(", &picture_of(animal), ")"].concat());
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            tabindex=move || table.is_covered().then_some("-1")
            on:click=move |_| table.turn(index)
        >
            <span style:background-image=picture></span>
        </button>
    }
}
