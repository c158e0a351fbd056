//! The things that an effect is made of, and how each moves. Each comes and goes once, so nothing flashes, and
//! whatever lies over a number is faint or small.

use super::pen::{Pen, Shapes};
use crate::board::gestures::Xy;
use js_sys::Math;
use minesweeper::Face;
use std::f64::consts::{FRAC_PI_2, TAU};

/// The foot of the flag's pole, in a tile's grid.
const FOOT: Xy = [8.4, 19.5];

/// Colours are the theme's tokens, and lengths are in tiles.
#[derive(Clone, Copy)]
pub enum Shape {
    /// The lid of an empty tile, which shrinks away.
    Lid,
    /// A tint that passes over a tile.
    Glow(&'static str),
    /// A crumb or a scrap of confetti, which slows down, tumbles and falls.
    Bit {
        colour: &'static str,
        size: f64,
        throw: Xy,
        fall: f64,
    },
    Ring {
        colour: &'static str,
        from: f64,
        to: f64,
    },
    /// A stroke once round a number, clockwise from the top.
    Sweep,
    Flag,
    /// A mine that goes off after the fatal one.
    Pop,
    Blast,
    /// The fatal mine, held above the board while the others go off.
    Fatal,
    Star {
        colour: &'static str,
        size: f64,
    },
}

pub struct Piece {
    pub shape: Shape,
    /// Its middle, in tiles from the board's top left as the screen has it.
    pub place: Xy,
    /// By `time::now`.
    pub start: f64,
    pub ms: f64,
}

/// The top left and bottom right corners of all that `pieces` will draw.
pub fn corners(pieces: &[Piece]) -> [Xy; 2] {
    let edge = |axis: usize, way: f64| {
        way * pieces.iter().map(|piece| way * piece.place[axis] + piece.reach()).fold(f64::MIN, f64::max)
    };
    [-1.0, 1.0].map(|way| [edge(0, way), edge(1, way)])
}

impl Piece {
    /// It stays within this of its place, across and down.
    fn reach(&self) -> f64 {
        match self.shape {
            Shape::Lid | Shape::Glow(_) | Shape::Flag | Shape::Pop | Shape::Fatal => 1.0,
            Shape::Sweep | Shape::Blast => 2.0,
            Shape::Ring { from, to, .. } => from.max(to) + 0.1,
            Shape::Star { size, .. } => size + 0.15,
            Shape::Bit { size, throw, fall, .. } => throw[0].abs().max(throw[1].abs() + fall) + size,
        }
    }

    /// `t` runs from 0 to 1.
    pub fn draw(&self, pen: &mut Pen, shapes: &Shapes, t: f64) {
        let (place, left) = (self.place, 1.0 - t);
        // Quick at first, from 0 to 1; and from 0 up to 1, a third of the way through, and back.
        let (eased, swell) = (1.0 - left * left * left, 6.75 * t * left * left);
        match self.shape {
            Shape::Lid => {
                pen.pose(place, 0.94 * (1.0 - t * t), t * t * 0.8, (t * 6.0).min(0.8));
                pen.block("tile-closed", 1.0);
            }
            Shape::Glow(colour) => {
                pen.pose(place, 0.94, 0.0, 0.42 * swell);
                pen.block(colour, 1.0);
            }
            Shape::Bit { colour, size, throw, fall } => {
                let place = [place[0] + throw[0] * eased, place[1] + throw[1] * eased + fall * t * t];
                let turn = (throw[0] + throw[1]) * 9.0 + t * 9.0 * throw[0].signum();
                pen.pose(place, size, turn, left * 4.0);
                pen.block(colour, 0.55 + 0.3 * Math::sin(turn * 2.0));
            }
            Shape::Ring { colour, from, to } => {
                pen.pose(place, 1.0, 0.0, (t * 8.0).min(left));
                pen.arc(colour, from + (to - from) * eased, 0.04 + 0.12 * left, [0.0, TAU]);
            }
            Shape::Sweep => {
                pen.pose(place, 1.0, 0.0, left * 3.0);
                pen.arc("accent", 1.5, 0.13, [t * t, eased].map(|share| share * TAU - FRAC_PI_2));
            }
            Shape::Flag => {
                pen.pose(place, 1.0, 0.0, 1.0);
                pen.tile(Face::Closed);
                // It is raised, driven in, and quivers.
                let (raised, quiver) = ((t * 2.5).min(1.0), ((t - 0.4) / 0.6).max(0.0));
                let lift = 4.0 * raised * (1.0 - raised);
                let turn = 0.4 * Math::sin(quiver * 1.5 * TAU) * (1.0 - quiver) - 0.25 * lift;
                pen.pose_about(FOOT, [place[0], place[1] - 0.22 * lift], 1.0 + 0.35 * lift, turn, 1.0);
                pen.fill("tile-flag", &shapes.pennant);
                pen.fill("tile-ink", &shapes.pole);
            }
            Shape::Pop => {
                pen.pose(place, 0.4 + 0.8 * eased, t * 0.6, swell * 0.9);
                pen.fill("tile-mine", &shapes.burst);
                pen.pose(place, 0.65 * eased, -t * 0.6, swell);
                pen.fill("gold", &shapes.burst);
            }
            Shape::Blast => {
                pen.pose(place, 1.0 + 2.6 * eased, t * 0.5, 0.5 * left);
                pen.fill("tile-mine", &shapes.burst);
                pen.pose(place, 1.0 + 1.3 * eased, -t * 0.5, 0.55 * left);
                pen.fill("gold", &shapes.burst);
            }
            Shape::Fatal => {
                pen.pose(place, 1.0 + 0.35 * (t * 20.0).min(left * 6.0).min(1.0), 0.0, 1.0);
                pen.tile(Face::Exploded);
            }
            Shape::Star { colour, size } => {
                pen.pose([place[0], place[1] - 0.15 * eased], size * swell, t * 2.0 - 0.67, 1.0);
                pen.fill(colour, &shapes.star);
            }
        }
    }
}
