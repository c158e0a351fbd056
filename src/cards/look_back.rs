//! The turns on which the player had already seen the partner. The board marks the three cards of each.

use super::face;
use super::grid::{Grid, Place};
use super::table::Table;
use crate::ui::messages::{cards as say, common};
use crate::ui::{Button, Icon};
use cards::{DeckId, Slip};
use leptos::prelude::*;

#[component]
pub fn LookBack(table: Table, slips: StoredValue<Vec<Slip>>) -> impl IntoView {
    let total = slips.read_value().len();
    let at = move || slips.read_value().iter().position(|&slip| Some(slip) == table.slip.get()).unwrap_or(0);
    // It goes round, so neither button is ever disabled.
    let step = move |by: usize| table.slip.set(slips.read_value().get((at() + by) % total).copied());
    let story = move || {
        let slip = table.slip.get()?;
        let first = table.run().game.card(slip.first).face?;
        let line = match table.run().target.deck() {
            DeckId::Animals => say::slip(face::name(&first), slip.turn),
            _ => say::slip_partner(face::name(&first), slip.turn),
        };
        let Place { row, column } = Grid::of(table).place_of(slip.partner);
        Some(view! {
            {face::thumbnail(first)}
            <p>
                {line}
                <span class="visually-hidden">" " {say::slip_place(column, row)}</span>
            </p>
        })
    };
    let on_key = move |key: web_sys::KeyboardEvent| {
        if key.key() == "Escape" {
            table.slip.set(None);
        }
    };
    view! {
        <div class="cards-look-back row wrap" hidden=move || table.slip.get().is_none() on:keydown=on_key>
            <div id="cards-slip" class="row" aria-live="polite">{story}</div>
            <div class="buttons">
                <Button label=say::EARLIER icon=Icon::BACK class="icon-only" on_press=move || step(total - 1) />
                <p>{move || say::slip_number(at() + 1, total).to_string()}</p>
                <Button label=say::LATER icon=Icon::FORWARD class="icon-only cards-next" described_by="cards-slip" on_press=move || step(1) />
                <Button label=common::CLOSE on_press=move || table.slip.set(None) />
            </div>
        </div>
    }
}
