//! The figures above the board, and Pause.

use super::clock::Clock;
use super::commentary::number_of;
use super::table::Table;
use crate::ui::messages::{cards as say, common};
use crate::ui::{Button, Icon, Message};
use cards::{Game, Mode, Player};
use leptos::prelude::*;

#[component]
pub fn Panel(table: Table) -> impl IntoView {
    let figures = match table.run().game.mode() {
        Mode::Stages => {
            vec![progress(table, |game| say::stage(game.stage())), view! { <Clock table /> }.into_any()]
        }
        Mode::Relaxed => vec![progress(table, |game| say::turns(game.turns()))],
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

fn progress(table: Table, headline: fn(&Game) -> Message) -> AnyView {
    view! {
        <div class="cards-progress">
            <p>{move || headline(&table.run().game).to_string()}</p>
            <p class="soft">{move || say::pairs(table.run().game.pairs()).to_string()}</p>
        </div>
    }
    .into_any()
}

fn score(table: Table, player: Player) -> AnyView {
    let to_play = move || (!table.is_covered() && table.run().game.player() == player).to_string();
    view! {
        <div class="cards-player" aria-current=to_play>
            <p>{say::player(number_of(player))}</p>
            <p>{move || table.run().game.score(player).to_string()}</p>
        </div>
    }
    .into_any()
}
