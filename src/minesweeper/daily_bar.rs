//! Which day's puzzle is on show, the way to other days, the streak, and the way back to a win.

use super::controller::Controller;
use crate::platform::scope::Tasks;
use crate::storage;
use crate::ui::messages::daily as say;
use crate::ui::{Button, Icon, Message, figures};
use leptos::prelude::*;
use records::{Date, Entry, Slot};
use session::{Event, Prefer, Request, Target};

#[component]
pub fn DailyBar() -> impl IntoView {
    let controller: Controller = expect_context();
    let today = controller.today;
    let date = move || if let Slot::Daily(date) = controller.attempt.get().slot { date } else { today.get() };
    // By way of the address, which has the words for a date that can't be played.
    let go = move |date: &str| controller.address.replace(&["minesweeper/?daily=", date].concat());
    let step = move |to: fn(Date) -> Date| move || go(&to(date()).to_string());

    let (standing, win, tasks) = (RwSignal::new(None), RwSignal::new(None), Tasks::default());
    Effect::new(move || {
        let (date, today) = (date(), today.get());
        controller.state.get();
        storage::track_changes();
        tasks.spawn(async move {
            let all = storage::results().await.ok();
            standing.set(all.as_ref().map(|all| standing_on(date, today, &all.entries)));
            win.set(
                all.and_then(|all| session::daily_result(&all.entries, date).filter(|entry| entry.is_won()).cloned()),
            );
        });
    });
    let back_to_win = move || {
        let win: Entry =
            win.get().filter(|win: &Entry| win.id != controller.attempt.get().id && win.daily() == Some(date()))?;
        let request = Request { target: Target::Daily(win.daily()?), prefer: Prefer::Game(win.id) };
        let label = say::show_result(figures::time(win.score()?));
        Some(view! { <Button label class="quiet" on_press=controller.action(Event::Open(request)) /> })
    };
    view! {
        <div class="daily-bar">
            <Button label=say::DAY_BEFORE icon=Icon::BACK class="quiet icon-only" on_press=step(Date::previous) />
            <input
                type="date"
                aria-label=say::DATE
                max=move || today.get().max(date()).to_string()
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
                icon=Icon::FORWARD
                class="quiet icon-only"
                disabled=move || { date() >= today.get() }
                on_press=step(Date::next)
            />
            <p class="soft">{move || standing.get().map(|line| line.to_string()).unwrap_or_default()}</p>
            {back_to_win}
        </div>
    }
}

fn standing_on(date: Date, today: Date, entries: &[Entry]) -> Message {
    let streak = records::daily_streak(entries, today);
    if records::is_flawless(entries, date) {
        say::flawless_streak(streak)
    } else if entries.iter().any(|entry| entry.daily() == Some(date) && entry.is_won()) {
        say::solved_streak(streak)
    } else {
        say::streak(streak)
    }
}
