//! Finding the few numbers that prove a tile, and how a person would put it.

use super::grid::distance;
use super::knowledge::{Knowledge, State};
use super::odds::Total;
use super::trim::{Claim, Trimmer};
use crate::coach::{Position, Proof, Reason};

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
    trimmer: Trimmer<'a>,
    /// Every number, with nothing deduced.
    read: Knowledge,
    /// Every number, with the mines that the player has found.
    pub seen: Knowledge,
}

impl<'a> Prover<'a> {
    /// `found` are flagged tiles that the numbers prove to be mines. An explanation may lean on those.
    pub fn new(position: &'a Position, found: &[usize]) -> Self {
        let read = Knowledge::of(position);
        let mut seen = read.clone();
        found.iter().for_each(|&tile| seen.settle(tile, true));
        Self { trimmer: Trimmer::new(position), read, seen }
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
        self.trimmer.trim(numbers, |trimmer, fewer| trimmer.proves(fewer, claim, Total::Ignored))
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

    fn search(&mut self, claim: Claim, total: Total) -> Vec<usize> {
        self.trimmer.search(self.read.clues.clone(), claim, total)
    }

    /// Words the proof from the cited numbers alone, since trimming may have found another way.
    fn describe(&mut self, claim: Claim, numbers: &[usize], total: Total) -> Proof {
        let grid = self.read.grid;
        let mut known = self.trimmer.reading(numbers);
        let mut keys = key_numbers(&known, claim).filter(|keys| keys.len() == 1);
        if keys.is_none() && total == Total::Ignored {
            let is_near = |&&number: &&usize| distance(grid.point(number), grid.point(claim.tile)) <= 18;
            let near: Vec<_> = numbers.iter().filter(is_near).copied().collect();
            for tile in self.mines_beside(&self.seen, &near) {
                if tile != claim.tile && self.trimmer.proves(numbers, Claim { tile, is_mine: true }, total) {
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
        Proof {
            tile: grid.point(claim.tile),
            is_mine: claim.is_mine,
            reason,
            numbers: grid.points(numbers.iter().copied()),
            known_mines: grid.points(self.mines_beside(&known, &keys)),
            key_numbers: keys.iter().map(|&key| (grid.point(key), self.trimmer.shown(key))).collect(),
        }
    }
}
