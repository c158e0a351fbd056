//! The board's keys, and its focus.

use super::gestures::{BoardKey, Xy};
use super::grid::Grid;
use super::surface::Parts;
use super::{BoardView, Input, OnInput};
use crate::platform::events::listen;
use crate::platform::keys::Key;
use crate::ui::settings::KEYS_FOLLOW_POINTER;
use crate::ui::shortcuts::Command;
use leptos::prelude::*;
use minesweeper::Point;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn attach(parts: &Parts, view: BoardView, on_input: OnInput) {
    // The focus ring is hidden from a press of a pointer until the next key.
    let port = parts.port.clone();
    listen(&window(), "keydown", move |_: Event| _ = port.remove_attribute("data-pointer"));

    listen(&parts.port, "keydown", move |event: KeyboardEvent| {
        let key = Key::of(&event);
        let Some(key) = BoardKey::of(&key, Command::of(&key)) else { return };
        if on_input.is_heard() || !matches!(key, BoardKey::Play(_) | BoardKey::ReadAround) {
            event.prevent_default();
        }
        if key.repeats() || !event.repeat() {
            aim(key, view);
            press(key, view, on_input);
        }
    });
    // Keys reach the board only while it has the focus, which a field being typed in keeps.
    listen(&parts.sheet, "pointerenter", move |_: Event| {
        if KEYS_FOLLOW_POINTER.is_on() && document().active_element().is_none_or(|active| active.tag_name() != "INPUT")
        {
            view.take_focus();
        }
    });
    listen(&parts.sheet, "pointerleave", move |_: Event| view.pointer.set_value(None));
    // By Tab, or by a screen reader's own cursor. The border and the scroll bars pass the focus on to a cell.
    listen(&parts.port, "focusin", move |event: Event| {
        let spot = event.target().and_then(|target| Grid::spot_of(target.unchecked_ref()));
        view.with(|surface| match spot {
            Some(spot) => surface.set_focus(spot),
            None => surface.take_focus(),
        });
    });
}

fn aimed_place(view: BoardView) -> Option<Xy> {
    view.pointer.get_value().filter(|_| KEYS_FOLLOW_POINTER.is_on())
}

/// Moves the focus to the tile under the pointer, if the player wants keys to act there.
fn aim(key: BoardKey, view: BoardView) {
    if key.repeats() {
        // The keys have taken over, until the pointer moves again.
        view.pointer.set_value(None);
    } else if let Some(place) = aimed_place(view) {
        view.with(|surface| surface.spot_under(place).map(|spot| surface.focus_on(spot)));
    }
}

fn press(key: BoardKey, view: BoardView, on_input: OnInput) {
    let Some((focus, camera)) = view.with(|surface| (surface.focus(), surface.camera)) else { return };
    let step = |across: i32, down: i32| {
        let moved = |from: u16, by: i32, count: u16| (i32::from(from) + by).min(i32::from(count) - 1).max(0) as u16;
        let to =
            Point::new(moved(focus.col, across, camera.size.width()), moved(focus.row, down, camera.size.height()));
        view.go_to(camera.flip(to), true);
    };
    match key {
        BoardKey::Step(across, down) => return step(across, down),
        BoardKey::Page(down) => {
            let in_view = camera.in_view(0.0);
            return step(0, down * i32::from(in_view.bottom - in_view.top).max(1));
        }
        BoardKey::NextUnfinished => return view.next_unfinished(),
        BoardKey::Play(gesture) => on_input.send(Input::Play(gesture, camera.flip(focus))),
        BoardKey::ReadAround => on_input.send(Input::ReadAround(camera.flip(focus))),
        BoardKey::ZoomIn => view.zoom_in(),
        BoardKey::ZoomOut => view.zoom_out(),
        BoardKey::ZoomWhole => return view.zoom_whole(),
    }
    // Scrolling would take the tile from under the pointer.
    if aimed_place(view).is_none() {
        view.reveal(view.flip(focus));
    }
}
