//! The minefield: a drawn board under a real ARIA grid. It shows the [`Tiles`] that it is given, reports gestures and
//! knows no rules. Its work is in proportion to what is on screen.

mod art;
mod camera;
mod dom;
pub mod gestures;
mod grid;
mod input;
mod keyboard;
mod labels;
mod look;
pub mod motion;
mod names;
mod navigator;
mod overview;
mod painter;
mod places;
mod pointers;
mod sprites;
mod surface;
mod tiles;
mod view;
mod zoom;

pub use input::{Input, OnInput};
pub use look::{Highlight, Overlay};
pub use names::face_name;
pub use navigator::Navigator;
pub use tiles::{TileSource, Tiles};
pub use view::BoardView;

use crate::platform::events::{listen, watch_size};
use crate::ui::messages::board as say;
use crate::ui::{appearance, settings};
use leptos::html::Div;
use leptos::prelude::*;
use surface::{Parts, Surface};
use web_sys::{Event, HtmlElement};

/// It fills its parent, which must be positioned and have a size. Without `on_input` it can only be looked at.
#[component]
pub fn Board(
    #[prop(into)] tiles: TileSource,
    #[prop(into)] overlay: Signal<Overlay>,
    #[prop(optional)] view: BoardView,
    #[prop(optional, into)] on_input: OnInput,
    /// Lets a small board grow further, to be explained on.
    #[prop(optional)]
    fills: bool,
) -> impl IntoView {
    let room = NodeRef::<Div>::new();
    Effect::new(move || {
        let Some(room) = room.get() else { return };
        let parts = build(&room);
        let ring = part(&room, "div", "long-press");
        ring.set_hidden(true);
        let mut surface = Surface::new(parts.clone(), tiles, overlay);
        surface.camera.fills = fills;
        view.attach(Some(surface));
        on_cleanup(move || view.attach(None));
        pointers::attach(&parts, ring, view, on_input);
        keyboard::attach(&parts, view, on_input);
        follow(parts, view, tiles, overlay);
    });
    view! { <div class="board" node_ref=room /> }
}

fn part(parent: &HtmlElement, tag: &str, class: &str) -> HtmlElement {
    let element = dom::create(tag);
    element.set_class_name(class);
    _ = parent.append_child(&element);
    element
}

/// These are the surface's to change, so they are made outside the view.
fn build(room: &HtmlElement) -> Parts {
    let port = part(room, "div", "port");
    let sheet = part(&port, "div", "sheet");
    let (canvas, cells) = (part(&sheet, "canvas", ""), part(&sheet, "div", "cells"));
    dom::set_attribute(&port, "role", "grid");
    dom::set_attribute(&canvas, "aria-hidden", "true");
    // The focus ring waits for a key.
    dom::set_attribute(&port, "data-pointer", "");
    // Firefox would make a scrolling element a second tab stop.
    port.set_tab_index(-1);
    Parts { room: room.clone(), port, sheet, canvas, cells }
}

/// Keeps the surface in step with the tiles, the settings and the window.
fn follow(parts: Parts, view: BoardView, tiles: TileSource, overlay: Signal<Overlay>) {
    listen(&parts.port, "scroll", move |_: Event| {
        view.with(|surface| {
            surface.read_scroll();
            surface.draw_moved();
        });
        view.settle_soon();
    });
    // A finished board moves only as far as it must when its result takes room from it.
    let resized = move || _ = view.with(|surface| surface.arrange(!tiles.with(|tiles| tiles.is_over())));
    watch_size(&parts.room, resized);
    // A move to a screen of another pixel ratio changes no size in CSS pixels.
    listen(&window(), "resize", move |_: Event| resized());
    listen(&parts.canvas, "contextrestored", move |_: Event| _ = view.with(Surface::restyle));

    Effect::new(move || {
        settings::TILE_SIZE.get();
        view.with(|surface| surface.arrange(true));
    });
    Effect::new(move |earlier: Option<()>| {
        appearance::track_colours();
        dom::set_attribute(&parts.port, "aria-label", &say::MINEFIELD.to_string());
        if earlier.is_some() {
            view.with(Surface::restyle);
        }
    });
    Effect::new(move || {
        tiles.track();
        view.shows_chances.set(overlay.get().chances.is_some());
        settings::DIM_FINISHED.is_on();
        view.with(Surface::draw);
    });
}
