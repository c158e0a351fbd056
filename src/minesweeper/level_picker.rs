//! The row of levels, and the no-guessing switch beside it.

use super::remembered;
use crate::ui::messages::{common, minesweeper as say, settings::NO_GUESSING};
use crate::ui::{Action, Button, Key, settings};
use leptos::prelude::*;
use records::{Rules, Slot};
use std::rc::Rc;

#[component]
pub fn LevelPicker(
    /// The slot of the game on show.
    #[prop(into)]
    current: Signal<Slot>,
    /// For a preset, and for the same level under other rules.
    on_level: Rc<dyn Fn(Slot)>,
    #[prop(into)] on_custom: Action,
    #[prop(into)] on_daily: Action,
) -> impl IntoView {
    let segment = move |label: Key, is_on: fn(Slot) -> bool, on_press: Action| {
        view! { <Button label pressed=move || is_on(current.get()) on_press /> }
    };
    let preset = |slot_in: fn(Rules) -> Slot| {
        let on_level = on_level.clone();
        Action::from(move || on_level(slot_in(remembered::rules())))
    };
    let segments = vec![
        segment(common::EASY, |slot| matches!(slot, Slot::Easy(_)), preset(Slot::Easy)),
        segment(common::MEDIUM, |slot| matches!(slot, Slot::Medium(_)), preset(Slot::Medium)),
        segment(common::HARD, |slot| matches!(slot, Slot::Hard(_)), preset(Slot::Hard)),
        segment(common::CUSTOM, |slot| matches!(slot, Slot::Custom(_)), on_custom),
        segment(common::DAILY, |slot| matches!(slot, Slot::Daily(_)), on_daily),
    ];
    let switch_mode = move |_| {
        settings::NO_GUESSING.toggle();
        if let Some(slot) = session::slot_with_rules(current.get_untracked(), remembered::rules()) {
            on_level(slot);
        }
    };
    view! {
        <div class="levels">
            <div class="segments" role="group" aria-label=say::LEVEL>{segments}</div>
            <label class="rules">
                <input
                    type="checkbox"
                    role="switch"
                    class="switch"
                    prop:checked=move || settings::NO_GUESSING.is_on()
                    on:change=switch_mode
                />
                {NO_GUESSING}
            </label>
        </div>
    }
}
