//! Reads a position from a picture of any Minesweeper.
//!
//! Nothing here knows a program's look. The digits give the lattice, a small network names what each tile shows, and
//! the board is as large as tiles go on. The rules tell blank tiles that are closed from those that are empty.

mod blanks;
mod blobs;
mod doubts;
mod edges;
mod extent;
pub mod glyph;
mod lattice;
pub mod network;
mod picture;
mod tiles;

pub use edges::{Edge, Edges};
pub use picture::{Picture, Rect};

use lattice::Lattice;
use serde::{Deserialize, Serialize};
use tiles::Tiles;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub columns: u16,
    pub rows: u16,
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

/// The board with the most numbers, within `frame` if there is one. It takes three numbers to find a board, and at
/// most 100 tiles a side are read.
pub fn read(picture: &Picture, frame: Option<Rect>) -> Option<Reading> {
    let frame = picture.clip(frame)?;
    let network = network::Network::trained();
    let lattice = Lattice::find(picture, frame, &network)?;
    let mut tiles = Tiles::new(picture, &lattice, &network);
    let mut board = extent::find(&mut tiles, frame);
    let mut read: Vec<_> = board.tiles.iter().map(|seen| blanks::by_glyph(seen)).collect();
    blanks::resolve(&board, &mut read);
    doubts::choose_by_look(&board, &mut read);
    // A flag that was taken for a number may have made its neighbours seem closed.
    blanks::resolve(&board, &mut read);
    doubts::mark(&mut board, &mut read);
    Some(Reading {
        columns: board.span.columns() as u16,
        rows: board.span.rows() as u16,
        area: lattice.area(board.span),
        tiles: read,
        cut: board.cut,
    })
}
