//! Rough chances for the parts of a frontier that are too tangled to count.

use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::ways::uncertain;

const ROUNDS: usize = 20;

/// Fills each chance that is not a number. Starting from `density`, it scales
/// the odds around each number in turn until the chances there add up to it.
pub fn fill_gaps(knowledge: &Knowledge, frontier: &Frontier, density: f64, chances: &mut [f64]) {
    let mut guesses = vec![density; knowledge.cells.len()];
    for &clue in knowledge.clues.iter().cycle().take(ROUNDS * knowledge.clues.len()) {
        let cell = knowledge.cells[clue];
        let (need, room) = (f64::from(cell.need), f64::from(cell.room()));
        let sum: f64 = knowledge.grid.each(clue, cell.unknown).map(|tile| guesses[tile]).sum();
        let scale = need * (room - sum) / (sum * (room - need));
        for tile in knowledge.grid.each(clue, cell.unknown) {
            let mined = guesses[tile] * scale;
            guesses[tile] = (mined / (mined + 1.0 - guesses[tile])).clamp(0.001, 0.999);
        }
    }
    for (group, chance) in frontier.groups.iter().zip(chances).filter(|(_, chance)| chance.is_nan()) {
        *chance = uncertain(guesses[frontier.tiles[group.tiles.start]]);
    }
}
