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

use leptos::prelude::*;
use minesweeper::Recording;
use player::Player;
use records::Entry;
use review::Review;

#[component]
pub fn Viewer(entry: Entry, recording: Recording) -> impl IntoView {
    let _ = entry;
    let player = Player::new(&recording);
    let review = Review::start(player);
    view! {
        <div class="viewer">
            <div class="viewer-board"></div>
            <div class="viewer-controls surface">
                {transport::transport(player)} {timeline::timeline(player, review)}
            </div>
            <div class="viewer-review surface">
                {moment::moment(player, review)}
                {summary::summary(player, review)}
            </div>
        </div>
    }
}
