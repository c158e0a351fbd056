//! Which tile to open when none is certainly safe.

use super::endgame::{Endgame, MOST_TILES};
use super::outlook::Appraiser;
use super::toss::{self, Toss};
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::counting::sealed;
use crate::solver::counting::weight::Weight;
use crate::solver::position::MineTotal;
use std::cmp::Reverse;

/// The most work spent on looking ahead, in the units of [`Odds::work`].
const BUDGET: usize = 8_000_000;
/// Only tiles at least this share as safe as the safest are considered.
const SAFE_ENOUGH: f64 = 0.88;
/// How much of the risk of the tosses that a guess settles is given back to it.
const TOSS_CREDIT: f64 = 0.73;
/// The cost to a guess of each unknown neighbour.
const PER_NEIGHBOUR: f64 = 0.002;
/// What a guess on the edge pays besides, for each unknown neighbour that is on the edge too.
const PER_EDGE_NEIGHBOUR: f64 = 0.005;
/// Tiles that score within this of the best are looked into a move further.
const CLOSE: f64 = 0.014;
/// At most this many are.
const FINALISTS: usize = 3;
/// None are if the first move took more work than this, which keeps large boards quick.
const FURTHER_BELOW: usize = 200_000;
/// Nor is a number that fewer than this share of the layouts show.
const RARE: f64 = 0.05;
/// How much the further look counts against the first.
const TRUST: f64 = 0.75;

/// The guess most likely to win, if any tile is unknown. `odds` are those of `knowledge`.
pub fn best_guess(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    let chances = odds.by_tile(knowledge);
    let safest = knowledge.unknown_tiles().min_by_key(|&tile| (chances[tile] * 1e9) as u32)?;
    let Some(layouts) = odds.layouts else { return Some(safest) };
    // A sealed group neither helps the rest nor is helped by it, and the rest is easier to search without it.
    if let Some(tile) = sealed::small_groups(knowledge, &chances, MOST_TILES).find_map(|group| play_out_alone(&group)) {
        return Some(tile);
    }
    let mut look = LookAhead { appraiser: Appraiser::new(knowledge), layouts, odds: Odds::default(), work: 0 };

    // A toss loses half of its layouts whenever it is met, so a guess that settles one risks less than it seems to.
    let mut worth = vec![1.0; chances.len()];
    for toss in toss::likely(knowledge) {
        if look.work + odds.work() > BUDGET / 2 {
            break;
        }
        let share = look.share_of(knowledge, &toss);
        for &tile in toss.mined.iter().chain(&toss.clear) {
            // Its whole risk can't be avoided, so what it shows is best learnt now.
            if share > chances[tile] * (1.0 - 1e-9) {
                return Some(tile);
            }
        }
        for &tile in toss.mined.iter().chain(&toss.clear).chain(&toss.walls) {
            worth[tile] += TOSS_CREDIT * share;
        }
    }

    // This comes after the tosses, each of which makes it several times the work.
    if let Some(tile) = play_out(knowledge, odds) {
        return Some(tile);
    }

    let score = |look: &mut LookAhead, tile: usize, further: bool, rival: f64| {
        let safety = 1.0 - chances[tile];
        let extra = safety * (worth[tile] - 1.0 - cost(knowledge, tile));
        Some((extra + look.after(knowledge, tile, safety, further, rival - extra)?, tile))
    };
    // The best tiles so far, best first.
    let mut close: Vec<(f64, usize)> = Vec::new();
    for tile in candidates(knowledge, &chances, &worth) {
        if look.work + 9 * odds.work() > BUDGET {
            break;
        }
        let rival = close.get(FINALISTS - 1).map_or(close.first().map_or(0.0, |best| best.0 - CLOSE), |last| last.0);
        // Tiles that score the same are nearly always alike, so the first stands for all.
        let is_new = |new: &(f64, usize)| close.iter().all(|old| (old.0 - new.0).abs() > 1e-9);
        if let Some(new) = score(&mut look, tile, false, rival).filter(is_new) {
            close.insert(close.partition_point(|old| old.0 > new.0), new);
            close.truncate(close.partition_point(|old| old.0 > close[0].0 - CLOSE).min(FINALISTS));
        }
    }
    let mut best = (0.0, close.first().map_or(safest, |best| best.1));
    if close.len() > 1 && look.work < FURTHER_BELOW {
        for (_, tile) in close {
            best = score(&mut look, tile, true, best.0).filter(|new| new.0 > best.0 + 1e-9).unwrap_or(best);
        }
    }
    Some(best.1)
}

