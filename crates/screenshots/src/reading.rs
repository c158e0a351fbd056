//! What is read from a picture.

use crate::picture::Rect;
use minesweeper::{Point, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub size: Size,
    /// Where the tiles are in the picture. At a cut edge it may reach a little outside.
    pub area: Rect,
    /// In reading order.
    pub tiles: Vec<Tile>,
    /// The edges beyond which the board may go on.
    pub cut: Edges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    /// A tile that is covered or unreadable is closed, and unsure.
    pub face: Cell,
    pub is_unsure: bool,
    /// The same for tiles that look alike and were read alike.
    pub look: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    Closed,
    Flag,
    Number(u8),
}

minesweeper::named_enum! {
    /// Its name is the one in a link.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Edge {
        Top = "top",
        Right = "right",
        Bottom = "bottom",
        Left = "left",
    }
}

/// A set of edges, in the order of [`Edge::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edges(pub [bool; 4]);

impl Edges {
    pub const NONE: Self = Self([false; 4]);
    pub const ALL: Self = Self([true; 4]);

    /// Those that `tile` is on.
    pub fn at(size: Size, tile: Point) -> Self {
        Self([tile.row == 0, tile.col + 1 == size.width(), tile.row + 1 == size.height(), tile.col == 0])
    }

    pub fn has(self, edge: Edge) -> bool {
        self.0[edge as usize]
    }

    pub fn with(mut self, edge: Edge, is_in: bool) -> Self {
        self.0[edge as usize] = is_in;
        self
    }

    pub fn iter(self) -> impl Iterator<Item = Edge> {
        Edge::ALL.into_iter().filter(move |&edge| self.has(edge))
    }
}
