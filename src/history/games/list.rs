//! The games that the filter leaves, in its order. Only the rows in view are drawn.

use crate::history::games::delete::{Deletion, Question, TRASH};
use crate::history::games::describe;
use crate::history::games::measuring::Measuring;
use crate::history::selection::Selection;
use crate::history::state::History;
use crate::platform::intl::Style;
use crate::platform::{page, time};
use crate::ui::measures::MeasureName;
use crate::ui::messages::{common, history as say};
use crate::ui::{Button, Icon, Value, links};
use history::{BLOCK_ROWS, Outcome, Parameter, Sitting, Sort};
use leptos::html;
use leptos::prelude::*;
use records::{Date, Entry};

/// Rows are drawn this far past either edge, so that a scroll or Tab finds them there.
const MARGIN_PX: f64 = 500.0;

#[component]
pub fn List(history: History, deletion: Deletion, children: Children) -> impl IntoView {
    let total = Memo::new(move |_| history.selection.listing.read().shown.len());
    let count = move || if total.get() > 0 { say::game_count(total.get()) } else { say::NO_MATCH.into() }.to_string();
    let end = NodeRef::<html::Div>::new();
    let skip = move || _ = end.get_untracked().map(|end| end.focus());
    let unfinished = move || history.selection.listing.read().unfinished;
    let show_unfinished = move || {
        history.selection.set_parameter(Parameter::Result, Outcome::Any.name());
        history.refocus();
    };
    view! {
        <section class="history-list surface">
            <div class="history-head">
                <h2>{say::GAMES}</h2>
                <Button label=say::SKIP_LIST class="quiet history-skip" on_press=skip />
                <span class="history-count soft" aria-live="polite">{count}</span>
            </div>
            <Rows history deletion total />
            <div class="history-asides row wrap" tabindex="-1" node_ref=end>
                <Show when=move || { unfinished() > 0 }>
                    <Button label=move || say::show_unfinished(unfinished()) class="quiet" on_press=show_unfinished />
                </Show>
                {children()}
                <Legend history />
            </div>
            <Measuring history />
        </section>
    }
}

#[component]
fn Rows(history: History, deletion: Deletion, total: Memo<usize>) -> impl IntoView {
    let Selection { scrolled, heights, listing, .. } = history.selection;
    let (scroller, list, today) = (NodeRef::<html::Div>::new(), NodeRef::<html::Ul>::new(), time::follow_today());
    let in_view = Memo::new(move |_| {
        let screen = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        heights.read_value().in_view(total.get(), scrolled.get() - MARGIN_PX..scrolled.get() + screen + MARGIN_PX)
    });
    let measure = move || {
        let first = list.get_untracked().and_then(|list| list.first_element_child());
        let items = std::iter::successors(first, web_sys::Element::next_element_sibling);
        let measured: Vec<_> = items.map(|item| item.get_bounding_client_rect().height()).collect();
        let first_row = in_view.get_untracked().rows.start;
        heights.write_value().set(first_row, &measured);
    };
    let on_scroll = move |event: web_sys::Event| {
        measure();
        scrolled.set(page::scroll_of(&event_target(&event))[1]);
    };
    Effect::new(move || {
        measure();
        scrolled.notify();
    });
    // Back to where it was after a look at one game, and to the top for a new filter.
    Effect::new(move || {
        let top = scrolled.get();
        if let Some(scroller) = scroller.get().filter(|scroller| page::scroll_of(scroller)[1] != top) {
            scroller.scroll_to_with_x_and_y(0.0, top);
        }
    });
    let item = move |nth: usize| {
        let entry = Memo::new(move |_| history.entries.read().get(*listing.read().shown.get(nth)?).cloned());
        let sitting = Memo::new(move |_| listing.read().sitting_at(nth));
        view! {
            <li aria-posinset=nth + 1 aria-setsize=move || total.get()>
                {move || sitting.get().map(|sitting| heading(sitting, today.get()))}
                {move || entry.get().map(|entry| row(&entry, history, deletion))}
            </li>
        }
    };
    // `For` puts every item in anew, which takes the focus from it, when several come or go at its start at once.
    let block = move |first: usize| view! { <For each=move || first..total.get().min(first + BLOCK_ROWS) key=|nth| *nth children=item /> };
    view! {
        <div class="history-rows" node_ref=scroller on:scroll=on_scroll>
            <div style:height=move || format!("{}px", in_view.get().above) />
            <ul aria-label=say::GAMES node_ref=list>
                <For each=move || in_view.get().rows.step_by(BLOCK_ROWS) key=|first| *first children=block />
            </ul>
            <div style:height=move || format!("{}px", in_view.get().below) />
        </div>
    }
}

fn heading(sitting: Sitting, today: Date) -> impl IntoView {
    let day = match sitting.ends[0].date() {
        date if date == today => say::TODAY.into(),
        date if date == today.previous() => say::YESTERDAY.into(),
        date => Value::Figure(date.start_ms() as f64, Style::FullDate),
    };
    view! {
        <div class="history-sitting wrap apart">
            {sitting.starts_day.then(|| view! { <h3>{day}</h3> })}
            <p>{describe::sitting(sitting)}</p>
        </div>
    }
}

/// Explains the measures in the rows.
#[component]
fn Legend(history: History) -> impl IntoView {
    let has_measures =
        move || history.selection.with_listed(|games| games.filter_map(Entry::mine_result).next().is_some());
    let measures = move || describe::listed_measures(history.selection.query.read().sort);
    view! {
        <Show when=has_measures>
            <div class="history-legend history-note soft wrap">
                <span>{say::EXPLAIN}</span>
                <For each=measures key=|measure| *measure children=|measure| view! { <MeasureName measure /> } />
            </div>
        </Show>
    }
}

fn row(entry: &Entry, history: History, deletion: Deletion) -> impl IntoView + use<> {
    let id = entry.id;
    let review = entry.mine_result().map(|_| {
        view! {
            <a href=links::review(id) class="button">{Icon::REVIEW.view()} <span>{common::REVIEW}</span></a>
        }
    });
    let (sort, extras) = (history.selection.query.read().sort, history.extras.read());
    let measures = entry.mine_result().and_then(|result| describe::brief_measures(result, extras.get(&id), sort));
    let when = if sort == Sort::Date { describe::time_of_day(entry.at) } else { entry.at.into() };
    view! {
        <div class="history-row">
            {describe::summary(entry, when, measures)}
            {review}
            <Button label=say::DELETE icon=TRASH class="quiet icon-only" on_press=move || deletion.ask(Question::DeleteOne(id)) />
        </div>
    }
}
