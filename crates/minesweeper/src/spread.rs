//! Opening a safe tile and everything that follows from it.

use crate::{Point, Rect, Size, Spread, Tile};

/// What a move has opened so far.
#[derive(Default)]
pub(crate) struct Opened {
    pub tiles: u32,
    pub flags: u32,
    pub rect: Option<Rect>,
}

impl Opened {
    fn open(&mut self, tile: &mut Tile) {
        self.tiles += 1;
        self.flags += u32::from(tile.is_flagged());
        tile.open();
    }
}

/// Opens the safe tile at `start` and, if it is empty, spreads outward a run of
/// empty tiles at a time, which keeps the stack short and the memory walk linear.
pub(crate) fn open(map: &mut [Vec<Tile>], size: Size, spread: Spread, start: Point, opened: &mut Opened) {
    let tile = &mut map[usize::from(start.row)][usize::from(start.col)];
    if !tile.is_empty() {
        opened.open(tile);
        Rect::of(start).add_to(&mut opened.rect);
        return;
    }

    let reaches = |tile: Tile| tile.can_open() || (spread == Spread::OpensFlags && tile.is_flagged());
    let carries = |tile: &&Tile| reaches(**tile) && tile.is_empty();
    let mut seeds = vec![start];
    while let Some(seed) = seeds.pop() {
        let (line, col) = (&mut map[usize::from(seed.row)], usize::from(seed.col));
        if line[col].is_opened() {
            continue;
        }
        let first = col - line[..col].iter().rev().take_while(carries).count();
        let last = col + line[col + 1..].iter().take_while(carries).count();
        line[first..=last].iter_mut().for_each(|tile| opened.open(tile));

        let rim = Rect {
            right: size.around(Point::new(last as u16, seed.row)).right,
            ..size.around(Point::new(first as u16, seed.row))
        };
        rim.add_to(&mut opened.rect);
        for row in rim.top..=rim.bottom {
            let tiles = &mut map[usize::from(row)][usize::from(rim.left)..=usize::from(rim.right)];
            let mut in_run = false;
            for (tile, col) in tiles.iter_mut().zip(rim.left..) {
                let carries_on = carries(&&*tile);
                if carries_on && !in_run {
                    seeds.push(Point::new(col, row));
                } else if !carries_on && reaches(*tile) {
                    opened.open(tile);
                }
                in_run = carries_on;
            }
        }
    }
}
