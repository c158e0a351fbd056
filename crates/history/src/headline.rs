//! The one best of each game that the hub shows.

use minesweeper::Level;
use records::{Category, Entry};

/// On the hardest preset that has a best, else on a custom board.
pub fn best_at_minesweeper(entries: &[Entry]) -> Option<&Entry> {
    best_by(entries, |category| {
        let Category::Minesweeper(level, _) = category else { return None };
        Some(
            [Level::EASY, Level::MEDIUM, Level::HARD].iter().position(|&preset| preset == level).map_or(0, |at| at + 1),
        )
    })
}

/// The furthest stage, else the fewest turns on the largest board.
pub fn best_at_cards(entries: &[Entry]) -> Option<&Entry> {
    best_by(entries, |category| match category {
        Category::Stages => Some(usize::MAX),
        Category::Solo { pairs } => Some(pairs.into()),
        _ => None,
    })
}

/// Of the category with the highest priority. Among equals, that is the one with the latest score.
fn best_by(entries: &[Entry], priority: fn(Category) -> Option<usize>) -> Option<&Entry> {
    let candidates = entries.iter().filter(|entry| entry.score().is_some()).filter_map(|entry| {
        let category = entry.category()?;
        Some(((priority(category)?, entry.at.ms), category))
    });
    records::best(entries, candidates.max_by_key(|&(key, _)| key)?.1)
}
