//! The dailies' streaks, and a result to share.

use crate::{DailyDeal, Date, Ending, Entry, Origin, Play};

/// How many days in a row were solved, at any try begun on the day. Today's puzzle has until midnight.
pub fn daily_streak(entries: &[Entry], today: Date) -> u32 {
    let solved: Vec<_> = entries.iter().filter_map(Entry::solved_on_its_day).collect();
    days_in_a_row(today, |day| solved.contains(&day))
}

/// How many days in a row the card game's daily deal was begun on its day and cleared.
/// One not yet cleared today doesn't break the streak.
pub fn card_streak(entries: &[Entry], today: Date) -> u32 {
    let deals: Vec<_> = entries.iter().filter_map(Entry::daily_deal).collect();
    days_in_a_row(today, |day| deals.contains(&DailyDeal { date: day, begun: day }))
}

fn days_in_a_row(today: Date, counts: impl Fn(Date) -> bool) -> u32 {
    let last = if counts(today) { today } else { today.previous() };
    let days = std::iter::successors(Some(last), |&day| Some(day.previous()).filter(|&before| before != day));
    days.take_while(|&day| counts(day)).count() as u32
}

/// Whether that day's puzzle was solved on its day, at the first try and without help.
/// [`Tries::mark_later`](crate::Tries::mark_later) leaves each date one first try.
pub fn is_flawless(entries: &[Entry], day: Date) -> bool {
    let mut solved =
        entries.iter().filter(|entry| entry.solved_on_its_day() == Some(day)).filter_map(Entry::mine_result);
    solved.any(|result| result.origin == Origin::Daily && !result.aided)
}

impl Entry {
    /// The date whose puzzle it was.
    pub fn daily(&self) -> Option<Date> {
        self.mine_result()?.daily
    }

    /// Which daily deal of the card game it was.
    pub fn daily_deal(&self) -> Option<DailyDeal> {
        match &self.play {
            Play::Cards(result) => result.daily_deal(),
            Play::Minesweeper(_) => None,
        }
    }

    /// The date of its puzzle, if it is a win that was begun on that date.
    pub fn solved_on_its_day(&self) -> Option<Date> {
        let result = self.mine_result().filter(|result| result.ending == Ending::Won)?;
        result.daily.filter(|&date| date == result.begun.unwrap_or_else(|| self.at.date()))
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
    // What is stored knows of tries in other tabs.
    let stored = entries.iter().find(|stored| stored.id == entry.id).and_then(Entry::mine_result);
    if stored.unwrap_or(result).origin != Origin::Daily {
        line += " 🔁";
    }
    if entry.solved_on_its_day().is_some()
        && let streak @ 1.. = daily_streak(entries, date)
    {
        line += &format!(" 🔥{streak}");
    }
    Some(line)
}

/// Minutes and seconds to the hundredth, rounded down as a stopwatch does: `1:23.45`.
pub fn stopwatch(ms: u32) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}
