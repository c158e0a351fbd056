//! The row of levels, and the no-guessing switch beside it.

use super::wanted;
use crate::ui::wording::{common, minesweeper as say, settings::NO_GUESSING};
use crate::ui::{Action, Button, Word, settings};
use leptos::prelude::*;
use records::{Mode, Slot};
use std::rc::Rc;

#[component]
pub fn LevelPicker(
    /// The slot of the game on show.
    #[prop(into)]
    on_show: Signal<Slot>,
    /// For a preset, and for the same level in the other mode.
    on_level: Rc<dyn Fn(Slot)>,
    #[prop(into)] on_custom: Action,
    #[prop(into)] on_daily: Action,
) -> impl IntoView {
    let segment = move |label: Word, is_on: fn(Slot) -> bool, on_press: Action| {
        view! { <Button label pressed=move || is_on(on_show.get()) on_press /> }.into_any()
    };
    let preset = |slot_in: fn(Mode) -> Slot| {
        let on_level = on_level.clone();
        Action::from(move || on_level(slot_in(wanted::last_mode())))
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
        if let Some(slot) = wanted::in_mode(on_show.get_untracked(), wanted::last_mode()) {
            on_level(slot);
        }
    };
    view! {
        <div class="levels">
            <div class="segments" role="group" aria-label=say::LEVEL>{segments}</div>
            <label class="mode">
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
