//! Where each card lies on the screen.

use super::table::Table;
use cards::Size;
use leptos::prelude::*;

/// On the screen, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// The board as it lies on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    size: Size,
    upright: bool,
}

impl Grid {
    /// Reading it in an effect follows it.
    pub fn of(table: Table) -> Self {
        Self { size: table.run().game.setup().size, upright: table.upright.get() }
    }

    pub fn place_of(self, index: usize) -> Place {
        let (across, along) = (index / self.size.columns() + 1, index % self.size.columns() + 1);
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
            "End" => place.column = self.place_of(self.size.cards() - 1).column,
            _ => return None,
        }
        Some((0..self.size.cards()).find(|&index| self.place_of(index) == place).unwrap_or(from))
    }
}
