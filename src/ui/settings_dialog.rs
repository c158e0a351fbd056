//! What the settings dialog holds.

use super::messages::{Key, help, options as say, page};
use super::setting::{Choice, Switch};
use super::setting_rows::{ChoiceRow, SwitchRow};
use super::shortcut_fields::ShortcutFields;
use super::tournament::Tournament;
use super::{notice, settings};
use leptos::prelude::*;

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        <h3>{say::GENERAL}</h3>
        <div>{rows(settings::GENERAL)}</div>
        <h3>{page::MINESWEEPER}</h3>
        <div>
            <Tournament />
            {rows(settings::MINESWEEPER)}
        </div>
        <h3>{help::KEYBOARD}</h3>
        <div>
            <SwitchRow switch=settings::KEYS_FOLLOW_POINTER />
            <ShortcutFields />
        </div>
    }
}

/// Tells the player of a stored setting that can't be read.
#[component]
pub fn SettingsCheck() -> impl IntoView {
    Effect::new(|told: Option<Option<Key>>| {
        let (told, unreadable) = (told.flatten(), settings::first_unreadable());
        if told != unreadable {
            told.into_iter().for_each(|name| notice::withdraw(say::unreadable(name).key));
            unreadable.into_iter().for_each(|name| notice::notify_everywhere(say::unreadable(name)));
        }
        unreadable
    });
}

fn rows((choices, switches): (&[Choice], &[Switch])) -> impl IntoView + use<> {
    view! {
        {choices.iter().map(|&choice| view! { <ChoiceRow choice /> }).collect_view()}
        {switches.iter().map(|&switch| view! { <SwitchRow switch /> }).collect_view()}
    }
}
