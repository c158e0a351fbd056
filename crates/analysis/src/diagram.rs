//! What each tile shows, and the mine total if it is known.

use minesweeper::solver::{MineTotal, Position};
use minesweeper::{Game, Layout, Mark, Mines, Move, Point, Recording, Size, Spread, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Closed,
    Flag,
    Number(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub(crate) size: Size,
    /// In reading order.
    pub(crate) cells: Vec<Cell>,
    pub mines: Option<u32>,
}

impl Diagram {
    pub fn closed(size: Size, mines: Option<u32>) -> Self {
        Self { size, cells: vec![Cell::Closed; size.area()], mines }
    }

    /// What the player sees of `game` or, if it is lost, saw before the losing move.
    pub fn of(game: &Game) -> Self {
        let before = game.undone();
        let game = before.as_ref().unwrap_or(game);
        let cell = |point| match game.tile(point) {
            tile if tile.is_flagged() => Cell::Flag,
            tile => tile.number().map_or(Cell::Closed, Cell::Number),
        };
        Self {
            size: game.size(),
            cells: game.size().points().map(cell).collect(),
            mines: Some(game.recording().mine_count()),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.cells[self.size.index(point)]
    }

    pub fn set(&mut self, point: Point, cell: Cell) {
        self.cells[self.size.index(point)] = cell;
    }

    /// It keeps its top left corner, and new tiles are closed.
    pub fn resized(&self, size: Size) -> Self {
        let cell = |point| if self.size.contains(point) { self.cell(point) } else { Cell::Closed };
        Self { size, cells: size.points().map(cell).collect(), mines: self.mines }
    }

    pub fn position(&self) -> Position {
        Position::from_fn(self.size, self.mines.unwrap_or(0), |point| match self.cell(point) {
            Cell::Number(number) => Some(number),
            Cell::Closed | Cell::Flag => None,
        })
    }

    pub fn total(&self) -> MineTotal {
        if self.mines.is_some() { MineTotal::Known } else { MineTotal::Unknown }
    }

    /// What follows `#position=` in its address.
    pub fn link(&self) -> String {
        let letter = |cell: &Cell| match *cell {
            Cell::Closed => '_',
            Cell::Flag => 'F',
            Cell::Number(number) => char::from(b'0' + number),
        };
        let mines = self.mines.map_or("_".into(), |mines| mines.to_string());
        format!(
            "{}x{}.{mines}.{}",
            self.size.width(),
            self.size.height(),
            String::from_iter(self.cells.iter().map(letter))
        )
    }

    /// The game on `layout`, which must fit, with these tiles opened and flagged.
    /// There is none if that leaves nothing to play, or the board is too small for a game.
    pub fn game_on(&self, layout: Layout) -> Option<Game> {
        let mut game =
            Game::replay(&Recording { mines: Mines::Laid(layout), spread: Spread::SkipsFlags, moves: Vec::new() });
        for point in self.size.points().filter(|&point| self.cell(point) == Cell::Flag) {
            game.apply(Move::Mark(point, Mark::Flag), 0);
        }
        for point in self.size.points() {
            if matches!(self.cell(point), Cell::Number(_)) && !game.tile(point).is_opened() {
                game.apply(Move::Given(point), 0);
            }
        }
        (game.status() == Status::Playing && game.recording().link().is_some()).then_some(game)
    }
}
