//! What lies over the board between plays: the invitation, the pause or the result.

use super::table::Table;
use super::{commentary, lead_focus};
use crate::ui::messages::{cards as say, common};
use crate::ui::{Button, Icon};
use cards::Phase;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

#[component]
pub fn Sheet(table: Table) -> impl IntoView {
    let (mode, phase, paused, outcome) = {
        let game = &table.run().game;
        (game.mode(), game.phase(), game.is_paused(), game.outcome())
    };
    let title = move || commentary::status(&table.run()).unwrap_or(say::INVITATION.into()).to_string();
    let start = move || table.start();
    let buttons = if paused {
        vec![
            view! { <Button label=common::RESUME icon=Icon::PLAY class="primary" on_press=move || table.resume() /> }
                .into_any(),
            view! { <Button label=say::NEW_GAME on_press=start /> }.into_any(),
        ]
    } else {
        vec![view! { <Button label=say::START icon=Icon::PLAY class="primary" on_press=start /> }.into_any()]
    };
    let sheet = NodeRef::<leptos::html::Div>::new();
    // A result takes the focus on its heading, so that an Enter meant for a card doesn't start the next run.
    Effect::new(move || {
        let first =
            sheet.get_untracked().and_then(|sheet| sheet.query_selector(if paused { "button" } else { "h2" }).ok()?);
        if let Some(first) = first.filter(|_| phase != Phase::Ready) {
            lead_focus(first.unchecked_ref());
        }
    });
    let class = if outcome.is_some() { "cards-sheet surface cards-result" } else { "cards-sheet surface" };
    let best = move || table.run().best.clone().map(|line| line.to_string()).unwrap_or_default();
    view! {
        <div class=class node_ref=sheet>
            <h2 tabindex="-1">{title}</h2>
            <p class="soft">{outcome.map_or(commentary::rules(mode), commentary::friendly_line)}</p>
            <p class="cards-best">{best}</p>
            <div class="buttons">{buttons}</div>
        </div>
    }
}
