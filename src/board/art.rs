//! How each look is drawn.

use super::dom::Palette;
use super::look::{Highlight, Look, Tone};
use crate::platform::intl::Style;
use crate::ui::{Value, figures};
use minesweeper::Face;
use minesweeper::solver::Chance;
use web_sys::{CanvasRenderingContext2d, Path2d};

// Shapes on a 24 × 24 grid.
pub const POLE: &str = "M7.4 4.5h1.9v13h3.2v2H5v-2h2.4z";
pub const PENNANT: &str = "M9.2 4.3l10 4.4-10 4.6z";
const MINE: &str = "M12 6.5a5.5 5.5 0 1 0 .01 0z";
const SPIKES: &str = "M12 4.5v15M4.5 12h15M6.7 6.7l10.6 10.6M17.3 6.7L6.7 17.3";
const GLINT: &str = "M10.2 8.8a1.4 1.4 0 1 0 .01 0z";
pub const BURST: &str = "M12 .8l2.5 5.1 5.4-1.8-1.8 5.4 5.1 2.5-5.1 2.5 1.8 5.4-5.4-1.8L12 23.2l-2.5-5.1-5.4 1.8 1.8-5.4L.8 12l5.1-2.5-1.8-5.4 5.4 1.8z";
const CROSS: &str = "M3.5 3.5l17 16M20.5 3.5l-17 16";
const TICK: &str = "M7.5 12.5l3 3 6-7";
const CORNER: &str = "M24 24V12L12 24z";
const RING: &str =
    "M4.5 1.7h15a2.8 2.8 0 0 1 2.8 2.8v15a2.8 2.8 0 0 1-2.8 2.8h-15a2.8 2.8 0 0 1-2.8-2.8v-15a2.8 2.8 0 0 1 2.8-2.8z";

/// Draws one tile, `side` device pixels across, at the top left of a canvas.
pub struct Artist<'a> {
    pub side: usize,
    pub pen: &'a CanvasRenderingContext2d,
    pub palette: &'a Palette,
}

