//! Above the board: the figures, or the two players.

use super::clock::Clock;
use super::commentary::in_the_spotlight;
use super::face::{emblem, thumbnail};
use super::pictures::portrait;
use super::players::{PLAYERS, Profile};
use super::players_dialog::Editor;
use super::rivalry::Rivalry;
use super::table::Table;
use crate::ui::messages::cards as say;
use crate::ui::{Icon, Message};
use card_session::Target;
use cards::{Game, Mode, Player};
use leptos::prelude::*;

#[component]
pub fn Panel(table: Table, editor: Editor) -> impl IntoView {
    let mode = table.now().game.mode();
    let content = match mode {
        Mode::Stages => (progress(table, |game| say::stage(game.stage())), view! { <Clock table /> }).into_any(),
        Mode::Relaxed => {
            (progress(table, |game| say::turns(game.turns())), view! { <Pile table player=Player::One /> }).into_any()
        }
        Mode::TwoPlayers => PLAYERS.map(|player| view! { <Seat table player editor /> }).into_any(),
    };
    view! { <div class="cards-panel row">{content}</div> }
}

fn progress(table: Table, headline: fn(&Game) -> Message) -> impl IntoView {
    let found = move || {
        let run = table.run();
        let found = say::found(run.game.pairs(), run.game.setup().size.pairs());
        if let Target::Daily(date) = run.target { say::daily_found(date, found) } else { found }.to_string()
    };
    view! {
        <div class="cards-progress">
            <p>{move || headline(&table.run().game).to_string()}</p>
            <p class="soft">{found}</p>
        </div>
    }
}

/// The pairs that a player has won. Each card on the board says the same in words.
#[component]
fn Pile(table: Table, player: Player) -> impl IntoView {
    let pile = move || {
        let run = table.run();
        run.game
            .pile(player)
            .into_iter()
            .enumerate()
            .map(|(nth, pair)| ((run.id, nth), emblem(pair)))
            .collect::<Vec<_>>()
    };
    view! {
        <span class="cards-pile">
            <For each=pile key=|(key, _)| *key children=|(_, face)| thumbnail(face) />
        </span>
    }
}

/// Pressing it opens the players' dialog.
#[component]
fn Seat(table: Table, player: Player, editor: Editor) -> impl IntoView {
    let setup = Memo::new(move |_| table.run().game.setup());
    let profile = Memo::new(move |_| Profile::of(setup.get(), player));
    let score = move || table.run().game.score(player);
    let rounds = move || Rivalry::of(setup.get()).tally().map_or(0, |tally| tally.wins()[player as usize]);
    let head_start = move || setup.get().head_start[player as usize];
    let label = move || say::seat(head_start(), profile.get().name, score(), rounds()).to_string();
    view! {
        <button
            type="button"
            class="cards-seat"
            data-colour=move || profile.get().colour.name
            aria-label=label
            aria-haspopup="dialog"
            aria-current=move || (in_the_spotlight(&table.run().game) == Some(player)).to_string()
            on:click=move |_| editor.open_at(player)
        >
            {move || portrait(profile.get().animal)}
            <span class="cards-rounds row" hidden=move || rounds() == 0>{Icon::TROPHY.view()} {rounds}</span>
            <bdi class="cards-name">{move || profile.get().name.to_string()}</bdi>
            <Pile table player />
            <span class="cards-head-start row" hidden=move || head_start() == 0>"+" {head_start}</span>
            <span class="cards-score">{score}</span>
        </button>
    }
}
