//! Telling when repairs have herded the mines together, as they do on very dense boards.

use crate::{Layout, Point};

/// The side of the blocks whose mines are counted.
const BLOCK: u16 = 5;
/// How many times the variance of random layouts the blocks' counts may have.
const MOST_VARIANCE: f64 = 2.0;
/// The edge's count may stray by this share of it, or by three standard deviations.
const EDGE_TOLERANCE: f64 = 0.1;

#[derive(Clone, Copy, Default)]
struct Tally {
    tiles: u32,
    mines: u32,
}

/// Whether the blocks of the board, and its edge, hold about their share of the mines.
pub fn is_even(layout: &Layout, first: Point) -> bool {
    let size = layout.size();
    let (clear, across) = (size.around(first), size.width().div_ceil(BLOCK));
    let mut blocks = vec![Tally::default(); usize::from(across * size.height().div_ceil(BLOCK))];
    let mut edge = Tally::default();
    for point @ Point { col, row } in size.points().filter(|&point| !clear.contains(point)) {
        let add_to = |tally: &mut Tally| {
            tally.tiles += 1;
            tally.mines += u32::from(layout.is_mine(point));
        };
        add_to(&mut blocks[usize::from(row / BLOCK * across + col / BLOCK)]);
        if col == 0 || row == 0 || col == size.width() - 1 || row == size.height() - 1 {
            add_to(&mut edge);
        }
    }
    let density = f64::from(layout.mine_count()) / f64::from(blocks.iter().map(|block| block.tiles).sum::<u32>());
    let share = |tally: Tally| f64::from(tally.tiles) * density;
    let squared_error = |tally: Tally| (f64::from(tally.mines) - share(tally)).powi(2);
    let variance = |tally: Tally| share(tally) * (1.0 - density);
    let sum = |of: &dyn Fn(Tally) -> f64| blocks.iter().copied().map(of).sum::<f64>();
    sum(&squared_error) <= MOST_VARIANCE * sum(&variance)
        && squared_error(edge) <= (9.0 * variance(edge)).max((EDGE_TOLERANCE * share(edge)).powi(2))
}
