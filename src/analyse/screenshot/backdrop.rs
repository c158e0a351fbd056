//! The player's picture in place of the board's tiles, with the reading and the chances over it.

use super::picture::LONGEST_SIDE;
use super::reader::Reader;
use crate::board::{BoardView, Highlight, Overlay};
use crate::platform::intl::Style;
use crate::platform::picture::{Picture, pen_of};
use crate::ui::{Value, figures};
use analysis::{Cell, Diagram, Editor};
use leptos::html::Canvas;
use leptos::portal::Portal;
use leptos::prelude::*;
use minesweeper::Point;
use minesweeper::solver::Chance;
use screenshots::Rect;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

const LARGEST_TILE: u32 = 96;

// The picture doesn't follow the theme, so neither do these.
const INK: &str = "#10302d";
const PAPER: &str = "#fff";
const CLOSED: &str = "#0f766e";
const SAFE: &str = "#15803d";
const MINE: &str = "#c8242b";
const LOOK: &str = "#c2410c";
const DOUBT: &str = "#ffd60a";

// Shapes on a 24 × 24 grid.
const CORNER: &str = "M0 0h8v6q0 2.5-2.5 2.5H0z";
const OTHER_CORNER: &str = "M24 24h-9v-7q0-2.5 2.5-2.5H24z";
const PENNANT: &str = "M2 1.2l5 2.3-4 1.9V7.5H2z";
const LABEL: &str = "M7 7.5h10q2.5 0 2.5 2.5v4q0 2.5-2.5 2.5H7q-2.5 0-2.5-2.5v-4q0-2.5 2.5-2.5z";
const TILE: &str = "M1.5 1.5h21v21h-21z";
const DISC: &str = "M12 4.5a7.5 7.5 0 1 0 .01 0z";
const TICK: &str = "M8.2 12.2l2.6 2.7 5-5.6";
const DOT: &str = "M12 9a3 3 0 1 0 .01 0z";

#[component]
pub fn Backdrop(
    reader: Reader,
    editor: RwSignal<Editor>,
    view: BoardView,
    #[prop(into)] overlay: Signal<Overlay>,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| reader.shows_picture.get() && reader.has_picture() && view.is_shown());
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move |_| {
        let (canvas, (picture, area)) = (canvas.get().filter(|_| is_shown.get())?, reader.source()?);
        let overlay = overlay.get();
        draw(&canvas, &picture, area, editor.read().diagram(), &overlay)
    });
    move || {
        let sheet = is_shown.get().then(|| view.sheet())??;
        Some(
            view! { <Portal mount=sheet><canvas class="analyse-backdrop" aria-hidden="true" node_ref=canvas /></Portal> },
        )
    }
}

/// `area` of the picture is where the diagram's tiles are.
pub(super) fn draw(
    canvas: &HtmlCanvasElement,
    picture: &Picture,
    area: Rect,
    diagram: &Diagram,
    overlay: &Overlay,
) -> Option<()> {
    let size = diagram.size();
    let side = f64::from(LARGEST_TILE.min(LONGEST_SIDE / u32::from(size.width().max(size.height()))));
    let pixels = [size.width(), size.height()].map(|tiles| f64::from(tiles) * side);
    let pen = pen_of(canvas, pixels)?;
    picture.draw(&pen, [area.left, area.top, area.right, area.bottom].map(f64::from), pixels);
    pen.set_text_align("center");
    pen.set_line_cap("round");
    pen.set_line_join("round");
    pen.set_font("700 7.5px system-ui, sans-serif");
    let at = |tile: Point| {
        _ = pen.set_transform(
            side / 24.0,
            0.0,
            0.0,
            side / 24.0,
            f64::from(tile.col) * side,
            f64::from(tile.row) * side,
        );
        Marker(&pen)
    };
    for tile in size.points() {
        at(tile).reading(diagram.cell(tile), overlay.chances.as_ref().map(|chances| chances[size.index(tile)]));
    }
    overlay.highlights.iter().for_each(|&(tile, highlight)| at(tile).highlight(highlight));
    diagram.unsure_tiles().for_each(|tile| at(tile).doubt());
    Some(())
}

/// Draws on one tile.
struct Marker<'a>(&'a CanvasRenderingContext2d);

impl Marker<'_> {
    fn reading(&self, cell: Cell, chance: Option<Chance>) {
        match (cell, chance) {
            (Cell::Number(0), _) | (Cell::Closed, Some(_)) => {}
            (Cell::Number(number), _) => {
                self.fill(CORNER, INK, 0.8);
                self.write(&number.to_string(), PAPER, [4.0, 6.8]);
            }
            (Cell::Flag, _) => {
                self.fill(CORNER, MINE, 0.9);
                self.fill(PENNANT, PAPER, 1.0);
            }
            (Cell::Closed, None) => self.fill(CORNER, CLOSED, 0.8),
        }
        // A flag hides its chance, unless it is wrong.
        if let Some(chance) =
            chance.filter(|&chance| cell == Cell::Closed || (cell, chance) == (Cell::Flag, Chance::SAFE))
        {
            let (ground, strength, ink) = match chance {
                Chance::SAFE => return self.safe(),
                Chance::MINE => (MINE, 1.0, PAPER),
                _ => (PAPER, 0.8, INK),
            };
            self.fill(LABEL, ground, strength);
            self.write(&Value::Figure(figures::rounded_percent(chance), Style::Number).to_string(), ink, [12.0, 14.7]);
        }
    }

    fn highlight(&self, highlight: Highlight) {
        match highlight {
            Highlight::Look => {
                self.stroke(TILE, PAPER, 3.4);
                self.stroke(TILE, LOOK, 2.2);
            }
            Highlight::Safe => self.safe(),
            Highlight::Mine => {
                self.fill(LABEL, MINE, 1.0);
                self.fill(DOT, PAPER, 1.0);
            }
            Highlight::Cited => {}
        }
    }

    /// Many games have green tiles, so it has a shape of its own, in a light rim and a dark one.
    fn safe(&self) {
        self.stroke(DISC, INK, 4.6);
        self.stroke(DISC, PAPER, 3.0);
        self.fill(DISC, SAFE, 1.0);
        self.stroke(TICK, PAPER, 2.2);
    }

    fn doubt(&self) {
        self.stroke(TILE, INK, 3.0);
        self.stroke(TILE, DOUBT, 1.8);
        self.fill(OTHER_CORNER, DOUBT, 1.0);
        self.write("?", INK, [19.5, 22.0]);
    }

    fn fill(&self, shape: &str, colour: &str, strength: f64) {
        self.0.set_fill_style_str(colour);
        self.0.set_global_alpha(strength);
        _ = Path2d::new_with_path_string(shape).map(|path| self.0.fill_with_path_2d(&path));
        self.0.set_global_alpha(1.0);
    }

    fn stroke(&self, shape: &str, colour: &str, width: f64) {
        self.0.set_stroke_style_str(colour);
        self.0.set_line_width(width);
        _ = Path2d::new_with_path_string(shape).map(|path| self.0.stroke_with_path(&path));
    }

    fn write(&self, text: &str, colour: &str, [x, baseline]: [f64; 2]) {
        self.0.set_fill_style_str(colour);
        _ = self.0.fill_text_with_max_width(text, x, baseline, 13.5);
    }
}
