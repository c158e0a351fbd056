//! Which tile to open when none is certainly safe.

use super::endgame::{Endgame, MOST_TILES};
use super::toss;
use super::toss::Toss;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::{Odds, Total};
use crate::solver::counting::sealed;
use crate::solver::counting::weight::Weight;
use std::cmp::Reverse;

/// The most work spent on looking ahead, in the units of [`Odds::work`].
const BUDGET: usize = 8_000_000;
/// Only tiles at least this share as safe as the safest are considered.
const SAFE_ENOUGH: f64 = 0.85;
/// What it is worth, beyond surviving, that a guess leads to a certainly safe tile.
const PROGRESS_BONUS: f64 = 0.05;
/// How much the second safest next tile counts beside the safest.
const RUNNER_UP: f64 = 0.2;

/// The guess most likely to win, if any tile is unknown. `odds` are those of `knowledge`.
pub fn best_guess(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    if let Some(tile) = play_out(knowledge, odds) {
        return Some(tile);
    }
    let chances = odds.by_tile(knowledge);
    let mut best = (0.0, knowledge.unknown_tiles().min_by_key(|&tile| (chances[tile] * 1e9) as u32)?);
    let Some(layouts) = odds.layouts else { return Some(best.1) };
    // A sealed group neither helps the rest nor is helped by it, and the rest is easier to search without it.
    if let Some(tile) = sealed::small_groups(knowledge, &chances, MOST_TILES).find_map(|group| play_out_alone(&group)) {
        return Some(tile);
    }
    let mut look = LookAhead { knowledge, layouts, odds: Odds::default(), work: 0 };

    // A toss loses half of its layouts whenever it is met, so a guess that settles one risks less than it seems to.
    let mut worth = vec![1.0; chances.len()];
    for toss in toss::likely(knowledge) {
        if look.work + odds.work() > BUDGET / 2 {
            break;
        }
        let share = look.share_of(&toss);
        for &tile in toss.mined.iter().chain(&toss.clear) {
            // Its whole risk can't be avoided, so what it shows is best learnt now.
            if share > chances[tile] * (1.0 - 1e-9) {
                return Some(tile);
            }
        }
        for &tile in toss.mined.iter().chain(&toss.clear).chain(&toss.walls) {
            worth[tile] += share;
        }
    }

    for tile in candidates(knowledge, &chances, &worth) {
        if look.work + 9 * odds.work() > BUDGET {
            break;
        }
        let score = worth[tile] * look.score(tile, 1.0 - chances[tile], best.0 / worth[tile]);
        if score > best.0 {
            best = (score, tile);
        }
    }
    Some(best.1)
}

fn play_out(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    Some(Endgame::of(knowledge, odds)?.best()?.tile)
}

fn play_out_alone(group: &Knowledge) -> Option<usize> {
    let mut odds = Odds::default();
    odds.count(group, Total::Used).ok()?;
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

struct LookAhead<'a> {
    knowledge: &'a Knowledge,
    layouts: Weight,
    odds: Odds,
    work: usize,
}

impl LookAhead<'_> {
    /// The share of the present layouts that fit `next`.
    fn count(&mut self, next: &mut Knowledge) -> f64 {
        let counted = next.deduce().and_then(|()| self.odds.count(next, Total::Used));
        self.work += next.cells.len() / 8 + self.odds.work();
        counted.ok().and(self.odds.layouts).map_or(0.0, |layouts| layouts.share_of(self.layouts))
    }

    fn share_of(&mut self, toss: &Toss) -> f64 {
        let mut next = self.knowledge.clone();
        toss.mined.iter().chain(&toss.walls).for_each(|&tile| next.settle(tile, true));
        toss.clear.iter().for_each(|&tile| next.settle(tile, false));
        self.count(&mut next)
    }

    /// The chance of surviving this guess and the next move, with a bonus for
    /// progress. It is 0 as soon as it is clear that it can't beat `rival`.
    fn score(&mut self, tile: usize, safety: f64, rival: f64) -> f64 {
        let cell = self.knowledge.cells[tile];
        let (mut score, mut unseen) = (0.0, safety);
        for mines in 0..=cell.room() {
            if score + unseen * (1.0 + PROGRESS_BONUS) <= rival {
                return 0.0;
            } else if unseen < 1e-9 {
                break;
            }
            let mut next = self.knowledge.clone();
            next.reveal(tile, (mines - cell.need) as u8);
            let share = self.count(&mut next);
            // A tile that can show only one number teaches nothing.
            if share > safety - 1e-9 {
                return safety * 1e-3;
            } else if share > 0.0 {
                unseen -= share;
                score += share * self.outlook(&mut next);
            }
        }
        score
    }

    /// How good the position just counted is, where 1 is about one safe move.
    fn outlook(&self, next: &mut Knowledge) -> f64 {
        self.odds.settle(next);
        if next.unknown == next.mines_left as usize || next.safe_tiles().any(|tile| next.cells[tile].unknown != 0) {
            return 1.0 + PROGRESS_BONUS;
        }
        let interior = self.odds.interior.into_iter().flat_map(|chance| [chance; 2]);
        let frontier =
            self.odds.on_frontier().filter(|&(tile, _)| next.state(tile) == State::Unknown && !is_mute(next, tile));
        let safeties = frontier.map(|(_, chance)| chance).chain(interior).map(|chance| 1.0 - chance);
        let [first, second] =
            safeties.fold([0.5; 2], |[first, second], safety| [safety.max(first), safety.min(first).max(second)]);
        first + RUNNER_UP * (second - first)
    }
}

/// Whether one number already tells what `tile` would show if it were safe.
fn is_mute(knowledge: &Knowledge, tile: usize) -> bool {
    let own = u64::from(knowledge.cells[tile].unknown | 1 << 9) << 9;
    let repeats = |(other, bit): (usize, u32)| {
        knowledge.state(other) == State::Number && u64::from(knowledge.cells[other].unknown) << bit == own
    };
    knowledge.cells[tile].unknown == 0 || knowledge.grid.ring(tile).into_iter().any(repeats)
}
