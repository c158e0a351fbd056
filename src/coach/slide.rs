//! One picture of an explanation, with its sentence.

use crate::board::{BoardView, Highlight};
use crate::ui::messages::{coach as say, common};
use crate::ui::{Message, Value};
use minesweeper::solver::Position;
use minesweeper::{Point, Rect};

/// In a sentence, this and a digit stand for that lit number of the slide.
const CHIP: char = '\u{e000}';
/// A screen reader is told where this many tiles of a kind are.
const MOST_PLACES: usize = 8;

/// The colour and shape that tell two numbers apart, on the board and in the sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    First,
    Second,
}

/// A number that the sentence speaks of.
#[derive(Clone, Copy)]
pub struct Lit {
    pub point: Point,
    pub shows: u8,
    pub style: Style,
}

impl Lit {
    pub fn new(position: &Position, point: Point, style: Style) -> Self {
        Self { point, shows: position.number(point).unwrap_or(0), style }
    }

    pub fn all(position: &Position, numbers: &[Point]) -> Vec<Self> {
        numbers.iter().map(|&number| Self::new(position, number, Style::First)).collect()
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

    pub fn only(&self, is_kept: impl Fn(Point) -> bool) -> Self {
        let kept = |tiles: &[Point]| tiles.iter().copied().filter(|&tile| is_kept(tile)).collect();
        Self { mines: kept(&self.mines), safe: kept(&self.safe) }
    }
}

#[derive(Clone)]
pub struct Slide {
    pub words: Message,
    pub numbers: Vec<Lit>,
    /// What the sentence calls "these tiles". They are outlined.
    pub tiles: Vec<Point>,
    /// Those of them that are off the board, beyond the cut edge of a piece. A piece is never drawn transposed.
    pub beyond: Vec<(i32, i32)>,
    pub proved: Marks,
    /// What holds only under a supposition.
    pub supposed: Marks,
}

pub enum Segment {
    Text(String),
    Number(Lit),
}

/// The argument that stands for a slide's `nth` lit number.
pub fn chip(nth: usize) -> String {
    format!("{CHIP}{nth}")
}

impl Slide {
    pub fn new(words: impl Into<Message>, numbers: &[Lit], tiles: &[Point]) -> Self {
        let (beyond, proved, supposed) = Default::default();
        Self { words: words.into(), numbers: numbers.to_vec(), tiles: tiles.to_vec(), beyond, proved, supposed }
    }

    /// Whether `tile` is one of its own, or touches one of its numbers.
    pub fn concerns(&self, tile: Point) -> bool {
        let touches = |lit: &Lit| lit.point.col.abs_diff(tile.col) <= 1 && lit.point.row.abs_diff(tile.row) <= 1;
        self.numbers.iter().any(touches) || self.tiles.contains(&tile)
    }

    /// Whether it is where `tile` is proved.
    pub fn proves(&self, tile: Point) -> bool {
        self.tiles.contains(&tile) && self.proved.tiles().any(|proved| proved == tile)
    }

    /// Moves it to a board that shows only `window` of the position, which holds all of the numbers.
    pub fn crop(&mut self, window: Rect) {
        let place =
            |tile: &Point| (i32::from(tile.col) - i32::from(window.left), i32::from(tile.row) - i32::from(window.top));
        self.beyond.extend(self.tiles.iter().filter(|&&tile| !window.contains(tile)).map(place));
        if !self.beyond.is_empty() {
            self.words = self.words.clone().then(say::BEYOND_EDGE);
        }
        let marks =
            [&mut self.proved, &mut self.supposed].into_iter().flat_map(|marks| [&mut marks.mines, &mut marks.safe]);
        for tiles in marks.chain([&mut self.tiles]) {
            tiles.retain_mut(|tile| window.relative(*tile).map(|inside| *tile = inside).is_some());
        }
        self.numbers.retain_mut(|lit| window.relative(lit.point).map(|inside| lit.point = inside).is_some());
    }

    /// The sentence in today's language, cut at each lit number.
    pub fn segments(&self) -> Vec<Segment> {
        let sentence = self.words.to_string();
        let mut parts = sentence.split(CHIP);
        let mut segments = vec![Segment::Text(parts.next().unwrap_or_default().into())];
        for (nth, text) in parts.map(|part| part.split_at(1)) {
            segments
                .extend(nth.parse().ok().and_then(|nth: usize| self.numbers.get(nth)).copied().map(Segment::Number));
            segments.push(Segment::Text(text.into()));
        }
        segments
    }

    /// The sentence, and then where the things in its picture are.
    pub fn spoken(&self, view: BoardView) -> Value {
        let number = |lit: Lit| say::number_at(lit.shows, view.place(lit.point)).to_string();
        let segments = self.segments();
        let unnamed = if segments.len() == 1 { &self.numbers[..] } else { &[] };
        let words = segments.into_iter().map(|segment| match segment {
            Segment::Text(text) => text,
            Segment::Number(lit) => number(lit),
        });
        let places = unnamed.iter().take(MOST_PLACES).map(|lit| say::spoken_number(lit.shows, view.place(lit.point)));
        let tiles = self.tiles.iter().take(MOST_PLACES).map(|&tile| match view.place(tile) {
            place if self.proved.mines.contains(&tile) => say::spoken_mine(place),
            place if self.proved.safe.contains(&tile) => say::spoken_safe(place),
            place => say::spoken_tile(place),
        });
        places
            .chain(tiles)
            .fold(words.collect::<String>().into(), |said: Value, next| common::sentences(said, next).into())
    }

    pub fn highlights(&self) -> Vec<(Point, Highlight)> {
        let cited = self.numbers.iter().map(|lit| lit.point).chain(self.tiles.iter().copied());
        let mines = self.proved.mines.iter().map(|&mine| (mine, Highlight::Mine));
        let safe = self.proved.safe.iter().map(|&tile| (tile, Highlight::Safe));
        cited.map(|point| (point, Highlight::Cited)).chain(mines).chain(safe).collect()
    }

    /// What to scroll into view, in order, so that the last wins if they are far apart.
    pub fn focus(&self) -> Vec<Point> {
        let numbers = self.numbers.iter().take(4).map(|lit| &lit.point);
        self.tiles.last().into_iter().chain(numbers).chain(self.tiles.first()).copied().collect()
    }
}
