//! Draws a slide over the board, in SVG whose unit is a tile.

use super::slide::{Marks, Region, Slide};
use crate::board::BoardView;
use leptos::prelude::*;
use minesweeper::{Point, Size};
use std::collections::HashSet;
use std::fmt::Write;

/// Shapes, each from the top left corner of its tile.
const TILE: &str = "h1v1h-1z";
const STRIPES: &str = "m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5";
const CIRCLE: &str = "m.06 .5a.44 .44 0 1 0 .88 0a.44 .44 0 1 0-.88 0z";
const SQUARE: &str = "m.09 .09h.82v.82h-.82z";
const RING: &str = "m.14 .5a.36 .36 0 1 0 .72 0a.36 .36 0 1 0-.72 0z";
const FRAME: &str = "m.28 .08h.44q.2 0 .2 .2v.44q0 .2-.2 .2h-.44q-.2 0-.2-.2v-.44q0-.2 .2-.2z";
const MINE: &str =
    "m.34 .5a.16 .16 0 1 0 .32 0a.16 .16 0 1 0-.32 0m.16-.26v.52m-.26-.26h.52m-.44-.18l.36 .36m0-.36l-.36 .36";
const TICK: &str = "m.31 .52l.13 .13l.25-.3";

/// The class of one of the four colours and outlines.
pub fn class_of(style: usize) -> &'static str {
    ["first", "second", "third", "fourth"][style % 4]
}

pub fn picture(slide: &Slide, size: Size, view: BoardView) -> impl IntoView + use<> {
    let spots = |tiles: &[Point]| tiles.iter().map(|&tile| view.on_screen(tile)).collect::<Vec<_>>();
    let path = |class: &str, shape: &str, tiles: &[Point]| draw(class, stamp(shape, &spots(tiles)));
    let mut shapes = Vec::new();
    // A decided tile keeps its own look, and shared tiles are the first region's, striped in the second's colour.
    let mut taken: HashSet<_> = [&slide.proved, &slide.supposed].into_iter().flat_map(Marks::tiles).collect();
    for Region { tiles, style, .. } in &slide.regions {
        let own: Vec<_> = tiles.iter().copied().filter(|&tile| taken.insert(tile)).collect();
        shapes.push(path(&format!("shade {}", class_of(*style)), TILE, &own));
    }
    if let [first, second] = &slide.regions[..] {
        let shared: Vec<_> = first.tiles.iter().copied().filter(|tile| second.tiles.contains(tile)).collect();
        shapes.push(path("stripes second", STRIPES, &shared));
    }
    // Each edge has a pale line under it, so that it shows on any tile.
    let mut edge = |style: usize, outline: String| {
        shapes.extend([draw("halo", outline.clone()), draw(&format!("edge {}", class_of(style)), outline)]);
    };
    // A chance takes the middle of its tile, so all else keeps to the rim, and the counts are left to the sentence.
    let shows_chances = view.shows_chances();
    let (insets, ring) = if shows_chances { ([0.02, 0.08], FRAME) } else { ([0.05, 0.15], RING) };
    for Region { tiles, beyond, style, .. } in &slide.regions {
        edge(*style, outline(&spots(tiles), beyond, insets[style % 2]));
    }
    for lit in &slide.numbers {
        edge(lit.style, stamp(if lit.style % 2 == 0 { CIRCLE } else { SQUARE }, &spots(&[lit.point])));
    }
    let supposed = &slide.supposed;
    shapes.push(path("supposed", RING, &Vec::from_iter(supposed.tiles())));
    shapes.extend([path("supposed-mine", MINE, &supposed.mines), path("supposed-safe", TICK, &supposed.safe)]);
    shapes.extend([path("halo", ring, &slide.ringed), path("ringed", ring, &slide.ringed)]);
    shapes.extend(
        slide
            .regions
            .iter()
            .filter(|region| region.count != "0" && !shows_chances)
            .filter_map(|region| badge(region, &spots(&region.tiles))),
    );

    let corner = view.on_screen(Point::new(size.width(), size.height()));
    view! { <svg class="picture" viewBox=format!("0 0 {} {}", corner.col, corner.row) aria-hidden="true">{shapes}</svg> }
}

fn draw(class: &str, shape: String) -> AnyView {
    view! { <path class=class.to_owned() d=shape /> }.into_any()
}

fn stamp(shape: &str, spots: &[Point]) -> String {
    spots.iter().map(|spot| format!("M{} {}{shape}", spot.col, spot.row)).collect()
}

/// The edge of some tiles, drawn `inset` inside them. It stays open towards those that are `beyond` the board.
fn outline(spots: &[Point], beyond: &[(i32, i32)], inset: f64) -> String {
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
                let reach = 0.5 + inset * f64::from(i8::from(has(0) && has(1)) - i8::from(!has(0)));
                let at = |tile: i32, out: i32, along: i32| {
                    hundredths(f64::from(tile) + 0.5 + f64::from(out) * (0.5 - inset) + f64::from(along) * reach)
                };
                _ = write!(path, "{command}{} {}", at(col, out_x, along_x), at(row, out_y, along_y));
            }
        }
    }
    path
}

/// A region's count, on its first corner or its last, so that those of two regions don't meet.
fn badge(region: &Region, spots: &[Point]) -> Option<AnyView> {
    let order = |spot: &&Point| (spot.row, spot.col);
    let (spot, offset) = match region.style % 2 {
        0 => (spots.iter().min_by_key(order)?, 0.2),
        _ => (spots.iter().max_by_key(order)?, 0.8),
    };
    let [x, y] = [spot.col, spot.row].map(|place| hundredths(f64::from(place) + offset));
    let width = if region.count.chars().count() > 1 {
        "m-.12-.27h.24a.27 .27 0 0 1 0 .54h-.24a.27 .27 0 0 1 0-.54z"
    } else {
        "m0-.27a.27 .27 0 1 0 .01 0z"
    };
    let badge = view! {
        <g class=format!("badge {}", class_of(region.style))>
            <path d=format!("M{x} {y}{width}") />
            // Browsers draw tiny fonts badly, so it is scaled down instead.
            <text transform=format!("translate({x} {y}) scale(.025)")>{region.count.clone()}</text>
        </g>
    };
    Some(badge.into_any())
}

/// Printing floats would add to the download.
fn hundredths(value: f64) -> String {
    format!("{}e-2", (value * 100.0).round() as i32)
}
