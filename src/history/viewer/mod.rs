//! One stored game: played back, stepped through and reviewed.
//!
//! The board shows the position *before* a move, since that is what the move
//! is judged by and what a player would take over.

mod moment;
mod playback;
mod review;
mod seeker;
mod summary;
mod timeline;
mod transport;

use crate::board::{Board, BoardView, Highlight, Navigator, Overlay};
use crate::platform::address::Address;
use crate::platform::{random, store, time};
use crate::ui::messages::{common, viewer as say};
use crate::ui::{Button, Icon};
use leptos::prelude::*;
use minesweeper::{Recording, Status};
use playback::Playback;
use records::{Attempt, Entry, Origin, Rules, Save, Slot};
use review::Review;

#[component]
pub fn Viewer(entry: Entry, recording: Recording) -> impl IntoView {
    let playback = Playback::new(&recording);
    let (review, view, game) = (Review::start(playback), BoardView::default(), playback.game);
    let shows_chances = RwSignal::new(false);
    let overlay = Signal::derive(move || overlay(playback, review, shows_chances.get()));
    Effect::new(move || {
        // At the end, that is the last move.
        let index = playback.at().min(playback.length().saturating_sub(1));
        if let Some(timed) = playback.seeker.read_value().moves().get(index) {
            view.go_to(timed.action.point(), view.has_focus());
        }
    });

    let (address, rules) = (Address::of_page(), entry.mine_result().map_or(Rules::CLASSIC, |result| result.mode));
    let play_on = move || take_over(address, rules, game.read().recording().clone());
    let cannot_play_on = Signal::derive(move || game.read().status() != Status::Playing);
    let toggle_chances = move || shows_chances.set(!shows_chances.get());
    view! {
        <div class="viewer">
            <div class="viewer-board" style:--rows=recording.size().height().to_string() style:--columns=recording.size().width().to_string()>
                <Board tiles=game overlay view />
            </div>
            {moment::moment(playback, review, view)}
            <div class="viewer-controls surface">
                {transport::transport(playback)} {timeline::timeline(playback, review)}
            </div>
            <div class="viewer-review surface">
                <div class="buttons">
                    <Button label=common::PROBABILITIES icon=Icon::PERCENT pressed=shows_chances on_press=toggle_chances />
                    <Button label=say::TAKE_OVER icon=Icon::FLAG disabled=cannot_play_on on_press=play_on />
                </div>
                {summary::summary(playback, review)}
                <Navigator view tiles=game />
            </div>
        </div>
    }
}

/// Opens the start of a past game as practice.
fn take_over(address: Address, rules: Rules, recording: Recording) {
    let elapsed_ms = recording.moves.last().map_or(0, |timed| timed.ms);
    let new = Attempt::new(random::id(), Slot::Link, Origin::Continued, time::moment().ms);
    let id = new.id;
    store::saves::write(&Save { attempt: Attempt { mode: rules, elapsed_ms, ..new }, recording });
    address.go(&session::address::of_game(id));
}

/// Highlights the tiles that were certainly safe, unless their chances say so, and the tile of the next move.
fn overlay(playback: Playback, review: Review, shows_chances: bool) -> Overlay {
    let known = review.with_insight(|insight| Overlay {
        chances: shows_chances.then(|| insight.chances.clone()),
        highlights: insight.safe.iter().filter(|_| !shows_chances).map(|&point| (point, Highlight::Safe)).collect(),
        ..Overlay::default()
    });
    let mut overlay = known.unwrap_or_default();
    overlay.highlights.extend(playback.next_move().map(|action| (action.point(), Highlight::Look)));
    overlay
}
