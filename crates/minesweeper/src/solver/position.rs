//! All that the solver is shown of a game.

use crate::{Game, Layout, Point, Size};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a player knows of a board: its numbers and its mine total. It has no
/// room for a hidden mine, nor for a flag, which is only an opinion.
///
/// ```
/// use minesweeper::{Game, Point, solver::Position};
///
/// let position = Position::of(&Game::from_link("5x5.0.0.AAQEgA".parse().unwrap()));
/// assert_eq!(position.number(Point::new(2, 3)), Some(2));
/// assert_eq!(position.number(Point::new(3, 3)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    size: Size,
    mines: u32,
    /// A number or [`CLOSED`] for each tile, in reading order.
    #[serde(with = "serde_bytes")]
    tiles: Vec<u8>,
}

const CLOSED: u8 = u8::MAX;

impl Position {
    /// The position of `game`. For the one before a losing move, pass [`Game::undone`].
    pub fn of(game: &Game) -> Self {
        let mut tiles = Vec::with_capacity(game.size().area());
        for line in game.map() {
            tiles.extend(line.iter().map(|tile| tile.number().unwrap_or(CLOSED)));
        }
        Self { size: game.size(), mines: game.recording().mine_count(), tiles }
    }

    /// The position that shows `number` on each tile. It need not be a possible one.
    pub fn from_fn(size: Size, mines: u32, mut number: impl FnMut(Point) -> Option<u8>) -> Self {
        Self { size, mines, tiles: size.points().map(|point| number(point).unwrap_or(CLOSED)).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// The number at `point`, if that is an opened tile.
    pub fn number(&self, point: Point) -> Option<u8> {
        let tile = self.tiles.get(self.size.index(point)).filter(|_| self.size.contains(point));
        tile.copied().filter(|&tile| tile != CLOSED)
    }

    /// The position once the `safe` tiles of `layout` are opened, and all around each empty one.
    pub(super) fn after(&self, layout: &Layout, safe: &[Point]) -> Self {
        let (mut after, mut pending) = (self.clone(), safe.to_vec());
        while let Some(point) = pending.pop() {
            let tile = &mut after.tiles[self.size.index(point)];
            if *tile == CLOSED {
                *tile = layout.mines_around(point);
                if *tile == 0 {
                    pending.extend(self.size.neighbours(point));
                }
            }
        }
        after
    }

    pub(super) fn closed_tiles(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile == CLOSED).count()
    }

    /// Whether only mines are closed.
    pub(super) fn is_won(&self) -> bool {
        self.closed_tiles() == self.mines as usize
    }
}

/// Whether the number of mines on the whole board may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MineTotal {
    Known,
    /// Where chances are asked for, each tile is taken to be a mine one time in five before any number is seen.
    Unknown,
}

/// No layout fits the position and what was said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Impossible;

impl fmt::Display for Impossible {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("no layout fits these numbers and this mine total")
    }
}

impl std::error::Error for Impossible {}
