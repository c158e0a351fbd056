//! Where each card lies on the screen.

use super::table::Table;
use leptos::prelude::*;

/// On the screen, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// The board as it lies on the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    /// Columns and rows, before any transposing.
    pub shape: [usize; 2],
    pub cards: usize,
    pub upright: bool,
}

impl Grid {
    /// Reading it in an effect follows it.
    pub fn of(table: Table) -> Self {
        let size = table.run().game.setup().size;
        Self { shape: [size.columns(), size.rows()], cards: size.cards(), upright: table.upright.get() }
    }

    pub fn place_of(self, index: usize) -> Place {
        let (across, along) = (index / self.shape[0] + 1, index % self.shape[0] + 1);
        if self.upright { Place { row: along, column: across } } else { Place { row: across, column: along } }
    }

    /// Where a key takes the focus. It stays put at an edge.
    pub fn moved(self, from: usize, key: &str) -> Option<usize> {
        let mut place = self.place_of(from);
        match key {
            "ArrowLeft" => place.column -= 1,
            "ArrowRight" => place.column += 1,
            "ArrowUp" => place.row -= 1,
            "ArrowDown" => place.row += 1,
            "Home" => place.column = 1,
            "End" => place.column = self.shape[usize::from(self.upright)],
            _ => return None,
        }
        Some((0..self.cards).find(|&index| self.place_of(index) == place).unwrap_or(from))
    }
}
