//! The slides so far, and what they have decided.

use super::slide::{Lit, Marks, Slide};
use crate::ui::Message;
use crate::ui::messages::coach as say;
use minesweeper::Point;

#[derive(Default)]
pub struct Reasoning {
    pub slides: Vec<Slide>,
    proved: Marks,
    /// For each supposition that is open, the tile that it is about, and all that holds under it.
    suppositions: Vec<(Point, Marks)>,
}

impl Reasoning {
    pub fn is_supposing(&self) -> bool {
        !self.suppositions.is_empty()
    }

    pub fn suppose(&mut self, words: impl Into<Message>, tile: Point, is_mine: bool) {
        self.suppositions.push((tile, Marks::default()));
        self.decide(&[tile], is_mine);
        self.say(words, &[], &[tile]);
    }

    /// Takes back the last supposition, which was about `tile`, and concludes the opposite.
    pub fn refute(&mut self, tile: Point) {
        let was_mine = self.suppositions.pop().is_some_and(|(_, supposed)| supposed.mines.contains(&tile));
        self.conclude(if was_mine { say::REFUTED_MINE } else { say::REFUTED_SAFE }, &[], &[tile], !was_mine);
    }

    pub fn decide(&mut self, tiles: &[Point], are_mines: bool) {
        let marks = self.suppositions.last_mut().map_or(&mut self.proved, |(_, marks)| marks);
        if are_mines { &mut marks.mines } else { &mut marks.safe }.extend(tiles);
    }

    /// Decides `tiles`, on a slide that gives `reason` and then says what they are.
    pub fn conclude(&mut self, reason: impl Into<Message>, numbers: &[Lit], tiles: &[Point], are_mines: bool) {
        let [one, several] = match (self.is_supposing(), are_mines) {
            (false, false) => [say::SO_SAFE_TILE, say::SO_SAFE_TILES],
            (false, true) => [say::SO_MINE, say::SO_MINES],
            (true, false) => [say::THEN_SAFE_TILE, say::THEN_SAFE_TILES],
            (true, true) => [say::THEN_MINE, say::THEN_MINES],
        };
        self.decide(tiles, are_mines);
        self.say(reason.into().then(if tiles.len() == 1 { one } else { several }), numbers, tiles);
    }

    /// Adds a slide. Of the decided tiles it marks only those that it concerns, and those being supposed.
    pub fn say(&mut self, words: impl Into<Message>, numbers: &[Lit], tiles: &[Point]) {
        let slide = Slide::new(words, numbers, tiles);
        let is_supposed = |tile| self.suppositions.iter().any(|&(supposed, _)| supposed == tile);
        let (proved, supposed) = self.marks(|tile| slide.concerns(tile) || is_supposed(tile));
        self.slides.push(Slide { proved, supposed, ..slide });
    }

    /// Adds a slide that marks every decided tile, for counting them.
    pub fn say_of_all(&mut self, words: impl Into<Message>) {
        let (proved, supposed) = self.marks(|_| true);
        self.slides.push(Slide { proved, supposed, ..Slide::new(words, &[], &[]) });
    }

    /// What is proved, and what is supposed.
    fn marks(&self, is_shown: impl Fn(Point) -> bool) -> (Marks, Marks) {
        let all = |tiles: fn(&Marks) -> &Vec<Point>| {
            self.suppositions.iter().flat_map(|(_, marks)| tiles(marks)).copied().collect()
        };
        let supposed = Marks { mines: all(|marks| &marks.mines), safe: all(|marks| &marks.safe) };
        (self.proved.only(&is_shown), supposed.only(&is_shown))
    }
}
