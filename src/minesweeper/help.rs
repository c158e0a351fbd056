//! How to play, and the list of keys.

use crate::ui::wording::{coach, common, help as say, minesweeper};
use crate::ui::{Dialog, Word};
use leptos::prelude::*;

const KEYS: [(&str, Word); 12] = [
    ("← ↑ → ↓", say::MOVE),
    ("Home, End, Page Up, Page Down", say::JUMP),
    ("Enter, Space", say::OPEN),
    ("F", say::MARK),
    ("R", say::READ_AROUND),
    ("U", minesweeper::NEXT_UNFINISHED),
    ("H", coach::HINT),
    ("P", common::PAUSE),
    ("N, F2", minesweeper::NEW_GAME),
    ("+, −", say::ZOOM),
    ("0", minesweeper::WHOLE_BOARD),
    ("?", say::THIS_LIST),
];

#[component]
pub fn Help(open: RwSignal<bool>) -> impl IntoView {
    let section = |(title, text): (Word, Word)| {
        view! {
            <h3>{title}</h3>
            <p>{text}</p>
        }
        .into_any()
    };
    let key = |(keys, effect): (&'static str, Word)| {
        let keys: Vec<_> = keys.split(", ").map(|key| view! { <kbd>{key}</kbd> }.into_any()).collect();
        view! {
            <div>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
            </div>
        }
        .into_any()
    };
    let sections = [
        (say::AIM, say::AIM_TEXT),
        (say::MOUSE, say::MOUSE_TEXT),
        (say::TOUCH, say::TOUCH_TEXT),
        (say::STUCK, say::STUCK_TEXT),
    ];
    view! {
        <Dialog open title=say::HOW_TO_PLAY>
            {sections.into_iter().map(section).collect::<Vec<_>>()}
            <h3>{say::KEYBOARD}</h3>
            <dl class="keys">{KEYS.into_iter().map(key).collect::<Vec<_>>()}</dl>
        </Dialog>
    }
}
