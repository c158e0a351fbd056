//! Which day's puzzle is on show, the way to other days, and the way back to a win.

use super::controller::Controller;
use crate::ui::daily::{self, CALENDAR, CalendarDialog};
use crate::ui::messages::{daily as say, history};
use crate::ui::{Button, Value, figures};
use leptos::prelude::*;
use records::{Daily, Slot};
use session::{Event, Prefer, Request, Target};

#[component]
pub fn DailyBar() -> impl IntoView {
    let controller: Controller = expect_context();
    let date = Memo::new(move |_| match controller.attempt.get().slot {
        Slot::Daily(date) => date,
        _ => controller.today.get(),
    });
    let (results, open) = (daily::follow(move || _ = controller.state.get()), RwSignal::new(false));
    let back_to_win = move || {
        let win = session::daily_result(&results.read().as_ref()?.as_ref().ok()?.entries, date.get())?.clone();
        let label = say::show_result(figures::time(win.score()?));
        let request = Request { target: Target::Daily(date.get()), prefer: Prefer::Game(win.id) };
        (win.id != controller.attempt.get().id)
            .then(|| view! { <Button label class="quiet" on_press=controller.action(Event::Open(request)) /> })
    };
    view! {
        <div class="daily-bar row wrap">
            <button
                type="button"
                class="button quiet"
                aria-label=move || history::both(say::CALENDAR, date.get()).to_string()
                on:click=move |_| open.set(true)
            >
                {CALENDAR.view()}
                <span>{move || Value::from(date.get()).to_string()}</span>
            </button>
            {back_to_win}
            <CalendarDialog open daily=Signal::derive(move || Daily::Minesweeper(date.get())) results />
        </div>
    }
}
