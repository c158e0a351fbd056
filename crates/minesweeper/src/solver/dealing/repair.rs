//! Mending a layout wherever logic gets stuck on it.
//!
//! A deduction from one number settles all of its tiles, and one from two
//! numbers settles all but those they share. So adding or removing a mine on a
//! tile that is still unknown undoes no earlier deduction, and one pass can
//! mend a whole board. Additions and removals take turns, where they are
//! needed, so that mines don't drift towards the part that is cleared last.
//! A change can undo a deduction of grade 3 or 4, so such a board must be checked.

use crate::solver::board::{Board, prove};
use crate::solver::counting::knowledge::State;
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::{Layout, Point};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Rng};

/// How many stuck numbers are compared in search of the smallest change.
const CHOICES: usize = 8;
/// A frontier of at most this many numbers is cheap enough to count after every change.
const FEW_NUMBERS: usize = 64;

pub struct Repair {
    /// It has as many mines as before.
    pub layout: Layout,
    /// Whether logic now clears it, for grade 1 or 2. If not, it needs another pass.
    pub is_done: bool,
    /// How many tiles were unknown before the first change.
    pub unknown_when_stuck: usize,
    /// How often it searched the whole board for tiles that mines wall in.
    pub breaches: u64,
}

impl Repair {
    /// Changes `layout` wherever steps up to `grade` get stuck.
    pub fn pass(layout: &Layout, first: Point, grade: Grade, odds: &mut Odds, rng: &mut Rng) -> Self {
        let mut pass = Pass { board: Board::new(layout), first, grade, odds, surplus: 0, clears: 0, rng };
        pass.board.open(first);
        pass.clear();
        let unknown_when_stuck = pass.board.knowledge.unknown;
        let mut breaches = 0;
        loop {
            while pass.unstick() {
                pass.clear();
            }
            if !pass.breach_walls() {
                break;
            }
            breaches += 1;
            pass.clear();
        }
        let is_done = breaches == 0 && pass.surplus == 0;
        pass.restore_total();
        Self { layout: pass.board.layout().expect("the total is restored"), is_done, unknown_when_stuck, breaches }
    }
}

struct Pass<'a> {
    board: Board,
    first: Point,
    grade: Grade,
    odds: &'a mut Odds,
    clears: usize,
    /// Mines added, less mines removed.
    surplus: i32,
    rng: &'a mut Rng,
}

impl Pass<'_> {
    /// Opens what steps up to the grade prove. A long frontier is counted ever more seldom, to keep a pass linear.
    fn clear(&mut self) {
        if self.grade == Grade::OneNumber {
            return self.board.clear_by_single_numbers();
        }
        self.board.clear_easily();
        self.clears += 1;
        let is_affordable = self.clears.is_power_of_two() || self.board.knowledge.clues.len() <= FEW_NUMBERS;
        let counts = self.grade > Grade::TwoNumbers && is_affordable;
        while counts && prove(&mut self.board.knowledge, self.grade, self.odds) {
            self.board.clear_easily();
        }
    }

    fn flip(&mut self, tile: usize) {
        self.board.flip(tile);
        let change = if self.board.is_mine(tile) { 1 } else { -1 };
        self.surplus += change;
        self.board.knowledge.mines_left += change;
    }

    fn below(&mut self, end: usize) -> usize {
        self.rng.random_range(0..end as u32) as usize
    }

    /// Makes a stuck number's unknown tiles all mines or all safe. Returns false if none is stuck.
    fn unstick(&mut self) -> bool {
        let adds = if self.surplus == 0 { self.rng.random() } else { self.surplus < 0 };
        let knowledge = &mut self.board.knowledge;
        let (mut best, mut place) = (None, knowledge.clues.len());
        // The latest numbers lie together, so a change is soon balanced by one close by.
        while place > 0 && knowledge.clues.len() - place < CHOICES {
            place -= 1;
            let clue = knowledge.clues[place];
            let cell = knowledge.cells[clue];
            let changes = if adds { cell.room() - cell.need } else { cell.need };
            if cell.unknown == 0 {
                knowledge.clues.remove(place);
            } else if best.is_none_or(|(fewest, _)| changes < fewest) {
                best = Some((changes, clue));
            }
        }
        let Some((_, clue)) = best else { return false };
        for tile in self.board.knowledge.grid.each(clue, self.board.knowledge.cells[clue].unknown) {
            if self.board.is_mine(tile) != adds {
                self.flip(tile);
            }
        }
        true
    }

    /// No number reaches a safe tile that mines wall in. This swaps such tiles with mines of
    /// their walls, which may undo earlier deductions. Returns false if there are none.
    fn breach_walls(&mut self) -> bool {
        let knowledge = &self.board.knowledge;
        let grid = knowledge.grid;
        let mut hidden: Vec<_> = knowledge.unknown_tiles().filter(|&tile| !self.board.is_mine(tile)).collect();
        if hidden.is_empty() {
            return false;
        }
        let walls = knowledge.unknown_tiles().flat_map(|tile| grid.ring(tile)).map(|(wall, _)| wall);
        let walls: Vec<_> = walls.filter(|&wall| knowledge.state(wall) == State::Mine).collect();
        for _ in 0..hidden.len().min(walls.len().div_ceil(8)) {
            let wall = walls[self.below(walls.len())];
            if self.board.knowledge.state(wall) == State::Mine {
                let place = self.below(hidden.len());
                self.flip(hidden.swap_remove(place));
                self.flip(wall);
                self.board.knowledge.unsettle_mine(wall);
                self.board.open(grid.point(wall));
            }
        }
        true
    }

    fn restore_total(&mut self) {
        let grid = self.board.knowledge.grid;
        while self.surplus != 0 {
            let point = grid.size.point(self.below(grid.size.area()));
            let tile = grid.tile(point);
            if self.board.is_mine(tile) == (self.surplus > 0) && !grid.size.around(self.first).contains(point) {
                self.flip(tile);
            }
        }
    }
}
