//! The row of levels, and the no-guessing switch beside it.

use super::remembered;
use crate::platform::subscription::Lasting;
use crate::ui::messages::{common, minesweeper as say};
use crate::ui::{Action, Button, Key, dialog, settings};
use leptos::prelude::*;
use minesweeper::{Level, Size};
use records::Slot;
use session::Target;
use std::rc::Rc;

/// The beginner's level of other programs. Here it is a custom one.
const EIGHT_BY_EIGHT: Level = Level::new(Size::new(8, 8).unwrap(), 10).unwrap();

#[derive(Clone, Copy, PartialEq)]
enum Segment {
    Level(Level),
    Custom,
    Daily,
}

#[component]
pub fn LevelPicker(
    /// Of the game on show.
    #[prop(into)]
    current: Signal<Slot>,
    level: Lasting<Level>,
    /// For a preset, and for the same level under other rules.
    on_target: Rc<dyn Fn(Target)>,
    #[prop(into)] on_custom: Action,
    #[prop(into)] on_daily: Action,
    /// What stands beside the switch.
    children: Children,
) -> impl IntoView {
    let chosen = move || match current.get() {
        Slot::Link => None,
        Slot::Daily(_) => Some(Segment::Daily),
        Slot::Custom(_) if level.get() != EIGHT_BY_EIGHT || !settings::EIGHT_BY_EIGHT.is_on() => Some(Segment::Custom),
        _ => Some(Segment::Level(level.get())),
    };
    let segment = move |label: Key, class, segment: Segment, on_press: Action| {
        view! { <Button label class pressed=move || chosen() == Some(segment) on_press /> }
    };
    let preset = |label, class, level| {
        let on_target = on_target.clone();
        let on_press = move || on_target(Target::for_level(level, remembered::rules()));
        segment(label, class, Segment::Level(level), on_press.into())
    };
    let segments = vec![
        preset(say::EIGHT_BY_EIGHT, "eight", EIGHT_BY_EIGHT),
        preset(common::EASY, "", Level::EASY),
        preset(common::MEDIUM, "", Level::MEDIUM),
        preset(common::HARD, "", Level::HARD),
        segment(common::CUSTOM, "", Segment::Custom, on_custom),
        segment(common::DAILY, "", Segment::Daily, on_daily),
    ];
    let switch_mode = move |_| {
        settings::NO_GUESSING.toggle();
        // In a dialog, the page follows the rules by itself.
        if !untrack(dialog::is_any_open)
            && let Some(target) = remembered::with_rules(current.get_untracked(), level.get())
        {
            on_target(target);
        }
    };
    view! {
        <div class="segments" class:with-eight=|| settings::EIGHT_BY_EIGHT.is_on() role="group" aria-label=say::LEVEL>
            {segments}
        </div>
        <div class="rule-controls">
            <label class="no-guessing">
                <input
                    type="checkbox"
                    role="switch"
                    class="switch"
                    prop:checked=move || settings::NO_GUESSING.is_on()
                    on:change=switch_mode
                />
                {settings::NO_GUESSING.label}
            </label>
            {children()}
        </div>
    }
}
