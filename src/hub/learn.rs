//! What there is to learn next.

use super::line::line;
use crate::coach::{FirstLesson, pattern_name, progress, slips};
use crate::ui::links;
use crate::ui::messages::{journey, page, today as say};
use leptos::prelude::*;
use minesweeper::journey::Board;
use records::Date;

#[component]
pub fn Learn(is_new: RwSignal<bool>, has_played: Signal<bool>, today: RwSignal<Date>) -> impl IntoView {
    let (learner, slips) = (progress::follow(), slips::follow());
    let due = Memo::new(move |_| slips.with(|loaded| Some(loaded.as_ref()?.as_ref().ok()?.due(today.get()).len())));
    // The search for them takes a while, so their row is there from the start.
    let mistakes = move || {
        let title = due.get().filter(|&due| due > 0).map_or(say::MISTAKES.into(), say::due);
        has_played.get().then(|| line(links::puzzles("mistakes"), title, Some(say::FROM_YOUR_GAMES.into())))
    };
    let rating = move || Some(say::rating(learner.read().as_ref()?.rating()?.points()));
    let puzzles = move || line(links::puzzles("rated"), say::PUZZLES, rating());
    let weak = Memo::new(move |_| slips.with(|loaded| loaded.as_ref()?.as_ref().ok()?.weak_pattern()));
    let next_board = move || {
        let learner = learner.get().filter(|_| !is_new.get())?;
        if let Some(pattern) = weak.get() {
            let title = journey::weak(pattern_name(pattern));
            return Some(line(links::lesson(pattern), title, Some(journey::PRACTISE.into())));
        }
        let done = journey::boards_done(learner.boards_done(), Board::COUNT);
        Some(line(links::journey_board(learner.next_board()?), journey::TITLE, Some(done)))
    };
    view! {
        <section class="surface stack">
            <h2>{page::LEARN}</h2>
            <Show when=move || is_new.get()>
                <FirstLesson on_decline=move || is_new.set(false) />
            </Show>
            <ul>{line("analyse/".into(), say::SCREENSHOT, Some(say::SCREENSHOT_DETAIL.into()))} {next_board} {mistakes} {puzzles}</ul>
        </section>
    }
}
