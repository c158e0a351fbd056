//! The board's keys, and its focus.

use super::gestures::BoardKey;
use super::grid::Grid;
use super::surface::Parts;
use super::{BoardView, Input, OnInput};
use crate::platform::events::listen;
use crate::platform::keys::Key;
use leptos::prelude::*;
use minesweeper::Point;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn attach(parts: &Parts, view: BoardView, on_input: OnInput) {
    // The focus ring is hidden from a press of a pointer until the next key.
    let port = parts.port.clone();
    listen(&window(), "keydown", move |_: Event| _ = port.remove_attribute("data-pointer"));

    listen(&parts.port, "keydown", move |event: KeyboardEvent| {
        let Some(key) = BoardKey::of(&Key::of(&event)) else { return };
        if on_input.is_heard() || !matches!(key, BoardKey::Play(_) | BoardKey::ReadAround) {
            event.prevent_default();
        }
        if key.repeats() || !event.repeat() {
            press(key, view, on_input);
        }
    });
    // By Tab, or by a screen reader's own cursor. The border and the scroll bars pass the focus on to a cell.
    listen(&parts.port, "focusin", move |event: Event| {
        let spot = event.target().and_then(|target| Grid::spot_of(target.unchecked_ref()));
        view.with(|surface| match spot {
            Some(spot) => surface.set_focus(spot),
            None => surface.take_focus(),
        });
    });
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
        BoardKey::ZoomWhole => view.zoom_whole(),
    }
    view.reveal(view.flip(focus));
}
