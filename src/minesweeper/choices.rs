//! Above the game: what to play, and what was wrong with the address.

use super::controller::Controller;
use super::extra::Extra;
use super::level_picker::LevelPicker;
use super::remembered;
use crate::ui::messages::minesweeper as say;
use crate::ui::{Button, Dialog, Icon, dialog};
use leptos::prelude::*;
use records::{Rules, Slot};
use session::{Event, Prefer, Request, Target};
use std::rc::Rc;

#[component]
pub fn Choices(controller: Controller) -> impl IntoView {
    let (form_is_open, rules_are_open) = (controller.shows_custom_form, RwSignal::new(false));
    let slot = move || controller.attempt.get().slot;
    let on_custom = move || {
        form_is_open.set(!form_is_open.get());
        let defaults = remembered::defaults();
        let target = defaults.target(Slot::Custom(defaults.rules));
        controller.send(Event::Choose(Request { target, prefer: Prefer::Slot }));
    };
    follow_rules(controller);
    let has_more_rules = move || ![Rules::CLASSIC, Rules::NO_GUESS].contains(&slot().rules());
    view! {
        <div class="choices">
            <Show when=move || !controller.faults.get().is_empty()>
                <Extra view=|extras| extras.address_alert />
            </Show>
            <div class="levels" class:more-rules=has_more_rules>
                <LevelPicker
                    current=Signal::derive(slot)
                    level=controller.level
                    on_target=Rc::new(move |target| controller.choose(target))
                    on_custom
                    on_daily=move || controller.choose(Target::Daily(remembered::defaults().today))
                >
                    <Button label=say::RULES icon=Icon::RULES class="quiet rules" on_press=move || rules_are_open.set(true) />
                </LevelPicker>
                <Dialog open=rules_are_open title=say::RULES>
                    <Extra view=|extras| extras.rules />
                </Dialog>
            </div>
            <Show when=move || form_is_open.get()>
                <Extra view=|extras| extras.custom_form />
            </Show>
            <Show when=move || matches!(slot(), Slot::Daily(_))>
                <Extra view=|extras| extras.daily_bar />
            </Show>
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
