//! Numbers as players read them.

use super::messages::Value;
use super::settings::PLAIN_SECONDS;
use crate::platform::intl::Style;
use minesweeper::solver::Chance;

/// `1:07`, or `67` for a player who has asked for plain seconds. Reading it in an effect follows that setting.
pub fn clock(ms: u32) -> String {
    if PLAIN_SECONDS.is_on() { (ms / 1000).to_string() } else { minutes_and_seconds(ms) }
}

/// The same, to the hundredth, with the language's decimal sign.
pub fn time(ms: u32) -> String {
    let sign = hundredths(0).to_string().chars().nth(1).unwrap_or('.');
    format!("{}{sign}{:02}", clock(ms), ms / 10 % 100)
}

fn minutes_and_seconds(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// `1.05` for 105.
pub fn hundredths(value: u32) -> Value {
    Value::Figure(f64::from(value) / 100.0, Style::Hundredths)
}

pub fn percent(value: u32) -> Value {
    Value::Figure(f64::from(value) / 100.0, Style::Percent)
}

pub fn chance(chance: Chance) -> Value {
    Value::Figure(rounded_percent(chance) / 100.0, Style::Percent)
}

/// Only a certainty is 0 or 100.
pub fn rounded_percent(Chance { permille }: Chance) -> f64 {
    match permille {
        1..10 | 991..1000 => f64::from(permille) / 10.0,
        _ => ((permille + 4) / 10).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_goes_on_past_999_seconds_and_past_an_hour() {
        assert_eq!([999, 1_000_000, 3_727_000].map(minutes_and_seconds), ["0:00", "16:40", "62:07"]);
    }

    #[test]
    fn only_a_certainty_reads_as_certain() {
        let percent = |permille| rounded_percent(Chance { permille });
        assert_eq!([0, 1, 125, 333, 667, 999, 1000].map(percent), [0.0, 0.1, 12.0, 33.0, 67.0, 99.9, 100.0]);
        assert!((1..1000).map(percent).all(|shown| shown != 0.0 && shown != 100.0));
    }
}
