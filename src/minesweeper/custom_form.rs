//! Width, height and mines for a custom level.

use super::wanted::{level_faults, level_values};
use crate::platform::page;
use crate::ui::wording::{common, minesweeper as say};
use crate::ui::{Action, Button, Icon, live, when};
use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::Level;
use std::rc::Rc;

#[component]
pub fn CustomForm(last: Level, on_level: Rc<dyn Fn(Level)>, #[prop(into)] on_close: Action) -> impl IntoView {
    let values = level_values(last).map(RwSignal::new);
    let inputs = [(); 3].map(|()| NodeRef::<Input>::new());
    let level = move || Level::parse(&values[0].read(), &values[1].read(), &values[2].read());
    // Nobody is scolded for a number half typed.
    let is_checked = RwSignal::new(false);
    let fault =
        move |nth: usize| level().err().filter(|_| is_checked.get()).and_then(|error| level_faults(error)[nth].take());

    let field = |nth: usize| {
        let (label, id) = [(say::WIDTH, "width"), (say::HEIGHT, "height"), (say::MINES, "mines")][nth];
        let message = move || view! { <p role="alert">{live(move || fault(nth).unwrap_or_default())}</p> }.into_any();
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
                <div id=[id, "-fault"].concat() class="fault">{when(move || fault(nth).is_some(), message)}</div>
            </div>
        }
        .into_any()
    };
    let density = move || {
        let Ok(level) = level() else { return say::DENSITY.with(&[&"–"]) };
        let area = level.size().area() as u32;
        let tenths = (level.mines() * 1000 + area / 2) / area;
        say::DENSITY.with(&[&if tenths == 0 {
            "<0.1%".to_owned()
        } else {
            format!("{}.{}%", tenths / 10, tenths % 10)
        }])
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
            {(0..3).map(field).collect::<Vec<_>>()}
            <div class="buttons">
                <p class="soft">{live(density)}</p>
                <button class="button primary">{say::PLAY}</button>
                <Button label=common::CLOSE icon=Icon::CLOSE class="quiet icon-only" on_press=on_close />
            </div>
        </form>
    }
}
