//! Getting about on a large board: the overview map and the zoom buttons.

use super::{BoardView, TileSource};
use crate::ui::lazy::{Lazy, Part, part};
use crate::ui::messages::board as say;
use crate::ui::{Button, Icon};
use leptos::prelude::*;
use minesweeper::Rect;

const OVERVIEW: Part = part!(overview, overview, super::overview::Overview);

/// What the overview map is of.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    pub view: BoardView,
    pub tiles: TileSource,
    pub changed_area: Option<StoredValue<Option<Rect>>>,
    pub paused: Option<Signal<bool>>,
}

#[component]
pub fn Navigator(
    view: BoardView,
    #[prop(into)] tiles: TileSource,
    /// The tiles changed since the map last took this. Without it, any change redraws the whole map.
    #[prop(optional)]
    changed_area: Option<StoredValue<Option<Rect>>>,
    #[prop(optional, into)] paused: Option<Signal<bool>>,
) -> impl IntoView {
    provide_context(Subject { view, tiles, changed_area, paused });
    let is_large = move || view.camera.read().tiles().iter().any(|&tiles| tiles > 30.0);
    view! {
        <div class="navigator" class:large=is_large>
            <Show when=move || view.is_shown() && (view.camera.read().overflows() != [false; 2] || is_large())>
                <Lazy part=OVERVIEW />
            </Show>
            <div class="buttons">
                <Button label=say::ZOOM_OUT icon=Icon::MINUS class="quiet icon-only" on_press=move || view.zoom_out() />
                <Button label=say::ZOOM_IN icon=Icon::PLUS class="quiet icon-only" on_press=move || view.zoom_in() />
                <Button label=say::WHOLE_BOARD icon=Icon::FIT class="quiet icon-only" on_press=move || view.zoom_whole() />
                <Button label=say::NEXT_UNFINISHED icon=Icon::TARGET class="quiet icon-only" on_press=move || view.next_unfinished() />
            </div>
        </div>
    }
}
