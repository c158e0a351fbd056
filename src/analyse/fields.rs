//! The board's size, its mine total and its edges.

use crate::ui::messages::{analyse as say, common};
use crate::ui::{Button, Icon, Key, Message};
use analysis::{Diagram, Edge, Edges, Editor};
use leptos::prelude::*;
use minesweeper::{Level, Size, parse_whole_number};

/// A number of the diagram that can be typed.
#[derive(Clone, Copy)]
struct Figure {
    id: &'static str,
    label: Key,
    value: fn(&Diagram) -> Option<i64>,
    /// The diagram with the field's new text, or why that won't do.
    change: fn(&Diagram, &str) -> Result<Diagram, Message>,
}

const FIGURES: [Figure; 4] = [
    Figure {
        id: "width",
        label: say::WIDTH,
        value: |diagram| Some(diagram.size().width().into()),
        change: |old, text| resized(old, parse_whole_number(text), Some(old.size().height().into())),
    },
    Figure {
        id: "height",
        label: say::HEIGHT,
        value: |diagram| Some(diagram.size().height().into()),
        change: |old, text| resized(old, Some(old.size().width().into()), parse_whole_number(text)),
    },
    Figure {
        id: "mines",
        label: say::MINES,
        value: |diagram| diagram.mines.map(Into::into),
        change: |old, text| with_mines(old, text, 0).ok_or(say::bad_total(old.size().area())),
    },
    Figure {
        id: "mines-left",
        label: say::MINES_LEFT,
        value: |diagram| diagram.mines.map(|mines| i64::from(mines) - i64::from(diagram.flag_count())),
        change: |old, text| {
            let flags = old.flag_count();
            with_mines(old, text, flags).ok_or(say::bad_left(-(flags as i32), old.size().area() - flags as usize))
        },
    },
];

fn resized(old: &Diagram, width: Option<u32>, height: Option<u32>) -> Result<Diagram, Message> {
    let size = width.zip(height).and_then(|(width, height)| Size::any(width, height));
    Ok(old.resized(size.ok_or(say::BAD_SIZE)?))
}

/// The total is `flags` more than the text, which may be below zero as on a counter. No text leaves it unknown.
fn with_mines(old: &Diagram, text: &str, flags: u32) -> Option<Diagram> {
    let mut diagram = old.clone();
    diagram.mines = match text.trim().strip_prefix(['-', '−', '－']) {
        Some(below_zero) => Some(flags.checked_sub(parse_whole_number(below_zero)?)?),
        None if text.trim().is_empty() => None,
        None => Some(flags.checked_add(parse_whole_number(text)?)?),
    };
    (!diagram.has_too_many_mines()).then_some(diagram)
}

#[component]
pub fn Fields(editor: RwSignal<Editor>) -> impl IntoView {
    let fault = RwSignal::new(None::<(&'static str, Message)>);
    Effect::new(move || {
        let editor = editor.read();
        let diagram = editor.diagram();
        fault.set(diagram.has_too_many_mines().then(|| ("mines", say::bad_total(diagram.size().area()))));
    });
    let field = move |Figure { id, label, value, change }: Figure| {
        let apply = move |text: String| {
            let changed = change(editor.read_untracked().diagram(), &text);
            fault.set(
                changed.map(|diagram| editor.maybe_update(|editor| editor.replace(diagram))).err().map(|why| (id, why)),
            );
        };
        let is_wrong = Memo::new(move |_| fault.read().as_ref().is_some_and(|(wrong, _)| *wrong == id));
        let value = Memo::new(move |_| value(editor.read().diagram()));
        view! {
            <label for=id>{label}</label>
            <input
                id=id
                inputmode="numeric"
                autocomplete="off"
                placeholder=move || id.starts_with("mines").then(|| say::UNKNOWN.to_string())
                prop:value=move || value.get().map(|value| value.to_string()).unwrap_or_default()
                aria-invalid=move || is_wrong.get().then_some("true")
                on:change=move |event| apply(event_target_value(&event))
            />
        }
    };
    let is_unused =
        move || editor.with(|editor| editor.diagram().mines.is_some() && editor.diagram().cut() != Edges::NONE);
    let make_whole =
        move || editor.maybe_update(|editor| editor.edit(|diagram| diagram.stated_cut = Some(Edges::NONE)));
    view! {
        <div class="analyse-fields">
            <div class="analyse-figures">{FIGURES.map(|figure| view! { <div>{field(figure)}</div> })}</div>
            {move || fault.get().map(|(_, text)| view! { <p role="alert">{text}</p> })}
            <div class="analyse-piece row wrap" hidden=move || !is_unused() || fault.read().is_some()>
                <p class="soft">{say::PIECE}</p>
                <Button label=say::WHOLE on_press=make_whole />
            </div>
        </div>
    }
}

/// An empty board of each level.
#[component]
pub fn Presets(editor: RwSignal<Editor>) -> impl IntoView {
    let preset = move |(label, level): (Key, Level)| {
        view! { <Button label on_press=move || editor.maybe_update(|editor| editor.replace(Diagram::of_level(level))) /> }
    };
    view! {
        <div class="segments" role="group" aria-label=say::LEVELS>
            {[(common::EASY, Level::EASY), (common::MEDIUM, Level::MEDIUM), (common::HARD, Level::HARD)].map(preset)}
        </div>
    }
}

#[component]
pub fn CutEdges(editor: RwSignal<Editor>) -> impl IntoView {
    let toggle = move |edge: Edge| {
        let (label, icon) = match edge {
            Edge::Top => (say::CUT_TOP, Icon("M4 10v10h16V10M4 4h2M11 4h2M18 4h2")),
            Edge::Right => (say::CUT_RIGHT, Icon("M14 4H4v16h10M20 4v2M20 11v2M20 18v2")),
            Edge::Bottom => (say::CUT_BOTTOM, Icon("M4 14V4h16v10M4 20h2M11 20h2M18 20h2")),
            Edge::Left => (say::CUT_LEFT, Icon("M10 4h10v16H10M4 4v2M4 11v2M4 18v2")),
        };
        let pressed = Signal::derive(move || editor.read().diagram().cut().has(edge));
        let on_press = move || editor.maybe_update(|editor| editor.edit(|diagram| diagram.toggle_cut(edge)));
        view! { <Button label icon class="icon-only" pressed on_press /> }
    };
    view! {
        <div class="analyse-edges row wrap" role="group" aria-labelledby="cut-edges">
            <span id="cut-edges">{say::CUT_EDGES}</span>
            {Edge::ALL.map(toggle)}
        </div>
    }
}
