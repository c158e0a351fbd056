//! A figure in order of play with its rolling mean, or time against 3BV.

use crate::ui::messages::history as say;
use crate::ui::{Message, Value, measures};
use history::{Plot, Spot, Trend};
use leptos::prelude::*;
use records::Measure;
use std::fmt::Write;

/// The side of the drawing, which is stretched to fit its box.
const SIDE: f64 = 1000.0;
/// More dots than this are drawn small and faint.
const FEW_DOTS: usize = 60;

pub fn trend(trend: &Trend, text: &dyn Fn(f64) -> Value) -> AnyView {
    let Trend { plot, first, last, .. } = trend;
    let label = say::chart(text(first.value), first.date, text(last.value), last.date);
    // The dots are spaced by order of play, so the axis counts games.
    let [start, end] = [1, plot.games].map(|nth| say::game_tick(nth).into());
    let ticks = [text(plot.most[1]), text(plot.least[1]), start, end];
    figure(plot, &trend.means, ticks, label, (trend.window > 1).then(|| say::rolling_mean(trend.window)))
}

pub fn time_against_bbbv(plot: &Plot) -> AnyView {
    let [[least_bbbv, least_time], [most_bbbv, most_time]] = [plot.least, plot.most]
        .map(|[bbbv, time]| [measures::format(Measure::Bbbv, bbbv), measures::format(Measure::Time, time)]);
    let label = say::scatter(least_bbbv.clone(), least_time.clone(), most_bbbv.clone(), most_time.clone());
    let ticks = [most_time, least_time, say::bbbv_tick(least_bbbv).into(), say::bbbv_tick(most_bbbv).into()];
    figure(plot, &[], ticks, label, Some(say::SCATTER_WHY.into()))
}

/// `ticks` are for the top, the bottom, the start and the end.
fn figure(plot: &Plot, line: &[Spot], ticks: [Value; 4], label: Message, caption: Option<Message>) -> AnyView {
    let sampled = (plot.dots.len() < plot.games).then(|| say::sampled(plot.dots.len(), plot.games));
    let caption = caption.into_iter().chain(sampled).reduce(Message::then);
    let line = (!line.is_empty()).then(|| ["M", &path(line, " ", "")].concat());
    view! {
        <div class="history-chart" role="img" aria-label=label>
            {ticks.map(|tick| view! { <span>{tick}</span> })}
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="dots" class:many={plot.dots.len() > FEW_DOTS} d=path(&plot.dots, "M", "h.01") />
                <path d=line />
            </svg>
        </div>
        {caption.map(|caption| view! { <p class="history-note soft">{caption}</p> })}
    }
    .into_any()
}

fn path(spots: &[Spot], before: &str, after: &str) -> String {
    spots.iter().fold(String::new(), |mut path, spot| {
        _ = write!(path, "{before}{} {}{after}", (spot.x * SIDE) as u32, ((1.0 - spot.y) * SIDE) as u32);
        path
    })
}
