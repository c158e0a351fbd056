//! What passes over the board when it is cleared. It takes no input, and says nothing that the status doesn't.

use super::face::{emblem, thumbnail};
use super::table::Table;
use crate::ui::messages::cards as say;
use cards::{Event, Face, Game, Outcome, Player};
use leptos::prelude::*;

const CONFETTI: usize = 36;
const PARADE: usize = 8;

#[component]
pub fn Celebration(table: Table) -> impl IntoView {
    let cause = Memo::new(move |_| {
        let run = table.run();
        run.latest.filter(|event| !run.game.is_paused() && matches!(event, Event::StageCleared(_) | Event::Over(_)))
    });
    move || match cause.get()? {
        Event::StageCleared(stage) => {
            Some(view! { <p class="cards-cheer surface" aria-hidden="true">{say::stage_cleared(stage)}</p> }.into_any())
        }
        Event::Over(Outcome::TimeUp { .. }) => None,
        _ => Some(party(parade(&table.now().game))),
    }
}

/// Confetti, and then these faces hop past.
pub fn party(parade: Vec<Face>) -> AnyView {
    let confetti = (0..CONFETTI).map(|piece| view! { <i style=("--n", piece.to_string())></i> }).collect_view();
    let marcher = |(place, face): (usize, Face)| view! { <b style=("--n", place.to_string())>{thumbnail(face)}</b> };
    let parade = parade.into_iter().take(PARADE).enumerate().map(marcher).collect_view();
    view! { <div class="cards-party" aria-hidden="true">{confetti} {parade}</div> }.into_any()
}

/// The pairs that the winner found, or else the board's.
fn parade(game: &Game) -> Vec<Face> {
    let winner = if let Some(Outcome::Winner(player)) = game.outcome() { player } else { Player::One };
    let mut faces: Vec<_> = game.pile(winner).into_iter().map(emblem).collect();
    // A run of stages keeps no pile.
    if faces.is_empty() {
        for face in (0..game.setup().size.cards()).filter_map(|card| game.card(card).face) {
            faces.extend((!faces.contains(&face)).then_some(face));
        }
    }
    faces
}
