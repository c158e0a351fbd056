//! The games, newest first. Only a page of them is ever drawn.

use super::delete::{Deletion, TRASH};
use super::describe;
use super::state::History;
use crate::ui::wording::{common, history as say};
use crate::ui::{Button, Icon, Link, live};
use leptos::prelude::*;
use records::{Date, Entry};

const PAGE: usize = 10;
const ONWARD: Icon = Icon("M9 5l7 7-7 7");

pub fn view(history: History, deletion: Deletion) -> AnyView {
    let total = move || history.loaded.read().entries.len();
    // Deleting may have emptied the last page.
    let skipped = move || history.skipped.get().min(total().saturating_sub(1));
    let rows = move || {
        let loaded = history.loaded.read();
        let page = loaded.entries.iter().rev().skip(skipped()).take(PAGE);
        page.map(|entry| row(entry, deletion)).collect::<Vec<_>>().into_any()
    };
    let range = move || say::RANGE.with(&[&(skipped() + 1), &total().min(skipped() + PAGE), &total()]);
    let go_to = move |change| {
        if let Ok(date) = event_target_value(&change).parse::<Date>() {
            let loaded = history.loaded.read_untracked();
            history.skipped.set(loaded.entries.iter().rev().take_while(|entry| entry.at.date() > date).count());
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
                    <span class="soft" aria-live="polite">{live(range)}</span>
                    <Button
                        label=say::OLDER
                        icon=ONWARD
                        class="quiet icon-only"
                        disabled=Signal::derive(move || skipped() + PAGE >= total())
                        on_press=move || history.skipped.set(skipped() + PAGE)
                    />
                </div>
            </div>
            <ul aria-label=say::GAMES>{live(rows)}</ul>
        </section>
    }
    .into_any()
}

fn row(entry: &Entry, deletion: Deletion) -> AnyView {
    let id = entry.id;
    let review = entry.mine_result().map_or(().into_any(), |_| {
        view! {
            <Link to=describe::address(entry) class="button">{Icon::REVIEW.view()} <span>{common::REVIEW}</span></Link>
        }
        .into_any()
    });
    view! {
        <li>
            {describe::summary(entry)}
            {review}
            <Button label=say::DELETE icon=TRASH class="quiet icon-only" on_press=move || deletion.ask(Some(id)) />
        </li>
    }
    .into_any()
}
