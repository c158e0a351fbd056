//! Which rows of a long list to draw, at any place that it is scrolled to.

use std::ops::Range;

/// Rows come and go this many at a time.
pub const BLOCK_ROWS: usize = 8;
/// For every row until some have been measured, in pixels.
const GUESSED_HEIGHT: f64 = 72.0;

/// Rows differ in height, with their headings, the language and the size of text, so each is measured once drawn.
#[derive(Clone, Debug, Default)]
pub struct RowHeights {
    measured: Vec<f64>,
    /// For the other rows: the median of the first that were measured. It then stays, since a change moves every row.
    usual: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowsInView {
    pub rows: Range<usize>,
    /// The heights of all the rows before these, and of all after.
    pub above: f64,
    pub below: f64,
}

impl RowHeights {
    /// Notes the heights of the rows from `first` on.
    pub fn set(&mut self, first: usize, heights: &[f64]) {
        let mut sorted = heights.to_vec();
        sorted.sort_by(f64::total_cmp);
        let Some(&median) = sorted.get(sorted.len() / 2) else { return };
        let end = first + heights.len();
        self.measured.resize(self.measured.len().max(end), *self.usual.get_or_insert(median));
        self.measured[first..end].copy_from_slice(heights);
    }

    /// The blocks of rows, of `total` rows, that reach into this stretch of the list.
    pub fn in_view(&self, total: usize, stretch: Range<f64>) -> RowsInView {
        let (mut view, mut top) = (RowsInView { rows: 0..0, above: 0.0, below: 0.0 }, 0.0);
        let height_of = |row: usize| self.measured.get(row).copied().or(self.usual).unwrap_or(GUESSED_HEIGHT);
        for first in (0..total).step_by(BLOCK_ROWS) {
            let end = total.min(first + BLOCK_ROWS);
            let height: f64 = (first..end).map(height_of).sum();
            if top + height <= stretch.start {
                (view.rows, view.above) = (end..end, top + height);
            } else if top < stretch.end {
                view.rows.end = end;
            } else {
                view.below += height;
            }
            top += height;
        }
        view
    }
}
