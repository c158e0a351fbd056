//! What a daily has earned, and what comes next. Both games show it with their own result.

use super::calendar::{CALENDAR, CalendarDialog};
use super::marks;
use super::results::{self, address};
use crate::platform::scope::Tasks;
use crate::platform::time;
use crate::ui::messages::{common, daily as say, history};
use crate::ui::{Button, Icon, Key, share};
use leptos::prelude::*;
use records::{Calendar, Daily, Date, Day, Medal};

/// It reads storage itself. Before the day has a result, it has nothing to share.
#[component]
pub fn DailyResult(#[prop(into)] daily: Signal<Daily>) -> impl IntoView {
    let (results, today, countdown) = (results::follow(|| {}), time::follow_today(), marks::countdown());
    let calendar = Memo::new(move |_| Some(results.read().as_ref()?.as_ref().ok()?.calendar(daily.get())));
    let to_share = Memo::new(move |_| {
        let results = results.read();
        let results = results.as_ref()?.as_ref().ok()?;
        results.result(daily.get()).map(|_| results.to_share(daily.get()))
    });
    let (open, answer, tasks) = (RwSignal::new(false), RwSignal::new(None::<Key>), Tasks::default());
    let send = move || {
        if let Some(text) = to_share.get() {
            tasks.spawn(async move { answer.set(share::text(&text).await) });
        }
    };
    let share_class = Memo::new(move |_| {
        let is_solved = calendar.read().as_ref()?.day(daily.get().date()).is_solved();
        to_share.read().is_some().then_some(if is_solved { "primary" } else { "" })
    });
    let share = move || {
        share_class.get().map(|class| view! { <Button label=common::SHARE icon=Icon::SHARE class on_press=send /> })
    };
    let standing = move || match calendar.get() {
        Some(calendar) => standing(daily.get(), &calendar, today.get(), countdown).into_any(),
        None => results.read().is_some().then(|| view! { <p class="soft">{history::NOT_READ}</p> }).into_any(),
    };
    view! {
        <div class="daily-result row wrap">
            <div class="daily-standing row wrap apart">{standing}</div>
            <div class="daily-actions wrap">
                {share}
                <Button label=say::CALENDAR icon=CALENDAR on_press=move || open.set(true) />
            </div>
            <p class="daily-shared soft" aria-live="polite">{move || answer.get().map(|answer| answer.to_string())}</p>
            <CalendarDialog open daily results />
        </div>
    }
}

fn standing<F>(daily: Daily, calendar: &Calendar, today: Date, countdown: F) -> impl IntoView + use<F>
where
    F: Fn() -> String + Send + 'static,
{
    let (date, month) = (daily.date(), calendar.month(daily.date()));
    let praise = match calendar.day(date) {
        Day::Flawless => Some(say::FLAWLESS),
        Day::MadeUp => Some(say::MADE_UP),
        _ => None,
    };
    let next = match calendar.day(today) {
        day if day.is_solved() => countdown.into_any(),
        _ if date != today => view! { <a href=address(daily.on(today))>{say::PLAY_TODAY}</a> }.into_any(),
        Day::Tried => say::STILL_COUNTS.into_render().into_any(),
        _ => countdown.into_any(),
    };
    let medal = marks::medal(month.medal().unwrap_or(Medal::Bronze), month.medal().is_some());
    view! {
        <p class="daily-headline row wrap">
            {marks::streak(calendar, today)} " " {praise.map(|praise| view! { <b>{praise}</b> })}
        </p>
        {marks::week(calendar, today)}
        <p class="daily-goal row">{medal} <span>{marks::medal_news(month)}</span></p>
        <p class="daily-next soft row">{next}</p>
    }
}
