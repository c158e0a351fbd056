//! Which pieces each kind of move sets off, and when. Times are in milliseconds, and lengths in tiles.

use super::piece::{Piece, Shape};
use crate::board::gestures::Xy;
use js_sys::Math;
use minesweeper::{Face, Point, Rect};
use std::f64::consts::TAU;

/// Of a view with more tiles than hard has, only about as many take part: those this near the press.
const MOST_TILES: usize = 480;
const REACH: f64 = 12.0;
/// An effect is first drawn a frame after its move.
const LEAD_MS: f64 = 20.0;
const FESTIVE: [&str; 5] = ["gold", "tile-flag", "accent", "number-1", "number-4"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Mark,
    Open,
    Chord,
    Loss,
    Win,
    /// On top of a win.
    Best,
}

/// A tile in view, before and after the move.
pub struct Seen {
    pub place: Xy,
    pub before: Face,
    pub now: Face,
}

pub struct Plan<'a> {
    pub pieces: &'a mut Vec<Piece>,
    pub now: f64,
    /// Where the move was made.
    pub from: Xy,
    /// What is in view.
    pub area: Rect,
}

pub fn middle(spot: Point) -> Xy {
    [spot.col, spot.row].map(|tiles| f64::from(tiles) + 0.5)
}

fn random(from: f64, to: f64) -> f64 {
    from + (to - from) * Math::random()
}

