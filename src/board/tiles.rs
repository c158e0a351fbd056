//! What a board shows. It may be a game, or a position that has no mines under it at all.

use leptos::prelude::*;
use minesweeper::solver::Position;
use minesweeper::{Face, Game, Point, Size};

pub trait Tiles {
    fn size(&self) -> Size;

    fn face(&self, point: Point) -> Face;

    /// The face while [`Overlay::hides_mines`](super::Overlay::hides_mines) is set.
    fn unrevealed_face(&self, point: Point) -> Face {
        self.face(point)
    }

    /// Whether `point` is a number that has something left to tell. The rest can be dimmed.
    fn is_unfinished(&self, _point: Point) -> bool {
        true
    }

    /// Where the button of that name takes the focus.
    fn next_unfinished(&self, _from: Point) -> Option<Point> {
        None
    }

    /// Where the focus starts.
    fn last_move(&self) -> Option<Point> {
        None
    }

    /// Whether the tile was read from a picture, and may have been misread.
    fn is_unsure(&self, _point: Point) -> bool {
        false
    }

    /// Whether an upright phone may show it on its side, which mirrors it.
    fn may_transpose(&self) -> bool {
        true
    }

    /// Whether it takes no more input.
    fn is_over(&self) -> bool {
        false
    }
}

impl Tiles for Position {
    fn size(&self) -> Size {
        self.size()
    }

    fn face(&self, point: Point) -> Face {
        self.number(point).map_or(Face::Closed, Face::Open)
    }
}

impl Tiles for Game {
    fn size(&self) -> Size {
        self.size()
    }

    fn face(&self, point: Point) -> Face {
        self.face(point)
    }

    fn unrevealed_face(&self, point: Point) -> Face {
        self.tile(point).face()
    }

    fn is_unfinished(&self, point: Point) -> bool {
        self.is_unfinished(point)
    }

    fn next_unfinished(&self, from: Point) -> Option<Point> {
        self.next_unfinished(from)
    }

    fn last_move(&self) -> Option<Point> {
        self.recording().moves.last().map(|timed| timed.action.point())
    }

    fn is_over(&self) -> bool {
        self.status().is_over()
    }
}

type Visit = Box<dyn Fn(&mut dyn FnMut(&dyn Tiles)) + Send + Sync>;

/// A signal that holds tiles of any type.
#[derive(Clone, Copy)]
pub struct TileSource(StoredValue<Visit>);

impl TileSource {
    /// For tiles that are a part of what the signal holds.
    pub fn within<T: Send + Sync + 'static>(signal: RwSignal<T>, tiles: fn(&T) -> &dyn Tiles) -> Self {
        Self(StoredValue::new(Box::new(move |visit| visit(tiles(&signal.read())))))
    }

    /// Reading them in an effect follows them.
    pub(super) fn with<R: Default>(self, mut read: impl FnMut(&dyn Tiles) -> R) -> R {
        let mut outcome = R::default();
        self.0.read_value()(&mut |tiles| outcome = read(tiles));
        outcome
    }

    pub(super) fn track(self) {
        self.with(|_| ());
    }

    pub(super) fn size(self) -> Size {
        self.with(|tiles| Some(tiles.size())).expect("a source always shows its tiles")
    }
}

impl<T: Tiles + Send + Sync + 'static> From<RwSignal<T>> for TileSource {
    fn from(signal: RwSignal<T>) -> Self {
        Self::within(signal, |tiles| tiles)
    }
}
