//! Coin tosses: two arrangements of a few tiles that no number can ever tell apart.

use crate::solver::counting::knowledge::{Knowledge, State};

/// A toss is too unlikely to matter if it takes more new mines than this to wall it in.
const MOST_WALLS: usize = 3;

/// One side of a toss that may be in store. The other side swaps `mined` and `clear`.
pub struct Toss {
    pub mined: Vec<usize>,
    pub clear: Vec<usize>,
    /// The unknown tiles that would tell the two apart, unless they are mines.
    pub walls: Vec<usize>,
}

/// Pairs of tiles with one mine, and squares with two, that mines have all but walled in.
pub fn likely(knowledge: &Knowledge) -> Vec<Toss> {
    let down = knowledge.grid.stride();
    let mut tosses = Vec::new();
    let mut consider = |mined: &[usize], clear: &[usize], walls: &[usize]| {
        let is_unknown = |tile: &usize| knowledge.state(*tile) == State::Unknown;
        let is_open = |&tile: &usize| matches!(knowledge.state(tile), State::Safe | State::Number);
        let missing = walls.iter().copied().filter(is_unknown);
        let is_seen = || mined.iter().chain(clear).any(|&tile| knowledge.numbers_near(tile) != 0);
        if mined.iter().chain(clear).all(is_unknown)
            && !walls.iter().any(is_open)
            && missing.clone().count() <= MOST_WALLS
            && (mined.len() + missing.clone().count() <= MOST_WALLS || is_seen())
        {
            tosses.push(Toss { mined: mined.to_vec(), clear: clear.to_vec(), walls: missing.collect() });
        }
    };
    for tile in knowledge.unknown_tiles() {
        for (along, across) in [(1, down), (down, 1)] {
            let (before, after) = (tile - along, tile + 2 * along);
            let walls = [before - across, before, before + across, after - across, after, after + across];
            consider(&[tile], &[tile + along], &walls);
        }
        let corners = [tile - down - 1, tile - down + 2, tile + 2 * down - 1, tile + 2 * down + 2];
        consider(&[tile, tile + down + 1], &[tile + 1, tile + down], &corners);
    }
    tosses
}
