//! The small signs of what has been earned: a day's mark, the streak, the week, a medal, and the wait for the next.

use crate::platform::events::listen;
use crate::platform::intl::Style;
use crate::platform::scope::Timer;
use crate::platform::time;
use crate::ui::messages::{daily as say, history};
use crate::ui::{Icon, Key, Message, Value};
use leptos::prelude::*;
use records::{Calendar, Date, Day, Medal, Month};

const STAR: Icon = Icon("M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6l6.3-.6z");
const FLAME: Icon = Icon("M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2.5-5 .2 2 1 3 2 3C9 9 9.5 5 12 2z");
const MINUTE_MS: u32 = 60_000;

/// Its class, and the icon that says the same without colour.
pub fn look_of(day: Day) -> (&'static str, Option<Icon>) {
    match day {
        Day::Untried => ("day", None),
        Day::Tried => ("day tried", None),
        Day::MadeUp => ("day made-up", Some(Icon::TICK)),
        Day::Solved => ("day solved", Some(Icon::TICK)),
        Day::Flawless => ("day solved flawless", Some(STAR)),
    }
}

pub fn styled(date: Date, style: Style) -> Value {
    Value::Figure(date.start_ms() as f64, style)
}

/// The flame is lit once today's is solved.
pub fn streak(calendar: &Calendar, today: Date) -> impl IntoView + use<> {
    let days = calendar.streak(today);
    let text = if days > 0 { say::streak(days) } else { say::NO_STREAK.into() };
    view! { <span class="daily-streak" class:lit=calendar.day(today).is_in_streak()>{FLAME.view()} <span>{text}</span></span> }
}

/// The last seven days. The calendar has them in words.
pub fn week(calendar: &Calendar, today: Date) -> impl IntoView + use<> {
    let mut dates: Vec<_> = std::iter::successors(Some(today), |date| Some(date.previous())).take(7).collect();
    dates.reverse();
    let day = |date| {
        let (class, icon) = look_of(calendar.day(date));
        view! { <span class=class>{icon.map_or_else(|| styled(date, Style::Weekday).into_render().into_any(), Icon::view)}</span> }
    };
    view! { <span class="daily-week" aria-hidden="true">{dates.into_iter().map(day).collect_view()}</span> }
}

pub fn name_of(medal: Medal) -> Key {
    [say::BRONZE, say::SILVER, say::GOLD][medal as usize]
}

pub fn medal(medal: Medal, is_earned: bool) -> impl IntoView {
    let class = ["medal bronze", "medal silver", "medal gold"][medal as usize];
    view! {
        <svg class=class class:earned=is_earned viewBox="0 0 32 40" aria-hidden="true">
            <path d="M5 1h8l3 7 3-7h8l-6 14H11z" />
            <circle cx="16" cy="25" r="13" />
            <path d=STAR.0 transform="translate(6.4 15.6) scale(.8)" />
        </svg>
    }
}

/// "Bronze medal · 7 more days for silver".
pub fn medal_news(month: Month) -> Message {
    let next = month.next_medal().map(|(medal, days)| match medal {
        Medal::Bronze => say::to_bronze(days),
        Medal::Silver => say::to_silver(days),
        Medal::Gold => say::to_gold(days),
    });
    match (month.medal(), next) {
        (Some(earned), Some(next)) => history::both(name_of(earned), next),
        (None, Some(next)) => next,
        (_, None) => say::WHOLE_MONTH.into(),
    }
}

/// How long it is until the next dailies, as text that keeps up. Call it while a component is set up.
pub fn countdown() -> impl Fn() -> String + Copy + Send + Sync + 'static {
    fn refresh(minutes: RwSignal<u32>, timer: Timer) {
        let ms = time::moment().ms_to_midnight();
        minutes.set(ms.div_ceil(MINUTE_MS));
        timer.set((ms - 1) % MINUTE_MS + 1, move || refresh(minutes, timer));
    }
    let (minutes, timer) = (RwSignal::new(0), Timer::default());
    refresh(minutes, timer);
    // Timers stand still while a device sleeps.
    listen(&document(), "visibilitychange", move |_: web_sys::Event| refresh(minutes, timer));
    move || match minutes.get() {
        minutes @ ..60 => say::next_in_minutes(minutes).to_string(),
        minutes => say::next_in(minutes / 60, minutes % 60).to_string(),
    }
}
