//! The settings, as a dialog.

use super::setting::{Choice, Switch};
use super::wording::{common, settings as say};
use super::{Button, Dialog, Icon, Word, live, settings};
use leptos::prelude::*;

#[component]
pub fn SettingsButton() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say::SETTINGS icon=Icon::SETTINGS class="quiet icon-only" on_press=move || open.set(true) />
        <Dialog open title=say::SETTINGS>
            {section(say::GENERAL, settings::GENERAL)}
            {section(common::MINESWEEPER, settings::MINESWEEPER)}
        </Dialog>
    }
}

fn section(title: Word, (choices, switches): (&[Choice], &[Switch])) -> AnyView {
    let rows: Vec<_> = choices.iter().copied().map(choice).chain(switches.iter().copied().map(switch)).collect();
    view! {
        <h3>{title}</h3>
        <div class="settings">{rows}</div>
    }
    .into_any()
}

fn choice(choice: Choice) -> AnyView {
    let option = |&(value, name): &(&'static str, Word)| {
        let selected = value == untrack(|| choice.get());
        view! { <option value=value selected=selected>{live(move || name.with(&[&value]))}</option> }.into_any()
    };
    view! {
        <div class="setting">
            <label for=choice.name>{choice.label}</label>
            <select id=choice.name on:change=move |change| choice.set(&event_target_value(&change))>
                {choice.options.iter().map(option).collect::<Vec<_>>()}
            </select>
        </div>
    }
    .into_any()
}

fn switch(switch: Switch) -> AnyView {
    view! {
        <label class="setting">
            {switch.label}
            <input
                type="checkbox"
                class="switch"
                checked=untrack(|| switch.is_on())
                on:change=move |change| switch.set(event_target_checked(&change))
            />
        </label>
    }
    .into_any()
}
