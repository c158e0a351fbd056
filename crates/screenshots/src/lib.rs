//! Reads a position from a picture of any Minesweeper.
//!
//! Nothing here knows a program's look. The digits give the lattice, a small network names what each tile shows, and
//! the board is as large as tiles go on. The rules tell blank tiles that are closed from those that are empty.

mod blanks;
mod blobs;
mod doubts;
mod extent;
pub mod glyph;
mod lattice;
pub mod network;
mod picture;
mod reading;
mod tiles;

pub use picture::{Picture, Rect};
pub use reading::{Cell, Edge, Edges, Reading, Tile};

use lattice::Lattice;
use tiles::Tiles;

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
    Some(Reading { size: board.size, area: lattice.area(board.span), tiles: read, cut: board.cut })
}
