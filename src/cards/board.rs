//! The cards, and how the focus moves among them.

use super::card::Card;
use super::focus::lead_focus;
use super::grid::Grid;
use super::table::Table;
use crate::ui::messages::cards as say;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

#[component]
pub fn Board(table: Table) -> impl IntoView {
    let size = Memo::new(move |_| table.run().game.setup().size);
    let board = NodeRef::<leptos::html::Div>::new();
    let card = move |index: usize| -> Option<HtmlElement> {
        Some(board.get_untracked()?.query_selector_all("button").ok()?.get(index as u32)?.unchecked_into())
    };
    let current = RwSignal::new(0);
    let on_focus = move |focus: web_sys::FocusEvent| {
        let index = (0..size.get_untracked().cards()).find(|&index| card(index).map(Into::into) == focus.target());
        current.set(index.unwrap_or(0));
    };
    let on_key = move |key: KeyboardEvent| {
        let next = untrack(|| Grid::of(table).moved(current.get(), &key.key()));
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
        if let (false, Some(card)) = (covered.get(), card(current.get_untracked()).or_else(|| card(0))) {
            lead_focus(&card);
        }
    });
    view! {
        <div
            class="cards"
            class:looking-back=move || table.slip.get().is_some()
            style=("--long-side", move || size.get().columns().to_string())
            style=("--short-side", move || size.get().rows().to_string())
            role="group"
            aria-label=say::BOARD
            node_ref=board
            on:keydown=on_key
            on:focusin=on_focus
        >
            {move || (0..size.get().cards()).map(|index| view! { <Card table index /> }).collect_view()}
        </div>
    }
}
