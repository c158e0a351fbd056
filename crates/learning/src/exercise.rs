//! One position, and a safe tile to find in it. An answer is judged by what is provable, never by what is there.

use crate::Symmetry;
use minesweeper::solver::{Chance, Position};
use minesweeper::{Face, Game, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Solved,
    /// The tile is provably a mine.
    Mine,
    /// The tile isn't provably safe.
    Risky(Chance),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Position,
    flags: Vec<Point>,
    /// By `Size::index`.
    chances: Vec<Chance>,
    is_solved: bool,
}

impl Exercise {
    /// `chances` are the solver's for `position`.
    pub fn new(position: Position, chances: Vec<Chance>) -> Self {
        Self { position, flags: Vec::new(), chances, is_solved: false }
    }

    /// Keeps those of the game's flags that are provably right, since a wrong one would only mislead.
    pub fn with_flags_of(self, game: &Game) -> Self {
        let is_right = |&tile: &Point| game.tile(tile).is_flagged() && self.chance(tile) == Chance::MINE;
        Self { flags: self.closed().filter(is_right).collect(), ..self }
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let (size, position) = (self.position.size(), symmetry.position(&self.position));
        let chances = position.size().points().map(|tile| self.chance(symmetry.source(size, tile))).collect();
        let flags = self.flags.iter().map(|&flag| symmetry.point(size, flag)).collect();
        Self { position, flags, chances, ..self }
    }

    pub fn face(&self, point: Point) -> Face {
        match self.position.number(point) {
            Some(number) => Face::Open(number),
            None if self.flags.contains(&point) => Face::Flag,
            None => Face::Closed,
        }
    }

    pub fn mines_left(&self) -> i32 {
        self.position.mines() as i32 - self.flags.len() as i32
    }

    /// The provably safe tile that is nearest to `point`.
    pub fn safe_tile_near(&self, point: Point) -> Option<Point> {
        nearest(point, self.closed().filter(|&tile| self.chance(tile) == Chance::SAFE))
    }

    pub fn opened_tile_near(&self, point: Point) -> Option<Point> {
        nearest(point, self.position.size().points().filter(|&tile| self.position.number(tile).is_some()))
    }

    /// There is no reply to an opened or flagged tile, nor once it is solved.
    pub fn open(&mut self, tile: Point) -> Option<Reply> {
        if self.is_solved || self.face(tile) != Face::Closed {
            return None;
        }
        self.is_solved = self.chance(tile) == Chance::SAFE;
        Some(match self.chance(tile) {
            Chance::SAFE => Reply::Solved,
            Chance::MINE => Reply::Mine,
            chance => Reply::Risky(chance),
        })
    }

    pub fn toggle_flag(&mut self, tile: Point) {
        match self.face(tile) {
            Face::Closed => self.flags.push(tile),
            _ => self.flags.retain(|&flag| flag != tile),
        }
    }

    fn closed(&self) -> impl Iterator<Item = Point> {
        self.position.size().points().filter(|&tile| self.position.number(tile).is_none())
    }

    fn chance(&self, tile: Point) -> Chance {
        self.chances[self.position.size().index(tile)]
    }
}

fn nearest(to: Point, tiles: impl Iterator<Item = Point>) -> Option<Point> {
    tiles.min_by_key(|tile| tile.col.abs_diff(to.col).max(tile.row.abs_diff(to.row)))
}
