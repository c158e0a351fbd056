//! The two clocks: one that never jumps, and the one on the wall.

use records::{Date, Moment};

thread_local! {
    static PERFORMANCE: web_sys::Performance =
        leptos::prelude::window().performance().expect("every browser that runs WebAssembly has `performance`");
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