/// What the look-ahead misses of a guess at `tile`, as a share of the chance of winning.
fn cost(knowledge: &Knowledge, tile: usize) -> f64 {
    let (grid, cell) = (knowledge.grid, knowledge.cells[tile]);
    let is_on_edge = |tile| grid.ring(tile).into_iter().any(|(other, _)| knowledge.state(other) == State::Outside);
    let along_edge = grid.each(tile, cell.unknown).filter(|&other| is_on_edge(tile) && is_on_edge(other));
    PER_NEIGHBOUR * f64::from(cell.room()) + PER_EDGE_NEIGHBOUR * along_edge.count() as f64
}

fn play_out(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    Some(Endgame::of(knowledge, odds)?.best()?.tile)
}

fn play_out_alone(group: &Knowledge) -> Option<usize> {
    let mut odds = Odds::default();
    odds.count(group, MineTotal::Known).ok()?;
    play_out(group, &odds)
}

/// The tiles worth looking into, most promising first.
fn candidates(knowledge: &Knowledge, chances: &[f64], worth: &[f64]) -> Vec<usize> {
    let promise = |tile: usize| (1.0 - chances[tile]) * worth[tile];
    let least = knowledge.unknown_tiles().map(promise).fold(0.0, f64::max) * SAFE_ENOUGH;
    let mut is_near = vec![false; chances.len()];
    for &clue in &knowledge.clues {
        let frontier = knowledge.grid.each(clue, knowledge.cells[clue].unknown);
        frontier.flat_map(|tile| knowledge.grid.ring(tile)).for_each(|(near, _)| is_near[near] = true);
    }
    // Tiles away from the frontier differ only in their number of neighbours, so one of each kind will do.
    let mut has_example = [false; 9];
    let room = |tile: usize| knowledge.cells[tile].room() as usize;
    let mut tiles: Vec<_> = knowledge.unknown_tiles().filter(|&tile| promise(tile) > least).collect();
    tiles.retain(|&tile| is_near[tile] || !std::mem::replace(&mut has_example[room(tile)], true));
    tiles.sort_unstable_by_key(|&tile| (Reverse((promise(tile) * 1e9) as u64), room(tile), tile));
    tiles
}

struct LookAhead {
    appraiser: Appraiser,
    layouts: Weight,
    odds: Odds,
    work: usize,
}

impl LookAhead {
    /// The share of the present layouts that fit `next`.
    fn count(&mut self, next: &mut Knowledge) -> f64 {
        let counted = next.deduce().and_then(|()| self.odds.count(next, MineTotal::Known));
        self.work += next.cells.len() / 8 + self.odds.work();
        counted.ok().and(self.odds.layouts).map_or(0.0, |layouts| layouts.share_of(self.layouts))
    }

    fn share_of(&mut self, knowledge: &Knowledge, toss: &Toss) -> f64 {
        let mut next = knowledge.clone();
        toss.mined.iter().chain(&toss.walls).for_each(|&tile| next.settle(tile, true));
        toss.clear.iter().for_each(|&tile| next.settle(tile, false));
        self.count(&mut next)
    }

    /// The sum of the outlooks after opening `tile`, each times its share of the present layouts. The shares add up to
    /// `safety`. There is none if the tile can show only one number, and so teaches nothing, or falls behind `rival`.
    fn after(&mut self, knowledge: &Knowledge, tile: usize, safety: f64, further: bool, rival: f64) -> Option<f64> {
        let cell = knowledge.cells[tile];
        let (mut sum, mut unseen) = (0.0, safety);
        for mines in 0..=cell.room() {
            // An outlook is seldom above 1.
            if sum + unseen <= rival {
                return None;
            } else if unseen < 1e-9 {
                break;
            }
            let mut next = knowledge.clone();
            next.reveal(tile, (mines - cell.need) as u8);
            let share = self.count(&mut next);
            if share > safety - 1e-9 {
                return None;
            } else if share > 0.0 {
                unseen -= share;
                sum += self.weigh(&mut next, share, further && share > RARE);
            }
        }
        Some(sum)
    }

    /// The outlook of the position just counted, times its `share`.
    fn weigh(&mut self, knowledge: &mut Knowledge, share: f64, further: bool) -> f64 {
        self.odds.settle(knowledge);
        let outlook = self.appraiser.outlook(knowledge, &self.odds);
        let now = share * outlook.value;
        let later = outlook.next.filter(|_| further).and_then(|tile| {
            let safety = share * (1.0 - self.odds.chance(knowledge, tile));
            self.after(knowledge, tile, safety, false, 0.0)
        });
        // Only one next tile is tried, so a blend of the two is a better estimate than either.
        later.map_or(now, |later| now + TRUST * (later - now))
    }
}
