//! The games, newest first. Only a page of them is ever drawn.

use super::delete::{Deletion, Question, TRASH};
use super::describe;
use super::state::History;
use crate::ui::messages::{common, history as say};
use crate::ui::{Button, Icon};
use leptos::prelude::*;
use records::{Date, Entry};

const PAGE: usize = 10;

#[component]
pub fn List(history: History, deletion: Deletion) -> impl IntoView {
    let total = move || history.entries.read().len();
    // Deleting may have emptied the last page.
    let skipped = move || history.skipped.get().min(total().saturating_sub(1));
    let page = move || history.entries.read().iter().rev().skip(skipped()).take(PAGE).cloned().collect::<Vec<_>>();
    let range = move || say::range(skipped() + 1, total().min(skipped() + PAGE), total()).to_string();
    let go_to = move |change| {
        if let Ok(date) = event_target_value(&change).parse::<Date>() {
            let entries = history.entries.read_untracked();
            history.skipped.set(entries.iter().rev().take_while(|entry| entry.at.date() > date).count());
        }
    };
    view! {
        <section class="history-list surface">
            <div class="history-head">
                <h2>{say::GAMES}</h2>
                <input type="date" aria-label=say::GO_TO_DATE title=say::GO_TO_DATE on:change=go_to />
                <div class="history-pager">
                    <Button
                        label=say::NEWER
                        icon=Icon::BACK
                        class="quiet icon-only"
                        disabled=Signal::derive(move || skipped() == 0)
                        on_press=move || history.skipped.set(skipped().saturating_sub(PAGE))
                    />
                    <span class="soft" aria-live="polite">{range}</span>
                    <Button
                        label=say::OLDER
                        icon=Icon::FORWARD
                        class="quiet icon-only"
                        disabled=Signal::derive(move || skipped() + PAGE >= total())
                        on_press=move || history.skipped.set(skipped() + PAGE)
                    />
                </div>
            </div>
            <ul aria-label=say::GAMES>
                // Not `For`: turning a page changes every row, and rewriting the rows in place takes half as long.
                {move || page().iter().map(|entry| row(entry, deletion)).collect_view()}
            </ul>
        </section>
    }
}

fn row(entry: &Entry, deletion: Deletion) -> impl IntoView + use<> {
    let id = entry.id;
    let review = entry.mine_result().map(|_| {
        view! {
            <a href=describe::address(entry) class="button">{Icon::REVIEW.view()} <span>{common::REVIEW}</span></a>
        }
    });
    view! {
        <li>
            {describe::summary(entry)}
            {review}
            <Button label=say::DELETE icon=TRASH class="quiet icon-only" on_press=move || deletion.ask(Question::DeleteOne(id)) />
        </li>
    }
}
