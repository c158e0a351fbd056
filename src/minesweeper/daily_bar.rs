//! Which day's puzzle is on show, the way to other days, and the streak.

use super::session::Session;
use crate::platform::address::Address;
use crate::platform::{store, time};
use crate::ui::wording::minesweeper as say;
use crate::ui::{Button, Icon, effect, live, wording};
use leptos::prelude::*;
use records::{Date, Ending, Slot};

#[component]
pub fn DailyBar(session: Session) -> impl IntoView {
    let date = move || if let Slot::Daily(date) = session.attempt.read().slot { date } else { time::today() };
    // By way of the address, which has the words for a date that can't be played.
    let address = Address::of_page();
    let go = move |date: &str| address.replace(&["minesweeper/?daily=", date].concat());
    let step = move |to: fn(Date) -> Date| move || go(&to(date()).to_string());

    let standing = RwSignal::new(String::new());
    effect(move || {
        let date = date();
        session.result.track();
        wording::is_korean();
        session.tasks.spawn(async move {
            let entries = &store::results().await.entries;
            let mut results = entries.iter().filter_map(records::Entry::mine_result);
            let is_solved = results.any(|result| result.daily == Some(date) && result.ending == Ending::Won);
            let streak = records::daily_streak(entries, time::today());
            standing.try_set(if is_solved { say::SOLVED_STREAK } else { say::STREAK }.with(&[&streak]));
        });
    });
    view! {
        <div class="daily-bar">
            <Button label=say::DAY_BEFORE icon=Icon::BACK class="quiet icon-only" on_press=step(Date::previous) />
            <input
                type="date"
                aria-label=say::DATE
                max=move || time::today().max(date()).to_string()
                prop:value=move || date().to_string()
                on:change=move |change| {
                    // Typing a year passes through 0002, 0020 and 0202.
                    let value = event_target_value(&change);
                    if !value.is_empty() && !value.starts_with('0') {
                        go(&value);
                    }
                }
            />
            <Button
                label=say::DAY_AFTER
                icon=Icon("M9 5l7 7-7 7")
                class="quiet icon-only"
                disabled=move || { date() >= time::today() }
                on_press=step(Date::next)
            />
            <p class="soft">{live(move || standing.get())}</p>
        </div>
    }
}
