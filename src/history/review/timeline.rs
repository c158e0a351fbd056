//! The moves from left to right: how long each took, and under that a lane for each judgement.
//! A slider lies over them.

use super::analysis::{KINDS, Review};
use super::moment;
use super::playback::Playback;
use crate::ui::Icon;
use crate::ui::messages::viewer as say;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// A longer game has several moves to a column, so that the drawing stays small.
const MOST_COLUMNS: usize = 600;
const FULL_HEIGHT: u32 = 100;

pub fn timeline(playback: Playback, review: Review) -> AnyView {
    let length = playback.length();
    let waits = lane("waits", Icon::CLOCK, length, move || {
        let seeker = playback.seeker.read_value();
        (0..length).map(|index| (index, seeker.wait_before(index))).collect()
    });
    let kinds = KINDS.iter().map(|kind| {
        lane(kind.class, kind.icon, length, move || review.moves_of(kind).into_iter().map(|index| (index, 1)).collect())
    });
    let lanes: Vec<_> = [waits].into_iter().chain(kinds).collect();
    let on_key = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), " " | "Enter") {
            event.prevent_default();
            if !event.repeat() {
                playback.play_or_pause();
            }
        }
    };
    view! {
        <div class="timeline">
            {lanes}
            <input
                type="range"
                aria-label=say::TIMELINE
                aria-valuetext=move || moment::heading(playback).to_string()
                max=length.to_string()
                prop:value=move || playback.at().to_string()
                on:input=move |event| playback.go_to(event_target_value(&event).parse().unwrap_or(0))
                on:keydown=on_key
            />
        </div>
    }
    .into_any()
}

/// `values` gives the index and the size of each move that has a bar.
fn lane(class: &str, icon: Icon, length: usize, values: impl Fn() -> Vec<(usize, u32)> + Send + 'static) -> AnyView {
    let columns = length.clamp(1, MOST_COLUMNS);
    view! {
        <div class=["lane row ", class].concat()>
            {icon.view()}
            <svg viewBox=format!("0 0 {columns} {FULL_HEIGHT}") preserveAspectRatio="none" aria-hidden="true">
                <path d=move || bars(&values(), length, columns) />
            </svg>
        </div>
    }
    .into_any()
}

/// A path with a bar for the largest value in each column, the tallest at full height.
fn bars(values: &[(usize, u32)], length: usize, columns: usize) -> String {
    let mut heights = vec![0; columns];
    for &(index, value) in values {
        let height = &mut heights[(index as u64 * columns as u64 / length as u64) as usize];
        *height = u64::from(value).max(*height);
    }
    let tallest = heights.iter().copied().max().unwrap_or(0);
    let bar = |(column, height): (usize, &u64)| {
        let height = (height * u64::from(FULL_HEIGHT)).div_ceil(tallest) as u32;
        format!("M{column}.1 {FULL_HEIGHT}v-{height}h.8v{height}z")
    };
    heights.iter().enumerate().filter(|&(_, &height)| height > 0).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use super::bars;

    #[test]
    fn a_column_shows_the_largest_of_its_moves() {
        assert_eq!(bars(&[(0, 50), (1, 10), (2, 0), (5, 200)], 6, 3), "M0.1 100v-25h.8v25zM2.1 100v-100h.8v100z");
        assert_eq!(bars(&[], 0, 1), "");
    }
}
