//! Getting about on a large board: the overview map and the zoom buttons.

use super::overview::Overview;
use super::{BoardView, TileSource};
use crate::platform::page;
use crate::ui::messages::board as say;
use crate::ui::{Button, Icon};
use leptos::prelude::*;
use minesweeper::Rect;

/// On a smaller screen, the styles show the navigator for large boards alone.
const HAS_SIDE_PANEL: &str = "(min-width: 900px) and (min-height: 501px)";

#[component]
pub fn Navigator(
    view: BoardView,
    #[prop(into)] tiles: TileSource,
    /// The tiles changed since the map last took this. Without it, any change redraws the whole map.
    #[prop(optional)]
    changed_area: Option<StoredValue<Option<Rect>>>,
    #[prop(optional, into)] paused: Option<Signal<bool>>,
) -> impl IntoView {
    let is_large = move || view.camera.read().tiles().iter().any(|&tiles| tiles > 30.0);
    let needs_map = move || {
        let camera = view.camera.read();
        is_large() || (camera.space != [0.0; 2] && camera.overflows() != [false; 2] && page::matches(HAS_SIDE_PANEL))
    };
    // The map is made when a board first needs it, and stays for the next.
    let has_map = Memo::new(move |had: Option<&bool>| had == Some(&true) || needs_map());
    view! {
        <div class="navigator" class:large=is_large class:mapped=needs_map>
            <Show when=move || has_map.get()>
                <Overview view tiles changed_area paused />
            </Show>
            <div class="buttons">
                <Button label=say::ZOOM_OUT icon=Icon::MINUS class="quiet icon-only" on_press=move || view.zoom_out() />
                <Button label=say::ZOOM_IN icon=Icon::PLUS class="quiet icon-only" on_press=move || view.zoom_in() />
                <Button label=say::WHOLE_BOARD icon=Icon::FIT class="quiet icon-only" on_press=move || view.zoom_whole() />
                <Button label=say::NEXT_UNFINISHED icon=Icon::TARGET class="quiet icon-only repeats" on_press=move || view.next_unfinished() />
            </div>
        </div>
    }
}
