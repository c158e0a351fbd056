//! The daily puzzle's streak, and a result to share.

use crate::{Date, Ending, Entry, Origin};

/// How many days in a row were solved at the first try, begun on the day.
/// A puzzle not yet tried today doesn't break the streak.
pub fn daily_streak(entries: &[Entry], today: Date) -> u32 {
    let tries: Vec<_> = entries.iter().filter(|entry| entry.daily().is_some()).collect();
    let first_try = |day| first_try(tries.iter().copied(), day);
    let mut day = if first_try(today).is_some() { today } else { today.previous() };
    let mut streak = 0;
    while first_try(day).is_some_and(Entry::keeps_streak) {
        streak += 1;
        if day.previous() == day {
            break;
        }
        day = day.previous();
    }
    streak
}

/// Whether that day's puzzle counts for the streak, and was solved without help.
pub fn is_flawless(entries: &[Entry], day: Date) -> bool {
    let is_unaided = |entry: &Entry| entry.mine_result().is_some_and(|result| !result.aided);
    first_try(entries.iter(), day).is_some_and(|entry| entry.keeps_streak() && is_unaided(entry))
}

fn first_try<'a>(entries: impl Iterator<Item = &'a Entry>, day: Date) -> Option<&'a Entry> {
    entries.filter(|entry| entry.daily() == Some(day)).min_by_key(|entry| entry.at.ms)
}

impl Entry {
    /// The date whose puzzle it was.
    pub fn daily(&self) -> Option<Date> {
        self.mine_result()?.daily
    }

    fn keeps_streak(&self) -> bool {
        self.mine_result().is_some_and(|result| {
            let played_on = result.begun.unwrap_or(self.at.date());
            result.ending == Ending::Won && result.origin == Origin::Daily && result.daily == Some(played_on)
        })
    }
}

/// A daily's result as one line that reads the same in any language and tells
/// nothing of the board: `Flip & Flag 2026-12-25 ✅ 1:23.45 🔥3`.
pub fn daily_line(entry: &Entry, entries: &[Entry]) -> Option<String> {
    let result = entry.mine_result()?;
    let date = result.daily?;
    let ending = if result.ending == Ending::Won { "✅" } else { "💥" };
    let mut line = format!("Flip & Flag {date} {ending} {}", stopwatch(result.ms));
    if result.aided {
        line += " 💡";
    }
    let is_earlier_try =
        |other: &Entry| other.at.ms < entry.at.ms && other.mine_result().is_some_and(|other| other.daily == Some(date));
    if result.origin != Origin::Daily || entries.iter().any(is_earlier_try) {
        line += " 🔁";
    } else if let streak @ 1.. = daily_streak(entries, date) {
        line += &format!(" 🔥{streak}");
    }
    Some(line)
}

/// Minutes and seconds to the hundredth, rounded down as a stopwatch does: `1:23.45`.
pub fn stopwatch(ms: u32) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}
