//! When a file says that its game was played.

use records::{Date, Moment};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A date outside these is a clock that was never set, or no date at all.
const YEARS: Range<i64> = 1980..2200;
const YEAR_MS: i64 = 31_556_952_000;

/// The start of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Played {
    /// Milliseconds since 1970 began in UTC.
    Utc(i64),
    /// By the player's own clock, in a time zone that the file doesn't give. The day may not exist.
    Local { year: u16, month: u8, day: u8, hour: u8, minute: u8, second: u8 },
}

impl Played {
    /// As a moment in the time zone given. None if there is no such day or time.
    pub fn moment(self, offset_minutes: i16) -> Option<Moment> {
        let ms = match self {
            Self::Utc(ms) => ms,
            Self::Local { year, month, day, hour: hour @ ..24, minute: minute @ ..60, second: second @ ..60 } => {
                let minutes = i64::from(hour) * 60 + i64::from(minute) - i64::from(offset_minutes);
                Date::new(year.into(), month.into(), day.into())?.start_ms() + (minutes * 60 + i64::from(second)) * 1000
            }
            Self::Local { .. } => return None,
        };
        Some(Moment { ms, offset_minutes })
    }

    /// From seconds, milliseconds or microseconds since 1970: at most one of them gives a likely year.
    pub fn since_1970(count: i64) -> Option<Self> {
        let readings = [count.saturating_mul(1000), count, count / 1000];
        readings.into_iter().find(|ms| YEARS.contains(&(1970 + ms / YEAR_MS))).map(Self::Utc)
    }

    /// `rest` is the month, day, hour, minute and second.
    pub fn local(year: i64, rest: [i64; 5]) -> Option<Self> {
        let [month, day, hour, minute, second] = rest.map(|field| u8::try_from(field).ok());
        let year = YEARS.contains(&year).then_some(year as u16)?;
        Some(Self::Local { year, month: month?, day: day?, hour: hour?, minute: minute?, second: second? })
    }

    /// Reads a count since 1970, or a date and time in numbers, with the year or the day first.
    /// The time is local unless `Z`, `UTC` or an offset follows it.
    ///
    /// ```
    /// use replays::Played;
    ///
    /// assert_eq!(Played::parse("17.4.2018.19:45:57:5503"), Played::parse("2018-04-17T19:45:57"));
    /// assert_eq!(Played::parse("1725048701386418"), Some(Played::Utc(1_725_048_701_386)));
    /// assert_eq!(Played::parse("1980-01-02T09:00+09:00"), Played::parse("1980-01-02T00:00:00Z"));
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        match split_zone(&text.trim().to_ascii_uppercase()) {
            Some((time, offset_minutes)) => Some(Self::Utc(Self::from_numbers(time)?.moment(offset_minutes)?.ms)),
            None => Self::from_numbers(text),
        }
    }

    fn from_numbers(text: &str) -> Option<Self> {
        let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        match numbers.take(6).collect::<Vec<i64>>()[..] {
            [count] => Self::since_1970(count),
            [year @ 1000..10_000, month, day, ref time @ ..] | [day, month, year, ref time @ ..] => {
                let [hour, minute, second] = [0, 1, 2].map(|field| time.get(field).copied().unwrap_or(0));
                Self::local(year, [month, day, hour, minute, second])
            }
            _ => None,
        }
    }
}

/// The text before a time zone, and that zone's minutes ahead of UTC.
fn split_zone(text: &str) -> Option<(&str, i16)> {
    if let Some(time) = ["Z", "UTC", "GMT"].into_iter().find_map(|name| text.strip_suffix(name)) {
        return Some((time, 0));
    }
    // A date may have hyphens too, but no colon before them.
    let (time, offset) = text.rsplit_once(['+', '-']).filter(|(time, _)| time.contains(':'))?;
    let digits = offset.replace(':', "");
    let number = i16::try_from(digits.parse::<u16>().ok()?).ok()?;
    let minutes = match digits.len() {
        1 | 2 => number * 60,
        4 => number / 100 * 60 + number % 100,
        _ => return None,
    };
    Some((time, if text[time.len()..].starts_with('-') { -minutes } else { minutes }))
}
