//! Places on a board.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A tile's column and row, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub col: u16,
    pub row: u16,
}

impl Point {
    pub const fn new(col: u16, row: u16) -> Self {
        Self { col, row }
    }
}

/// A board's width and height, each from 1 to 500.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u16, u16)", into = "(u16, u16)")]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// The sides of a board that can be played here.
    pub const SIDES: RangeInclusive<u32> = 5..=500;

    /// A size with both sides within [`Size::SIDES`].
    pub const fn new(width: u32, height: u32) -> Option<Self> {
        match Self::any(width, height) {
            Some(size) if size.is_playable() => Some(size),
            _ => None,
        }
    }

    /// A size with sides from 1, as another program's game or a position to analyse may have.
    pub const fn any(width: u32, height: u32) -> Option<Self> {
        let most = *Self::SIDES.end();
        if width == 0 || width > most || height == 0 || height > most {
            return None;
        }
        Some(Self { width: width as u16, height: height as u16 })
    }

    /// Whether it is large enough for a level or a board link.
    pub const fn is_playable(self) -> bool {
        let least = *Self::SIDES.start() as u16;
        self.width >= least && self.height >= least
    }

    pub const fn width(self) -> u16 {
        self.width
    }

    pub const fn height(self) -> u16 {
        self.height
    }

    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn contains(self, point: Point) -> bool {
        point.col < self.width && point.row < self.height
    }

    /// The place of `point` in reading order.
    pub fn index(self, point: Point) -> usize {
        usize::from(point.row) * usize::from(self.width) + usize::from(point.col)
    }

    /// The inverse of [`Size::index`].
    pub fn point(self, index: usize) -> Point {
        let width = usize::from(self.width);
        Point::new((index % width) as u16, (index / width) as u16)
    }

    pub fn rect(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width - 1, bottom: self.height - 1 }
    }

    /// Every tile, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rect().points()
    }

    /// The 3 × 3 around `point`, smaller at an edge.
    pub fn around(self, point: Point) -> Rect {
        Rect {
            left: point.col.saturating_sub(1),
            top: point.row.saturating_sub(1),
            right: (point.col + 1).min(self.width - 1),
            bottom: (point.row + 1).min(self.height - 1),
        }
    }

    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        self.around(point).points().filter(move |&other| other != point)
    }
}

impl TryFrom<(u16, u16)> for Size {
    type Error = &'static str;

    fn try_from((width, height): (u16, u16)) -> Result<Self, Self::Error> {
        Self::any(width.into(), height.into()).ok_or("a side is out of range")
    }
}

impl From<Size> for (u16, u16) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}

/// A rectangle of tiles that includes all four of its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl Rect {
    pub fn of(point: Point) -> Self {
        Self { left: point.col, top: point.row, right: point.col, bottom: point.row }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.col) && (self.top..=self.bottom).contains(&point.row)
    }

    /// Where `point` is, counted from this rectangle's top left corner, if it is inside.
    pub fn relative(self, point: Point) -> Option<Point> {
        self.contains(point).then(|| Point::new(point.col - self.left, point.row - self.top))
    }

    /// Widens `rect`, which may be nothing yet, to cover this one too.
    pub fn add_to(self, rect: &mut Option<Self>) {
        let other = rect.unwrap_or(self);
        *rect = Some(Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        });
    }

    /// Every tile, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let mut next = Point::new(self.left, self.top);
        std::iter::from_fn(move || {
            let point = next;
            next = if point.col < self.right {
                Point::new(point.col + 1, point.row)
            } else {
                Point::new(self.left, point.row + 1)
            };
            (point.row <= self.bottom).then_some(point)
        })
    }
}
