//! How the game in progress stands against the player's best, by when each had cleared the same share of the board.

use super::controller::Controller;
use crate::platform::scope::Tasks;
use crate::storage::replays;
use crate::ui::messages::sitting as say;
use crate::ui::settings;
use challenges::{Lead, Trace};
use leptos::prelude::*;
use records::Id;
use session::PlayState;

/// The best game is replayed on the page's own thread, which a larger board would hold up.
const MOST_TILES: usize = 2500;

#[component]
pub fn Pace(controller: Controller, best: Id) -> impl IntoView {
    let trace = RwSignal::new(None);
    if controller.level.get().size().area() <= MOST_TILES {
        Tasks::default().spawn(async move { trace.set(replays::load(best).await.ok().as_ref().map(Trace::of_mines)) });
    }
    // It follows the clock and not the moves, so that a move does no work for it.
    let lead = Memo::new(move |_| {
        let is_running = controller.state.get() == PlayState::Playing && !settings::HIDE_CLOCK.is_on();
        let ms = Some(controller.shown_ms.get()).filter(|&ms| is_running && ms > 0)?;
        let cleared = controller.session.read_untracked().game().cleared_percent();
        Some(trace.read().as_ref()?.lead(ms / 10, cleared))
    });
    let words = move || match lead.get() {
        Some(Lead::Ahead(hundredths @ 50..)) => say::ahead((hundredths + 50) / 100).to_string(),
        Some(Lead::Behind(hundredths @ 50..)) => say::behind((hundredths + 50) / 100).to_string(),
        Some(_) => say::LEVEL.to_string(),
        None => String::new(),
    };
    view! { <p class="pace" class:ahead=move || matches!(lead.get(), Some(Lead::Ahead(50..)))>{words}</p> }
}
