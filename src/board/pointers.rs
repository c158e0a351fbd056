//! The board's one set of pointer listeners, which feed the gesture machines.

mod fingers;

use super::camera::SMALLEST_PLAYABLE;
use super::gestures::{Buttons, Gesture, Mouse, MouseRules, Pointer, Touch, Xy};
use super::grid::Grid;
use super::surface::Parts;
use super::{BoardView, Input, OnInput, Tiles, dom};
use crate::platform::events::listen;
use crate::platform::page::{self, pointer_place as place};
use crate::platform::scope::{Frame, Timer};
use crate::platform::time;
use crate::ui::{press, settings};
use leptos::prelude::*;
use minesweeper::{Face, Point, Rect};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

/// A press on a tile that is too small to aim at zooms in to this size.
const ZOOMED_IN: f64 = 24.0;
/// `MouseEvent.button` for the right button, and for a pen's barrel.
const SECONDARY: i16 = 2;

#[derive(Default)]
struct State {
    mouse: Mouse,
    /// Set while a press that began on the board is held, to whether it is a Mac's Ctrl+click.
    mouse_hold: Option<bool>,
    touch: Touch,
    /// The tile on which a pointer last came down.
    landed: Option<Point>,
    /// When a pointer last came up, until the click that follows it.
    lifted: Option<f64>,
    /// The last press was of a pen with its barrel button held, which is then a mouse.
    is_barrel: bool,
    /// The tiles that the last press brought under the pointer, by zooming in or by a finger opening one.
    appeared: Option<Rect>,
    /// The press under way is the second half of a double press, on one of those.
    is_ignored: bool,
}

#[derive(Clone, Copy)]
struct Pointers {
    view: BoardView,
    on_input: OnInput,
    state: StoredValue<State, LocalStorage>,
    /// It shows a long press's progress around the finger.
    ring: StoredValue<HtmlElement, LocalStorage>,
    long_press: Timer,
    glide: Frame,
}

pub fn attach(parts: &Parts, ring: HtmlElement, view: BoardView, on_input: OnInput) {
    let (state, ring) = (StoredValue::new_local(State::default()), StoredValue::new_local(ring));
    let pointers = Pointers { view, on_input, state, ring, long_press: Timer::default(), glide: Frame::default() };
    let (sheet, port) = (parts.sheet.clone(), parts.port.clone());
    listen(&parts.sheet, "pointerdown", move |event: PointerEvent| {
        _ = sheet.set_pointer_capture(event.pointer_id());
        if !port.has_attribute("data-pointer") {
            dom::set_attribute(&port, "data-pointer", "");
        }
    });
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        listen(&parts.sheet, name, move |event: PointerEvent| pointers.follow(name, &event));
    }
    // No menu, no selection, no middle-button scrolling, and the focus stays where the press put it.
    for name in ["contextmenu", "mousedown", "auxclick"] {
        listen(&parts.sheet, name, |event: Event| event.prevent_default());
    }
    listen(&parts.sheet, "click", move |event: MouseEvent| pointers.click(&event));
    listen(&parts.port, "wheel", move |event: WheelEvent| {
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
            // A wheel's notch is far larger than a step of a touchpad's pinch, which comes this way too.
            let step = 1.0 + pixels.abs().min(25.0) / 100.0;
            view.zoom_about(if pixels < 0.0 { step } else { 1.0 / step }, place(&event), place(&event));
        }
    });
}

impl Pointers {
    fn follow(self, name: &str, event: &PointerEvent) {
        let is_finger = matches!(&*event.pointer_type(), "touch" | "pen");
        self.view.pointer.set_value(Some(place(event)));
        if name == "pointerdown" {
            let spot = self.spot(place(event));
            self.state.update_value(|state| {
                (state.landed, state.is_barrel) = (spot, is_finger && event.button() == SECONDARY);
                let is_new = state.appeared.take().zip(spot).is_some_and(|(tiles, spot)| tiles.contains(spot));
                state.is_ignored = is_new && press::is_second_half();
            });
            // Before the move, while there is nothing to lay out, and so that one frame shows both.
            self.focus(spot);
        } else if name == "pointerup" {
            self.state.write_value().lifted = Some(time::now());
        }
        if is_finger && !self.state.read_value().is_barrel { self.finger(name, event) } else { self.mouse(name, event) }
    }

