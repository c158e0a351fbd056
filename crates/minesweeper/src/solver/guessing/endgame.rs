//! Perfect play, when few enough layouts are left to play them all out.

use super::listing;
use crate::solver::counting::grid::bits;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::odds::Odds;
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_LAYOUTS: usize = 2000;
pub const MOST_TILES: usize = 64;
/// In layouts looked at.
const BUDGET: usize = 2_000_000;
/// What it costs to look at a set of layouts, besides its members.
const OVERHEAD: usize = 16;

/// What a tile shows in place of a number.
const MINE: u8 = 0;

struct Layout {
    mines: u64,
    /// For each tile [`MINE`], or one more than the mines around it that aren't known.
    shows: [u8; MOST_TILES],
}

/// A tile to open, and the chance of winning if play is perfect from there.
#[derive(Clone, Copy)]
pub struct Play {
    pub tile: usize,
    pub wins: f64,
}

/// How many of a set of layouts perfect play wins.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

pub struct Endgame {
    /// The unknown tiles, and then the safe ones that may tell something.
    tiles: Vec<usize>,
    layouts: Vec<Layout>,
    /// For each set of layouts met so far, by its hash.
    known: HashMap<u64, Wins>,
    work_left: usize,
}

impl Endgame {
    /// There is none if too much is unknown, or nothing is. `odds` are those of `knowledge`.
    pub fn of(knowledge: &Knowledge, odds: &Odds) -> Option<Self> {
        odds.layouts?.at_most(MOST_LAYOUTS).filter(|_| (1..=MOST_TILES).contains(&knowledge.unknown))?;
        let mut tiles = odds.frontier.tiles.clone();
        tiles.extend(knowledge.interior_tiles());
        let mut work_left = BUDGET;
        let layouts = listing::layouts(knowledge, &tiles, &mut work_left)?;
        tiles.extend(knowledge.safe_tiles().filter(|&tile| knowledge.cells[tile].unknown != 0));
        let near: Vec<_> =
            tiles.iter().map(|&tile| listing::around(knowledge, &tiles[..knowledge.unknown], tile)).collect();
        let layout = |mines: u64| {
            let mut shows = [MINE; MOST_TILES];
            for (bit, (shown, near)) in shows.iter_mut().zip(&near).enumerate() {
                *shown = if mines >> bit & 1 == 1 { MINE } else { 1 + (mines & near).count_ones() as u8 };
            }
            Layout { mines, shows }
        };
        let layouts = layouts.into_iter().map(layout).collect();
        (tiles.len() <= MOST_TILES).then(|| Self { tiles, layouts, known: HashMap::new(), work_left })
    }

    /// The tile that wins the most layouts, unless that is too much work to find.
    pub fn best(&mut self) -> Option<Play> {
        let all: Vec<_> = (0..self.layouts.len() as u32).collect();
        let (wins, best) = self.search(&all, 0)?;
        // If no tile can tell the layouts apart, each wins just one of them.
        let mines = |bit: usize| self.layouts.iter().filter(|layout| layout.shows[bit] == MINE).count();
        let bit = best.or_else(|| (0..self.tiles.len()).min_by_key(|&bit| (mines(bit), self.tiles[bit])))?;
        Some(Play { tile: self.tiles[bit], wins: wins as f64 / all.len() as f64 })
    }

    /// The chance of winning by opening all of `tiles`, none a known mine, and then playing perfectly.
    pub fn wins_after(&mut self, tiles: &[usize]) -> Option<f64> {
        let mut sets = vec![(0..self.layouts.len() as u32).collect::<Vec<_>>()];
        for bit in (0..self.tiles.len()).filter(|&bit| tiles.contains(&self.tiles[bit])) {
            sets = sets.iter().flat_map(|set| self.outcomes(set, bit)).collect();
        }
        let wins = sets.iter().map(|set| self.wins(set, 0)).sum::<Option<usize>>()?;
        Some(wins as f64 / self.layouts.len() as f64)
    }

    /// How many of `set` perfect play wins. If that is no more than `rival`, it may be any number from there to `rival`.
    fn wins(&mut self, set: &[u32], rival: usize) -> Option<usize> {
        if set.len() < 2 || set.len() <= rival {
            return Some(set.len());
        }
        let mix =
            |hash: u64, &layout: &u32| (hash.rotate_left(23) ^ u64::from(layout)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = set.iter().fold(u64::MAX, mix);
        match self.known.get(&hash) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= rival => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.search(set, rival)?;
        self.known.insert(hash, if wins > rival { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// As [`Endgame::wins`], with the tile to open if it beats `rival` and winning just one.
    fn search(&mut self, set: &[u32], rival: usize) -> Option<(usize, Option<usize>)> {
        let mut best = (rival.max(1), None);
        let mut tried = 0;
        for (safe, bit) in self.choices(set) {
            if safe <= best.0 {
                break;
            }
            self.work_left = self.work_left.checked_sub(set.len() + OVERHEAD)?;
            // A tile that is safe whenever this one is makes as good a start.
            let mines = set.iter().map(|&layout| self.layouts[layout as usize].mines);
            if tried != 0 && tried & !mines.filter(|mines| mines >> bit & 1 == 0).fold(0, |all, mines| all | mines) != 0
            {
                continue;
            }
            tried |= 1u64 << bit;
            let mut hope = safe;
            for outcome in self.outcomes(set, bit) {
                if hope > best.0 {
                    let others = hope - outcome.len();
                    hope = others + self.wins(&outcome, best.0.saturating_sub(others))?;
                }
            }
            if hope > best.0 {
                best = (hope, Some(bit));
            }
        }
        Some(best)
    }

    /// The tiles worth trying, each with how many of `set` it is safe in, safest first.
    fn choices(&self, set: &[u32]) -> Vec<(usize, usize)> {
        let (mut least, mut most, mut mined) = ([u8::MAX; MOST_TILES], [0; MOST_TILES], 0);
        for layout in set.iter().map(|&layout| &self.layouts[layout as usize]) {
            mined |= layout.mines;
            for bit in 0..MOST_TILES {
                least[bit] = least[bit].min(layout.shows[bit].wrapping_sub(1));
                most[bit] = most[bit].max(layout.shows[bit]);
            }
        }
        // A tile that can show only one number is never worth the risk.
        let telling = (0..self.tiles.len())
            .fold(0u64, |all, bit| all | u64::from(least[bit] < most[bit].saturating_sub(1)) << bit);
        if let Some(bit) = bits(telling & !mined).next() {
            return vec![(set.len(), bit as usize)];
        }
        let mut safe = [set.len(); MOST_TILES];
        for &layout in set {
            bits(self.layouts[layout as usize].mines & telling).for_each(|bit| safe[bit as usize] -= 1);
        }
        let mut choices: Vec<_> = bits(telling).map(|bit| (safe[bit as usize], bit as usize)).collect();
        choices.sort_unstable_by_key(|&(safe, bit)| (Reverse(safe), bit));
        choices
    }

    /// The layouts of `set` in which a tile is safe, sorted by what it shows.
    fn outcomes(&self, set: &[u32], bit: usize) -> impl Iterator<Item = Vec<u32>> + use<> {
        let shown = |layout: u32| usize::from(self.layouts[layout as usize].shows[bit]);
        let mut sizes = [0; 10];
        set.iter().for_each(|&layout| sizes[shown(layout)] += 1);
        let mut outcomes = sizes.map(Vec::with_capacity);
        set.iter().for_each(|&layout| outcomes[shown(layout)].push(layout));
        outcomes.into_iter().skip(1).filter(|outcome| !outcome.is_empty())
    }
}
