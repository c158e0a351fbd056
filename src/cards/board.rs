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
    let (grid, is_covered) = (Memo::new(move |_| Grid::of(table)), Memo::new(move |_| table.is_covered()));
    let cards = Memo::new(move |_| grid.get().cards);
    view! {
        <CardGrid grid is_covered class:looking-back=move || table.slip.get().is_some()>
            {move || (0..cards.get()).map(|index| view! { <Card table index /> }).collect_view()}
        </CardGrid>
    }
}

/// It takes the focus when it is uncovered.
#[component]
pub fn CardGrid(grid: Memo<Grid>, is_covered: Memo<bool>, children: Children) -> impl IntoView {
    let board = NodeRef::<leptos::html::Div>::new();
    let card = move |index: usize| -> Option<HtmlElement> {
        Some(board.get_untracked()?.query_selector_all("button").ok()?.get(index as u32)?.unchecked_into())
    };
    let current = RwSignal::new(0);
    let on_focus = move |focus: web_sys::FocusEvent| {
        let index = (0..grid.get_untracked().cards).find(|&index| card(index).map(Into::into) == focus.target());
        current.set(index.unwrap_or(0));
    };
    let on_key = move |key: KeyboardEvent| {
        let next = untrack(|| grid.get().moved(current.get(), &key.key()));
        if let Some(next) = next.and_then(card).filter(|_| !(key.alt_key() || key.meta_key())) {
            key.prevent_default();
            _ = next.focus();
        } else if key.repeat() && key.key() == "Enter" {
            // A held key would turn the card again as soon as a mismatch had turned back.
            key.prevent_default();
        }
    };
    Effect::new(move || {
        if let (false, Some(card)) = (is_covered.get(), card(current.get_untracked()).or_else(|| card(0))) {
            lead_focus(&card);
        }
    });
    view! {
        <div
            class="cards"
            style=("--long-side", move || grid.get().shape[0].to_string())
            style=("--short-side", move || grid.get().shape[1].to_string())
            role="group"
            aria-label=say::BOARD
            node_ref=board
            on:keydown=on_key
            on:focusin=on_focus
        >
            {children()}
        </div>
    }
}
