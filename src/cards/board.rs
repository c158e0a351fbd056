//! The 24 cards, and how the focus moves among them.

use super::card::Card;
use super::lead_focus;
use super::table::Table;
use crate::platform::page;
use crate::ui::messages::cards as say;
use cards::CARDS;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

const LONG_SIDE: usize = 6;

#[component]
pub fn Board(table: Table) -> impl IntoView {
    // The style sheet transposes the board by the same query.
    let upright = page::media("(orientation: portrait)");
    let board = NodeRef::<leptos::html::Div>::new();
    let card = move |index: usize| -> Option<HtmlElement> {
        Some(board.get_untracked()?.query_selector_all("button").ok()?.get(index as u32)?.unchecked_into())
    };
    let current = RwSignal::new(0u32);
    let on_focus = move |focus: web_sys::FocusEvent| {
        let index = (0..CARDS).find(|&index| card(index).map(Into::into) == focus.target());
        current.set(index.unwrap_or(0) as u32);
    };
    let on_key = move |key: KeyboardEvent| {
        let next = moved(current.get_untracked() as usize, &key.key(), upright.get_untracked());
        if let Some(next) = next.and_then(card).filter(|_| !(key.alt_key() || key.meta_key())) {
            key.prevent_default();
            _ = next.focus();
        } else if key.repeat() && key.key() == "Enter" {
            // A held key would turn the card again as soon as a mismatch had turned back.
            key.prevent_default();
        }
    };
    let covered = Memo::new(move |_| table.is_covered());
    Effect::new(move || {
        if let (false, Some(card)) = (covered.get(), card(current.get_untracked() as usize)) {
            lead_focus(&card);
        }
    });
    view! {
        <div class="cards" role="group" aria-label=say::BOARD node_ref=board on:keydown=on_key on:focusin=on_focus>
            {(0..CARDS).map(|index| view! { <Card table index upright /> }).collect_view()}
        </div>
    }
}

/// The row and column on the screen, from 0.
pub fn place_of(index: usize, upright: bool) -> (usize, usize) {
    let (across, along) = (index / LONG_SIDE, index % LONG_SIDE);
    if upright { (along, across) } else { (across, along) }
}

/// Where a key takes the focus. It stays put at an edge.
fn moved(from: usize, key: &str, upright: bool) -> Option<usize> {
    let (row, column) = place_of(from, upright);
    let place = match key {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "Home" => (row, 0),
        "End" => (row, place_of(CARDS - 1, upright).1),
        _ => return None,
    };
    Some((0..CARDS).find(|&index| place_of(index, upright) == place).unwrap_or(from))
}
