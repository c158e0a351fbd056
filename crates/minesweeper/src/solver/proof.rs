//! Finding the few numbers that prove a tile, and how a person would put it.

use super::grid::distance;
use super::knowledge::{Knowledge, State};
use super::odds::{Odds, Total};
use crate::Point;
use crate::coach::{Position, Proof, Reason};

/// The most work spent on trimming one hint's proofs, in the units of [`Odds::work`].
const BUDGET: usize = 40_000_000;

/// A certain tile, and what it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub tile: usize,
    pub is_mine: bool,
}

/// The one number, or else two, that decide `claim` from what `knowledge` has settled.
pub fn key_numbers(knowledge: &Knowledge, Claim { tile, is_mine }: Claim) -> Option<Vec<usize>> {
    let grid = knowledge.grid;
    let numbers = || grid.each(tile, knowledge.numbers_near(tile));
    let decides = |&number: &usize| {
        let cell = knowledge.cells[number];
        cell.need == if is_mine { cell.room() } else { 0 }
    };
    let pair = |number| {
        let overlap = knowledge.overlap(number, |overlap| {
            overlap.own_are_mines == is_mine && grid.each(number, overlap.own).any(|own| own == tile)
        });
        Some(vec![number, overlap?.other])
    };
    numbers().find(decides).map(|number| vec![number]).or_else(|| numbers().find_map(pair))
}

pub struct Prover<'a> {
    position: &'a Position,
    unread: Knowledge,
    /// Every number, with nothing deduced.
    read: Knowledge,
    /// Every number, with the mines that the player has found.
    pub seen: Knowledge,
    odds: Odds,
    work: usize,
}

impl<'a> Prover<'a> {
    /// `found` are flagged tiles that the numbers prove to be mines. An explanation may lean on those.
    pub fn new(position: &'a Position, found: &[usize]) -> Self {
        let read = Knowledge::of(position);
        let mut seen = read.clone();
        found.iter().for_each(|&tile| seen.settle(tile, true));
        Self { position, unread: Knowledge::unread(position), read, seen, odds: Odds::default(), work: 0 }
    }

    /// The proof of `claim`, which must follow from all the numbers, with or without the `total`.
    pub fn prove(&mut self, claim: Claim, total: Total) -> Proof {
        let keys =
            key_numbers(&self.seen, claim).or_else(|| key_numbers(&self.with_plain_mines(&self.seen, claim), claim));
        let numbers = match keys {
            Some(keys) => self.build_on(keys, claim),
            None => self.search(claim, total),
        };
        self.describe(claim, &numbers, total)
    }

    /// `knowledge`, and the mines near `claim` that one of its numbers shows alone.
    fn with_plain_mines(&self, knowledge: &Knowledge, claim: Claim) -> Knowledge {
        let mut more = knowledge.clone();
        let centre = more.grid.point(claim.tile);
        for &clue in knowledge.clues.iter().filter(|&&clue| distance(knowledge.grid.point(clue), centre) <= 50) {
            let cell = more.cells[clue];
            if cell.need == cell.room() {
                knowledge
                    .grid
                    .each(clue, cell.unknown)
                    .filter(|&tile| tile != claim.tile)
                    .for_each(|tile| more.settle(tile, true));
            }
        }
        more
    }

    /// The key numbers, with those that prove the mines that they lean on.
    fn build_on(&mut self, keys: Vec<usize>, claim: Claim) -> Vec<usize> {
        let known = self.with_plain_mines(&self.seen, claim);
        let mut numbers = keys.clone();
        for mine in self.mines_beside(&known, &keys) {
            let claim = Claim { tile: mine, is_mine: true };
            for number in key_numbers(&self.read, claim).unwrap_or_else(|| self.search(claim, Total::Ignored)) {
                if !numbers.contains(&number) {
                    numbers.push(number);
                }
            }
        }
        self.trim(numbers, claim, Total::Ignored)
    }

