//! One position and one thing to find in it. An answer is judged by what is provable, never by what is there.

use crate::Symmetry;
use minesweeper::solver::{Chance, Position};
use minesweeper::{Face, Game, Layout, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Press every provable mine, in any way.
    FindMines,
    FlagMines,
    SafeTile,
    Chord,
    /// Open one of the tiles least likely to be a mine.
    BestGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open,
    Flag,
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// At most a flag changed.
    Noted,
    Solved,
    /// The tile is provably a mine.
    Mine,
    /// The tile isn't provably safe, or isn't the best guess.
    Risky(Chance),
    /// The tile that was flagged isn't provably a mine.
    Unproved,
    /// The goal asks for another kind of move.
    WrongAction,
    /// The number hasn't the flags for a chord, or nothing left to open.
    NoChord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
    flags: Vec<Point>,
    /// By `Size::index`.
    chances: Vec<Chance>,
    /// A lesson has one, and shows the numbers under a right answer.
    layout: Option<Layout>,
    opened: Vec<Point>,
    is_solved: bool,
}

impl Exercise {
    /// `chances` are the solver's for `position`.
    pub fn new(position: Position, chances: Vec<Chance>, goal: Goal, flags: Vec<Point>) -> Self {
        Self { position, goal, flags, chances, layout: None, opened: Vec::new(), is_solved: false }
    }

    pub fn over(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Keeps those of the game's flags that are provably right, since a wrong one would only mislead.
    pub fn with_flags_of(self, game: &Game) -> Self {
        let is_right = |&tile: &Point| game.tile(tile).is_flagged() && self.chance(tile) == Chance::MINE;
        Self { flags: self.closed().filter(is_right).collect(), ..self }
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let (size, position) = (self.position.size(), symmetry.position(&self.position));
        let chances = position.size().points().map(|tile| self.chance(symmetry.source(size, tile))).collect();
        Self::new(position, chances, self.goal, self.flags.iter().map(|&flag| symmetry.point(size, flag)).collect())
    }

    pub fn face(&self, point: Point) -> Face {
        let opened = self.layout.as_ref().filter(|_| self.opened.contains(&point));
        match self.position.number(point).or(opened.map(|layout| layout.mines_around(point))) {
            Some(number) => Face::Open(number),
            None if self.flags.contains(&point) => Face::Flag,
            None => Face::Closed,
        }
    }

    pub fn chances(&self) -> &[Chance] {
        &self.chances
    }

    pub fn mines_left(&self) -> i32 {
        self.position.mines() as i32 - self.flags.len() as i32
    }

    /// The first provable mine that has no flag.
    pub fn mine_to_flag(&self) -> Option<Point> {
        self.closed().find(|&tile| self.chance(tile) == Chance::MINE && !self.flags.contains(&tile))
    }

    /// The provably safe tile that is nearest to `point`.
    pub fn safe_tile_near(&self, point: Point) -> Option<Point> {
        nearest(point, self.closed().filter(|&tile| self.chance(tile) == Chance::SAFE))
    }

    pub fn opened_tile_near(&self, point: Point) -> Option<Point> {
        nearest(point, self.position.size().points().filter(|&tile| self.position.number(tile).is_some()))
    }

    pub fn act(&mut self, action: Action, point: Point) -> Reply {
        if self.is_solved {
            return Reply::Noted;
        }
        let reply = match (self.position.number(point), action, self.goal) {
            (Some(number), Action::Chord, Goal::Chord) => self.chord(point, number),
            (Some(_), ..) | (None, Action::Chord, _) => Reply::Noted,
            (None, _, Goal::FindMines) | (None, Action::Flag, Goal::FlagMines) => self.claim_mine(point),
            (None, _, Goal::FlagMines | Goal::Chord) => Reply::WrongAction,
            (None, Action::Flag, _) => self.toggle_flag(point),
            (None, Action::Open, _) => self.open(point),
        };
        self.is_solved = reply == Reply::Solved;
        reply
    }

    fn closed(&self) -> impl Iterator<Item = Point> {
        self.position.size().points().filter(|&tile| self.position.number(tile).is_none())
    }

    fn chance(&self, tile: Point) -> Chance {
        self.chances[self.position.size().index(tile)]
    }

    fn toggle_flag(&mut self, tile: Point) -> Reply {
        if self.flags.extract_if(.., |flag| *flag == tile).count() == 0 {
            self.flags.push(tile);
        }
        Reply::Noted
    }

    fn claim_mine(&mut self, tile: Point) -> Reply {
        if self.chance(tile) != Chance::MINE {
            return Reply::Unproved;
        }
        if !self.flags.contains(&tile) {
            self.flags.push(tile);
        }
        if self.mine_to_flag().is_none() { Reply::Solved } else { Reply::Noted }
    }

    fn open(&mut self, tile: Point) -> Reply {
        let least = self.closed().map(|tile| self.chance(tile)).min().filter(|_| self.goal == Goal::BestGuess);
        match self.chance(tile) {
            _ if self.flags.contains(&tile) => Reply::Noted,
            Chance::MINE => Reply::Mine,
            chance if chance > least.unwrap_or(Chance::SAFE) => Reply::Risky(chance),
            _ => {
                self.opened.push(tile);
                Reply::Solved
            }
        }
    }

    fn chord(&mut self, at: Point, number: u8) -> Reply {
        let closed = self.position.size().neighbours(at).filter(|&tile| self.position.number(tile).is_none());
        let (flagged, others): (Vec<_>, Vec<_>) = closed.partition(|tile| self.flags.contains(tile));
        if flagged.len() != usize::from(number) || others.is_empty() {
            return Reply::NoChord;
        }
        self.opened = others;
        Reply::Solved
    }
}

fn nearest(to: Point, tiles: impl Iterator<Item = Point>) -> Option<Point> {
    tiles.min_by_key(|tile| tile.col.abs_diff(to.col).max(tile.row.abs_diff(to.row)))
}
