//! The solver's own numbering of tiles, which makes neighbours cheap to reach.

use crate::{Point, Size};

/// Tiles in reading order inside a margin two tiles deep, so that no step to a
/// neighbour, or to a neighbour's neighbour, needs a test for the edge.
#[derive(Clone, Copy)]
pub struct Grid {
    pub size: Size,
    stride: usize,
}

/// Some tiles near one tile, as an 8 × 8 bitmap whose bit 9 is that tile.
pub type Near = u32;

/// All eight neighbours.
pub const RING: Near = 0x07_05_07;

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, stride: usize::from(size.width()) + 2 }
    }

    /// How many places there are, with the margin.
    pub fn places(self) -> usize {
        (usize::from(self.size.height()) + 4) * self.stride + 2
    }

    pub fn stride(self) -> usize {
        self.stride
    }

    pub fn tile(self, point: Point) -> usize {
        (usize::from(point.row) + 2) * self.stride + usize::from(point.col) + 2
    }

    pub fn point(self, tile: usize) -> Point {
        Point::new((tile % self.stride - 2) as u16, (tile / self.stride - 2) as u16)
    }

    pub fn points(self, tiles: impl IntoIterator<Item = usize>) -> Vec<Point> {
        tiles.into_iter().map(|tile| self.point(tile)).collect()
    }

    /// Every tile of the board, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = usize> {
        (0..self.size.height()).flat_map(move |row| {
            let start = self.tile(Point::new(0, row));
            start..start + usize::from(self.size.width())
        })
    }

    /// The eight places around `tile`, each with its bit in a [`Near`].
    pub fn ring(self, tile: usize) -> [(usize, u32); 8] {
        let (up, down) = (tile - self.stride, tile + self.stride);
        [(up - 1, 0), (up, 1), (up + 1, 2), (tile - 1, 8), (tile + 1, 10), (down - 1, 16), (down, 17), (down + 1, 18)]
    }

    /// The tile that `bit` of a [`Near`] around `centre` stands for.
    pub fn at(self, centre: usize, bit: u32) -> usize {
        centre + (bit / 8) as usize * self.stride + (bit % 8) as usize - self.stride - 1
    }

    pub fn each(self, centre: usize, near: Near) -> impl Iterator<Item = usize> {
        bits(near.into()).map(move |bit| self.at(centre, bit))
    }
}

/// The places of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(bit)
    })
}

/// The square of the distance between two tiles.
pub fn distance(from: Point, to: Point) -> u32 {
    u32::from(from.col.abs_diff(to.col)).pow(2) + u32::from(from.row.abs_diff(to.row)).pow(2)
}
