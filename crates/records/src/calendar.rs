//! What a player has earned at one game's dailies: days, streaks and medals. It is all worked out from the results, so
//! it joins as they do.

use crate::{Daily, Date, Entry, Origin};
use std::collections::BTreeMap;

/// How a date's daily went, the least first. Its best try decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Day {
    #[default]
    Untried,
    /// Lost or given up.
    Tried,
    /// Solved by a try begun on another day. It counts for the medal, but not for the streak.
    MadeUp,
    Solved,
    /// Minesweeper's, solved on its day at the first try and without help.
    Flawless,
}

impl Day {
    pub fn is_solved(self) -> bool {
        self >= Self::MadeUp
    }

    pub fn is_in_streak(self) -> bool {
        self >= Self::Solved
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// How many of a month's days are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    pub solved: usize,
    pub days: usize,
}

impl Month {
    /// The solved days that a medal takes.
    pub fn needs(self, medal: Medal) -> usize {
        match medal {
            Medal::Bronze => 10,
            Medal::Silver => 20,
            Medal::Gold => self.days,
        }
    }

    pub fn medal(self) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| self.solved >= self.needs(medal))
    }

    /// The next medal, and how many more days it takes.
    pub fn next_medal(self) -> Option<(Medal, usize)> {
        let medal = Medal::ALL.into_iter().find(|&medal| self.solved < self.needs(medal))?;
        Some((medal, self.needs(medal) - self.solved))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar(BTreeMap<Date, Day>);

impl Calendar {
    /// Of the game that `daily` belongs to, whatever its date.
    /// [`Tries::mark_later`](crate::Tries::mark_later) must have left each date one first try.
    pub fn of(daily: Daily, entries: &[Entry]) -> Self {
        let day_of = match daily {
            Daily::Minesweeper(_) => minesweeper_day,
            Daily::Cards(_) => card_day,
        };
        let mut days = BTreeMap::new();
        for (date, day) in entries.iter().filter_map(day_of) {
            let best: &mut Day = days.entry(date).or_default();
            *best = day.max(*best);
        }
        Self(days)
    }

    pub fn day(&self, date: Date) -> Day {
        self.0.get(&date).copied().unwrap_or_default()
    }

    /// How many days in a row were solved on their day. Today's has until midnight.
    pub fn streak(&self, today: Date) -> u32 {
        let last = if self.day(today).is_in_streak() { today } else { today.previous() };
        let days = std::iter::successors(Some(last), |&day| Some(day.previous()).filter(|&before| before != day));
        days.take_while(|&day| self.day(day).is_in_streak()).count() as u32
    }

    pub fn best_streak(&self) -> u32 {
        let days: Vec<_> = self.0.iter().filter(|(_, day)| day.is_in_streak()).map(|(&date, _)| date).collect();
        days.chunk_by(|day, next| day.next() == *next).map(<[_]>::len).max().unwrap_or(0) as u32
    }

    /// The month that `date` is in.
    pub fn month(&self, date: Date) -> Month {
        let solved = date.days_of_month().filter(|&day| self.day(day).is_solved()).count();
        Month { solved, days: date.days_of_month().count() }
    }

    /// The first day of each month that has a medal, the earliest first.
    pub fn medals(&self) -> Vec<(Date, Medal)> {
        let mut months: Vec<_> = self.0.keys().map(|date| date.first_of_month()).collect();
        months.dedup();
        months.into_iter().filter_map(|first| Some((first, self.month(first).medal()?))).collect()
    }

    /// The latest day before today, in the month that `date` is in, that is still to be solved.
    pub fn missed(&self, date: Date, today: Date) -> Option<Date> {
        date.days_of_month().filter(|&day| day < today && !self.day(day).is_solved()).last()
    }
}

fn minesweeper_day(entry: &Entry) -> Option<(Date, Day)> {
    let (result, date) = (entry.mine_result()?, entry.daily()?);
    let day = match entry.solved_on_its_day() {
        Some(_) if result.origin == Origin::Daily && !result.aided => Day::Flawless,
        Some(_) => Day::Solved,
        None if entry.is_won() => Day::MadeUp,
        None => Day::Tried,
    };
    Some((date, day))
}

fn card_day(entry: &Entry) -> Option<(Date, Day)> {
    let deal = entry.daily_deal()?;
    Some((deal.date, if deal.begun == deal.date { Day::Solved } else { Day::MadeUp }))
}
