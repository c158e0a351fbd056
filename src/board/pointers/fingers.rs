//! What fingers and pens do to the board: taps, long presses, drags and the glide after one.

use super::Pointers;
use crate::board::dom;
use crate::board::gestures::{Gesture, Xy};
use crate::platform::page::pointer_place as place;
use crate::platform::{audio, time};
use crate::ui::settings;
use leptos::prelude::*;
use minesweeper::{Point, Rect, parse_whole_number};
use web_sys::PointerEvent;

/// A thrown board loses this share of its speed each millisecond, and stops below the other, in pixels a millisecond.
const FRICTION: f64 = 0.003;
const STILL: f64 = 0.05;

impl Pointers {
    pub(super) fn finger(self, name: &str, event: &PointerEvent) {
        let (id, at, ms) = (event.pointer_id(), place(event), event.time_stamp());
        let mut state = self.state.write_value();
        let (touch, mut tap) = (&mut state.touch, None);
        match name {
            "pointerdown" => {
                // A first finger means that no other is down, even if its lift went astray.
                if event.is_primary() {
                    touch.cancel();
                }
                touch.down(id, at, self.glide.is_pending());
                self.glide.cancel();
            }
            "pointermove" => {
                if let Some(motion) = touch.moved(id, at, ms) {
                    self.view.zoom_about(motion.scale, motion.from, motion.to);
                }
            }
            "pointerup" => {
                tap = touch.up(id, at);
                if let Some(speed) = touch.throw(ms) {
                    self.glide_on(speed, time::now());
                }
            }
            _ => touch.cancel(),
        }
        let pressing = touch.pressing();
        drop(state);
        if let Some(at) = tap {
            let spot = self.still_under(at);
            let closed = spot.filter(|&spot| !self.is_opened(spot));
            self.send(Gesture::Tap, spot);
            // A second tap would chord on a number that the player hasn't seen yet.
            if let Some(opened) = closed.filter(|&spot| self.is_opened(spot)) {
                self.state.update_value(|state| _ = state.appeared.get_or_insert(Rect::of(opened)));
            }
        }
        if pressing.is_some() != self.long_press.is_pending() {
            self.time_long_press(pressing);
        }
    }

    fn time_long_press(self, at: Option<Xy>) {
        let spot = at.and_then(|at| self.spot(at)).filter(|_| self.is_playable());
        self.press(spot.map(|spot| (spot, self.is_opened(spot))));
        let ring = self.ring.read_value();
        ring.set_hidden(spot.is_none());
        let Some([left, top]) = at else { return self.long_press.clear() };
        let ms = parse_whole_number(settings::LONG_PRESS.get()).unwrap_or_default();
        dom::set_length(&ring, "left", left, "px");
        dom::set_length(&ring, "top", top, "px");
        dom::set_length(&ring, "--length", ms.into(), "ms");
        self.long_press.set(ms, move || {
            let is_held = self.state.write_value().touch.long_press().is_some();
            self.time_long_press(None);
            let spot = spot.and(self.still_under([left, top]));
            if is_held && spot.is_some() {
                audio::vibrate(&[20]);
                self.send(Gesture::LongPress, spot);
            }
        });
    }

    /// The tile that a finger landed on at `at`, unless the board has since been scrolled, turned or replaced.
    fn still_under(self, at: Xy) -> Option<Point> {
        self.spot(at).filter(|&spot| self.state.read_value().landed == Some(spot))
    }

    fn glide_on(self, speed: Xy, since: f64) {
        let overflows = self.view.camera.read_untracked().overflows();
        if (0..2).all(|axis| speed[axis].abs() < STILL || !overflows[axis]) {
            return;
        }
        self.glide.request(move || {
            let now = time::now();
            let lapse = (now - since).clamp(8.0, 50.0);
            let before = self.view.camera.read_untracked().scroll;
            self.view.with(|surface| surface.scroll_to([0, 1].map(|axis| before[axis] - speed[axis] * lapse)));
            if self.view.camera.read_untracked().scroll != before {
                self.view.with(|surface| surface.draw_moved());
                self.glide_on(speed.map(|speed| speed * (1.0 - FRICTION * lapse)), now);
            }
        });
    }
}