impl Artist<'_> {
    pub fn draw_tile(&self, look: Look) {
        self.pen.save();
        if self.side == 1 {
            self.draw_flat(look);
        } else {
            self.draw(look);
        }
        self.pen.restore();
    }

    fn draw_flat(&self, look: Look) {
        let colour = match look.face {
            _ if look.highlight.is_some() || look.tone == Tone::Unsure => "tile-hint",
            Face::Closed | Face::Question => "tile-closed",
            Face::Open(0) => "tile-open",
            Face::Open(_) | Face::NotReached(_) => "tile-gap",
            Face::Flag => "tile-flag",
            Face::Mine | Face::Exploded | Face::WrongFlag => "tile-mine",
        };
        self.block(colour, [0.0, 0.0, 1.0, 1.0], 0.0);
    }

    fn draw(&self, look: Look) {
        self.draw_ground(look);
        let scale = self.side as f64 / 24.0;
        _ = self.pen.scale(scale, scale);
        self.pen.set_line_cap("round");
        self.pen.set_line_join("round");
        self.draw_face(look);
        // A closed tile shows what it is proved to be, unless its chance takes that place.
        let shows_proof = matches!(look.face, Face::Closed | Face::Flag) && look.chance.is_none();
        if look.highlight.is_some_and(|mark| mark == Highlight::Look || mark != Highlight::Cited && !shows_proof) {
            self.pen.set_global_alpha(1.0);
            self.stroke("tile-open", RING, 3.4);
            self.stroke("tile-hint", RING, 2.2);
        }
        if look.tone == Tone::Unsure {
            self.fill("tile-hint", CORNER);
            _ = self.pen.translate(9.2, 0.0);
            self.write("tile-open", "?", 7, 20.6);
        }
    }

    /// In whole device pixels, so that every edge is sharp.
    fn draw_ground(&self, look: Look) {
        let side = self.side as f64;
        let gap = (side / 26.0).round().max(1.0);
        let (start, inner) = ((gap / 2.0).floor(), side - gap);
        let tile = [start, start, inner, inner];
        self.block("tile-gap", [0.0, 0.0, side, side], 0.0);

        let top = match (look.face, look.chance, look.highlight) {
            _ if look.tone == Tone::Pressed => return self.block("tile-open", tile, 0.0),
            (Face::Open(_) | Face::Mine, ..) => return self.block("tile-open", tile, 0.0),
            (Face::Exploded, ..) => return self.block("tile-mine", tile, 0.0),
            (Face::NotReached(_), ..) => {
                self.block("tile-open", tile, 0.0);
                self.pen.set_global_alpha(0.3);
                self.block("tile-closed", [start + gap, start + gap, inner - 2.0 * gap, inner - 2.0 * gap], side / 8.0);
                return self.pen.set_global_alpha(1.0);
            }
            (_, Some(Chance::SAFE), _) | (_, _, Some(Highlight::Safe)) => "tile-safe-tint",
            (Face::Closed, Some(Chance::MINE), _) | (Face::Closed | Face::Flag, _, Some(Highlight::Mine)) => {
                "tile-mine-tint"
            }
            _ => "tile-closed",
        };
        let depth = (side / 13.0).round().max(1.0);
        if self.palette.get("tile-bevel") == "1" {
            self.block("tile-shade", [0.0, 0.0, side, side], 0.0);
            self.block("tile-light", [0.0, 0.0, side - depth, side - depth], 0.0);
            self.block(top, [depth, depth, side - 2.0 * depth, side - 2.0 * depth], 0.0);
        } else {
            self.block("tile-shade", tile, side / 8.0);
            self.block(top, [start, start, inner, inner - depth], side / 8.0);
        }
    }

    fn draw_face(&self, look: Look) {
        match (look.face, look.chance, look.highlight) {
            (Face::Open(0) | Face::NotReached(0), ..) => {}
            (Face::Open(number) | Face::NotReached(number), ..) => {
                let is_reached = look.face == Face::Open(number);
                self.pen.set_global_alpha(match look.tone {
                    Tone::Dimmed => 0.35,
                    _ if is_reached => 1.0,
                    _ => 0.28,
                });
                let number = number.to_string();
                self.write(&["number-", &number].concat(), &number, if is_reached { 17 } else { 12 }, 12.0);
            }
            (Face::Flag, ..) => self.flag(),
            (Face::WrongFlag, ..) => {
                self.flag();
                self.stroke("tile-ink", CROSS, 1.5);
            }
            (Face::Mine, ..) => self.small_mine(),
            (Face::Exploded, ..) => {
                self.fill("tile-open", BURST);
                self.fill("tile-mine", MINE);
                self.fill("tile-open", GLINT);
            }
            (Face::Question, ..) if look.tone != Tone::Pressed => self.write("tile-ink", "?", 16, 11.3),
            (_, Some(Chance::MINE), _) => self.write("tile-mine", "100", 10, 11.3),
            (_, Some(chance), _) => {
                self.write(
                    "tile-ink",
                    &Value::Figure(figures::rounded_percent(chance), Style::Number).to_string(),
                    10,
                    11.3,
                );
            }
            (_, _, Some(Highlight::Safe)) => self.stroke("tile-ink", TICK, 2.4),
            (_, _, Some(Highlight::Mine)) => self.small_mine(),
            _ => {}
        }
    }

    fn flag(&self) {
        self.fill("tile-flag", PENNANT);
        self.fill("tile-ink", POLE);
    }

    /// Small and pale, so that the one that went off stands out.
    fn small_mine(&self) {
        _ = self.pen.transform(0.7, 0.0, 0.0, 0.7, 3.6, 3.6);
        self.pen.set_global_alpha(0.7);
        self.stroke("tile-mine", SPIKES, 2.0);
        self.fill("tile-mine", MINE);
        self.fill("tile-open", GLINT);
    }

    fn block(&self, colour: &str, [left, top, width, height]: [f64; 4], radius: f64) {
        let corners = [(left + width, top), (left + width, top + height), (left, top + height), (left, top)];
        self.pen.begin_path();
        self.pen.move_to(left + radius, top);
        for (at, corner) in corners.iter().enumerate() {
            let next = corners[(at + 1) % 4];
            _ = self.pen.arc_to(corner.0, corner.1, next.0, next.1, radius);
        }
        self.pen.set_fill_style_str(&self.palette.get(colour));
        self.pen.fill();
    }

    fn fill(&self, colour: &str, shape: &str) {
        self.pen.set_fill_style_str(&self.palette.get(colour));
        _ = Path2d::new_with_path_string(shape).map(|path| self.pen.fill_with_path_2d(&path));
    }

    fn stroke(&self, colour: &str, shape: &str, width: f64) {
        self.pen.set_stroke_style_str(&self.palette.get(colour));
        self.pen.set_line_width(width);
        _ = Path2d::new_with_path_string(shape).map(|path| self.pen.stroke_with_path(&path));
    }

    fn write(&self, colour: &str, text: &str, size: u32, middle: f64) {
        self.pen.set_fill_style_str(&self.palette.get(colour));
        self.pen.set_font(&format!("700 {size}px system-ui, sans-serif"));
        self.pen.set_text_align("center");
        // Digits are about 0.72 em tall in system fonts; the "middle" baseline would set them high.
        // The width leaves room for an explanation's outlines.
        _ = self.pen.fill_text_with_max_width(text, 11.7, middle + f64::from(size) * 0.35, 16.0);
    }
}
