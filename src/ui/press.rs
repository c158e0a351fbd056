//! One press does one thing: neither its `click` nor the second half of a double press acts on what has just appeared
//! under it.

use crate::platform::events::intercept;
use crate::platform::page;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

const TARGETS: &str = "button, a, label, input, select, dialog, .sheet, .cover";
/// A press this soon after another has ended, and this near it, is the second half of a double press.
const DOUBLE_MS: f64 = 350.0;
const DOUBLE_PX: f64 = 16.0;

#[derive(Clone)]
struct Press {
    place: [f64; 2],
    target: Option<Element>,
    ended_ms: f64,
    is_ignored: bool,
}

impl Press {
    /// Whether `event` is on something that wasn't there when this press began.
    fn is_outdated_by(&self, event: &MouseEvent) -> bool {
        let now_there = || target_in(document().element_from_point(self.place[0] as f32, self.place[1] as f32));
        event.time_stamp() - self.ended_ms < DOUBLE_MS && target_of(event) != self.target && now_there() != self.target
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

pub fn guard() {
    let last = StoredValue::new_local(None::<Press>);
    intercept("pointerdown", move |event: MouseEvent| {
        let place = page::pointer_place(&event);
        let is_near = |first: &Press| (0..2).all(|axis| (first.place[axis] - place[axis]).abs() < DOUBLE_PX);
        let is_ignored = last.get_value().is_some_and(|first| is_near(&first) && first.is_outdated_by(&event));
        last.set_value(Some(Press { place, target: target_of(&event), ended_ms: f64::MIN, is_ignored }));
        if is_ignored {
            stop(&event);
        }
    });
    intercept("pointerup", move |event: MouseEvent| {
        last.write_value().iter_mut().for_each(|press| press.ended_ms = event.time_stamp());
    });
    intercept("click", move |event: MouseEvent| {
        // A key's click has no count. One from a screen reader may have, and is then somewhere else.
        let place = page::pointer_place(&event);
        let is_own = |press: &Press| {
            event.detail() > 0 && (0..2).all(|axis| (press.place[axis] - place[axis]).abs() < 3.0 * DOUBLE_PX)
        };
        let is_recent = |press: &Press| event.time_stamp() - press.ended_ms < DOUBLE_MS;
        if last
            .get_value()
            .filter(is_own)
            .is_some_and(|press| (press.is_ignored && is_recent(&press)) || press.is_outdated_by(&event))
        {
            stop(&event);
        }
    });
}
