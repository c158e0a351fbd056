//! Draws a slide over the board, in SVG whose unit is a tile.

use super::slide::{Slide, Style};
use crate::board::BoardView;
use leptos::prelude::*;
use minesweeper::{Point, Size};
use std::collections::HashSet;
use std::fmt::Write;

/// Shapes, each from the top left corner of its tile.
const TILE: &str = "h1v1h-1z";
const CIRCLE: &str = "m.06 .5a.44 .44 0 1 0 .88 0a.44 .44 0 1 0-.88 0z";
const SQUARE: &str = "m.09 .09h.82v.82h-.82z";
const RING: &str = "m.14 .5a.36 .36 0 1 0 .72 0a.36 .36 0 1 0-.72 0z";
const MINE: &str =
    "m.34 .5a.16 .16 0 1 0 .32 0a.16 .16 0 1 0-.32 0m.16-.26v.52m-.26-.26h.52m-.44-.18l.36 .36m0-.36l-.36 .36";
const TICK: &str = "m.31 .52l.13 .13l.25-.3";
/// How far inside its tiles an outline runs.
const INSET: f64 = 0.04;

pub fn class_of(style: Style) -> &'static str {
    match style {
        Style::First => "first",
        Style::Second => "second",
    }
}

pub fn picture(slide: &Slide, size: Size, view: BoardView) -> impl IntoView + use<> {
    let spots = |tiles: &[Point]| tiles.iter().map(|&tile| view.on_screen(tile)).collect::<Vec<_>>();
    let path = |class: &str, shape: &str, tiles: &[Point]| draw(class, stamp(shape, &spots(tiles)));
    // Shade binds undecided tiles into one area. A lone tile, or one that shows what it is or its chance, needs none.
    let decided: HashSet<_> = slide.proved.tiles().chain(slide.supposed.tiles()).collect();
    let is_shaded = |tile: &Point| slide.tiles.len() > 1 && !decided.contains(tile) && !view.shows_chances();
    let shaded: Vec<_> = slide.tiles.iter().copied().filter(is_shaded).collect();
    let mut shapes = vec![path("shade first", TILE, &shaded)];
    // Each edge has a pale line under it, so that it shows on any tile.
    let mut edge = |class: &str, shape: String| {
        shapes.extend([draw("halo", shape.clone()), draw(&format!("edge {class}"), shape)]);
    };
    edge("outline first", outline(&spots(&slide.tiles), &slide.beyond));
    for lit in &slide.numbers {
        edge(class_of(lit.style), stamp(if lit.style == Style::First { CIRCLE } else { SQUARE }, &spots(&[lit.point])));
    }
    let supposed = &slide.supposed;
    shapes.push(path("supposed", RING, &Vec::from_iter(supposed.tiles())));
    shapes.extend([path("supposed-mine", MINE, &supposed.mines), path("supposed-safe", TICK, &supposed.safe)]);

    let corner = view.on_screen(Point::new(size.width(), size.height()));
    view! { <svg class="picture" viewBox=format!("0 0 {} {}", corner.col, corner.row) aria-hidden="true">{shapes}</svg> }
}

fn draw(class: &str, shape: String) -> AnyView {
    view! { <path class=class.to_owned() d=shape /> }.into_any()
}

fn stamp(shape: &str, spots: &[Point]) -> String {
    spots.iter().map(|spot| format!("M{} {}{shape}", spot.col, spot.row)).collect()
}

/// The edge of some tiles, drawn just inside them. It stays open towards those that are `beyond` the board.
fn outline(spots: &[Point], beyond: &[(i32, i32)]) -> String {
    let on_board = spots.iter().map(|spot| (i32::from(spot.col), i32::from(spot.row)));
    let inside: HashSet<_> = on_board.clone().chain(beyond.iter().copied()).collect();
    let mut path = String::new();
    for (col, row) in on_board {
        for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            if inside.contains(&(col + out_x, row + out_y)) {
                continue;
            }
            for (command, (along_x, along_y)) in [('M', (out_y, -out_x)), ('L', (-out_y, out_x))] {
                let has = |out: i32| inside.contains(&(col + along_x + out * out_x, row + along_y + out * out_y));
                // It stops short at an outer corner, and runs on at an inner one.
                let reach = 0.5 + INSET * f64::from(i8::from(has(0) && has(1)) - i8::from(!has(0)));
                let at = |tile: i32, out: i32, along: i32| {
                    hundredths(f64::from(tile) + 0.5 + f64::from(out) * (0.5 - INSET) + f64::from(along) * reach)
                };
                _ = write!(path, "{command}{} {}", at(col, out_x, along_x), at(row, out_y, along_y));
            }
        }
    }
    path
}

/// Printing floats would add to the download.
fn hundredths(value: f64) -> String {
    format!("{}e-2", (value * 100.0).round() as i32)
}
