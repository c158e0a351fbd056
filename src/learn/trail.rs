//! Stops along a road that winds from row to row.

use leptos::prelude::*;
use std::fmt::Write;

/// The road is paved as far as the stop numbered `reached`, from 0.
pub fn trail(stops: Vec<AnyView>, columns: usize, reached: usize) -> AnyView {
    let count = stops.len();
    let place = move |nth: usize| {
        let (row, along) = (nth / columns, nth % columns);
        (if row % 2 == 0 { along } else { columns - 1 - along }, row)
    };
    // Each stop has a square of ten units.
    let road = |end: usize| {
        (1..=end).fold(String::from("M5 5"), |mut road, nth| {
            let ((col, row), (before, row_before)) = (place(nth), place(nth - 1));
            let (way, wave) = (if row % 2 == 0 { 1 } else { -1 }, if col.min(before) % 2 == 0 { 3 } else { -3 });
            _ = match row == row_before {
                true => write!(road, "q{} {wave} {} 0", 5 * way, 10 * way),
                false => write!(road, "c{0} 0 {0} 10 0 10", -5 * way),
            };
            road
        })
    };
    let stop = |(nth, stop)| {
        let (col, row) = place(nth);
        view! { <li style:grid-area=format!("{} / {}", row + 1, col + 1)>{stop}</li> }
    };
    view! {
        <div class="trail">
            <svg viewBox=format!("0 0 {} {}", columns * 10, count.div_ceil(columns) * 10) preserveAspectRatio="none" aria-hidden="true">
                <path class="road" d=road(count - 1) />
                <path class="dots" d=road(count - 1) />
                <path class="paved" d=road(reached) />
            </svg>
            <ol>{stops.into_iter().enumerate().map(stop).collect_view()}</ol>
        </div>
    }
    .into_any()
}
