//! Turns the mouse events that other programs record into moves.

mod timing;

use crate::error::ImportError;
use crate::imported::{Imported, ImportedFile, one_line};
use crate::mode::Mode;
use crate::played::Played;
use minesweeper::{Game, Layout, Mark, Move, PathPoint, Point, PointerPath, Spread, Status};
use std::mem::{replace, take};
use timing::Timing;

/// How the program that made a replay was set up.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub question_marks: bool,
    /// The side of a tile, in the pixels that events are given in.
    pub tile_pixels: u32,
}

/// A game played by the classic mouse: the right button marks on press, the
/// left opens on release, and releasing one of the two, or the middle one, chords.
pub struct Playback {
    program: Program,
    game: Game,
    left: bool,
    right: bool,
    middle: bool,
    shift: bool,
    /// The button still held was part of a chord, so its release does nothing.
    chorded: bool,
    /// Where a right press marked nothing. That is a click of its own unless a chord follows.
    idle_right: Option<Point>,
    /// The left button alone chords on an opened tile.
    pub left_chords: bool,
    pressed_after_end: bool,
    timing: Timing,
    path: PointerPath,
}

impl Playback {
    /// Has `play` feed in a file's events. No file says how its program spreads:
    /// most skip flags, so opening them is tried only if `play` finds the result damaged.
    pub fn run(
        layout: &Layout,
        program: Program,
        play: impl Fn(&mut Self) -> Result<(), ImportError>,
    ) -> Result<Self, ImportError> {
        let run_with = |spread| {
            let mut playback = Self::new(layout.clone(), spread, program);
            play(&mut playback).map(|()| playback)
        };
        match run_with(Spread::SkipsFlags) {
            Err(ImportError::Damaged(_)) => run_with(Spread::OpensFlags),
            result => result,
        }
    }

    fn new(layout: Layout, spread: Spread, program: Program) -> Self {
        Self {
            program,
            game: Game::on(layout, spread),
            left: false,
            right: false,
            middle: false,
            shift: false,
            chorded: false,
            idle_right: None,
            left_chords: false,
            pressed_after_end: false,
            timing: Timing::default(),
            path: PointerPath::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn timing(&self) -> &Timing {
        &self.timing
    }

    /// Whether a button went down after a mine was opened. The file's own game had then not ended there.
    pub fn went_on_after_loss(&self) -> bool {
        self.pressed_after_end && self.status() == Status::Lost
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Plays an event, named as in RAWVF and EVF, at `at` milliseconds on the
    /// file's own clock. Unknown events, and all after the end, change nothing.
    pub fn event(&mut self, at: i64, name: &str, x: i64, y: i64) {
        if self.status().is_over() {
            self.pressed_after_end |= matches!(name, "lc" | "rc" | "mc" | "sc" | "cc") && !self.timing.is_now(at);
            return;
        }
        self.timing.advance(at);
        let tile = self.tile_at(x, y);
        let action = self.action(name, tile);
        if matches!(action, Some(Move::Open(point)) if self.game.tile(point).can_open()) {
            self.timing.start();
        }
        // Switching question marks happens at no place.
        if self.timing.is_started() && tile.is_some() && name != "mt" {
            let [col, row] = [x, y].map(|pixel| pixel as f64 / f64::from(self.program.tile_pixels));
            self.path.push(PathPoint::from_tiles(self.timing.ms(), col, row));
        }
        let Some(action) = action else { return };
        if self.timing.is_started() || matches!(action, Move::Mark(..)) {
            for action in self.in_our_rules(action) {
                self.game.apply(action, self.timing.stamp());
            }
        }
    }

    /// Other programs chord on an empty tile too, which opens what flags once kept from the spread.
    fn in_our_rules(&self, action: Move) -> Vec<Move> {
        let around = || self.game.size().neighbours(action.point());
        let applies = matches!(action, Move::Chord(point) if self.game.tile(point).number() == Some(0))
            && !around().any(|point| self.game.tile(point).is_flagged());
        let opens: Vec<_> = around().filter(|&point| self.game.tile(point).can_open()).map(Move::Open).collect();
        if applies && !opens.is_empty() { opens } else { vec![action] }
    }

    fn tile_at(&self, x: i64, y: i64) -> Option<Point> {
        let tile = |pixel: i64| u16::try_from(pixel.checked_div_euclid(self.program.tile_pixels.into())?).ok();
        Some(Point::new(tile(x)?, tile(y)?)).filter(|&point| self.game.size().contains(point))
    }

    fn action(&mut self, name: &str, tile: Option<Point>) -> Option<Move> {
        match name {
            // EVF may say only that a button changed.
            "l" => return self.action(if self.left { "lr" } else { "lc" }, tile),
            "r" => return self.action(if self.right { "rr" } else { "rc" }, tile),
            "m" => return self.action(if self.middle { "mr" } else { "mc" }, tile),
            "lc" | "sc" => (self.left, self.shift, self.chorded) = (true, name == "sc", false),
            "cc" => (self.left, self.right) = (true, true),
            "mc" => self.middle = true,
            "mt" => self.program.question_marks ^= true,
            "pf" => return Some(Move::Mark(tile?, Mark::Flag)),
            "rc" => return self.press_right(tile),
            "lr" if take(&mut self.left) => return self.release_left(tile),
            "rr" if take(&mut self.right) => return self.release_right(tile),
            "mr" if take(&mut self.middle) => return tile.map(Move::Chord),
            _ => {}
        }
        None
    }

    fn press_right(&mut self, tile: Option<Point>) -> Option<Move> {
        if replace(&mut self.right, true) || self.left {
            return None;
        }
        let mark = self.game.tile(tile?).next_mark(self.program.question_marks);
        self.idle_right = tile.filter(|_| mark.is_none());
        Some(Move::Mark(tile?, mark?))
    }

    fn release_left(&mut self, tile: Option<Point>) -> Option<Move> {
        let (shift, chorded) = (take(&mut self.shift), take(&mut self.chorded));
        let chords_alone = shift || (self.left_chords && tile.is_some_and(|point| self.game.tile(point).is_opened()));
        if self.right || (chords_alone && !chorded) {
            self.idle_right = None;
            return tile.map(Move::Chord);
        }
        tile.filter(|_| !chorded).map(Move::Open)
    }

    fn release_right(&mut self, tile: Option<Point>) -> Option<Move> {
        let idle = self.idle_right.take();
        self.chorded = self.left;
        if self.left { tile.map(Move::Chord) } else { idle.map(|point| Move::Mark(point, Mark::None)) }
    }

    /// The replay so far, with the player's name as one short line.
    pub fn finish(self, player: &str, played: Option<Played>, mode: Mode) -> Result<ImportedFile, ImportError> {
        if !self.timing.is_started() {
            return Err(ImportError::NoPlay);
        }
        let (recording, player) = (self.game.recording().clone(), one_line(player));
        Ok(ImportedFile {
            content: Imported::Replay { recording, player, ms: self.timing.ms() },
            path: self.path,
            played,
            mode,
        })
    }
}

#[cfg(test)]
mod tests;
