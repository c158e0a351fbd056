//! One picture of an explanation, with its sentence.

use crate::board::{BoardView, Highlight};
use crate::ui::messages::{coach as say, common};
use crate::ui::{Message, Value};
use minesweeper::{Point, Rect};

/// In a sentence, this and a digit stand for that lit number of the slide.
const CHIP: char = '\u{e000}';
/// A screen reader is told where this many tiles of a kind are.
const MOST_PLACES: usize = 8;

/// A number that the sentence speaks of.
#[derive(Clone, Copy)]
pub struct Lit {
    pub point: Point,
    pub shows: u8,
    /// Which of the four colours and outlines it has.
    pub style: usize,
}

/// Tiles that are shaded and outlined as one.
#[derive(Clone)]
pub struct Region {
    pub tiles: Vec<Point>,
    /// Its tiles that are off the board, beyond the cut edge of a piece. A piece is never drawn transposed.
    pub beyond: Vec<(i32, i32)>,
    /// The mines that it holds, as written on it.
    pub count: String,
    pub style: usize,
}

impl Region {
    pub fn new(tiles: Vec<Point>, count: String, style: usize) -> Self {
        Self { tiles, beyond: Vec::new(), count, style }
    }
}

/// Tiles that are decided.
#[derive(Clone, Default)]
pub struct Marks {
    pub mines: Vec<Point>,
    pub safe: Vec<Point>,
}

impl Marks {
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        self.mines.iter().chain(&self.safe).copied()
    }
}

#[derive(Clone)]
pub struct Slide {
    pub words: Message,
    pub numbers: Vec<Lit>,
    pub regions: Vec<Region>,
    pub proved: Marks,
    /// What holds only under a supposition.
    pub supposed: Marks,
    /// The tiles that the sentence is about.
    pub ringed: Vec<Point>,
}

pub enum Piece {
    Text(String),
    Number(Lit),
}

/// The argument that stands for a slide's `nth` lit number.
pub fn chip(nth: usize) -> String {
    format!("{CHIP}{nth}")
}

impl Slide {
    pub fn saying(words: impl Into<Message>) -> Self {
        let (proved, supposed) = Default::default();
        Self { words: words.into(), numbers: Vec::new(), regions: Vec::new(), proved, supposed, ringed: Vec::new() }
    }

    /// Moves it to a board that shows only `window` of the position, which holds all of the numbers.
    pub fn crop(&mut self, window: Rect) {
        let mut spoken_of = self.regions.iter().flat_map(|region| &region.tiles).chain(&self.ringed);
        if spoken_of.any(|&tile| !window.contains(tile)) {
            self.words = self.words.clone().then(say::BEYOND_EDGE);
        }
        for Region { tiles, beyond, .. } in &mut self.regions {
            let place = |tile: &Point| {
                (i32::from(tile.col) - i32::from(window.left), i32::from(tile.row) - i32::from(window.top))
            };
            beyond.extend(tiles.iter().filter(|&&tile| !window.contains(tile)).map(place));
        }
        let marks =
            [&mut self.proved, &mut self.supposed].into_iter().flat_map(|marks| [&mut marks.mines, &mut marks.safe]);
        for tiles in self.regions.iter_mut().map(|region| &mut region.tiles).chain(marks).chain([&mut self.ringed]) {
            tiles.retain_mut(|tile| window.relative(*tile).map(|inside| *tile = inside).is_some());
        }
        self.numbers.retain_mut(|lit| window.relative(lit.point).map(|inside| lit.point = inside).is_some());
    }

    /// The sentence in today's language, cut at each lit number.
    pub fn pieces(&self) -> Vec<Piece> {
        let sentence = self.words.to_string();
        let mut parts = sentence.split(CHIP);
        let mut pieces = vec![Piece::Text(parts.next().unwrap_or_default().into())];
        for (nth, text) in parts.map(|part| part.split_at(1)) {
            pieces.extend(nth.parse().ok().and_then(|nth: usize| self.numbers.get(nth)).copied().map(Piece::Number));
            pieces.push(Piece::Text(text.into()));
        }
        pieces
    }

    /// The sentence, and then where the things in its picture are.
    pub fn spoken(&self, view: BoardView) -> Value {
        let number = |lit: Lit| say::number_at(lit.shows, view.place(lit.point)).to_string();
        let pieces = self.pieces();
        let unnamed = if pieces.len() == 1 { &self.numbers[..] } else { &[] };
        let words = pieces.into_iter().map(|piece| match piece {
            Piece::Text(text) => text,
            Piece::Number(lit) => number(lit),
        });
        let places = unnamed.iter().take(MOST_PLACES).map(|lit| say::spoken_number(lit.shows, view.place(lit.point)));
        let ringed = self.ringed.iter().take(MOST_PLACES).map(|&tile| match view.place(tile) {
            place if self.proved.mines.contains(&tile) => say::spoken_mine(place),
            place if self.proved.safe.contains(&tile) => say::spoken_safe(place),
            place => say::spoken_tile(place),
        });
        places
            .chain(ringed)
            .fold(words.collect::<String>().into(), |said: Value, next| common::sentences(said, next).into())
    }

    pub fn highlights(&self) -> Vec<(Point, Highlight)> {
        let cited = self.numbers.iter().map(|lit| lit.point).chain(self.ringed.iter().copied());
        let mines = self.proved.mines.iter().map(|&mine| (mine, Highlight::Mine));
        let safe = self.proved.safe.iter().map(|&tile| (tile, Highlight::Safe));
        cited.map(|point| (point, Highlight::Cited)).chain(mines).chain(safe).collect()
    }

    /// What to scroll into view, in order, so that the last wins if they are far apart.
    pub fn focus(&self) -> Vec<Point> {
        let region = self.regions.last().into_iter().flat_map(|region| region.tiles.first());
        let numbers = self.numbers.iter().take(4).map(|lit| &lit.point);
        region.chain(numbers).chain(self.ringed.first()).copied().collect()
    }
}
