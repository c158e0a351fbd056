//! Above the game: what to play, and what was wrong with the address.

use super::controller::Controller;
use super::custom_form::CustomForm;
use super::daily_bar::DailyBar;
use super::level_picker::LevelPicker;
use super::remembered;
use crate::ui::Alert;
use leptos::prelude::*;
use records::Slot;
use session::{Event, Prefer, Request, Target};
use std::rc::Rc;

#[component]
pub fn Choices(controller: Controller) -> impl IntoView {
    let (view, form_is_open) = (controller.view, RwSignal::new(false));
    let slot = move || controller.attempt.get().slot;
    let choose = move |target| {
        form_is_open.set(false);
        controller.send(Event::Choose(Request::of(target)));
    };
    let on_custom = move || {
        form_is_open.set(!form_is_open.get());
        let defaults = remembered::defaults();
        let target = defaults.target(Slot::Custom(defaults.rules));
        controller.send(Event::Choose(Request { target, prefer: Prefer::Slot }));
    };
    let on_level = move |level| {
        view.take_focus();
        choose(Target::Level(Slot::Custom(remembered::rules()), level));
    };
    let alert = move || {
        let on_dismiss = view.then_focus(move || controller.fault.set(None));
        controller.fault.get().map(|text| view! { <Alert text on_dismiss /> })
    };
    view! {
        <div class="choices">
            {alert}
            <LevelPicker
                current=Signal::derive(slot)
                on_level=Rc::new(move |slot| choose(remembered::defaults().target(slot)))
                on_custom
                on_daily=move || choose(Target::Daily(remembered::defaults().today))
            />
            <Show when=move || form_is_open.get()>
                <CustomForm
                    last=remembered::defaults().custom
                    on_level=Rc::new(on_level)
                    on_close=view.then_focus(move || form_is_open.set(false))
                />
            </Show>
            <Show when=move || matches!(slot(), Slot::Daily(_))>
                <DailyBar controller />
            </Show>
        </div>
    }
}
