//! Days and moments by the player's own calendar.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A day of the Gregorian calendar, in the years 1 to 9999.
///
/// ```
/// use records::Date;
///
/// let date: Date = "2028-02-28".parse().unwrap();
/// assert_eq!(date.next().to_string(), "2028-02-29");
/// assert_eq!(Date::new(2027, 2, 29), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Date {
    /// Days since 0001-01-01.
    days: u32,
}

/// The Julian day of 0001-01-01, and the days from then to 1970-01-01 and to 9999-12-31.
const FIRST_JULIAN_DAY: i32 = 1_721_426;
const UNIX_EPOCH: i64 = 719_162;
const LAST_DAY: u32 = 3_652_058;
const DAY_MS: i64 = 86_400_000;

impl Date {
    /// Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = u8::try_from(month).ok()?.try_into().ok()?;
        let date = time::Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()?;
        u32::try_from(date.to_julian_day() - FIRST_JULIAN_DAY).ok()?.try_into().ok()
    }

    /// The year, month and day.
    pub fn parts(self) -> (u16, u8, u8) {
        let date = time::Date::from_julian_day(FIRST_JULIAN_DAY + self.days as i32).unwrap_or(time::Date::MAX);
        let (year, month, day) = date.to_calendar_date();
        (year as u16, month.into(), day)
    }

    /// The day before, or the same day at the calendar's start.
    pub fn previous(self) -> Self {
        Self { days: self.days.saturating_sub(1) }
    }

    /// The day after, or the same day at the calendar's end.
    pub fn next(self) -> Self {
        Self { days: LAST_DAY.min(self.days + 1) }
    }

    pub fn first_of_month(self) -> Self {
        Self { days: self.days + 1 - u32::from(self.parts().2) }
    }

    /// Every day of this day's month.
    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        let first = self.first_of_month();
        (first.days..=LAST_DAY).map(|days| Self { days }).take_while(move |day| day.first_of_month() == first)
    }

    /// From 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> u32 {
        self.days % 7 + 1
    }

    /// Milliseconds from 1970 to this day's start in UTC.
    pub fn start_ms(self) -> i64 {
        (i64::from(self.days) - UNIX_EPOCH) * DAY_MS
    }

    /// This day's puzzle.
    pub fn board(self) -> minesweeper::BoardLink {
        let (year, month, day) = self.parts();
        minesweeper::daily::board(year, month, day)
    }
}

impl FromStr for Date {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let number = |range| minesweeper::parse_whole_number(text.get(range)?);
        let date = || Self::new(number(0..4)?, number(5..7)?, number(8..10)?);
        date().filter(|date| date.to_string() == text).ok_or(())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{:04}-{:02}-{:02}", u32::from(year), u32::from(month), u32::from(day))
    }
}

impl TryFrom<u32> for Date {
    type Error = &'static str;

    fn try_from(days: u32) -> Result<Self, Self::Error> {
        if days <= LAST_DAY { Ok(Self { days }) } else { Err("the date is out of range") }
    }
}

impl From<Date> for u32 {
    fn from(date: Date) -> Self {
        date.days
    }
}

/// A reading of the wall clock, with the player's time zone at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    /// Milliseconds since 1970 began in UTC.
    pub ms: i64,
    /// Minutes ahead of UTC: 540 in Seoul, the opposite of `getTimezoneOffset`.
    pub offset_minutes: i16,
}

impl Moment {
    /// The date where the player was.
    pub fn date(self) -> Date {
        Date { days: (self.local_ms() / DAY_MS) as u32 }
    }

    /// How long it is until the player's next day begins.
    pub fn ms_to_midnight(self) -> u32 {
        (DAY_MS - self.local_ms() % DAY_MS) as u32
    }

    /// The hour, minute and second where the player was.
    pub fn time(self) -> (u32, u32, u32) {
        let seconds = (self.local_ms() % DAY_MS) as u32 / 1000;
        (seconds / 3600, seconds / 60 % 60, seconds % 60)
    }

    /// Local time since the calendar's start, and within the calendar.
    fn local_ms(self) -> i64 {
        let shift = UNIX_EPOCH * DAY_MS + i64::from(self.offset_minutes) * 60_000;
        self.ms.saturating_add(shift).clamp(0, i64::from(LAST_DAY + 1) * DAY_MS - 1)
    }
}
