//! The sentence of the slide on show, the way to the others, and its picture on the board.

use super::names::pattern_name;
use super::picture::{class_of, picture};
use super::slide::Segment;
use super::state::{Coach, Shown};
use crate::platform::scope::Frame;
use crate::ui::messages::{coach as say, common};
use crate::ui::{Button, Icon};
use leptos::html::Div;
use leptos::portal::Portal;
use leptos::prelude::*;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// It is empty while the coach has no story. The page's status region should hold [`Coach::spoken`].
#[component]
pub fn Panel(coach: Coach) -> impl IntoView {
    let place = move || coach.shown.get().map_or((0, 0), |shown| (shown.at, shown.story.slides.len()));
    let step = move |by: isize| {
        let Some(Shown { story, at, .. }) = coach.shown.get() else { return };
        coach.show(story, at.saturating_add_signed(by), true);
    };
    // A pattern's name comes after its reason.
    let name = move || {
        let pattern = coach.story()?.pattern.filter(|_| !coach.is_midway())?;
        Some(view! { " " <b class="coach-name">{pattern_name(pattern)}</b> })
    };
    let sentence = move || {
        let Shown { story, at, .. } = coach.shown.get()?;
        let segment = |segment| match segment {
            Segment::Text(text) => text.into_any(),
            Segment::Number(lit) => {
                view! { <span class=format!("chip {}", class_of(lit.style))>{lit.shows.to_string()}</span> }.into_any()
            }
        };
        Some(story.slides[at].segments().into_iter().map(segment).collect_view())
    };
    let drawing =
        move || coach.shown.get().map(|Shown { story, at, .. }| picture(&story.slides[at], story.size, coach.view));
    let sheet = move || coach.view.is_shown().then(|| coach.view.sheet()).flatten();
    let panel = NodeRef::new();
    keep_in_view(coach, panel);
    view! {
        <div class="coach" node_ref=panel role="group" aria-label=say::EXPLANATION hidden=move || place().1 == 0 class:single=move || place().1 == 1>
            <Button label=say::STEP_BACK icon=Icon::BACK class="quiet icon-only" disabled=move || place().0 == 0 on_press=move || step(-1) />
            <p class="coach-words">{sentence} {name}</p>
            <span class="coach-place">{move || common::part_of(place().0 + 1, place().1).to_string()}</span>
            <Button
                label=say::STEP_ON
                icon=Icon::FORWARD
                class="icon-only"
                disabled=move || place().0 + 1 == place().1
                on_press=move || step(1)
            />
        </div>
        {move || sheet().map(|sheet| view! { <Portal mount=sheet>{drawing}</Portal> })}
    }
}

/// Scrolls the board to what each slide speaks of, and the page to the board and the words.
fn keep_in_view(coach: Coach, panel: NodeRef<Div>) {
    let frame = Frame::default();
    Effect::new(move || {
        let shown = coach.shown.get().filter(|shown| shown.scrolls && coach.view.is_shown());
        let Some(Shown { story, at, .. }) = shown else { return frame.cancel() };
        // By then the panel has taken its room from the board.
        frame.request(move || {
            story.slides[at].focus().into_iter().for_each(|point| coach.view.reveal(point));
            // A verdict comes unasked, and mustn't move the page under the player's finger.
            if at > 0 || story.earlier.is_none() {
                let board = coach.view.sheet().and_then(|sheet| sheet.parent_element());
                let words = panel.get_untracked().map(Element::from);
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                board
                    .iter()
                    .chain(&words)
                    .for_each(|part| part.scroll_into_view_with_scroll_into_view_options(&options));
            }
        });
    });
}
