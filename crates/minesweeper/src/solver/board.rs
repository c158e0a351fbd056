//! A layout being cleared by the solver, which learns each number only by opening its tile.

use super::counting::knowledge::{Knowledge, State};
use super::counting::odds::Odds;
use super::pattern::Grade;
use super::position::{MineTotal, Position};
use crate::{Layout, Point};

const CONSISTENT: &str = "numbers read from a layout are consistent";

/// Records all that steps of `grade` prove, opening nothing, and returns whether a
/// tile is safe. Above grade 2, all that two numbers prove must be known already.
pub fn prove(knowledge: &mut Knowledge, grade: Grade, odds: &mut Odds) -> bool {
    if grade > Grade::TwoNumbers {
        let total = if grade == Grade::MineTotal { MineTotal::Known } else { MineTotal::Unknown };
        odds.count(knowledge, total).expect(CONSISTENT);
        odds.settle(knowledge);
    }
    let deduced = if grade == Grade::OneNumber { knowledge.deduce_from_single_numbers() } else { knowledge.deduce() };
    deduced.expect(CONSISTENT);
    knowledge.safe_tile().is_some()
}

pub struct Board {
    pub knowledge: Knowledge,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

impl Board {
    pub fn new(layout: &Layout) -> Self {
        let knowledge = Knowledge::new(layout.size(), layout.mine_count(), |_| true);
        let grid = knowledge.grid;
        let (mut mines, mut numbers) = (vec![false; grid.places()], vec![0; grid.places()]);
        for tile in layout.mines().map(|mine| grid.tile(mine)) {
            mines[tile] = true;
            grid.ring(tile).into_iter().for_each(|(other, _)| numbers[other] += 1);
        }
        Self { knowledge, mines, numbers }
    }

    pub fn layout(&self) -> Option<Layout> {
        let grid = self.knowledge.grid;
        Layout::from_fn(grid.size, |point| self.mines[grid.tile(point)])
    }

    /// What a player would see.
    pub fn position(&self) -> Position {
        let (grid, mines) = (self.knowledge.grid, self.mines.iter().filter(|&&is_mine| is_mine).count());
        let number = |tile| (self.knowledge.state(tile) == State::Number).then(|| self.numbers[tile]);
        Position::from_fn(grid.size, mines as u32, |point| number(grid.tile(point)))
    }

    pub fn is_mine(&self, tile: usize) -> bool {
        self.mines[tile]
    }

    /// Adds or removes a mine. It leaves the mine total, and what is known of this tile, alone.
    pub fn flip(&mut self, tile: usize) {
        self.mines[tile] = !self.mines[tile];
        let change = if self.mines[tile] { 1 } else { -1 };
        for (other, _) in self.knowledge.grid.ring(tile) {
            self.numbers[other] = self.numbers[other].wrapping_add_signed(change);
            if self.knowledge.state(other) == State::Number {
                self.knowledge.change_need(other, change);
            }
        }
    }

    /// Opens a closed tile, and returns whether it was safe.
    pub fn open(&mut self, point: Point) -> bool {
        let tile = self.knowledge.grid.tile(point);
        if !self.mines[tile] {
            self.knowledge.reveal(tile, self.numbers[tile]);
        }
        !self.mines[tile]
    }

    pub fn open_safe_tiles(&mut self) {
        while let Some(tile) = self.knowledge.safe_tile() {
            self.knowledge.reveal(tile, self.numbers[tile]);
        }
    }

    /// Whether every unknown tile is a mine.
    pub fn is_cleared(&self) -> bool {
        self.knowledge.unknown == self.knowledge.mines_left as usize
    }

    /// Opens all that follows from one number.
    pub fn clear_by_single_numbers(&mut self) {
        loop {
            self.open_safe_tiles();
            self.knowledge.deduce_from_single_numbers().expect(CONSISTENT);
            if self.knowledge.safe_tile().is_none() {
                return;
            }
        }
    }

    /// Opens all that follows from one number or two.
    pub fn clear_easily(&mut self) {
        loop {
            self.open_safe_tiles();
            if !self.knowledge.deduce_a_little().expect(CONSISTENT) {
                return;
            }
        }
    }

    /// Opens all that logic can, and returns whether that won. If not, `odds` are those of the position.
    pub fn clear(&mut self, odds: &mut Odds) -> bool {
        loop {
            self.clear_easily();
            if self.is_cleared() {
                return true;
            }
            self.knowledge.forget_spent_clues();
            odds.count(&self.knowledge, MineTotal::Known).expect(CONSISTENT);
            if !odds.settle(&mut self.knowledge) {
                return false;
            }
        }
    }
}
