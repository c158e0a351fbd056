//! One ended game: played back, stepped through and reviewed.
//!
//! The board shows the position *before* a move, since that is what the move
//! is judged by and what a player would take over.

mod analysis;
mod counters;
mod drawing;
mod habits;
mod luck;
mod moment;
mod place;
mod playback;
mod rows;
mod seeker;
mod summary;
mod time;
mod timeline;
mod tools;
mod transport;

pub use habits::Habits;
pub use place::address_of_end;

use crate::board::{Board, BoardView, Highlight, Navigator, Overlay};
use crate::coach::{Coach, Solver};
use crate::platform::address::Address;
use analysis::Review;
use leptos::prelude::*;
use minesweeper::{PointerPath, Recording};
use playback::Playback;
use records::{Entry, Rules};
use tools::Layers;

#[component]
pub fn Viewer(
    entry: Entry,
    recording: Recording,
    #[prop(optional_no_strip)] path: Option<PointerPath>,
) -> impl IntoView {
    let (rules, game_ms) = entry.mine_result().map_or((Rules::CLASSIC, 0), |result| (result.mode, result.ms));
    // Judging a long game keeps one worker busy, so questions about the moment on show have another.
    let (playback, view, solver) = (Playback::new(&recording), BoardView::default(), Solver::default());
    let (review, coach, layers) = (Review::start(playback, rules, solver), Coach::new(solver, view), Layers::default());
    // A game from a link isn't stored, so nothing can lead to it by its id.
    let stored = Address::of_page().parameter("game").map(|_| entry.id);
    match stored {
        Some(id) => place::follow(id, playback, review),
        None => untrack(|| playback.go_to(0)),
    }
    Effect::new(move || {
        coach.forget();
        // At the end, that is the last move.
        let index = playback.at().min(playback.length().saturating_sub(1));
        if let Some(timed) = playback.seeker.read_value().moves().get(index) {
            view.go_to(timed.action.point(), view.has_focus());
        }
    });

    let overlay = Signal::derive(move || match coach.story() {
        Some(_) => coach.overlay(),
        None => overlay(playback, review, layers.chances.get()),
    });
    let (size, game) = (recording.size(), playback.game);
    view! {
        <div class="viewer stack">
            <div class="viewer-board" node_ref=playback.board style:--rows=size.height().to_string() style:--columns=size.width().to_string()>
                <Board tiles=game overlay view />
                <drawing::Drawing playback review view coach path=path.unwrap_or_default() shows_heat=layers.heat />
            </div>
            {moment::moment(playback, review, view, coach)}
            <div class="viewer-controls surface column">
                {counters::counters(playback)} {transport::transport(playback)} {timeline::timeline(playback, review)}
            </div>
            <div class="viewer-review surface column">
                {tools::tools(playback, review, layers, stored)}
                <Navigator view tiles=game />
                {summary::summary(playback, review, game_ms)}
            </div>
        </div>
    }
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
