//! The figures above the board, and Pause.

use super::clock::Clock;
use super::commentary::number_of;
use super::table::Table;
use crate::ui::wording::{cards as say, common};
use crate::ui::{Button, Icon, live};
use cards::{Game, Mode, Player};
use leptos::prelude::*;

#[component]
pub fn Panel(table: Table) -> impl IntoView {
    let figures = match table.run().game.mode() {
        Mode::Stages => {
            vec![progress(table, |game| say::STAGE.with(&[&game.stage()])), view! { <Clock table /> }.into_any()]
        }
        Mode::Relaxed => vec![progress(table, |game| say::TURNS.with(&[&game.turns()]))],
        Mode::TwoPlayers => vec![score(table, Player::One), score(table, Player::Two)],
    };
    view! {
        <div class="cards-panel">
            {figures}
            <Button
                label=common::PAUSE
                icon=Icon::PAUSE
                class="icon-only"
                disabled=move || table.is_covered()
                on_press=move || table.pause()
            />
        </div>
    }
}

fn progress(table: Table, headline: fn(&Game) -> String) -> AnyView {
    view! {
        <div class="cards-progress">
            <p>{live(move || headline(&table.run().game))}</p>
            <p class="soft">{live(move || say::PAIRS.with(&[&table.run().game.pairs()]))}</p>
        </div>
    }
    .into_any()
}

fn score(table: Table, player: Player) -> AnyView {
    let to_play = move || (!table.is_covered() && table.run().game.player() == player).to_string();
    view! {
        <div class="cards-player" aria-current=to_play>
            <p>{live(move || say::PLAYER.with(&[&number_of(player)]))}</p>
            <p>{live(move || table.run().game.score(player).to_string())}</p>
        </div>
    }
    .into_any()
}
