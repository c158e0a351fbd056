//! A diagram that is read from a picture, and the mending of what was misread.

use crate::diagram::{Diagram, Source};
use minesweeper::Point;
use screenshots::{Cell, Reading};

impl Diagram {
    pub fn of_reading(Reading { size, area, tiles, cut }: Reading, picture: u32) -> Self {
        let mut diagram = Self::new(size, tiles.iter().map(|tile| tile.face).collect(), None);
        diagram.stated_cut = Some(cut);
        diagram.unsure = (0..tiles.len()).filter(|&index| tiles[index].is_unsure).collect();
        diagram.source = Some(Source { picture, area, tiles: tiles.into() });
        diagram
    }

    /// The other tiles that were misread if this one was. A sure closed tile or flag has none, since changing one is
    /// more likely the player's next move than a correction.
    pub fn look_alikes(&self, point: Point) -> Vec<Point> {
        let Some(Source { tiles, .. }) = &self.source else { return Vec::new() };
        let as_read = |point| tiles[self.size().index(point)];
        let may_be_misread =
            |point| self.is_unsure(point) || (self.is_opened(point) && self.cell(point) == as_read(point).face);
        let kind = |point| (as_read(point).look, self.cell(point), self.is_unsure(point));
        let is_alike = |&other: &Point| other != point && kind(other) == kind(point) && may_be_misread(other);
        if may_be_misread(point) { self.size().points().filter(is_alike).collect() } else { Vec::new() }
    }

    /// Sets a tile and its look-alikes.
    pub fn mend(&mut self, point: Point, cell: Cell) {
        // Tiles that couldn't be read may look alike only because one thing covers them, so they stay in doubt.
        let was_unread =
            self.source.as_ref().is_some_and(|source| source.tiles[self.size().index(point)].face == Cell::Closed);
        let stay_unsure = was_unread && cell != self.cell(point);
        for other in self.look_alikes(point) {
            self.set(other, cell);
            self.unsure.extend(stay_unsure.then(|| self.size().index(other)));
        }
        self.set(point, cell);
    }
}
