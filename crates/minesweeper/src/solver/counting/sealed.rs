//! Groups of closed tiles that nothing elsewhere on the board can help with.

use super::knowledge::{Knowledge, State};
use super::odds::{CountedPart, Odds};
use crate::solver::position::MineTotal;

/// The group of the unknown `tile` as a board by itself, if it is sealed. `knowledge`
/// must have every certain tile settled, and [`Knowledge::deduce`] after that.
pub fn isolate(knowledge: &Knowledge, tile: usize) -> Option<Knowledge> {
    let mut in_group = vec![false; knowledge.cells.len()];
    group(knowledge, tile, &mut in_group)?;
    Some(knowledge.only(&in_group, fixed_total(knowledge, &in_group)?))
}

/// Each sealed group of at most `most_tiles`, as [`isolate`] gives it, unless it is the only group.
pub fn small_groups<'a>(
    knowledge: &'a Knowledge,
    chances: &'a [f64],
    most_tiles: usize,
) -> impl Iterator<Item = Knowledge> + 'a {
    let mut seen = vec![false; chances.len()];
    knowledge.unknown_tiles().filter_map(move |tile| {
        let tiles = if seen[tile] { None } else { group(knowledge, tile, &mut seen) }?;
        // Its chances must add up to a whole number of mines. Few groups pass this, so few are counted.
        let mines: f64 = tiles.iter().map(|&tile| chances[tile]).sum();
        let is_whole = (mines - mines.round()).abs() < 1e-6 && (mines.round() as usize) < tiles.len();
        (is_whole && tiles.len() <= most_tiles.min(knowledge.unknown - 1)).then(|| isolate(knowledge, tile))?
    })
}

/// The tiles joined to `tile`, as neighbours or through a number, unless a safe one is. It marks them and
/// their numbers as `seen`.
fn group(knowledge: &Knowledge, tile: usize, seen: &mut [bool]) -> Option<Vec<usize>> {
    seen[tile] = true;
    let (mut waiting, mut tiles) = (vec![tile], Vec::new());
    while let Some(from) = waiting.pop() {
        let is_closed = knowledge.state(from) == State::Unknown;
        tiles.extend(is_closed.then_some(from));
        for (next, _) in knowledge.grid.ring(from) {
            let is_joined = match knowledge.state(next) {
                State::Safe => return None,
                State::Unknown => true,
                State::Number => is_closed,
                State::Mine | State::Outside => false,
            };
            if is_joined && !std::mem::replace(&mut seen[next], true) {
                waiting.push(next);
            }
        }
    }
    Some(tiles)
}

/// The group's mines, if they are as many in every layout.
fn fixed_total(knowledge: &Knowledge, in_group: &[bool]) -> Option<usize> {
    let mut odds = Odds::default();
    odds.count_parts(knowledge, MineTotal::Known).ok().filter(|()| odds.is_within_budget(MineTotal::Known))?;
    let spare = knowledge.mines_left as usize - odds.fewest;
    let first_tile = |counted: &CountedPart| {
        let group = &odds.frontier.groups[odds.frontier.parts[counted.part].groups.start];
        odds.frontier.tiles[group.tiles.start]
    };
    // For the group and then the rest of the board, whether it can hold each number of mines above its fewest.
    let [inside, outside] = [true, false].map(|side| {
        let parts: Vec<_> = odds.counted.iter().copied().filter(|part| in_group[first_tile(part)] == side).collect();
        let counts = odds.product(&parts).counts;
        let interior = knowledge.interior_tiles().filter(|&tile| in_group[tile] == side).count();
        let mut most_on_frontier = 0;
        let can_hold = |mines: usize| {
            if counts.get(mines).is_some_and(|count| !count.is_zero()) {
                most_on_frontier = mines;
            }
            mines - most_on_frontier <= interior
        };
        (0..=spare).map(can_hold).collect::<Vec<_>>()
    });
    let mut extras = (0..=spare).filter(|&extra| inside[extra] && outside[spare - extra]);
    let parts = odds.counted.iter().filter(|part| in_group[first_tile(part)]);
    let fewest: usize = parts.map(|part| odds.ways.totals(part.last).0).sum();
    extras.next().filter(|_| extras.next().is_none()).map(|extra| fewest + extra)
}
