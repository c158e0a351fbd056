//! One press does one thing, on every control: a double press is one press, and neither its second half nor a press's
//! own `click` acts on what has just appeared under it.

use crate::platform::events::intercept;
use crate::platform::page;
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

const TARGETS: &str = "button, a, label, input, select, textarea, summary, dialog, .sheet, .cover";
/// What is meant to be pressed in quick succession: steppers, boards, and fields, in which two presses select a word.
const REPEATING: &str =
    ".repeats, .sheet, dialog, select, textarea, input:not([type=checkbox], [type=radio], [type=file])";
/// A press this soon after another has ended, and this near it, is the second half of a double press.
const DOUBLE_MS: f64 = 350.0;
const MOUSE_PX: f64 = 16.0;
const FINGER_PX: f64 = 32.0;

#[derive(Clone)]
struct Press {
    place: [f64; 2],
    target: Option<Element>,
    ended_ms: f64,
    is_second_half: bool,
    /// It is a second half, on the control that the first half pressed, which takes one press at a time.
    is_repeat: bool,
    is_ignored: bool,
}

thread_local! {
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
}

impl Press {
    fn is_near(&self, event: &MouseEvent, px: f64) -> bool {
        let place = page::pointer_place(event);
        (0..2).all(|axis| (self.place[axis] - place[axis]).abs() < px)
    }

    fn is_just_before(&self, event: &MouseEvent) -> bool {
        event.time_stamp() - self.ended_ms < DOUBLE_MS
    }

    /// Whether `event` is on something that wasn't there when this press began.
    fn is_outdated_by(&self, event: &MouseEvent) -> bool {
        let now_there = || target_in(document().element_from_point(self.place[0] as f32, self.place[1] as f32));
        target_of(event) != self.target && now_there() != self.target
    }

    fn acts_once(&self) -> bool {
        self.target.as_ref().is_some_and(|target| target.matches(REPEATING) == Ok(false))
    }
}

fn target_in(element: Option<Element>) -> Option<Element> {
    element?.closest(TARGETS).ok()?
}

fn target_of(event: &MouseEvent) -> Option<Element> {
    target_in(event.target().and_then(|target| target.dyn_into().ok()))
}

fn stop(event: &MouseEvent) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// Whether the press under way is the second half of a double press. For a board, whose tiles are no elements.
pub fn is_second_half() -> bool {
    LAST.with_borrow(|last| last.as_ref().is_some_and(|press| press.is_second_half))
}

pub fn guard() {
    intercept("pointerdown", |event: PointerEvent| {
        let is_finger = event.pointer_type() != "mouse";
        let reach = if is_finger { FINGER_PX } else { MOUSE_PX };
        let first = LAST
            .take()
            .filter(|first| !first.is_ignored && first.is_just_before(&event) && first.is_near(&event, reach));
        let target = target_of(&event);
        let is_repeat = first.as_ref().is_some_and(|first| first.target == target && first.acts_once());
        // A mouse's clicks are counted by the system, but not every browser counts taps.
        let is_ignored = (is_repeat && is_finger) || first.as_ref().is_some_and(|first| first.is_outdated_by(&event));
        let (place, is_second_half) = (page::pointer_place(&event), first.is_some());
        LAST.set(Some(Press { place, target, ended_ms: f64::MIN, is_second_half, is_repeat, is_ignored }));
        if is_ignored {
            stop(&event);
        }
    });
    intercept("pointerup", |event: MouseEvent| {
        LAST.with_borrow_mut(|last| last.iter_mut().for_each(|press| press.ended_ms = event.time_stamp()));
    });
    intercept("click", |event: MouseEvent| {
        // A key's click has no count. One from a screen reader may have, and is then somewhere else.
        let is_own =
            |press: &Press| event.detail() > 0 && press.is_just_before(&event) && press.is_near(&event, 3.0 * MOUSE_PX);
        let Some(press) = LAST.with_borrow(Clone::clone).filter(is_own) else { return };
        let is_double_click = press.is_repeat && event.detail() % 2 == 0;
        if press.is_ignored || is_double_click || press.is_outdated_by(&event) {
            stop(&event);
        }
    });
}
