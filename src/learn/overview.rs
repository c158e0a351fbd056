//! The page's front: the journey's map, the puzzles, and how the player is doing.

use super::map::Map;
use super::report::Report;
use crate::coach::{pattern_name, progress, slips};
use crate::platform::time;
use crate::ui::messages::{journey, learn as say, page};
use crate::ui::{Icon, Key, Message, links, setting};
use leptos::prelude::*;

#[component]
pub fn Overview() -> impl IntoView {
    let (learner, slips, today) = (progress::follow(), slips::follow(), time::follow_today());
    let due = move || Some(say::due(slips.read().as_ref()?.as_ref().ok()?.due(today.get()).len()));
    let rating = move || Some(say::rating(learner.read().as_ref()?.rating()?.points()));
    let best_run = move || Some(learner.read().as_ref()?.best_run()).filter(|&solved| solved > 0).map(say::best_run);
    Effect::new(move || {
        // An earlier release's rating would have been carried over, so one that is there can't be read.
        if learner.read().as_ref().is_some_and(|learner| learner.rating().is_none()) {
            setting::parsed("puzzle-rating", say::RATED, |_| None::<()>);
        }
    });
    let report = move || {
        Some(match slips.get()? {
            Ok(slips) => view! { <Report slips /> }.into_any(),
            Err(_) => view! { <p role="status">{say::NO_STORAGE}</p> }.into_any(),
        })
    };
    let weak_pattern = move || {
        let pattern = slips.read().as_ref()?.as_ref().ok()?.weak_pattern()?;
        Some(view! {
            <p class="journey-weak row wrap apart">
                {journey::weak(pattern_name(pattern))}
                <a href=links::lesson(pattern) class="button">{journey::PRACTISE}</a>
            </p>
        })
    };
    view! {
        <div class="learn stack">
            <h1 class="visually-hidden">{page::LEARN}</h1>
            <div class="journey stack">
                <Map learner />
                <section class="journey-puzzles stack">
                    <h2>{say::PUZZLES}</h2>
                    <div class="series">
                        <Series name="rated" icon=Icon::TARGET title=say::RATED about=say::ABOUT_RATED figure=rating />
                        <Series name="run" icon=Icon::TROPHY title=say::RUN about=say::ABOUT_RUN figure=best_run />
                        <Series name="dense" icon=Icon::HINT title=journey::DENSE about=journey::ABOUT_DENSE figure=None />
                        <Series name="mistakes" icon=Icon::RETRY title=say::MISTAKES about=say::ABOUT_MISTAKES figure=due />
                    </div>
                </section>
            </div>
            {weak_pattern}
            {report}
            <details>
                <summary>{say::HOW_RATED}</summary>
                <p>{say::HOW_RATED_TEXT}</p>
            </details>
        </div>
    }
}

#[component]
fn Series(
    name: &'static str,
    icon: Icon,
    title: Key,
    about: Key,
    #[prop(into)] figure: Signal<Option<Message>>,
) -> impl IntoView {
    view! {
        <a href=links::puzzles(name) class="surface row wrap">
            {icon.view()}
            <h3>{title}</h3>
            <b>{move || figure.get().map(|figure| figure.to_string())}</b>
            <p class="soft">{about}</p>
        </a>
    }
}
