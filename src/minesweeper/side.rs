//! The parts beside the board that can wait.

use super::controller::Controller;
use crate::board::{Navigator, TileSource};
use leptos::prelude::*;

#[component]
pub fn Side() -> impl IntoView {
    let Controller { session, view, changed_area, state, .. } = expect_context();
    let tiles = TileSource::within(session, |session| session.game());
    view! { <Navigator view tiles changed_area paused=move || state.get().hides_board() /> }
}
