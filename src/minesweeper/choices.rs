//! Above the game: what to play, and what was wrong with the address.

use super::controller::Controller;
use super::dialogs::Dialogs;
use super::extra::{DelayedExtra, Extra};
use super::level_picker::LevelPicker;
use super::remembered;
use crate::ui::messages::minesweeper as say;
use crate::ui::{Action, Button, Icon, dialog};
use leptos::prelude::*;
use records::{Rules, Slot};
use session::{Event, Prefer, Request, Target};
use std::rc::Rc;

#[component]
pub fn Choices(controller: Controller) -> impl IntoView {
    let slot = move || controller.attempt.get().slot;
    follow_rules(controller);
    view! {
        <div class="choices">
            <Show when=move || !controller.faults.get().is_empty()>
                <Extra view=|extras| extras.address_alert />
            </Show>
            <Levels controller />
            <Show when=move || controller.shows_custom_form.get()>
                <Extra view=|extras| extras.custom_form />
            </Show>
            <Show when=move || matches!(slot(), Slot::Daily(_))>
                <Extra view=|extras| extras.daily_bar />
            </Show>
            <Show when=move || slot() == Slot::Link>
                // A plain link is seldom a race, and its first move needs no later part.
                <Show when=move || controller.challenge.get().is_some() fallback=|| view! { <DelayedExtra view=|extras| extras.race_bar /> }>
                    <Extra view=|extras| extras.race_bar />
                </Show>
            </Show>
        </div>
    }
}

/// The levels and the rules, which a small screen has in its menu.
#[component]
pub fn Levels(controller: Controller) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let slot = move || controller.attempt.get().slot;
    let choose =
        move |target: Target| dialogs.after_menu(Action::from(move || controller.choose(target.clone()))).run();
    let on_custom = move || {
        controller.shows_custom_form.update(|shows| *shows = !*shows);
        let defaults = remembered::defaults();
        let target = defaults.target(Slot::Custom(defaults.rules));
        controller.send(Event::Choose(Request { target, prefer: Prefer::Slot }));
    };
    let has_more_rules = move || ![Rules::CLASSIC, Rules::NO_GUESS].contains(&slot().rules());
    view! {
        <div class="levels" class:more-rules=has_more_rules>
            <LevelPicker
                current=Signal::derive(slot)
                level=controller.level
                on_target=Rc::new(choose)
                on_custom=dialogs.after_menu(on_custom.into())
                on_daily=move || choose(Target::Daily(remembered::defaults().today))
            >
                <Button
                    label=say::RULES
                    icon=Icon::RULES
                    class="quiet rules"
                    on_press=dialogs.after_menu(Action::from(move || dialogs.rules.set(true)))
                />
            </LevelPicker>
        </div>
    }
}

/// Rules that are chosen in a dialog apply at once. Those that another tab chooses leave this tab's game alone.
fn follow_rules(controller: Controller) {
    Effect::new(move |earlier: Option<Rules>| {
        let rules = remembered::rules();
        untrack(|| {
            let target = remembered::with_rules(controller.attempt.get().slot, controller.level.get());
            if let Some(target) = target.filter(|_| earlier != Some(rules) && dialog::is_any_open()) {
                controller.send(Event::Open(Request::of(target)));
            }
        });
        rules
    });
}
