//! The figures of one level and set of rules, which the player chooses among the games that the filter leaves.

mod bests;
mod chart;

use crate::history::games::describe;
use crate::history::games::filter::{self, Choice, Field};
use crate::history::games::names::NamesButton;
use crate::history::review::Habits;
use crate::history::state::History;
use crate::platform::time;
use crate::ui::messages::history as say;
use crate::ui::{Key, Message, Value, figures, measures};
use history::{Chart, Counted, Outcome, Parameter, Query};
use leptos::prelude::*;
use records::{Category, Measure, Statistics};

#[component]
pub fn StatisticsPanel(history: History) -> impl IntoView {
    let groups = Memo::new(move |_| history.selection.with_games(|games| games.groups()));
    // The pick outlasts a change of the history or the filter, if it still has games.
    let chosen = Memo::new(move |_| {
        groups.with(|all| history.selection.group.get().filter(|picked| all.contains(picked)).or(all.first().copied()))
    });
    let choose = move |change| {
        let nth = event_target::<web_sys::HtmlSelectElement>(&change).selected_index() as usize;
        history.selection.group.set(groups.read_untracked().get(nth).copied());
    };
    let option = move |group| view! { <option prop:selected=move || chosen.get() == Some(group)>{describe::group(group)}</option> };
    let counted =
        Memo::new(move |_| chosen.get().map(|group| history.selection.with_games(|games| games.counted(group))));
    let why_none =
        move || if history.selection.is_filtered() { say::NONE_COUNTS } else { say::ONLY_PRACTICE }.to_string();
    view! {
        <section class="history-statistics surface">
            <div class="history-head">
                <h2>{say::STATISTICS}</h2>
                <Streaks history />
            </div>
            <Show when=move || chosen.get().is_some() fallback=move || view! { <p class="soft">{why_none}</p> }>
                <select aria-label=say::CATEGORY on:change=choose>
                    <For each=move || groups.get() key=|group| *group children=option />
                </select>
                <Figures history counted />
            </Show>
            <NamesButton history />
        </section>
    }
}

#[component]
fn Streaks(history: History) -> impl IntoView {
    let today = time::follow_today();
    let streak = move |count: fn(&[records::Entry], records::Date) -> u32, text: fn(u32) -> Message| {
        move || {
            let days = Some(count(&history.entries.read(), today.get())).filter(|&days| days > 0)?;
            Some(view! { <span class="history-streak">{text(days)}</span> })
        }
    };
    (streak(records::daily_streak, say::daily_streak), streak(records::card_streak, say::card_streak))
}

/// The fields stay as they are while the figures around them change, so that none loses the focus.
#[component]
fn Figures(history: History, counted: Memo<Option<Counted>>) -> impl IntoView {
    let with = move |view: fn(History, &Counted) -> AnyView| {
        move || counted.read().as_ref().map(|counted| view(history, counted))
    };
    let has_wins =
        move || counted.read().as_ref().is_some_and(|counted| counted.is_minesweeper() && counted.statistics.wins > 0);
    let has_charts =
        move || counted.read().as_ref().is_some_and(|counted| counted.is_minesweeper() && counted.statistics.games > 1);
    let charts =
        |query: &Query| Field::new(Chart::all(), query.chart, |chart| Choice::new(chart.name(), chart_name(chart)));
    view! {
        {with(totals)}
        <Show when=has_charts>{filter::select(history, Parameter::Chart, say::PROGRESS, Box::new(charts))}</Show>
        {with(progress)}
        {with(|_, counted| expect_context::<Habits>().section(&counted.entries))}
        {with(bests::list)}
        <Show when=has_wins>
            <details>
                <summary>{say::MORE_BESTS}</summary>
                {with(bests::table)}
            </details>
        </Show>
    }
}

fn totals(_: History, counted: &Counted) -> AnyView {
    let Statistics { games, wins, streak, longest_streak, .. } = counted.statistics;
    let best = counted.best_games().next().map_or("–".into(), describe::score);
    let scores = [(say::BEST, best)];
    let wins: [(Key, Value); 4] = [
        (say::WINS, wins.into()),
        (say::WIN_RATE, figures::percent(counted.statistics.win_percent())),
        (say::STREAK, streak.into()),
        (say::LONGEST_STREAK, longest_streak.into()),
    ];
    let that_apply = match counted.category {
        Category::Minesweeper(..) => [&scores[..], &wins].concat(),
        Category::Stages | Category::Solo { .. } => scores.into(),
        Category::Computer { .. } => wins.into(),
        Category::TwoPlayers => Vec::new(),
    };
    let figure = |(name, value): (Key, Value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let figures = [(say::GAMES, games.into())].into_iter().chain(that_apply).map(figure).collect_view();
    view! { <dl class="history-figures">{figures}</dl> }.into_any()
}

fn chart_name(chart: Chart) -> Key {
    match chart {
        Chart::OverTime(measure) => measures::wording(measure).name,
        Chart::TimeAgainstBbbv => say::TIME_AGAINST_BBBV,
    }
}

fn progress(history: History, counted: &Counted) -> AnyView {
    if !counted.is_minesweeper() {
        let text = |value: f64| describe::score_in(counted.category, value as u32);
        let chart = counted.score_trend().map(|trend| chart::trend(&trend, &text));
        return chart.map(|chart| view! { <h3>{say::PROGRESS}</h3> {chart} }).into_any();
    }
    if counted.statistics.games < 2 {
        return ().into_any();
    }
    let (query, extras) = (history.selection.query.read(), history.extras.read());
    let charted = counted.charted(query.chart, query.filter.outcome, &extras);
    let (chart, measure) = match query.chart {
        Chart::OverTime(measure) => {
            let text = |value| measures::format(measure, value);
            (charted.trend(measure).map(|trend| chart::trend(&trend, &text)), measure)
        }
        Chart::TimeAgainstBbbv => (charted.time_against_bbbv().as_ref().map(chart::time_against_bbbv), Measure::Bbbv),
    };
    let which = match charted.outcome {
        Outcome::Lost => say::CHART_OF_LOSSES,
        Outcome::Unfinished => say::CHART_OF_UNFINISHED,
        _ => say::CHART_OF_WINS,
    };
    let about = Message::from(if chart.is_some() { which } else { say::TOO_FEW_TO_CHART });
    let about = if measure == Measure::Time { about } else { about.then(measures::wording(measure).meaning) };
    view! { <p class="history-note soft">{about}</p> {chart} }.into_any()
}
