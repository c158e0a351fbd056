//! Which rows of a long list to draw, at any place that it is scrolled to.

use std::ops::Range;

/// For a row that hasn't been drawn yet, in pixels.
const GUESSED_HEIGHT: f64 = 72.0;

/// Rows differ in height, with their headings, the language and the size of text, so each is measured once drawn.
#[derive(Clone, Debug, Default)]
pub struct RowHeights(Vec<f64>);

#[derive(Clone, Debug, PartialEq)]
pub struct RowsInView {
    pub rows: Range<usize>,
    /// The heights of all the rows before these, and of all after.
    pub above: f64,
    pub below: f64,
}

impl RowHeights {
    pub fn set(&mut self, row: usize, height: f64) {
        self.0.resize(self.0.len().max(row + 1), GUESSED_HEIGHT);
        self.0[row] = height;
    }

    /// The rows, of `total`, that reach into this stretch of the list.
    pub fn in_view(&self, total: usize, stretch: Range<f64>) -> RowsInView {
        let (mut view, mut top) = (RowsInView { rows: 0..0, above: 0.0, below: 0.0 }, 0.0);
        for row in 0..total {
            let height = self.0.get(row).copied().unwrap_or(GUESSED_HEIGHT);
            if top + height <= stretch.start {
                (view.rows, view.above) = (row + 1..row + 1, top + height);
            } else if top < stretch.end {
                view.rows.end = row + 1;
            } else {
                view.below += height;
            }
            top += height;
        }
        view
    }
}
