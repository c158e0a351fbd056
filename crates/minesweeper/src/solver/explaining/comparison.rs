//! What one number or two decide, found in the order that a person would look.

use super::explanation::{Clue, Frame};
use crate::solver::counting::grid::Grid;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::pattern::Grade;
use std::collections::VecDeque;

/// If `more` needs as many more mines than `less` as it has tiles to itself, those
/// are mines and the tiles that `less` has to itself are safe. A missing number
/// counts as a 0 with no tiles, which gives the two rules for a single number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Comparison {
    pub more: Option<usize>,
    pub less: Option<usize>,
}

impl Comparison {
    pub fn tight(number: usize) -> Self {
        Self { more: Some(number), less: None }
    }

    fn full(number: usize) -> Self {
        Self { more: None, less: Some(number) }
    }

    pub fn numbers(self) -> impl Iterator<Item = usize> {
        self.more.into_iter().chain(self.less)
    }

    /// The undecided tiles that it proves to be mines.
    pub fn mines(self, knowledge: &Knowledge) -> impl Iterator<Item = usize> {
        own(knowledge, self.more, self.less, State::Unknown)
    }

    pub fn safe(self, knowledge: &Knowledge) -> impl Iterator<Item = usize> {
        own(knowledge, self.less, self.more, State::Unknown)
    }

    /// The decided tiles without which it would prove nothing.
    pub fn premises(self, knowledge: &Knowledge) -> Vec<usize> {
        let safe = own(knowledge, self.more, self.less, State::Safe);
        safe.chain(own(knowledge, self.less, self.more, State::Mine)).collect()
    }

    /// Every tile that it proves, even one that is known in another way.
    pub fn conclusions(self, knowledge: &Knowledge) -> Vec<usize> {
        let known =
            own(knowledge, self.more, self.less, State::Mine).chain(own(knowledge, self.less, self.more, State::Safe));
        known.chain(self.mines(knowledge)).chain(self.safe(knowledge)).collect()
    }

    /// How many mines `more` is sure to lack. At zero the comparison decides its tiles.
    fn shortfall(self, knowledge: &Knowledge) -> i8 {
        let need = |number: Option<usize>| number.map_or(0, |number| knowledge.cells[number].need);
        need(self.more) - need(self.less) - self.mines(knowledge).count() as i8
    }

    /// Whether no layout meets its numbers.
    pub fn fails(self, knowledge: &Knowledge) -> bool {
        self.shortfall(knowledge) > 0
    }

    fn tells_something(self, knowledge: &Knowledge) -> bool {
        match self.shortfall(knowledge) {
            0 => self.mines(knowledge).chain(self.safe(knowledge)).next().is_some(),
            shortfall => shortfall > 0,
        }
    }

    /// Records what it proves, and returns those tiles.
    pub fn apply(self, knowledge: &mut Knowledge) -> Vec<usize> {
        let mut tiles: Vec<_> = self.mines(knowledge).collect();
        let mines = tiles.len();
        tiles.extend(self.safe(knowledge));
        tiles.iter().enumerate().for_each(|(index, &tile)| knowledge.settle(tile, index < mines));
        tiles
    }

    pub fn clues(self, knowledge: &Knowledge) -> Vec<Clue> {
        let grid = knowledge.grid;
        let clue = |number: usize| {
            let cell = knowledge.cells[number];
            Clue { number: grid.point(number), needs: cell.need, tiles: grid.points(grid.each(number, cell.unknown)) }
        };
        self.numbers().map(clue).collect()
    }

    pub fn frame(self, knowledge: &Knowledge) -> Frame {
        let (grid, mut clues) = (knowledge.grid, self.clues(knowledge));
        if !self.fails(knowledge) {
            Frame::Deduce { clues, mines: grid.points(self.mines(knowledge)), safe: grid.points(self.safe(knowledge)) }
        } else if self.more.is_some() {
            Frame::TooFew { clue: clues.remove(0), limit: clues.pop() }
        } else {
            Frame::TooMany(clues.remove(0))
        }
    }
}

/// The tiles in `state` that `number` touches and `other` doesn't.
fn own(
    knowledge: &Knowledge,
    number: Option<usize>,
    other: Option<usize>,
    state: State,
) -> impl Iterator<Item = usize> {
    let grid = knowledge.grid;
    let tiles = number.into_iter().flat_map(move |number| grid.ring(number)).map(|(tile, _)| tile);
    tiles.filter(move |&tile| knowledge.state(tile) == state && !other.is_some_and(|other| touches(grid, other, tile)))
}

fn touches(grid: Grid, number: usize, tile: usize) -> bool {
    grid.ring(number).iter().any(|&(neighbour, _)| neighbour == tile)
}

/// The numbers still to look at. Taking the oldest first keeps a line of reasoning short.
pub struct Queue {
    singles: VecDeque<usize>,
    unpaired: VecDeque<usize>,
    pairs: VecDeque<Comparison>,
}

impl Queue {
    pub fn of(knowledge: &Knowledge) -> Self {
        Self { singles: knowledge.clues.iter().copied().collect(), unpaired: VecDeque::new(), pairs: VecDeque::new() }
    }

    /// Has the numbers around `tiles`, which were just decided, looked at again.
    pub fn revisit(&mut self, knowledge: &Knowledge, tiles: &[usize]) {
        self.singles.extend(tiles.iter().flat_map(|&tile| knowledge.grid.each(tile, knowledge.numbers_near(tile))));
    }

    /// The next comparison within `grade` that decides a tile or fails. A pair comes only when no single number does.
    pub fn next(&mut self, knowledge: &Knowledge, grade: Grade) -> Option<Comparison> {
        while let Some(number) = self.singles.pop_front() {
            let cell = knowledge.cells[number];
            if (1..cell.room()).contains(&cell.need) {
                self.unpaired.push_back(number);
            } else if cell.need != 0 || cell.unknown != 0 {
                return Some(if cell.need > 0 { Comparison::tight(number) } else { Comparison::full(number) });
            }
        }
        if grade == Grade::OneNumber {
            return None;
        }
        loop {
            while let Some(pair) = self.pairs.pop_front() {
                if pair.numbers().all(|number| knowledge.cells[number].need > 0) && pair.tells_something(knowledge) {
                    return Some(pair);
                }
            }
            let number = self.unpaired.pop_front()?;
            knowledge.find_sharing(number, |other, _, _| {
                let orders = [(number, other), (other, number)].into_iter().filter(|_| other != number);
                self.pairs.extend(orders.map(|(more, less)| Comparison { more: Some(more), less: Some(less) }));
                None::<()>
            });
        }
    }
}
