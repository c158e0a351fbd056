//! The review's sections, and the lines in them that lead to moves.

use super::playback::Playback;
use crate::ui::messages::viewer as say;
use crate::ui::{Button, Key, Message, Value, figures};
use leptos::prelude::*;

/// How many lines a list starts with, and how many more each press adds.
const FIRST_LINES: usize = 5;
const MORE_LINES: usize = 25;

pub fn seconds(ms: u32) -> Message {
    say::seconds(figures::hundredths(ms / 10))
}

/// It starts closed, with one figure beside its title.
pub fn section(title: Key, figure: impl Into<Value>, content: impl IntoView + 'static) -> AnyView {
    view! {
        <details>
            <summary><h3>{title}</h3> " " <span>{figure.into()}</span></summary>
            {content}
        </details>
    }
    .into_any()
}

/// A button that goes to the next of `moves`, and from the last to the first.
pub fn group(playback: Playback, name: AnyView, moves: Vec<usize>, ms: u32) -> AnyView {
    let count = moves.len();
    let go_on = move |_| {
        if let Some(&index) = moves.iter().find(|&&index| index > playback.at()).or(moves.first()) {
            playback.show(index);
        }
    };
    view! {
        <button type="button" class="button quiet line" aria-disabled=(count == 0).to_string() on:click=go_on>
            {name}
            <span>{say::moves(count)}</span>
            <span>{seconds(ms)}</span>
        </button>
    }
    .into_any()
}

/// One move in a list.
pub struct Line {
    pub index: usize,
    pub what: Message,
    pub figure: Message,
    pub note: Option<Message>,
}

/// A button for each of `count` moves, of which `line` describes the nth.
pub fn list(playback: Playback, count: usize, line: impl Fn(usize) -> Line + Clone + Send + 'static) -> AnyView {
    let shown = RwSignal::new(FIRST_LINES);
    let button = move |nth| {
        let Line { index, what, figure, note } = line(nth);
        let is_current = move || (playback.at() == index).then_some("true");
        view! {
            <button type="button" class="button quiet line" aria-current=is_current on:click=move |_| playback.show(index)>
                <span>{what}</span>
                <span>{say::move_number(index + 1)}</span>
                <span>{figure}</span>
                {note.map(|note| view! { <small>{note}</small> })}
            </button>
        }
    };
    let (is_all, show_more) = (move || shown.get() >= count, move || *shown.write() += MORE_LINES);
    let more = (count > FIRST_LINES)
        .then(|| view! { <Button label=say::SHOW_MORE class="quiet more" disabled=is_all on_press=show_more /> });
    view! {
        <For each=move || 0..shown.get().min(count) key=|&nth| nth children=button />
        {more}
    }
    .into_any()
}
