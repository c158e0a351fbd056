//! A month of one game's dailies, with its medal. Each past day leads to its daily.

use super::marks::{self, styled};
use super::results::{Followed, address};
use crate::platform::events::is_within;
use crate::platform::intl::{self, Style};
use crate::platform::time;
use crate::ui::messages::{common, daily as say, history};
use crate::ui::{Button, Dialog, Icon, Value};
use leptos::prelude::*;
use records::{Calendar, Daily, Date, Day, Medal, Month};

pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 11h16M8.5 3v5M15.5 3v5");

/// Earlier ones are found by turning the months.
const MEDALS_ON_SHELF: usize = 12;

/// It opens at the month of `daily`.
#[component]
pub fn CalendarDialog(open: RwSignal<bool>, daily: Signal<Daily>, results: Followed) -> impl IntoView {
    let close_on_link = move |event: web_sys::MouseEvent| {
        if is_within(event.target(), "a") {
            open.set(false);
        }
    };
    let content = move || {
        let shown = RwSignal::new(daily.get_untracked());
        let calendar = Memo::new(move |_| Some(results.read().as_ref()?.as_ref().ok()?.calendar(daily.get())));
        let why_none = move || if results.read().is_some() { history::NOT_READ } else { common::LOADING }.to_string();
        view! {
            <Show when=move || calendar.read().is_some() fallback=move || view! { <p class="soft">{why_none}</p> }>
                <div on:click=close_on_link>
                    <MonthView shown calendar=Signal::derive(move || calendar.get().unwrap_or_default()) />
                </div>
            </Show>
        }
    };
    view! { <Dialog open title=say::CALENDAR>{content()}</Dialog> }
}

#[component]
pub fn MonthView(
    /// The game, and any day of the month.
    shown: RwSignal<Daily>,
    calendar: Signal<Calendar>,
) -> impl IntoView {
    let (today, first_weekday) = (time::follow_today(), intl::first_weekday());
    let first = Memo::new(move |_| shown.get().date().first_of_month());
    let turn_to = move |date| shown.set(shown.get().on(date));
    let next_month = move || first.get().days_of_month().last().map_or(first.get(), Date::next);
    let column = move |date: Date| (date.weekday() + 7 - first_weekday) % 7 + 1;
    let week = today.get_untracked().days_of_month().skip_while(|&date| column(date) != 1).take(7);
    let weekdays = week.map(|date| view! { <span aria-hidden="true">{styled(date, Style::Weekday)}</span> });
    let days = move || {
        let (calendar, shown, today) = (calendar.read(), shown.get(), today.get());
        first.get().days_of_month().map(|date| day(shown.on(date), &calendar, today, column(date))).collect_view()
    };
    let make_up = move || {
        let missed = calendar.read().missed(first.get(), today.get())?;
        Some(view! { <a class="button" href=address(shown.get().on(missed))>{say::make_up(missed)}</a> })
    };
    let best = move || {
        let days = Some(calendar.read().best_streak()).filter(|&days| days > 0)?;
        Some(view! { <span class="soft">{history::named(history::LONGEST_STREAK, days)}</span> })
    };
    let shelf = move || {
        let medals = calendar.read().medals();
        let button = |&(first, medal): &(Date, Medal)| {
            let name = history::both(styled(first, Style::Month), marks::name_of(medal));
            view! {
                <button type="button" class="button quiet icon-only" title=name.clone() aria-label=name on:click=move |_| turn_to(first)>
                    {marks::medal(medal, true)}
                </button>
            }
        };
        medals[medals.len().saturating_sub(MEDALS_ON_SHELF)..].iter().map(button).collect_view()
    };
    view! {
        <div class="daily-month stack">
            <div class="daily-turn row apart">
                <Button label=say::MONTH_BEFORE icon=Icon::BACK class="quiet icon-only" on_press=move || turn_to(first.get().previous()) />
                <h3 aria-live="polite">{move || styled(first.get(), Style::Month).to_string()}</h3>
                <Button label=say::MONTH_AFTER icon=Icon::FORWARD class="quiet icon-only" disabled=move || { next_month() > today.get() } on_press=move || turn_to(next_month()) />
            </div>
            {move || track(calendar.read().month(first.get()))}
            <div class="calendar">{weekdays.collect_view()} {days}</div>
            <div class="daily-streaks row wrap apart">{move || marks::streak(&calendar.read(), today.get())} {best}</div>
            {make_up}
            <p class="soft">{say::MAKE_UP_RULE}</p>
            <div class="daily-shelf wrap">{shelf}</div>
        </div>
    }
}

/// The month's way to its three medals.
fn track(month: Month) -> impl IntoView {
    let share = move |days: usize| format!("{}%", days * 100 / month.days);
    let stop = |medal| {
        let needs = month.needs(medal);
        view! { <span style:left=share(needs)>{marks::medal(medal, month.solved >= needs)}</span> }
    };
    view! {
        <div class="daily-track"><i style:width=share(month.solved) /> {Medal::ALL.map(stop)}</div>
        <p class="daily-goal">{marks::medal_news(month)}</p>
    }
}

fn day(daily: Daily, calendar: &Calendar, today: Date, column: u32) -> AnyView {
    let (date, place) = (daily.date(), column.to_string());
    let (day, number) = (calendar.day(date), date.parts().2.to_string());
    if date > today {
        return view! { <span style:grid-column=place aria-hidden="true">{number}</span> }.into_any();
    }
    let name = match day {
        Day::Untried => Value::from(date),
        Day::Tried => say::day_tried(date).into(),
        Day::MadeUp => say::day_made_up(date).into(),
        Day::Solved => say::day_solved(date).into(),
        Day::Flawless => say::day_flawless(date).into(),
    };
    let has_left = column > 1 && date != date.first_of_month();
    let is_linked = has_left && day.is_in_streak() && calendar.day(date.previous()).is_in_streak();
    let (class, icon) = marks::look_of(day);
    view! {
        <a href=address(daily) class:linked=is_linked style:grid-column=place aria-label=name aria-current=(date == today).then_some("date")>
            <span class=class>{number} {icon.map(Icon::view)}</span>
        </a>
    }
    .into_any()
}
