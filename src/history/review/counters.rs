//! The game's figures as they stood at the moment on show.

use super::playback::Playback;
use crate::ui::measures::wording;
use crate::ui::messages::{common, minesweeper as play};
use crate::ui::{Key, Value, figures};
use leptos::prelude::*;
use minesweeper::Measures;
use records::Measure;

pub fn counters(playback: Playback) -> AnyView {
    let measures = Memo::new(move |_| Measures::of(&playback.game.read()));
    let pace = move || measures.get().bbbv_per_second_hundredths(playback.ms.get()).map(figures::hundredths);
    let solved = move || measures.with(|measures| Some(common::part_of(measures.bbbv_solved, measures.bbbv).into()));
    view! {
        <dl class="viewer-counters wrap">
            {counter(play::MINES_LEFT, move || Some(playback.game.read().mines_left().into()))}
            {counter(wording(Measure::Bbbv).name, solved)}
            {counter(wording(Measure::BbbvPerSecond).name, pace)}
            {counter(wording(Measure::Clicks).name, move || Some(measures.get().clicks.into()))}
            {counter(wording(Measure::Efficiency).name, move || measures.get().efficiency_percent().map(figures::percent))}
        </dl>
    }
    .into_any()
}

fn counter(name: Key, value: impl Fn() -> Option<Value> + Send + 'static) -> AnyView {
    view! { <div><dt>{name}</dt><dd>{move || value().unwrap_or("–".into()).to_string()}</dd></div> }.into_any()
}
