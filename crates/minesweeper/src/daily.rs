//! The daily puzzle: one medium board for each date, which logic alone clears.
//!
//! This generator is frozen, since every device and release must agree on a
//! day's board. So it has its own random numbers, mine laying and deductions,
//! which no library's update or tuning of the solver can change.

use crate::{BoardLink, Layout, Point, Size};

const SIZE: Size = Size::new(16, 16).unwrap();
const MINES: usize = 40;

/// The board for a date of the Gregorian calendar.
///
/// ```
/// use minesweeper::{Level, daily};
///
/// assert_eq!(daily::board(2026, 12, 25).layout.level(), Some(Level::MEDIUM));
/// ```
pub fn board(year: u16, month: u8, day: u8) -> BoardLink {
    let mut random = SplitMix64(u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day));
    let first = random.tile();
    loop {
        let mut mines = [false; SIZE.area()];
        let mut laid = 0;
        while laid < MINES {
            let point = random.tile();
            if !SIZE.around(first).contains(point) && !mines[SIZE.index(point)] {
                mines[SIZE.index(point)] = true;
                laid += 1;
            }
        }
        let layout = Layout::from_fn(SIZE, |point| mines[SIZE.index(point)]);
        if let Some(layout) = layout.filter(|layout| clears_by_logic(layout, first)) {
            return BoardLink { layout, first };
        }
    }
}

/// The generator of Steele, Lea and Flood, with Vigna's constants.
struct SplitMix64(u64);

impl SplitMix64 {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// The top byte picks one of the 256 tiles.
    fn tile(&mut self) -> Point {
        SIZE.point((self.next() >> 56) as usize)
    }
}

/// What an open number says: how many mines are among its undecided neighbours.
#[derive(Default)]
struct Clue {
    tiles: Vec<Point>,
    mines: usize,
}

/// Whether single numbers and pairs of numbers prove every safe tile.
fn clears_by_logic(layout: &Layout, first: Point) -> bool {
    let mut decided = [false; SIZE.area()];
    decided[SIZE.index(first)] = true;
    loop {
        let proven = prove(&clues(layout, &decided));
        if proven.is_empty() {
            return SIZE.points().all(|point| decided[SIZE.index(point)] || layout.is_mine(point));
        }
        proven.into_iter().for_each(|point| decided[SIZE.index(point)] = true);
    }
}

/// The clues on show, after an empty one: paired with that, a clue is judged alone.
fn clues(layout: &Layout, decided: &[bool]) -> Vec<Clue> {
    let mut clues = vec![Clue::default()];
    for number in SIZE.points().filter(|&point| decided[SIZE.index(point)] && !layout.is_mine(point)) {
        let mut clue = Clue::default();
        for point in SIZE.neighbours(number).filter(|&point| !decided[SIZE.index(point)]) {
            clue.tiles.push(point);
            clue.mines += usize::from(layout.is_mine(point));
        }
        if !clue.tiles.is_empty() {
            clues.push(clue);
        }
    }
    clues
}

/// If one clue has as many more mines than another as it has tiles of its own,
/// then those are mines, and the other's own tiles are safe.
fn prove(clues: &[Clue]) -> Vec<Point> {
    let mut proven = Vec::new();
    for more in clues {
        for fewer in clues {
            if fewer.mines + own_tiles(more, fewer).count() == more.mines {
                for (clue, other) in [(more, fewer), (fewer, more)] {
                    own_tiles(clue, other).for_each(|point| proven.push(point));
                }
            }
        }
    }
    proven
}

fn own_tiles(clue: &Clue, other: &Clue) -> impl Iterator<Item = Point> {
    clue.tiles.iter().copied().filter(|point| !other.tiles.contains(point))
}
