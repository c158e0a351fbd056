//! Which blank tiles are closed, and which are empty.
//!
//! An empty tile never touches a closed one, so each region of blank tiles is all of one kind. The regions that the
//! numbers need for their mines are closed, and so are those that look like them.

use crate::extent::Board;
use crate::glyph::Glyph;
use crate::picture::median;
use crate::reading::{Cell, Tile};
use crate::tiles::{Seen, rim};

/// Decides every blank tile afresh, by the other tiles as they now stand.
pub fn resolve(board: &Board, tiles: &mut [Tile]) {
    for (tile, seen) in tiles.iter_mut().zip(&board.tiles).filter(|(_, seen)| seen.glyph == Glyph::Blank) {
        *tile = by_glyph(seen);
    }
    let digits = distinct(board, (0..tiles.len()).filter(|&at| board.tiles[at].is_digit()));
    let from_open: Vec<_> = board.tiles.iter().map(|seen| nearest(seen, &digits)).collect();
    let mut regions: Vec<_> = regions(board, &from_open)
        .into_iter()
        .map(|region| (median(region.iter().map(|&at| from_open[at])), region))
        .collect();
    // A number between two regions gets its mines from the one that looks less like it.
    regions.sort_by(|one, other| other.0.total_cmp(&one.0));

    let mut undecided = Vec::new();
    for (from_open, region) in regions {
        if is_needed(board, tiles, &region) {
            region.iter().for_each(|&at| tiles[at].face = Cell::Closed);
        } else {
            undecided.push((from_open, region));
        }
    }
    let is_closed = |&at: &usize| !matches!(tiles[at].face, Cell::Number(_)) && board.tiles[at].glyph != Glyph::Other;
    let closed = distinct(board, (0..tiles.len()).filter(is_closed));
    for (from_open, region) in undecided {
        let from_closed = median(region.iter().map(|&at| nearest(&board.tiles[at], &closed)));
        let ratio = (from_closed + 0.5) / (from_open + 0.5);
        for at in region {
            tiles[at].face = if ratio < 0.6 { Cell::Closed } else { Cell::Number(0) };
            tiles[at].is_unsure |= (0.4..0.9).contains(&ratio);
        }
    }
}

/// A blank tile is empty until it is found to be closed.
pub fn by_glyph(seen: &Seen) -> Tile {
    let face = match seen.glyph {
        Glyph::Blank => Cell::Number(0),
        Glyph::Digit(number) => Cell::Number(number),
        Glyph::Flag => Cell::Flag,
        Glyph::Other => Cell::Closed,
    };
    Tile { face, is_unsure: !seen.is_clear(), look: 0 }
}

/// One of each look among these tiles.
fn distinct(board: &Board, places: impl Iterator<Item = usize>) -> Vec<&Seen> {
    let mut looks: Vec<&Seen> = Vec::new();
    for seen in places.map(|at| &board.tiles[at]) {
        if looks.len() < 200 && !looks.iter().any(|known| known.is_like(seen)) {
            looks.push(seen);
        }
    }
    looks
}

fn nearest(seen: &Seen, looks: &[&Seen]) -> f32 {
    looks.iter().map(|known| known.difference(seen, rim)).fold(f32::MAX, f32::min)
}

fn regions(board: &Board, from_open: &[f32]) -> Vec<Vec<usize>> {
    let mut is_left: Vec<_> = board.tiles.iter().map(|seen| seen.glyph == Glyph::Blank).collect();
    // A number that was missed would otherwise join an opening to the closed tiles behind it.
    let differ = |one: usize, other: usize| {
        from_open[one].max(from_open[other]) > 3.0 * from_open[one].min(from_open[other]) + 8.0
    };
    let mut regions = Vec::new();
    for start in 0..is_left.len() {
        if !std::mem::take(&mut is_left[start]) {
            continue;
        }
        let (mut region, mut next) = (vec![start], 0);
        while let Some(&at) = region.get(next) {
            next += 1;
            region.extend(board.neighbours(at).filter(|&near| !differ(at, near) && std::mem::take(&mut is_left[near])));
        }
        regions.push(region);
    }
    regions
}

/// Whether much of what borders it says that it is closed: flags, and numbers that lack mines without it.
fn is_needed(board: &Board, tiles: &[Tile], region: &[usize]) -> bool {
    let mut border: Vec<_> = region.iter().flat_map(|&at| board.neighbours(at)).collect();
    border.sort_unstable();
    border.dedup();
    let verdict = |at: usize| match tiles[at].face {
        Cell::Number(number @ 1..) if !board.is_at_a_cut(at) => Some(board.unopened(tiles, at).count() < number.into()),
        Cell::Flag => Some(true),
        _ => None,
    };
    let verdicts: Vec<_> = border.into_iter().filter_map(verdict).collect();
    verdicts.iter().filter(|&&needs| needs).count() * 4 > verdicts.len()
}
