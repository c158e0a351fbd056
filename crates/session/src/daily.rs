//! Which try stands for a day.

use records::{Date, Ending, Entry, Origin};

/// The day's first win, else its last loss. A first try is first whatever the clock said.
pub fn daily_result(entries: &[Entry], date: Date) -> Option<&Entry> {
    let ranked = entries.iter().filter_map(|entry| {
        let result = entry.mine_result().filter(|result| result.daily == Some(date))?;
        match result.ending {
            Ending::Won => Some(((u8::from(result.origin != Origin::Daily), entry.at.ms), entry)),
            Ending::Lost => Some(((2, entry.at.ms.saturating_neg()), entry)),
            Ending::Dropped => None,
        }
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, entry)| entry)
}
