//! The results of the dailies, apart from the rest of the history.

use crate::platform::address::absolute;
use crate::platform::scope::Tasks;
use crate::storage::{self, Results, StorageError};
use leptos::prelude::*;
use records::{Calendar, Daily, Entry, Tries};

#[derive(Clone, Default)]
pub struct DailyResults {
    pub entries: Vec<Entry>,
    tries: Tries,
}

/// None until storage has answered.
pub type Followed = RwSignal<Option<Result<DailyResults, StorageError>>>;

/// Reads them again after a change in another tab, or in a signal that `track` reads. Call it while a component is set
/// up.
pub fn follow(track: impl Fn() + 'static) -> Followed {
    let (results, tasks) = (RwSignal::new(None), Tasks::default());
    Effect::new(move || {
        track();
        storage::track_changes();
        tasks.spawn(async move { results.set(Some(storage::results().await.map(|all| DailyResults::of(&all)))) });
    });
    results
}

pub fn address(daily: Daily) -> String {
    match daily {
        Daily::Minesweeper(date) => session::address::of(&session::Target::Daily(date)),
        Daily::Cards(date) => card_session::Target::Daily(date).address(),
    }
}

impl DailyResults {
    pub fn of(all: &Results) -> Self {
        let is_daily = |entry: &&Entry| entry.daily().is_some() || entry.daily_deal().is_some();
        Self { entries: all.entries.iter().filter(is_daily).cloned().collect(), tries: all.tries.clone() }
    }

    pub fn calendar(&self, daily: Daily) -> Calendar {
        Calendar::of(daily, &self.entries)
    }

    /// The try that stands for the day.
    pub fn result(&self, daily: Daily) -> Option<&Entry> {
        match daily {
            Daily::Minesweeper(date) => session::daily_result(&self.entries, date),
            Daily::Cards(_) => {
                let first = self.tries.first(daily, &self.entries)?;
                self.entries.iter().find(|entry| entry.id == first)
            }
        }
    }

    /// The day's result, if it has one, and its link. Neither tells anything of the board.
    pub fn to_share(&self, daily: Daily) -> String {
        let line = |entry| records::daily_line(entry, &self.entries).or(records::deal_line(entry, &self.entries));
        self.result(daily).and_then(line).map(|line| line + " ").unwrap_or_default() + &absolute(&address(daily))
    }
}
