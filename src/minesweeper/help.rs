//! How to play, and the list of keys.

use crate::ui::Key;
use crate::ui::messages::{board, common, help as say, minesweeper};
use crate::ui::shortcuts::{Command, SHORTCUTS, Shortcut};
use leptos::prelude::*;

/// Each line's fixed keys, and what they do. A line with a command also lists the letter that is bound to it.
const KEYS: [(&str, Option<Command>, Key); 12] = [
    ("← ↑ → ↓", None, say::MOVE),
    ("Home, End, Page Up, Page Down", None, say::JUMP),
    ("Enter, Space", Some(Command::Open), say::OPEN),
    ("", Some(Command::Mark), say::MARK),
    ("", Some(Command::ReadAround), say::READ_AROUND),
    ("", Some(Command::NextUnfinished), board::NEXT_UNFINISHED),
    ("", Some(Command::Hint), minesweeper::HINT),
    ("", Some(Command::Pause), common::PAUSE),
    ("F2", Some(Command::NewGame), minesweeper::NEW_GAME),
    ("+, −", None, say::ZOOM),
    ("0", None, board::WHOLE_BOARD),
    ("?", None, say::THIS_LIST),
];

#[component]
pub fn Help() -> impl IntoView {
    let section = |(title, text): (Key, Key)| {
        view! {
            <h3>{title}</h3>
            <p>{text}</p>
        }
    };
    let key = |(fixed, command, effect): (&str, Option<Command>, Key)| {
        let letter = SHORTCUTS.iter().find(|shortcut| Some(shortcut.command) == command).and_then(Shortcut::letter);
        let letter = letter.map(|letter| letter.to_ascii_uppercase().to_string());
        let keys = letter.into_iter().chain(fixed.split_terminator(", ").map(str::to_owned));
        let keys: Vec<_> = keys.map(|key| view! { <kbd>{key}</kbd> }).collect();
        view! {
            <div>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
            </div>
        }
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