    fn mines_beside(&self, known: &Knowledge, keys: &[usize]) -> Vec<usize> {
        let mut mines = Vec::new();
        for (tile, _) in keys.iter().flat_map(|&key| known.grid.ring(key)) {
            if known.state(tile) == State::Mine && !mines.contains(&tile) {
                mines.push(tile);
            }
        }
        mines
    }

    /// Takes ever more of the nearest numbers until they prove `claim`.
    fn search(&mut self, claim: Claim, total: Total) -> Vec<usize> {
        let grid = self.read.grid;
        let mut numbers = self.read.clues.clone();
        numbers.sort_unstable_by_key(|&number| (distance(grid.point(number), grid.point(claim.tile)), number));
        let mut enough = 4;
        while enough < numbers.len() && !self.proves(&numbers[..enough], claim, total) {
            enough *= 2;
        }
        numbers.truncate(enough);
        self.trim(numbers, claim, total)
    }

    /// Drops every number that isn't needed, last first, in runs that grow while they succeed.
    fn trim(&mut self, mut numbers: Vec<usize>, claim: Claim, total: Total) -> Vec<usize> {
        let (mut untried, mut run) = (numbers.len(), 1);
        while untried > 0 && self.work < BUDGET {
            let start = untried.saturating_sub(run);
            let fewer = [&numbers[..start], &numbers[untried..]].concat();
            if self.proves(&fewer, claim, total) {
                (numbers, untried, run) = (fewer, start, run * 2);
            } else if run == 1 {
                untried -= 1;
            } else {
                run = 1;
            }
        }
        numbers
    }

    fn reading(&self, numbers: &[usize]) -> Knowledge {
        let mut knowledge = self.unread.clone();
        numbers.iter().for_each(|&number| knowledge.reveal(number, self.shown(number).1));
        knowledge
    }

    fn shown(&self, number: usize) -> (Point, u8) {
        let point = self.read.grid.point(number);
        (point, self.position.number(point).expect("only numbers are cited"))
    }

    /// Whether `numbers` leave no layout in which `claim` is false.
    fn proves(&mut self, numbers: &[usize], claim: Claim, total: Total) -> bool {
        let mut knowledge = self.reading(numbers);
        self.work += knowledge.cells.len() / 16 + 6 * numbers.len();
        knowledge.settle(claim.tile, !claim.is_mine);
        knowledge.deduce().is_err() || {
            let counted = self.odds.count(&knowledge, total);
            self.work += self.odds.work();
            counted.is_err()
        }
    }

    /// Words the proof from the cited numbers alone, since trimming may have found another way.
    fn describe(&mut self, claim: Claim, numbers: &[usize], total: Total) -> Proof {
        let grid = self.read.grid;
        let mut known = self.reading(numbers);
        let mut keys = key_numbers(&known, claim).filter(|keys| keys.len() == 1);
        if keys.is_none() && total == Total::Ignored {
            let is_near = |&&number: &&usize| distance(grid.point(number), grid.point(claim.tile)) <= 18;
            let near: Vec<_> = numbers.iter().filter(is_near).copied().collect();
            for tile in self.mines_beside(&self.seen, &near) {
                if tile != claim.tile && self.proves(numbers, Claim { tile, is_mine: true }, total) {
                    known.settle(tile, true);
                }
            }
            known = self.with_plain_mines(&known, claim);
            keys = key_numbers(&known, claim);
        }
        let keys = keys.unwrap_or_default();
        let reason = match keys.len() {
            1 => Reason::OneNumber,
            2 => Reason::TwoNumbers,
            _ if total == Total::Used => Reason::MineTotal,
            _ => Reason::SeveralNumbers,
        };
        let points = |tiles: &[usize]| tiles.iter().map(|&tile| grid.point(tile)).collect();
        Proof {
            tile: grid.point(claim.tile),
            is_mine: claim.is_mine,
            reason,
            numbers: points(numbers),
            known_mines: points(&self.mines_beside(&known, &keys)),
            key_numbers: keys.iter().map(|&key| self.shown(key)).collect(),
        }
    }
}
