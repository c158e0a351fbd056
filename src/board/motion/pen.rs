//! Draws on the effects' canvas, in the 24 × 24 grid of a tile that may be moved, scaled and turned.

use crate::board::art::{self, Artist};
use crate::board::dom::Palette;
use crate::board::gestures::Xy;
use crate::board::look::{Look, Tone};
use js_sys::Math;
use minesweeper::Face;
use web_sys::{CanvasRenderingContext2d, Path2d};

const STAR: &str = "M12 1l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.7L5.2 22l1.4-7.7L1 9l7.7-1z";
const MIDDLE: Xy = [12.0; 2];

/// Parsed once, since a frame may draw one many times.
pub struct Shapes {
    pub pole: Path2d,
    pub pennant: Path2d,
    pub burst: Path2d,
    pub star: Path2d,
}

impl Shapes {
    pub fn new() -> Self {
        let [pole, pennant, burst, star] = [art::POLE, art::PENNANT, art::BURST, STAR]
            .map(|shape| Path2d::new_with_path_string(shape).expect("any text makes a path"));
        Self { pole, pennant, burst, star }
    }
}

pub struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    palette: &'a Palette,
    /// A tile's side, and where the board's top left corner is on the canvas, in device pixels.
    side: f64,
    origin: Xy,
    /// The fill in force, which is slow to set.
    colour: &'static str,
}

impl<'a> Pen<'a> {
    pub fn new(context: &'a CanvasRenderingContext2d, palette: &'a Palette, side: f64, origin: Xy) -> Self {
        Self { context, palette, side, origin, colour: "" }
    }

    /// Puts the grid's middle at `place`, in tiles. `turn` is in radians.
    pub fn pose(&self, place: Xy, scale: f64, turn: f64, alpha: f64) {
        self.pose_about(MIDDLE, place, scale, turn, alpha);
    }

    /// The same, scaled and turned about `pivot` of the grid.
    pub fn pose_about(&self, pivot: Xy, place: Xy, scale: f64, turn: f64, alpha: f64) {
        let unit = self.side / 24.0;
        let [x, y] = [0, 1].map(|axis| self.origin[axis] + place[axis] * self.side + (pivot[axis] - 12.0) * unit);
        let [cos, sin] = if turn == 0.0 { [1.0, 0.0] } else { [Math::cos(turn), Math::sin(turn)] };
        let (a, b) = (cos * unit * scale, sin * unit * scale);
        _ = self.context.set_transform(a, b, -b, a, x - a * pivot[0] + b * pivot[1], y - b * pivot[0] - a * pivot[1]);
        self.context.set_global_alpha(alpha.clamp(0.0, 1.0));
    }

    /// As wide as the grid, and `height` of it tall.
    pub fn block(&mut self, colour: &'static str, height: f64) {
        self.set_fill(colour);
        self.context.fill_rect(0.0, 12.0 * (1.0 - height), 24.0, 24.0 * height);
    }

    pub fn fill(&mut self, colour: &'static str, shape: &Path2d) {
        self.set_fill(colour);
        self.context.fill_with_path_2d(shape);
    }

    /// `radius` and `width` are in tiles, and `angles` in radians.
    pub fn arc(&self, colour: &str, radius: f64, width: f64, [from, to]: [f64; 2]) {
        self.context.set_stroke_style_str(&self.palette.get(colour));
        self.context.set_line_width(width * 24.0);
        self.context.set_line_cap("round");
        self.context.begin_path();
        _ = self.context.arc(12.0, 12.0, radius * 24.0, from, to);
        self.context.stroke();
    }

    /// A whole tile, as the board draws it. The next shape needs a new pose.
    pub fn tile(&self, face: Face) {
        _ = self.context.scale(24.0 / self.side, 24.0 / self.side);
        let look = Look { face, tone: Tone::Plain, highlight: None, chance: None };
        Artist { side: self.side as usize, pen: self.context, palette: self.palette }.draw_tile(look);
    }

    fn set_fill(&mut self, colour: &'static str) {
        if std::mem::replace(&mut self.colour, colour) != colour {
            self.context.set_fill_style_str(&self.palette.get(colour));
        }
    }
}
