//! The games that the filter leaves, in its order. Only a page of them is ever drawn.

use crate::history::games::delete::{Deletion, Question, TRASH};
use crate::history::games::describe;
use crate::history::games::measuring::Measuring;
use crate::history::state::History;
use crate::ui::measures::MeasureName;
use crate::ui::messages::{common, history as say};
use crate::ui::{Button, Icon, Key, Message, links};
use history::{Order, Outcome, Parameter, Sort};
use leptos::prelude::*;
use records::Entry;

const PAGE: usize = 10;

#[component]
pub fn List(history: History, deletion: Deletion, children: Children) -> impl IntoView {
    let total = move || history.selection.listing.read().shown.len();
    // Deleting may have emptied the last page.
    let skipped = move || history.selection.skipped.get().min(total().saturating_sub(1));
    let page =
        move || history.selection.with_listed(|games| games.skip(skipped()).take(PAGE).cloned().collect::<Vec<_>>());
    let range = move || say::range(skipped() + 1, total().min(skipped() + PAGE), total());
    let label = move |by_date: Key, otherwise: Key| {
        let is_newest_first =
            move || history.selection.query.with(|query| (query.sort, query.order) == (Sort::Date, Order::Descending));
        Signal::derive(move || Message::from(if is_newest_first() { by_date } else { otherwise }))
    };
    let unfinished = move || history.selection.listing.read().unfinished;
    let show_unfinished = move || {
        history.selection.set_parameter(Parameter::Result, Outcome::Any.name());
        history.refocus();
    };
    view! {
        <section class="history-list surface">
            <div class="history-head">
                <h2>{say::GAMES}</h2>
                <div class="history-pager">
                    <Button
                        label=label(say::NEWER, say::PREVIOUS)
                        icon=Icon::BACK
                        class="quiet icon-only"
                        disabled=Signal::derive(move || skipped() == 0)
                        on_press=move || history.selection.skipped.set(skipped().saturating_sub(PAGE))
                    />
                    <span class="soft" aria-live="polite">
                        {move || if total() > 0 { range() } else { say::NO_MATCH.into() }.to_string()}
                    </span>
                    <Button
                        label=label(say::OLDER, say::NEXT)
                        icon=Icon::FORWARD
                        class="quiet icon-only"
                        disabled=Signal::derive(move || skipped() + PAGE >= total())
                        on_press=move || history.selection.skipped.set(skipped() + PAGE)
                    />
                </div>
            </div>
            <ul aria-label=say::GAMES>
                // Not `For`: turning a page changes every row, and rewriting the rows in place takes half as long.
                {move || page().iter().map(|entry| row(entry, history, deletion)).collect_view()}
            </ul>
            <div class="history-asides">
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

/// Explains the measures in the rows.
#[component]
fn Legend(history: History) -> impl IntoView {
    let has_measures =
        move || history.selection.with_listed(|games| games.filter_map(Entry::mine_result).next().is_some());
    let measures = move || describe::listed_measures(history.selection.query.read().sort);
    view! {
        <Show when=has_measures>
            <div class="history-legend history-note soft">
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
    view! {
        <li>
            {describe::summary(entry, measures)}
            {review}
            <Button label=say::DELETE icon=TRASH class="quiet icon-only" on_press=move || deletion.ask(Question::DeleteOne(id)) />
        </li>
    }
}
