//! Which tile to open when none is certainly safe.

use super::endgame;
use super::knowledge::{Knowledge, State};
use super::odds::{Odds, Total};
use super::weight::Weight;

pub fn knob(n: usize, default: f64) -> f64 {
    static K: std::sync::OnceLock<Vec<Option<f64>>> = std::sync::OnceLock::new();
    K.get_or_init(|| (0..20).map(|n| std::env::var(format!("K{n}")).ok().map(|v| v.parse().unwrap())).collect())[n]
        .unwrap_or(default)
}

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
    if let Some(tile) = endgame::best_guess(knowledge, odds).or_else(|| coin_toss(knowledge)) {
        return Some(tile);
    }
    let candidates = candidates(knowledge, odds);
    let mut best = (0.0, candidates.first()?.0);
    let Some(layouts) = odds.layouts else { return Some(best.1) };
    let mut look = LookAhead { knowledge, layouts, odds: Odds::default(), work: 0 };
    for (tile, safety) in candidates {
        if look.work + 9 * odds.work() > BUDGET {
            break;
        }
        let score = look.score(tile, safety, best.0);
        if score > best.0 {
            best = (score, tile);
        }
    }
    Some(best.1)
}

/// One of two tiles that hold at most one mine and that no other tile can ever
/// tell apart. The risk can't be avoided, so what it shows is best learnt now.
fn coin_toss(knowledge: &Knowledge) -> Option<usize> {
    let grid = knowledge.grid;
    let is_blind = |tile| matches!(knowledge.state(tile), State::Mine | State::Outside);
    for &clue in knowledge.clues.iter().filter(|&&clue| knowledge.cells[clue].need == 1) {
        let tiles = || grid.each(clue, knowledge.cells[clue].unknown);
        for (along, across) in [(1, grid.stride()), (grid.stride(), 1)] {
            for tile in tiles().filter(|&tile| tiles().any(|other| other == tile + along)) {
                let ends = [tile - along, tile + 2 * along];
                if ends.into_iter().all(|end| [end - across, end, end + across].into_iter().all(is_blind)) {
                    return Some(tile);
                }
            }
        }
    }
    None
}

/// The tiles worth looking into, each with its chance of being safe, safest first.
fn candidates(knowledge: &Knowledge, odds: &Odds) -> Vec<(usize, f64)> {
    let mut tiles: Vec<_> = odds.on_frontier().map(|(tile, chance)| (tile, 1.0 - chance)).collect();
    if let Some(chance) = odds.interior {
        // Tiles with no frontier beside them differ only in their number of neighbours.
        let mut has_example = [false; 9];
        let mut is_frontier = vec![false; knowledge.cells.len()];
        odds.frontier.tiles.iter().for_each(|&tile| is_frontier[tile] = true);
        for tile in knowledge.unknown_tiles().filter(|&tile| !is_frontier[tile]) {
            let is_near = knowledge.grid.ring(tile).iter().any(|&(other, _)| is_frontier[other]);
            if is_near || !std::mem::replace(&mut has_example[knowledge.cells[tile].room() as usize], true) {
                tiles.push((tile, 1.0 - chance));
            }
        }
    }
    let safest = tiles.iter().fold(0.0, |safest, &(_, safety)| safety.max(safest));
    tiles.retain(|&(_, safety)| safety > 0.0 && safety >= safest * knob(0, SAFE_ENOUGH));
    tiles.sort_unstable_by_key(|&(tile, safety)| (((1.0 - safety) * 1e9) as u32, knowledge.cells[tile].room(), tile));
    tiles
}

struct LookAhead<'a> {
    knowledge: &'a Knowledge,
    layouts: Weight,
    odds: Odds,
    work: usize,
}

impl LookAhead<'_> {
    /// The chance of surviving this guess and the next move, with a bonus for
    /// progress. It is 0 as soon as it is clear that it can't beat `rival`.
    fn score(&mut self, tile: usize, safety: f64, rival: f64) -> f64 {
        let best_case = 1.0 + knob(1, PROGRESS_BONUS);
        let cell = self.knowledge.cells[tile];
        let (mut score, mut unseen) = (0.0, safety);
        for mines in 0..=cell.room() {
            if score + unseen * best_case <= rival {
                return 0.0;
            } else if unseen < 1e-9 {
                break;
            }
            let mut next = self.knowledge.clone();
            self.work += next.cells.len() / 8;
            next.reveal(tile, (mines - cell.need) as u8);
            if next.deduce().and_then(|()| self.odds.count(&next, Total::Used)).is_err() {
                continue;
            }
            self.work += self.odds.work();
            let Some(layouts) = self.odds.layouts else { return 0.0 };
            let share = layouts.share_of(self.layouts);
            // A tile that can show only one number teaches nothing.
            if share > safety - 1e-9 {
                return safety * 1e-3;
            }
            unseen -= share;
            let [safest, second] = self.safest_two();
            let is_won = next.unknown == next.mines_left as usize;
            score += share
                * match is_won || next.safe_tile().is_some() || safest == 1.0 {
                    true => best_case,
                    false => safest + knob(2, RUNNER_UP) * (second - safest),
                };
        }
        score
    }

    fn safest_two(&self) -> [f64; 2] {
        let interior = self.odds.interior.into_iter().flat_map(|chance| [chance; 2]);
        let chances = self.odds.on_frontier().map(|(_, chance)| chance).chain(interior);
        chances.fold([0.0; 2], |[first, second], chance| [first.max(1.0 - chance), second.max(first.min(1.0 - chance))])
    }
}
