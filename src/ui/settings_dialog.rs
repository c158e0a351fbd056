//! What the settings dialog holds.

use super::messages::{Key, help, options as say, page};
use super::setting::{Choice, Switch};
use super::setting_rows::{ChoiceRow, SwitchRow};
use super::shortcut_fields::ShortcutFields;
use super::{Site, notice, settings};
use crate::platform::page::matches;
use leptos::prelude::*;

/// Only what applies to the page on show and to this device.
#[component]
pub fn Settings() -> impl IntoView {
    let route = expect_context::<Site>().route.get_untracked();
    let (is_game, has_board) =
        (route == "minesweeper", matches!(&*route, "minesweeper" | "learn" | "analyse" | "history"));
    let has_touch = matches("(any-pointer: coarse)");
    let has_mouse = !has_touch || matches("(any-pointer: fine)");
    // No browser tells of a keyboard, and a tablet may have one.
    let may_have_keys = has_mouse || matches("(min-width: 700px) and (min-height: 501px)");
    let applies = move |name: &str| match name {
        // Each game has its own button.
        _ if name == settings::SOUND.name => !is_game && route != "cards",
        _ if name == settings::LONG_PRESS.name => has_touch,
        _ if name == settings::LEFT_CHORDS.name || name == settings::ACT_ON_RELEASE.name => has_mouse,
        _ => true,
    };
    let board = has_board.then(|| {
        view! {
            <h3>{page::MINESWEEPER}</h3>
            <div>{rows(settings::BOARD, &applies)} {is_game.then(|| rows(settings::GAME, &applies))}</div>
        }
    });
    let keyboard = (has_board && may_have_keys).then(|| {
        view! {
            <h3>{help::KEYBOARD}</h3>
            <div>
                {has_mouse.then(|| view! { <SwitchRow switch=settings::KEYS_FOLLOW_POINTER /> })}
                <ShortcutFields />
            </div>
        }
    });
    let general = rows(settings::GENERAL, &applies);
    view! {
        <h3>{say::GENERAL}</h3>
        <div>{general}</div>
        {board}
        {keyboard}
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

fn rows((choices, switches): (&[Choice], &[Switch]), applies: &dyn Fn(&str) -> bool) -> AnyView {
    let choices = choices.iter().filter(|choice| applies(choice.name));
    let switches = switches.iter().filter(|switch| applies(switch.name));
    view! {
        {choices.map(|&choice| view! { <ChoiceRow choice /> }).collect_view()}
        {switches.map(|&switch| view! { <SwitchRow switch /> }).collect_view()}
    }
    .into_any()
}