    fn mouse(self, name: &str, event: &PointerEvent) {
        let mut state = self.state.write_value();
        if name == "pointerdown" {
            state.mouse_hold = Some(event.ctrl_key() && page::is_mac());
        }
        let Some(is_ctrl_click) = state.mouse_hold else { return };
        let buttons = Buttons(match name {
            "pointercancel" => 0,
            "pointerup" if state.is_barrel => 0,
            // A pen's tip counts as the left button too.
            _ if state.is_barrel => 2,
            _ => event.buttons(),
        });
        if buttons == Buttons(0) {
            state.mouse_hold = None;
        }
        let at = match name {
            "pointerdown" => state.landed,
            "pointercancel" => None,
            _ => self.spot(place(event)),
        };
        let pointer = Pointer { at, on_number: at.is_some_and(|at| self.is_opened(at)), ms: time::now() };
        let rules =
            MouseRules { on_release: settings::ACT_ON_RELEASE.is_on(), left_chords: settings::LEFT_CHORDS.is_on() };
        let gesture = state.mouse.update(if is_ctrl_click { buttons.left_as_right() } else { buttons }, pointer, rules);
        let pressed = state.mouse.pressed(|at| self.is_opened(at), rules);
        drop(state);
        if let Some((gesture, at)) = gesture {
            self.send(gesture, Some(at));
        }
        self.press(pressed);
    }

    /// A screen reader may send a click with no pointer events before it.
    fn click(self, event: &MouseEvent) {
        let spot = event.target().and_then(|target| Grid::spot_of(target.unchecked_ref()));
        let lifted = self.state.write_value().lifted.take();
        let landed = self.state.read_value().landed;
        // A pointer's own click may be on the tile next door. One with no count is a pointer's only if it comes at once.
        let follows_pointer = lifted.map(|ms| time::now() - ms).is_some_and(|lapse| match event.detail() {
            0 => lapse < 30.0 && spot == landed,
            _ => lapse < 1000.0,
        });
        if let Some(spot) = spot.filter(|_| !follows_pointer) {
            self.focus(Some(spot));
            self.on_input.send(Input::Play(Gesture::Tap, self.view.flip(spot)));
        }
    }

    fn focus(self, spot: Option<Point>) {
        let Some(spot) = spot else { return };
        let is_settled = self.view.with(|surface| {
            let is_settled = surface.is_in_window(surface.focus()) && surface.is_in_window(spot);
            surface.camera.size.contains(spot).then(|| surface.focus_on(spot));
            is_settled
        });
        if is_settled == Some(false) {
            self.view.settle_soon();
        }
    }

    fn send(self, gesture: Gesture, spot: Option<Point>) {
        let (Some(spot), camera) = (spot, self.view.camera.get_untracked()) else { return };
        if camera.tile() < SMALLEST_PLAYABLE {
            let place = self.view.pointer.get_value().unwrap_or_default();
            self.view.zoom_about(ZOOMED_IN / camera.zoom, place, place);
            self.state.write_value().appeared = Some(camera.size.rect());
        } else if !self.state.read_value().is_ignored {
            self.on_input.send(Input::Play(gesture, self.view.flip(spot)));
        }
    }

    fn press(self, pressed: Option<(Point, bool)>) {
        let pressed = pressed.filter(|_| self.is_playable());
        self.view.with(|surface| surface.press(pressed));
    }

    fn is_playable(self) -> bool {
        self.on_input.is_heard()
            && self.view.with(|surface| !surface.tiles.with(|tiles| tiles.is_over())).unwrap_or(false)
    }

    fn spot(self, at: Xy) -> Option<Point> {
        self.view.with(|surface| surface.spot_under(at))?
    }

    fn is_opened(self, spot: Point) -> bool {
        let is_opened = self.view.with(|surface| {
            let is_open = |tiles: &dyn Tiles| matches!(tiles.face(surface.camera.flip(spot)), Face::Open(_));
            surface.camera.size.contains(spot) && surface.tiles.with(is_open)
        });
        is_opened.unwrap_or(false)
    }
}
