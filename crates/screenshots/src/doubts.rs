//! Checks a reading against the rules, and against itself.

use crate::extent::Board;
use crate::glyph::Glyph;
use crate::reading::{Cell, Tile};
use crate::tiles::{SURE, Seen, whole};

const MOST_CHOICES: usize = 60;

pub fn mark(board: &mut Board, tiles: &mut [Tile]) {
    choose_by_the_rules(board, tiles);
    cut_where_mines_lack(board, tiles);
    let Proof { is_mine, clashes } = prove(board, tiles);
    for (at, tile) in tiles.iter_mut().enumerate() {
        // Not every program's flag looks like one, and a lone flag may have been taken for a line over a closed tile.
        let seen = &board.tiles[at];
        if (!seen.is_clear() || seen.glyph == Glyph::Flag) && is_mine[at] == Some(true) {
            tile.face = Cell::Flag;
            tile.is_unsure &= seen.glyph != Glyph::Flag;
        }
    }
    for at in clashes {
        board.neighbours(at).chain([at]).for_each(|near| tiles[near].is_unsure = true);
    }
    group_looks(board, tiles);
}

/// A glyph that is unclear or the only one of its kind may be another, smudged, or a line drawn over a closed tile.
pub fn choose_by_look(board: &Board, tiles: &mut [Tile]) {
    let is_alone = |seen: &Seen| board.tiles.iter().filter(|other| other.is_like(seen)).nth(1).is_none();
    let is_odd = |seen: &Seen| match seen.glyph {
        Glyph::Flag => !seen.is_clear() || is_alone(seen),
        Glyph::Digit(_) => !seen.is_clear(),
        Glyph::Blank | Glyph::Other => false,
    };
    for (at, seen) in board.tiles.iter().enumerate().filter(|(_, seen)| is_odd(seen)).take(2 * MOST_CHOICES) {
        let others = board.tiles.iter().enumerate().filter(|&(other, known)| {
            other != at && known.chance >= (seen.chance + 0.1).min(SURE) && known.glyph != Glyph::Other
        });
        let differences = others.map(|(other, known)| (known.difference_in_pattern(seen, whole), tiles[other].face));
        let Some((difference, face)) = differences.min_by(|one, other| one.0.total_cmp(&other.0)) else { continue };
        let is_close = difference < 2.0 + 0.3 * seen.texture;
        let is_open = |face| matches!(face, Cell::Number(_));
        let crosses = is_open(face) != is_open(tiles[at].face) && face != Cell::Number(0);
        tiles[at].is_unsure |= crosses;
        if (crosses && is_close) || (face == Cell::Closed && is_alone(seen) && !seen.is_clear()) {
            tiles[at] = Tile { face, is_unsure: true, ..tiles[at] };
        }
    }
}

/// Where the network wavers, takes the guess that leaves the fewest clashes. The tile stays in doubt.
fn choose_by_the_rules(board: &Board, tiles: &mut [Tile]) {
    let faults = |tiles: &[Tile]| prove(board, tiles).clashes.len();
    let mut fewest = faults(tiles);
    for (at, seen) in board.tiles.iter().enumerate().filter(|(_, seen)| seen.chance < SURE).take(MOST_CHOICES) {
        let faces = seen.guesses.iter().filter(|(_, chance)| *chance > 0.01).flat_map(|(glyph, _)| match *glyph {
            Glyph::Blank => vec![Cell::Closed, Cell::Number(0)],
            Glyph::Digit(number) => vec![Cell::Number(number)],
            Glyph::Flag => vec![Cell::Flag],
            Glyph::Other => Vec::new(),
        });
        for face in faces {
            if fewest == 0 {
                return;
            }
            let before = std::mem::replace(&mut tiles[at].face, face);
            match faults(tiles) {
                count if count < fewest => fewest = count,
                _ => tiles[at].face = before,
            }
        }
    }
}

/// A number on an edge that has too few closed neighbours has the rest beyond it.
fn cut_where_mines_lack(board: &mut Board, tiles: &[Tile]) {
    for (at, tile) in tiles.iter().enumerate() {
        let Cell::Number(number) = tile.face else { continue };
        if board.unopened(tiles, at).count() < usize::from(number) && !board.is_at_a_cut(at) {
            board.cut = board.edges_at(at).iter().fold(board.cut, |cut, edge| cut.with(edge, true));
        }
    }
}

struct Proof {
    is_mine: Vec<Option<bool>>,
    /// The numbers that can't be right.
    clashes: Vec<usize>,
}

/// What one number at a time shows. Flags prove nothing.
fn prove(board: &Board, tiles: &[Tile]) -> Proof {
    let mut is_mine: Vec<Option<bool>> = vec![None; tiles.len()];
    let (mut waiting, mut clashes): (Vec<_>, _) = ((0..tiles.len()).collect(), Vec::new());
    while let Some(at) = waiting.pop() {
        let Cell::Number(number) = tiles[at].face else { continue };
        let around: Vec<_> = board.unopened(tiles, at).collect();
        let count = |state| around.iter().filter(|&&near| is_mine[near] == state).count();
        let beyond = if board.is_at_a_cut(at) { 5 } else { 0 };
        let (number, least) = (usize::from(number), count(Some(true)));
        let most = least + count(None) + beyond;
        // An empty tile opens its neighbours, unless they are flagged.
        let is_beside_closed = number == 0 && around.iter().any(|&near| tiles[near].face == Cell::Closed);
        if !(least..=most).contains(&number) || is_beside_closed {
            clashes.push(at);
        } else if number == least || number == most {
            for near in around {
                if is_mine[near].is_none() {
                    is_mine[near] = Some(number != least);
                    waiting.extend(board.neighbours(near));
                }
            }
        }
    }
    Proof { is_mine, clashes }
}

fn group_looks(board: &Board, tiles: &mut [Tile]) {
    let mut firsts: Vec<usize> = Vec::new();
    for at in 0..tiles.len() {
        let is_alike =
            |&first: &usize| tiles[first].face == tiles[at].face && board.tiles[first].is_like(&board.tiles[at]);
        let known = firsts.iter().take(400).position(is_alike);
        tiles[at].look = known.unwrap_or(firsts.len()) as u16;
        firsts.extend(known.is_none().then_some(at));
    }
}
