//! What is known of a board so far, and the deductions from one number or two.

use super::grid::{Grid, Near, RING};
use crate::solver::position::{Impossible, Position};
use crate::{Point, Size};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Outside,
    Unknown,
    Mine,
    /// Safe, with a number that hasn't been seen.
    Safe,
    Number,
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// The neighbours that are still unknown.
    pub unknown: Near,
    /// The number, once it is seen, less the known mines around it.
    pub need: i8,
    pub state: State,
    awaits_single: bool,
    awaits_pair: bool,
}

impl Cell {
    /// Whether this is a number with something left to say.
    pub fn is_clue(self) -> bool {
        self.state == State::Number && self.unknown != 0
    }

    pub fn room(self) -> i8 {
        self.unknown.count_ones() as i8
    }
}

/// What two overlapping numbers decide.
pub struct Overlap {
    pub other: usize,
    /// The unknown tiles of the first number that the other doesn't touch.
    pub own: Near,
    /// The same for the other, around the other.
    pub others: Near,
    /// Whether `own` are mines and `others` safe, or the reverse.
    pub own_are_mines: bool,
}

#[derive(Clone)]
pub struct Knowledge {
    pub grid: Grid,
    pub cells: Vec<Cell>,
    /// The mine total less the known mines.
    pub mines_left: i32,
    pub unknown: usize,
    /// The numbers that have had an unknown neighbour. Some no longer do.
    pub clues: Vec<usize>,
    /// The tiles that have been proved safe. Some have been opened since.
    safe: Vec<usize>,
    singles: Vec<usize>,
    pairs: Vec<usize>,
}

impl Knowledge {
    /// A board on which the tiles that aren't closed are safe, and no number has been seen.
    pub fn new(size: Size, mines: u32, is_closed: impl Fn(Point) -> bool) -> Self {
        let grid = Grid::new(size);
        let mut cells = vec![Cell::default(); grid.places()];
        // For each place, which of the three in its row are closed.
        let mut threes = vec![0u8; grid.places()];
        let mut unknown = 0;
        for row in 0..size.height() {
            let start = grid.tile(Point::new(0, row));
            let mut three = 0;
            for (col, tile) in (0..size.width()).zip(start..) {
                let closed = is_closed(Point::new(col, row));
                cells[tile].state = if closed { State::Unknown } else { State::Safe };
                unknown += usize::from(closed);
                three = three >> 1 | u8::from(closed) << 2;
                threes[tile - 1] = three;
            }
            threes[start + usize::from(size.width()) - 1] = three >> 1;
        }
        let rows = threes.iter().zip(&threes[grid.stride()..]).zip(&threes[2 * grid.stride()..]);
        for (cell, ((&up, &level), &down)) in cells[grid.stride()..].iter_mut().zip(rows) {
            cell.unknown = Near::from_le_bytes([up, level, down, 0]) & RING;
        }
        let mines_left = mines.try_into().unwrap_or(i32::MAX);
        Self { grid, cells, mines_left, unknown, clues: vec![], safe: vec![], singles: vec![], pairs: vec![] }
    }

    /// The opened tiles of `position`, without their numbers.
    pub fn unread(position: &Position) -> Self {
        Self::new(position.size(), position.mines(), |point| position.number(point).is_none())
    }

