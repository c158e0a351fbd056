//! How to play, and the list of keys.

use crate::ui::Key;
use crate::ui::messages::{board, common, help as say, minesweeper};
use crate::ui::shortcuts::{Command, SHORTCUTS, Shortcut};
use leptos::prelude::*;

/// Each line's fixed keys, its commands, whose letters it lists too, and what they do.
const KEYS: [(&str, &[Command], Key); 12] = [
    ("← ↑ → ↓", &[Command::Left, Command::Up, Command::Right, Command::Down], say::MOVE),
    ("Home, End, Page Up, Page Down", &[], say::JUMP),
    ("Enter, Space", &[Command::Open], say::OPEN),
    ("", &[Command::Mark], say::MARK),
    ("", &[Command::ReadAround], say::READ_AROUND),
    ("", &[Command::NextUnfinished], board::NEXT_UNFINISHED),
    ("", &[Command::Hint], minesweeper::HINT),
    ("", &[Command::Pause], common::PAUSE),
    ("F2", &[Command::NewGame], minesweeper::NEW_GAME),
    ("+, −", &[], say::ZOOM),
    ("0", &[], board::WHOLE_BOARD),
    ("?", &[], say::THIS_LIST),
];

#[component]
pub fn Help() -> impl IntoView {
    let section = |(title, text): (Key, Key)| {
        view! {
            <h3>{title}</h3>
            <p>{text}</p>
        }
    };
    let key = |(fixed, commands, effect): (&str, &[Command], Key)| {
        let bound = SHORTCUTS.iter().filter(|shortcut| commands.contains(&shortcut.command));
        let letters = bound.filter_map(Shortcut::letter).map(|letter| letter.to_ascii_uppercase().to_string());
        let keys = letters.chain(fixed.split_terminator(", ").map(str::to_owned));
        let keys: Vec<_> = keys.map(|key| view! { <kbd>{key}</kbd> }).collect();
        (!keys.is_empty()).then(|| view! { <div><dt>{keys}</dt><dd>{effect}</dd></div> })
    };
    let sections = [
        (say::AIM, say::AIM_TEXT),
        (say::MOUSE, say::MOUSE_TEXT),
        (say::TOUCH, say::TOUCH_TEXT),
        (say::STUCK, say::STUCK_TEXT),
    ];
    view! {
        {sections.into_iter().map(section).collect_view()}
        <h3>{say::KEYBOARD}</h3>
        <dl class="keys">{KEYS.into_iter().map(key).collect_view()}</dl>
    }
}