impl Plan<'_> {
    pub fn add(mut self, cue: Cue, mut tiles: Vec<Seen>) {
        if tiles.len() > MOST_TILES {
            tiles.retain(|tile| self.distance(tile) <= REACH);
        }
        if matches!(cue, Cue::Mark | Cue::Open | Cue::Chord) {
            tiles.retain(|tile| tile.before != tile.now);
        }
        match cue {
            Cue::Mark => tiles.iter().for_each(|tile| self.mark(tile)),
            Cue::Open | Cue::Chord => self.ripple(&tiles, cue == Cue::Chord),
            Cue::Loss => self.loss(&tiles),
            Cue::Win => self.win(&tiles),
            Cue::Best => self.fireworks(),
        }
    }

    fn mark(&mut self, tile: &Seen) {
        if tile.now == Face::Flag {
            self.put(Shape::Flag, tile.place, 0.0, 420.0);
            self.put(Shape::Ring { colour: "tile-flag", from: 0.45, to: 0.85 }, tile.place, 160.0, 280.0);
            self.scatter("tile-shade", [tile.place[0] - 0.15, tile.place[1] + 0.3], 160.0, 5, 0.7);
        } else if tile.before == Face::Flag {
            self.scatter("tile-flag", tile.place, 0.0, 5, 0.8);
        }
    }

    fn ripple(&mut self, tiles: &[Seen], is_chord: bool) {
        let farthest = self.farthest(tiles);
        let pace = (450.0 / farthest).min(45.0);
        let delays = Vec::from_iter(tiles.iter().map(|tile| {
            let [across, down] = [0, 1].map(|axis| tile.place[axis] - self.from[axis]);
            // The share of a turn, clockwise from the top.
            let swept = if is_chord { 0.5 - Math::atan2(across, down) / TAU } else { 0.0 };
            self.distance(tile) * pace + 160.0 * swept
        }));
        for (tile, &delay) in tiles.iter().zip(&delays) {
            let shape = if tile.now == Face::Open(0) { Shape::Lid } else { Shape::Glow("tile-closed") };
            self.put(shape, tile.place, delay, 280.0);
        }
        // About 16 crumbs, however much has opened.
        for (tile, &delay) in tiles.iter().zip(&delays).step_by(tiles.len() / 16 + 1) {
            self.scatter("board-edge", tile.place, delay, (8 / tiles.len()).clamp(1, 5), 0.9);
        }
        if is_chord {
            self.put(Shape::Sweep, self.from, 0.0, 380.0);
        } else {
            let ring = Shape::Ring { colour: "accent", from: 0.45, to: farthest.clamp(0.9, 3.0) };
            self.put(ring, self.from, 0.0, 360.0);
        }
    }

    fn loss(&mut self, tiles: &[Seen]) {
        let pace = 1000.0 / self.farthest(tiles);
        for tile in tiles.iter().filter(|tile| tile.now == Face::Mine) {
            self.put(Shape::Pop, tile.place, 260.0 + self.distance(tile) * pace + random(0.0, 90.0), 380.0);
        }
        for &Seen { place, .. } in tiles.iter().filter(|tile| tile.now == Face::Exploded) {
            self.put(Shape::Blast, place, 0.0, 600.0);
            self.put(Shape::Ring { colour: "tile-mine", from: 0.7, to: 5.0 }, place, 0.0, 700.0);
            self.scatter("tile-mine", place, 0.0, 12, 3.2);
            self.scatter("gold", place, 0.0, 8, 2.4);
            // The last thing to move leads the eye back.
            self.put(Shape::Ring { colour: "tile-mine", from: 2.6, to: 0.8 }, place, 1450.0, 650.0);
            self.put(Shape::Fatal, place, 0.0, 2100.0);
        }
    }

    fn win(&mut self, tiles: &[Seen]) {
        let pace = 900.0 / self.farthest(tiles);
        for tile in tiles.iter().filter(|tile| tile.now != Face::Flag) {
            self.put(Shape::Glow("gold"), tile.place, self.distance(tile) * pace, 360.0);
        }
        for (tile, colour) in tiles.iter().filter(|tile| tile.now == Face::Flag).zip(FESTIVE.into_iter().cycle()) {
            self.put(Shape::Star { colour, size: 1.25 }, tile.place, self.distance(tile) * pace, 700.0);
        }
        // Confetti, from the two lower corners.
        let [width, height] = self.span();
        for colour in FESTIVE {
            for (side, towards) in [(0.0, 1.0), (1.0, -1.0)].repeat(7) {
                let throw = [towards * width * random(0.05, 0.7), -height * random(0.5, 1.2)];
                let shape = Shape::Bit { colour, size: self.scrap() * random(0.8, 1.3), throw, fall: height * 0.7 };
                self.put(shape, self.within([side, 1.0]), random(100.0, 400.0), random(1400.0, 1900.0));
            }
        }
    }

    fn fireworks(&mut self) {
        let [width, height] = self.span();
        let radius = width.min(height) * 0.36;
        for (shares, delay) in [([0.25, 0.35], 900.0), ([0.75, 0.3], 1300.0), ([0.5, 0.5], 1700.0)] {
            let place = self.within(shares);
            self.put(Shape::Ring { colour: "gold", from: 0.2, to: radius }, place, delay, 700.0);
            for nth in 0..36 {
                let (angle, is_outer) = (f64::from(nth) / 36.0 * TAU, nth % 2 == 0);
                let throw =
                    [Math::cos(angle), Math::sin(angle)].map(|way| way * radius * if is_outer { 1.1 } else { 0.7 });
                let colour = if is_outer { "gold" } else { "tile-hint" };
                self.put(Shape::Bit { colour, size: self.scrap(), throw, fall: radius * 0.4 }, place, delay, 1000.0);
                if nth % 6 == 0 {
                    let star = Shape::Star { colour: "gold", size: self.scrap() * 2.2 };
                    self.put(star, [place[0] + throw[0], place[1] + throw[1]], delay + 250.0, 650.0);
                }
            }
        }
    }

    /// Throws `count` crumbs up to `reach` from `place`.
    fn scatter(&mut self, colour: &'static str, place: Xy, delay: f64, count: usize, reach: f64) {
        for _ in 0..count {
            let throw = [random(-reach, reach), random(-reach, reach * 0.4)];
            let shape = Shape::Bit { colour, size: random(0.1, 0.16) + reach * 0.03, throw, fall: reach * 0.7 };
            self.put(shape, place, delay, 320.0 + reach * 160.0);
        }
    }

    fn put(&mut self, shape: Shape, place: Xy, delay: f64, ms: f64) {
        self.pieces.push(Piece { shape, place, start: self.now + LEAD_MS + delay, ms });
    }

    fn distance(&self, tile: &Seen) -> f64 {
        let [across, down] = [0, 1].map(|axis| tile.place[axis] - self.from[axis]);
        (across * across + down * down).sqrt()
    }

    fn farthest(&self, tiles: &[Seen]) -> f64 {
        tiles.iter().map(|tile| self.distance(tile)).fold(0.5, f64::max)
    }

    fn span(&self) -> Xy {
        [self.area.right - self.area.left + 1, self.area.bottom - self.area.top + 1].map(f64::from)
    }

    /// The place at these shares of the way across and down the view.
    fn within(&self, [across, down]: Xy) -> Xy {
        let [width, height] = self.span();
        [f64::from(self.area.left) + width * across, f64::from(self.area.top) + height * down]
    }

    /// The size of a scrap of confetti: about the same on the screen for any board, and less than a number.
    fn scrap(&self) -> f64 {
        let [width, height] = self.span();
        (width.min(height) / 36.0).min(0.4)
    }
}
