//! What can be laid over the board, and the ways on from the moment on show.

use super::analysis::Review;
use super::playback::Playback;
use crate::platform::address::Address;
use crate::storage::saves;
use crate::ui::messages::{coach, common, page, viewer as say};
use crate::ui::{Button, Icon, links};
use analysis::Diagram;
use leptos::prelude::*;
use minesweeper::Status;
use records::Id;

const FLAME: Icon = Icon("M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5l1.5 2c1.5-2 2.5-5 2-9z");

#[derive(Clone, Copy, Default)]
pub struct Layers {
    pub chances: RwSignal<bool>,
    pub heat: RwSignal<bool>,
}

/// `stored` is the game's id, if it is in the history.
pub fn tools(playback: Playback, review: Review, layers: Layers, stored: Option<Id>) -> AnyView {
    let (address, game) = (Address::of_page(), playback.game);
    let toggle = move |layer: RwSignal<bool>| {
        move || {
            layer.set(!layer.get());
            playback.reveal_board();
        }
    };
    let play_on = move || {
        let id = saves::practise(game.read().recording().clone(), review.rules);
        address.go(&session::address::of_game(id));
    };
    let analyse = move || address.go(&links::analysis(&Diagram::of(&game.read())));
    let cannot_play_on =
        move || game.with(|game| game.status() != Status::Playing || game.recording().link().is_none());
    let retry = move || {
        let id = stored.filter(|_| review.was_lost_needlessly())?;
        Some(
            view! { <a class="button" href=links::find_safe_move(id)>{Icon::TARGET.view()} <span>{coach::FIND_SAFE_MOVE}</span></a> },
        )
    };
    view! {
        <div class="viewer-tools wrap">
            <Button label=common::PROBABILITIES icon=Icon::PERCENT pressed=layers.chances on_press=toggle(layers.chances) />
            <Button label=say::HEAT_MAP icon=FLAME pressed=layers.heat on_press=toggle(layers.heat) />
            <Button label=say::TAKE_OVER icon=Icon::FLAG disabled=cannot_play_on on_press=play_on />
            <Button label=page::ANALYSE icon=Icon::ANALYSE on_press=analyse />
            {retry}
        </div>
        <Show when=move || layers.heat.get()>
            <p class="soft">{say::HEAT_MAP_ABOUT}</p>
        </Show>
    }
    .into_any()
}
