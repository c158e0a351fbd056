//! What each tile shows, which edges are cut, and the mine total if it is known.

use crate::error::ReadError;
use minesweeper::solver::Chance;
use minesweeper::{Game, Level, Point, Size};
use screenshots::{Cell, Edge, Edges, Rect, Tile};
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Tells it from the other pictures that the page has been given.
    pub picture: u32,
    /// Where the tiles are, in the picture's pixels.
    pub area: Rect,
    /// As they were read, in reading order.
    pub(crate) tiles: Arc<[Tile]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    size: Size,
    /// In reading order.
    cells: Vec<Cell>,
    /// The total as it was given. It is kept while it is of no use; see [`Diagram::total`].
    pub mines: Option<u32>,
    /// None until the player, a link or a picture says which edges are cut.
    pub stated_cut: Option<Edges>,
    /// The tiles that may have been misread, by their index.
    pub(crate) unsure: BTreeSet<usize>,
    pub(crate) source: Option<Source>,
}

impl Diagram {
    pub(crate) fn new(size: Size, cells: Vec<Cell>, mines: Option<u32>) -> Self {
        Self { size, cells, mines, stated_cut: None, unsure: BTreeSet::new(), source: None }
    }

    pub fn closed(size: Size, mines: Option<u32>) -> Self {
        Self::new(size, vec![Cell::Closed; size.area()], mines)
    }

    pub fn of_level(level: Level) -> Self {
        Self::closed(level.size(), Some(level.mines()))
    }

    /// `cells` are in reading order.
    pub(crate) fn checked(width: u32, height: u32, mines: Option<u32>, cells: Vec<Cell>) -> Result<Self, ReadError> {
        let size = Size::any(width, height).ok_or(ReadError::Size)?;
        if cells.len() != size.area() {
            Err(ReadError::Tiles { found: cells.len(), wanted: size.area() })
        } else if mines.is_some_and(|mines| mines as usize > size.area()) {
            Err(ReadError::Mines)
        } else {
            Ok(Self::new(size, cells, mines))
        }
    }

    /// What the player sees of `game` or, if it is lost, saw before the losing move.
    pub fn of(game: &Game) -> Self {
        let before = game.undone();
        let game = before.as_ref().unwrap_or(game);
        let cell = |point| match game.tile(point) {
            tile if tile.is_flagged() => Cell::Flag,
            tile => tile.number().map_or(Cell::Closed, Cell::Number),
        };
        let (size, mines) = (game.size(), Some(game.recording().mine_count()));
        Self::new(size, size.points().map(cell).collect(), mines)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.cells[self.size.index(point)]
    }

    /// The tile is then in no doubt.
    pub fn set(&mut self, point: Point, cell: Cell) {
        self.cells[self.size.index(point)] = cell;
        self.unsure.remove(&self.size.index(point));
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn is_unsure(&self, point: Point) -> bool {
        self.unsure.contains(&self.size.index(point))
    }

    pub fn unsure_tiles(&self) -> impl ExactSizeIterator<Item = Point> {
        self.unsure.iter().map(|&index| self.size.point(index))
    }

    /// What is left if each tile in doubt is taken as closed. Whatever that proves holds however they were misread.
    pub fn without_doubts(&self) -> Self {
        let mut sure = self.clone();
        self.unsure_tiles().for_each(|tile| sure.set(tile, Cell::Closed));
        sure
    }

    pub fn clear_doubts(&mut self) {
        self.unsure.clear();
    }

    pub fn is_opened(&self, point: Point) -> bool {
        matches!(self.cell(point), Cell::Number(_))
    }

    pub fn has_opened_tile(&self) -> bool {
        self.size.points().any(|point| self.is_opened(point))
    }

    pub fn flag_count(&self) -> u32 {
        self.cells.iter().filter(|&&cell| cell == Cell::Flag).count() as u32
    }

    /// The tiles that aren't opened and have this one of `chances`, which are in reading order.
    pub fn tiles_with(&self, chances: &[Chance], chance: Chance) -> Vec<Point> {
        self.size.points().filter(|&tile| !self.is_opened(tile) && chances[self.size.index(tile)] == chance).collect()
    }

    /// It keeps its top left corner, and new tiles are closed. It no longer matches its picture.
    pub fn resized(&self, size: Size) -> Self {
        let cell = |point| if self.size.contains(point) { self.cell(point) } else { Cell::Closed };
        let unsure = self.unsure_tiles().filter(|&tile| size.contains(tile)).map(|tile| size.index(tile)).collect();
        let source = self.source.clone().filter(|_| size == self.size);
        Self { size, cells: size.points().map(cell).collect(), unsure, source, ..*self }
    }

    /// Whether the total that was given is more than the board, which has shrunk, can hold.
    pub fn has_too_many_mines(&self) -> bool {
        self.mines.is_some_and(|mines| mines as usize > self.size.area())
    }

    /// The edges beyond which the board goes on. With no total that is all of them, until someone says otherwise,
    /// since a cut edge that is taken for a real one proves false safe tiles.
    pub fn cut(&self) -> Edges {
        let is_whole = self.mines.is_some() && !self.has_too_many_mines();
        self.stated_cut.unwrap_or(if is_whole { Edges::NONE } else { Edges::ALL })
    }

    pub fn toggle_cut(&mut self, edge: Edge) {
        self.stated_cut = Some(self.cut().with(edge, !self.cut().has(edge)));
    }

    /// The total that a board of this size has in most programs, if none was given.
    pub fn usual_total(&self) -> Option<u32> {
        let is_sized = |level: &Level| [self.size, self.size.transposed()].contains(&level.size());
        let old_easy = Size::new(8, 8).and_then(|size| Level::new(size, 10));
        let level = [Level::EASY, Level::MEDIUM, Level::HARD].into_iter().chain(old_easy).find(is_sized);
        level.filter(|_| self.mines.is_none()).map(Level::mines)
    }

    /// The number of mines on these tiles. That of a piece is unknown.
    pub fn total(&self) -> Option<u32> {
        self.mines.filter(|_| self.cut() == Edges::NONE && !self.has_too_many_mines())
    }
}