    /// The numbers of `position`, with nothing deduced yet.
    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self::unread(position);
        for point in position.size().points() {
            if let Some(number) = position.number(point) {
                knowledge.reveal(knowledge.grid.tile(point), number);
            }
        }
        knowledge
    }

    /// A board whose only closed tiles are those `kept`, which hold `mines`. So must their numbers be kept.
    pub fn only(&self, kept: &[bool], mines: usize) -> Self {
        let mut only = self.clone();
        for (cell, _) in only.cells.iter_mut().zip(kept).filter(|&(_, &is_kept)| !is_kept) {
            only.unknown -= usize::from(cell.state == State::Unknown);
            *cell = Cell {
                state: if cell.state == State::Number { State::Number } else { State::Outside },
                ..Cell::default()
            };
        }
        only.mines_left = mines as i32;
        only.forget_spent_clues();
        only
    }

    pub fn state(&self, tile: usize) -> State {
        self.cells[tile].state
    }

    pub fn unknown_tiles(&self) -> impl Iterator<Item = usize> {
        self.grid.tiles().filter(|&tile| self.state(tile) == State::Unknown)
    }

    /// The unknown tiles that touch no number.
    pub fn interior_tiles(&self) -> impl Iterator<Item = usize> {
        self.unknown_tiles().filter(|&tile| self.numbers_near(tile) == 0)
    }

    /// The numbers around `tile`.
    pub fn numbers_near(&self, tile: usize) -> Near {
        let ring = self.grid.ring(tile).into_iter();
        ring.fold(0, |near, (other, bit)| near | Near::from(self.state(other) == State::Number) << bit)
    }

    /// A tile that is proved safe and not yet opened.
    pub fn safe_tile(&mut self) -> Option<usize> {
        while self.state(*self.safe.last()?) != State::Safe {
            self.safe.pop();
        }
        self.safe.last().copied()
    }

    pub fn safe_tiles(&self) -> impl Iterator<Item = usize> {
        self.safe.iter().copied().filter(|&tile| self.state(tile) == State::Safe)
    }

    /// Records what an unknown tile is.
    pub fn settle(&mut self, tile: usize, is_mine: bool) {
        self.cells[tile].state = if is_mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines_left -= i32::from(is_mine);
        if !is_mine {
            self.safe.push(tile);
        }
        for (other, bit) in self.grid.ring(tile) {
            self.cells[other].unknown &= !(1 << (18 - bit));
            self.change_need(other, -i8::from(is_mine));
        }
    }

    /// Records that a known mine has been taken away.
    pub fn unsettle_mine(&mut self, tile: usize) {
        self.cells[tile].state = State::Safe;
        self.mines_left += 1;
        for (other, _) in self.grid.ring(tile) {
            self.change_need(other, 1);
        }
    }

    /// Records the number on a tile that is unknown or safe.
    pub fn reveal(&mut self, tile: usize, number: u8) {
        if self.state(tile) == State::Unknown {
            self.settle(tile, false);
        }
        let cell = &mut self.cells[tile];
        cell.state = State::Number;
        cell.need += number.min(9) as i8;
        if cell.unknown != 0 {
            self.clues.push(tile);
        }
        if cell.unknown != 0 || cell.need != 0 {
            self.change_need(tile, 0);
        }
    }

    /// Changes what `tile` needs and, if it is a number, has it looked at again.
    #[inline]
    pub fn change_need(&mut self, tile: usize, change: i8) {
        let cell = &mut self.cells[tile];
        cell.need += change;
        if cell.state == State::Number && !cell.awaits_single {
            cell.awaits_single = true;
            self.singles.push(tile);
        }
    }

    /// Makes every deduction that follows from one number or from two.
    pub fn deduce(&mut self) -> Result<(), Impossible> {
        while self.deduce_a_little()? {}
        self.forget_spent_clues();
        Ok(())
    }

    pub fn forget_spent_clues(&mut self) {
        self.clues.retain(|&tile| self.cells[tile].unknown != 0);
    }

    /// Looks at single numbers or, if none has changed, at one number's
    /// overlaps. Returns false when there is nothing left to look at.
    pub fn deduce_a_little(&mut self) -> Result<bool, Impossible> {
        if self.singles.is_empty() {
            let Some(tile) = self.pairs.pop() else { return Ok(false) };
            self.cells[tile].awaits_pair = false;
            if let Some(overlap) = self.overlap(tile, |_| true) {
                self.settle_all(tile, overlap.own, overlap.own_are_mines);
                self.settle_all(overlap.other, overlap.others, !overlap.own_are_mines);
                self.change_need(tile, 0);
            }
        }
        self.deduce_from_single_numbers().map(|()| true)
    }

    pub fn deduce_from_single_numbers(&mut self) -> Result<(), Impossible> {
        while let Some(tile) = self.singles.pop() {
            let cell = &mut self.cells[tile];
            let (need, unknown) = (cell.need, cell.unknown);
            if need == 0 || need == cell.room() {
                self.settle_all(tile, unknown, need > 0);
            } else if need < 0 || need > cell.room() {
                return Err(Impossible);
            } else if !cell.awaits_pair {
                cell.awaits_pair = true;
                self.pairs.push(tile);
            }
            self.cells[tile].awaits_single = false;
        }
        Ok(())
    }

    fn settle_all(&mut self, centre: usize, near: Near, are_mines: bool) {
        for tile in self.grid.each(centre, near) {
            self.settle(tile, are_mines);
        }
    }

    /// The first `wanted` overlap of the number at `tile` that decides something. If one
    /// number needs as many more mines than another as it has tiles to itself, those
    /// tiles are mines and the other's own tiles are safe.
    pub fn overlap(&self, tile: usize, mut wanted: impl FnMut(&Overlap) -> bool) -> Option<Overlap> {
        self.find_sharing(tile, |other, own, others| {
            let excess = self.cells[tile].need - self.cells[other].need;
            let own_are_mines = excess == own.count_ones() as i8;
            let decides = own | others != 0 && (own_are_mines || -excess == others.count_ones() as i8);
            decides.then_some(Overlap { other, own, others, own_are_mines }).filter(&mut wanted)
        })
    }

    /// The first answer of `visit` for a number that shares an unknown tile with the one at
    /// `tile`, which includes itself. It is given the first three fields of an [`Overlap`].
    pub fn find_sharing<T>(&self, tile: usize, mut visit: impl FnMut(usize, Near, Near) -> Option<T>) -> Option<T> {
        let here = u64::from(self.cells[tile].unknown) << 18;
        if here == 0 {
            return None;
        }
        let stride = self.grid.stride();
        for row in 0..5 {
            let start = tile + row * stride - 2 * stride - 2;
            for (col, second) in self.cells[start..start + 5].iter().enumerate() {
                let shift = row * 8 + col;
                let there = u64::from(second.unknown) << shift;
                if second.state != State::Number || here & there == 0 {
                    continue;
                }
                let (own, others) = (((here & !there) >> 18) as Near, ((there & !here) >> shift) as Near);
                if let Some(answer) = visit(start + col, own, others) {
                    return Some(answer);
                }
            }
        }
        None
    }
}
