//! The one button of the app.

use super::{Icon, Message};
use leptos::prelude::*;
use std::rc::Rc;

const STEPS: [Icon; 5] = [Icon::BACK, Icon::FORWARD, Icon::MINUS, Icon::PLUS, Icon::UNDO];

/// Something to do, as a component's property.
#[derive(Clone)]
pub struct Action(Rc<dyn Fn()>);

impl<F: Fn() + 'static> From<F> for Action {
    fn from(action: F) -> Self {
        Self(Rc::new(action))
    }
}

impl Action {
    pub fn run(&self) {
        (self.0)();
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<Message>,
    #[prop(into)] on_press: Action,
    #[prop(optional)] icon: Option<Icon>,
    /// Any of `primary`, `quiet`, `danger`, `icon-only`, which hides the label from sight alone, and `repeats`, which
    /// takes a double press as two. A bare arrow, plus, minus or undo repeats by itself.
    #[prop(optional)]
    class: &'static str,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// It stays focusable, so that the focus isn't lost when pressing it disables it.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// The id of an element that says more about it.
    #[prop(optional)]
    described_by: Option<&'static str>,
) -> impl IntoView {
    let state = |flag: Option<Signal<bool>>| move || flag.map(|flag| flag.get().to_string());
    let is_stepper = class.contains("icon-only") && icon.is_some_and(|icon| STEPS.contains(&icon));
    view! {
        <button
            type="button"
            class=["button ", class, if is_stepper { " repeats" } else { "" }].concat()
            title=move || class.contains("icon-only").then(|| label.get().to_string())
            aria-pressed=state(pressed)
            aria-disabled=state(disabled)
            aria-describedby=described_by
            on:click=move |_| {
                if !disabled.is_some_and(|disabled| disabled.get_untracked()) {
                    untrack(|| on_press.run());
                }
            }
        >
            {icon.map(Icon::view)}
            <span>{move || label.get().to_string()}</span>
        </button>
    }
}
