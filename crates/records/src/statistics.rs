//! What a category's games add up to. Practice is left out.

use crate::{Category, Entry};

/// How many of the best games are listed.
const BESTS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: u32,
    pub wins: u32,
    /// Wins in a row up to the last game.
    pub streak: u32,
    pub longest_streak: u32,
    /// The best games, best first, as places in the entries.
    pub bests: Vec<usize>,
}

impl Statistics {
    /// `entries` are in order of play.
    pub fn of(entries: &[Entry], category: Category) -> Self {
        let mut totals = Self::default();
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.category() == Some(category)) {
            totals.games += 1;
            totals.wins += u32::from(entry.is_won());
            totals.streak = if entry.is_won() { totals.streak + 1 } else { 0 };
            totals.longest_streak = totals.longest_streak.max(totals.streak);
            if entry.rank().is_some() {
                let place = totals.bests.iter().take_while(|&&best| entries[best].rank() <= entry.rank()).count();
                totals.bests.insert(place, index);
                totals.bests.truncate(BESTS);
            }
        }
        totals
    }

    /// To the nearest, but 0 and 100 only when they are exact.
    pub fn win_percent(&self) -> u32 {
        match (u64::from(self.wins), u64::from(self.games)) {
            (0, _) => 0,
            (wins, games) if wins == games => 100,
            (wins, games) => ((wins * 100 + games / 2) / games).clamp(1, 99) as u32,
        }
    }
}
