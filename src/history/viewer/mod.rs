//! One stored game: played back, stepped through and reviewed.
//!
//! The board shows the position *before* a move, since that is what the move
//! is judged by and what a player would take over.

mod moment;
mod player;
mod reel;
mod review;
mod summary;
mod timeline;
mod transport;

use crate::minesweeper::board::{Board, BoardView, Light, Navigator, Overlay};
use crate::minesweeper::take_over;
use crate::platform::address::Address;
use crate::ui::wording::{coach, viewer as say};
use crate::ui::{Button, Icon, effect};
use leptos::prelude::*;
use minesweeper::{Recording, Status};
use player::Player;
use records::{Entry, Mode};
use review::Review;

#[component]
pub fn Viewer(entry: Entry, recording: Recording) -> impl IntoView {
    let player = Player::new(&recording);
    let (review, view, game) = (Review::start(player), BoardView::default(), player.game);
    let shows_chances = RwSignal::new(false);
    let overlay = Signal::derive(move || overlay(player, review, shows_chances.get()));
    effect(move || {
        // At the end, that is the last move.
        let index = player.at().min(player.length().saturating_sub(1));
        if let Some(timed) = player.reel.read_value().moves().get(index) {
            view.go_to(timed.action.point(), view.has_focus());
        }
    });

    let (address, mode) = (Address::of_page(), entry.mine_result().map_or(Mode::Classic, |result| result.mode));
    let play_on = move || take_over(address, mode, game.read().recording().clone());
    let cannot_play_on = Signal::derive(move || game.read().status() != Status::Playing);
    let toggle_chances = move || shows_chances.set(!shows_chances.get());
    view! {
        <div class="viewer">
            <div class="viewer-board" style:--rows=recording.size().height().to_string() style:--columns=recording.size().width().to_string()>
                <Board game overlay view />
            </div>
            <div class="viewer-controls surface">
                {transport::transport(player)} {timeline::timeline(player, review)}
            </div>
            <div class="viewer-review surface">
                {moment::moment(player, review, view)}
                <div class="buttons">
                    <Button label=coach::PROBABILITIES icon=Icon::PERCENT pressed=shows_chances on_press=toggle_chances />
                    <Button label=say::TAKE_OVER icon=Icon::FLAG disabled=cannot_play_on on_press=play_on />
                </div>
                {summary::summary(player, review)}
                <Navigator view game />
            </div>
        </div>
    }
}

/// Lights the tiles that were certainly safe, unless their chances say so, and the tile of the next move.
fn overlay(player: Player, review: Review, shows_chances: bool) -> Overlay {
    let known = review.with_insight(|insight| Overlay {
        chances: shows_chances.then(|| insight.chances.clone()),
        lit: insight.safe.iter().filter(|_| !shows_chances).map(|&point| (point, Light::Safe)).collect(),
        ..Overlay::default()
    });
    let mut overlay = known.unwrap_or_default();
    overlay.lit.extend(player.next_move().map(|action| (action.point(), Light::Look)));
    overlay
}
