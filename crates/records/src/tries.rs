//! Which try at a daily was the first.

use crate::{Date, Entry, Id, Join, JoinBytes, Origin, Play, Progress, Record, join_bytes, pack, unpack};
use std::collections::BTreeMap;

/// One date's puzzle or deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daily {
    Minesweeper(Date),
    Cards(Date),
}

impl Daily {
    pub fn date(self) -> Date {
        let (Self::Minesweeper(date) | Self::Cards(date)) = self;
        date
    }

    /// The same game's daily of another date.
    pub fn on(self, date: Date) -> Self {
        match self {
            Self::Minesweeper(_) => Self::Minesweeper(date),
            Self::Cards(_) => Self::Cards(date),
        }
    }
}

/// When each try at a daily was begun, in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries(BTreeMap<(Daily, Id), i64>);

impl Tries {
    /// Notes a try. It comes after every try that is known, even if the clock has been put back.
    pub fn begin(&mut self, daily: Daily, id: Id, now_ms: i64, entries: &[Entry]) {
        // The try itself may have ended already.
        let others = self.firsts(entries.iter().filter(|entry| entry.id != id));
        let after_first = others.get(&daily).map_or(i64::MIN, |&(ms, _)| ms.saturating_add(1));
        self.0.entry((daily, id)).or_insert(now_ms.max(after_first));
    }

    /// The try that was begun first, which may not have ended.
    pub fn first(&self, daily: Daily, entries: &[Entry]) -> Option<Id> {
        self.firsts(entries.iter()).get(&daily).map(|&(_, id)| id)
    }

    /// Makes a Retry of each Minesweeper game that passed for a first try, as on a second device, and wasn't.
    pub fn mark_later(&self, entries: &mut [Entry]) {
        let firsts = self.firsts(entries.iter());
        for entry in entries {
            if let Play::Minesweeper(result) = &mut entry.play
                && let (Origin::Daily, Some(date)) = (&result.origin, result.daily)
                && firsts.get(&Daily::Minesweeper(date)).is_some_and(|&(_, first)| first != entry.id)
            {
                result.origin = Origin::Retry;
            }
        }
    }

    fn firsts<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> BTreeMap<Daily, (i64, Id)> {
        let noted = self.0.iter().map(|(&(daily, id), &ms)| (daily, (ms, id)));
        let unnoted = entries.filter_map(guess_start).filter(|&(daily, (_, id))| !self.0.contains_key(&(daily, id)));
        let mut firsts = BTreeMap::new();
        for (daily, start) in noted.chain(unnoted) {
            firsts.entry(daily).and_modify(|first| *first = start.min(*first)).or_insert(start);
        }
        firsts
    }
}

/// Release 1.1.0 noted no tries, so theirs are dated by their results.
fn guess_start(entry: &Entry) -> Option<(Daily, (i64, Id))> {
    let (daily, lasted_ms) = match &entry.play {
        Play::Minesweeper(result) => {
            (Daily::Minesweeper(result.daily.filter(|_| result.origin == Origin::Daily)?), result.ms)
        }
        Play::Cards(_) => (Daily::Cards(entry.daily_deal()?.date), 0),
    };
    Some((daily, (entry.at.ms.saturating_sub(lasted_ms.into()), entry.id)))
}

impl Join for Tries {
    fn join(&mut self, other: Self) {
        for (key, ms) in other.0 {
            self.0.entry(key).and_modify(|own| *own = ms.min(*own)).or_insert(ms);
        }
    }
}

impl Progress for Tries {}

/// Frozen: whether it is of the card game, its date, its id, and when it was begun.
type V1 = Vec<(bool, u32, u64, i64)>;

impl Record for Tries {
    const PREFIX: &str = "tries/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        let stored = self.0.iter().map(|(&(daily, Id(id)), &ms)| match daily {
            Daily::Minesweeper(date) => (false, date.into(), id, ms),
            Daily::Cards(date) => (true, date.into(), id, ms),
        });
        pack(1, &stored.collect::<V1>())
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        let live = unpack::<V1>(bytes)?.into_iter().map(|(is_cards, days, id, ms)| {
            let date = Date::try_from(days).ok()?;
            Some(((if is_cards { Daily::Cards(date) } else { Daily::Minesweeper(date) }, Id(id)), ms))
        });
        live.collect::<Option<_>>().map(Self)
    }
}
