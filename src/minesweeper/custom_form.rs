//! Width, height and mines for a custom level.

use super::controller::Controller;
use super::faults;
use super::remembered::{self, level_values};
use crate::platform::{intl::Style, page};
use crate::ui::messages::{common, custom as say};
use crate::ui::{Action, Button, Icon, Value};
use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::Level;
use records::Slot;
use session::Target;
use std::rc::Rc;

/// The form, as the page has it.
#[component]
pub(super) fn CustomLevel() -> impl IntoView {
    let controller: Controller = expect_context();
    let on_level = move |level| {
        controller.view.take_focus();
        controller.choose(Target::Level(Slot::Custom(remembered::rules()), level));
    };
    let on_close = controller.view.then_focus(move || controller.shows_custom_form.set(false));
    view! { <CustomForm last=remembered::defaults().custom on_level=Rc::new(on_level) on_close /> }
}

#[component]
pub fn CustomForm(last: Level, on_level: Rc<dyn Fn(Level)>, #[prop(into)] on_close: Action) -> impl IntoView {
    let values = level_values(last).map(RwSignal::new);
    let inputs = [(); 3].map(|()| NodeRef::<Input>::new());
    let level = move || Level::parse(&values[0].read(), &values[1].read(), &values[2].read());
    // Nobody is scolded for a number half typed.
    let is_checked = RwSignal::new(false);
    let fault = move |nth: usize| {
        level().err().filter(|_| is_checked.get()).and_then(|error| faults::of_level(error)[nth].take())
    };

    let field = |nth: usize| {
        let (label, id) = [(say::WIDTH, "width"), (say::HEIGHT, "height"), (say::MINES, "mines")][nth];
        let message = move || fault(nth).map(|text| view! { <p role="alert">{text}</p> });
        view! {
            <div class="field">
                <label for=id>{label}</label>
                <input
                    id=id
                    node_ref=inputs[nth]
                    inputmode="numeric"
                    autocomplete="off"
                    value=values[nth].get_untracked()
                    aria-invalid=move || fault(nth).map(|_| "true".to_owned())
                    aria-describedby=[id, "-fault"].concat()
                    on:input=move |input| values[nth].set(event_target_value(&input))
                />
                <div id=[id, "-fault"].concat() class="fault">{message}</div>
            </div>
        }
    };
    let density = move || {
        let share = level().map(|level| f64::from(level.mines()) / level.size().area() as f64);
        let figure = |share: f64| Value::Figure(share, Style::PercentToTenths);
        match share {
            Ok(..0.0005) => say::density_below(figure(0.001)),
            Ok(share) => say::density(figure(share)),
            Err(_) => say::density("–"),
        }
        .to_string()
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        is_checked.set(true);
        match untrack(level) {
            Ok(level) => on_level(level),
            Err(_) => (0..3)
                .find(|&nth| fault(nth).is_some())
                .and_then(|nth| inputs[nth].get_untracked())
                .into_iter()
                .for_each(|input| page::focus(&input)),
        }
    };
    let close = on_close.clone();
    view! {
        <form
            class="custom-form surface"
            on:submit=submit
            on:keydown=move |key| {
                if key.key() == "Escape" {
                    close.run();
                }
            }
        >
            {(0..3).map(field).collect_view()}
            <div class="buttons">
                <p class="soft">{density}</p>
                <button class="button primary">{say::PLAY}</button>
                <Button label=common::CLOSE icon=Icon::CLOSE class="quiet icon-only" on_press=on_close />
            </div>
        </form>
    }
}
