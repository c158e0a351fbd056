//! The unknown tiles that touch a number, split into independent parts and
//! put in an order that is cheap to count.

use super::grid::bits;
use super::knowledge::Knowledge;
use std::ops::Range;

/// How many numbers can be part-way counted at once: four bits each in a `u128`.
const SLOTS: usize = 32;

/// Tiles that touch the same numbers, and so are alike.
pub struct Group {
    /// Its place in [`Frontier::tiles`].
    pub tiles: Range<usize>,
    /// Its place in [`Frontier::touches`].
    pub touches: Range<usize>,
}

/// A number that a group touches.
#[derive(Clone, Copy)]
pub struct Touch {
    pub slot: u8,
    /// The number's need if this is its first group, else 0.
    pub new_need: u8,
    /// How many of its tiles are in later groups.
    pub room: u8,
}

/// Groups that share no number with any other part.
pub struct Part {
    pub groups: Range<usize>,
    pub too_wide: bool,
}

#[derive(Default)]
pub struct Frontier {
    pub tiles: Vec<usize>,
    pub touches: Vec<Touch>,
    pub groups: Vec<Group>,
    pub parts: Vec<Part>,
    visits: Vec<Visit>,
    /// The numbers that have some of their tiles placed, and some not.
    active: Vec<usize>,
    used_slots: u32,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    seen: bool,
    slot: u8,
    room: u8,
}

impl Frontier {
    pub fn split(&mut self, knowledge: &Knowledge) {
        self.tiles.clear();
        self.touches.clear();
        self.groups.clear();
        self.parts.clear();
        self.visits.resize(knowledge.cells.len(), Visit::default());
        for &clue in &knowledge.clues {
            if !self.visits[clue].seen && knowledge.cells[clue].is_clue() {
                self.add_part(knowledge, clue);
            }
        }
        for &tile in knowledge.clues.iter().chain(&self.tiles) {
            self.visits[tile].seen = false;
        }
    }

    /// Always finishes the number nearest to done, which keeps few of them active.
    fn add_part(&mut self, knowledge: &Knowledge, first: usize) {
        let start = self.groups.len();
        let mut too_wide = false;
        let mut next = Some(first);
        self.used_slots = 0;
        while let Some(clue) = next {
            too_wide |= self.place_tiles_of(knowledge, clue);
            next = self.active.iter().rev().take(SLOTS).copied().min_by_key(|&clue| self.visits[clue].room);
        }
        self.parts.push(Part { groups: start..self.groups.len(), too_wide });
    }

    /// Returns whether it ran out of slots.
    fn place_tiles_of(&mut self, knowledge: &Knowledge, clue: usize) -> bool {
        let grid = knowledge.grid;
        // Each tile's numbers, as seen from the clue, so that like tiles compare equal.
        let mut numbers = [0; 19];
        let mut waiting = 0;
        for bit in bits(knowledge.cells[clue].unknown.into()) {
            let tile = grid.at(clue, bit);
            if !std::mem::replace(&mut self.visits[tile].seen, true) {
                numbers[bit as usize] = u64::from(knowledge.numbers_near(tile)) << bit;
                waiting |= 1 << bit;
            }
        }
        let mut too_wide = false;
        while let Some(first) = bits(waiting).next() {
            let (tiles, touches) = (self.tiles.len(), self.touches.len());
            for bit in bits(waiting).filter(|&bit| numbers[bit as usize] == numbers[first as usize]) {
                waiting &= !(1 << bit);
                self.tiles.push(grid.at(clue, bit));
            }
            let size = (self.tiles.len() - tiles) as u8;
            let mut freed = 0;
            for number in grid.each(grid.at(clue, first), (numbers[first as usize] >> first) as u32) {
                let visit = &mut self.visits[number];
                let mut new_need = 0;
                if !visit.seen {
                    let (cell, slot) = (knowledge.cells[number], self.used_slots.trailing_ones());
                    too_wide |= slot as usize == SLOTS;
                    *visit = Visit { seen: true, slot: (slot % SLOTS as u32) as u8, room: cell.room() as u8 };
                    self.used_slots |= 1 << visit.slot;
                    self.active.push(number);
                    new_need = cell.need as u8;
                }
                visit.room -= size;
                self.touches.push(Touch { slot: visit.slot, new_need, room: visit.room });
                if visit.room == 0 {
                    freed |= 1 << visit.slot;
                    let place = self.active.iter().rposition(|&other| other == number);
                    self.active.remove(place.expect("a number with room is active"));
                }
            }
            self.used_slots &= !freed;
            self.groups.push(Group { tiles: tiles..self.tiles.len(), touches: touches..self.touches.len() });
        }
        too_wide
    }
}
