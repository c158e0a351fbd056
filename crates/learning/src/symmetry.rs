//! The eight ways to turn and mirror a board, which make a known position look new.

use minesweeper::solver::Position;
use minesweeper::{Point, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    mirrors_across: bool,
    mirrors_down: bool,
    transposes: bool,
}

impl Symmetry {
    /// The first changes nothing, the next two are a quarter turn and a mirror, and they repeat after eight.
    fn nth(nth: usize) -> Self {
        let bits = [0b000, 0b110, 0b010, 0b101, 0b001, 0b100, 0b011, 0b111][nth % 8];
        Self { mirrors_across: bits & 1 != 0, mirrors_down: bits & 2 != 0, transposes: bits & 4 != 0 }
    }

    /// One that changes the look of a board of `size` and not its shape, so that it still fits the screen.
    pub fn disguise(size: Size, nth: usize) -> Self {
        let all: Vec<_> = (1..8).map(Self::nth).filter(|symmetry| symmetry.size(size) == size).collect();
        all[nth % all.len()]
    }

    fn size(self, size: Size) -> Size {
        if self.transposes { size.transposed() } else { size }
    }

    /// Where a tile of a board of `size` goes.
    pub fn point(self, size: Size, Point { col, row }: Point) -> Point {
        let col = if self.mirrors_across { size.width() - 1 - col } else { col };
        let row = if self.mirrors_down { size.height() - 1 - row } else { row };
        if self.transposes { Point::new(row, col) } else { Point::new(col, row) }
    }

    /// The tile of a board of `size` that goes to `point`.
    pub(crate) fn source(self, size: Size, point: Point) -> Point {
        let point = if self.transposes { Point::new(point.row, point.col) } else { point };
        Self { transposes: false, ..self }.point(size, point)
    }

    pub(crate) fn position(self, position: &Position) -> Position {
        let size = position.size();
        Position::from_fn(self.size(size), position.mines(), |point| position.number(self.source(size, point)))
    }
}
