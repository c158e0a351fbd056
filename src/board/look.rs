//! What each tile looks like, for the canvas and the grid alike.

use super::Tiles;
use super::camera::Camera;
use minesweeper::solver::{Chance, Position};
use minesweeper::{Face, Point, Rect};
use std::sync::Arc;

/// How a hint or a review points at a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Look,
    /// An explanation speaks of it, and draws it itself.
    Cited,
    Safe,
    Mine,
}

/// What a page lays over the tiles.
#[derive(Clone, Default)]
pub struct Overlay {
    /// By `Size::index`.
    pub chances: Option<Arc<[Chance]>>,
    /// A later entry for a tile takes the place of an earlier one.
    pub highlights: Vec<(Point, Highlight)>,
    /// Every tile looks closed.
    pub paused: bool,
    /// A loss shows only the mines that went off.
    pub hides_mines: bool,
    /// Tiles that were closed in this position look closed again.
    pub earlier: Option<Arc<Position>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    pub tone: Tone,
    pub highlight: Option<Highlight>,
    pub chance: Option<Chance>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Pressed,
    Dimmed,
    Unsure,
    Paused,
}

pub struct Scene<'a> {
    pub tiles: &'a dyn Tiles,
    pub overlay: &'a Overlay,
    pub camera: &'a Camera,
    /// In the screen's rows and columns.
    pub pressed: Option<Rect>,
    pub dim_finished: bool,
}

impl Scene<'_> {
    /// The looks of `area` of the screen's tiles, in reading order.
    pub fn looks(&self, area: Rect) -> Vec<Look> {
        let width = usize::from(area.right - area.left) + 1;
        let mut looks = Vec::with_capacity(width * (usize::from(area.bottom - area.top) + 1));
        looks.extend(area.points().map(|spot| self.look(spot)));
        for &(point, highlight) in self.overlay.highlights.iter().filter(|_| !self.overlay.paused) {
            let spot = self.camera.flip(point);
            if area.contains(spot) {
                looks[usize::from(spot.row - area.top) * width + usize::from(spot.col - area.left)].highlight =
                    Some(highlight);
            }
        }
        looks
    }

    pub fn look(&self, spot: Point) -> Look {
        if self.overlay.paused {
            return Look { face: Face::Closed, tone: Tone::Paused, highlight: None, chance: None };
        }
        let point = self.camera.flip(spot);
        let face = match &self.overlay.earlier {
            Some(earlier) if earlier.number(point).is_none() => match self.tiles.unrevealed_face(point) {
                Face::Flag => Face::Flag,
                _ => Face::Closed,
            },
            _ if self.overlay.hides_mines => self.tiles.unrevealed_face(point),
            _ => self.tiles.face(point),
        };
        let tone = match face {
            _ if self.tiles.is_unsure(point) => Tone::Unsure,
            Face::Closed | Face::Question if self.pressed.is_some_and(|area| area.contains(spot)) => Tone::Pressed,
            Face::Open(1..) if self.dim_finished && !self.tiles.is_unfinished(point) => Tone::Dimmed,
            _ => Tone::Plain,
        };
        let chance = match (face, &self.overlay.chances) {
            (Face::Closed | Face::Flag | Face::Question, Some(chances)) => chances.get(self.tiles.size().index(point)),
            _ => None,
        };
        Look { face, tone, highlight: None, chance: chance.copied() }
    }
}
