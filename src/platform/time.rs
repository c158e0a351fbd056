//! The two clocks: one that never jumps, and the one on the wall.

use super::events::listen;
use super::scope::Timer;
use leptos::prelude::*;
use records::{Date, Moment};

thread_local! {
    static PERFORMANCE: web_sys::Performance =
        window().performance().expect("every browser that runs WebAssembly has `performance`");
}

/// Milliseconds on a monotonic clock.
pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

pub fn moment() -> Moment {
    let date = js_sys::Date::new_0();
    Moment { ms: date.get_time() as i64, offset_minutes: -date.get_timezone_offset() as i16 }
}

/// By the player's own calendar.
pub fn today() -> Date {
    moment().date()
}

/// Today, in a signal that turns over at midnight. Make it while a component is set up.
pub fn follow_today() -> RwSignal<Date> {
    fn refresh(date: RwSignal<Date>, timer: Timer) {
        date.maybe_update(|date| std::mem::replace(date, today()) != *date);
        timer.set(moment().ms_to_midnight(), move || refresh(date, timer));
    }
    let (date, timer) = (RwSignal::new(today()), Timer::default());
    refresh(date, timer);
    // Timers stand still while a device sleeps.
    listen(&document(), "visibilitychange", move |_: web_sys::Event| refresh(date, timer));
    date
}
