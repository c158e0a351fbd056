//! The choice of brush.

use super::painting::{Brush, face};
use crate::board::face_name;
use crate::ui::Icon;
use crate::ui::messages::analyse as say;
use analysis::Cell;
use leptos::prelude::*;

#[component]
pub fn Palette(chosen: RwSignal<Brush>) -> impl IntoView {
    let cells = (0..=8).map(Cell::Number).chain([Cell::Closed, Cell::Flag]);
    let swatch = move |brush: Brush| {
        let (class, content) = match brush {
            Brush::Paint(Cell::Number(0)) => ("open", None),
            Brush::Paint(Cell::Number(number)) => (
                "open",
                Some(view! { <b style:color=format!("var(--number-{number})")>{number.to_string()}</b> }.into_any()),
            ),
            Brush::Paint(Cell::Closed) => ("closed", None),
            Brush::Paint(Cell::Flag) => ("closed", Some(Icon::FLAG.view())),
            Brush::Explain => ("why", Some(Icon::HELP.view())),
        };
        let name = match brush {
            Brush::Paint(cell) => face_name(face(cell)),
            Brush::Explain => say::EXPLAIN.into(),
        };
        let title = name.clone();
        view! {
            <label class=class title=title>
                <input type="radio" name="brush" aria-label=name prop:checked=move || chosen.get() == brush on:change=move |_| chosen.set(brush) />
                {content}
            </label>
        }
    };
    view! {
        <div class="palette" role="radiogroup" aria-label=say::BRUSH>
            {cells.map(Brush::Paint).chain([Brush::Explain]).map(swatch).collect_view()}
        </div>
    }
}
