//! A diagram as the solver is shown it: with a line of closed tiles beyond each cut edge.

use crate::diagram::Diagram;
use minesweeper::solver::{Chance, Explanation, MineTotal, Position};
use minesweeper::{Game, Layout, Mark, Move, Point, Rect, Size, Spread, Status};
use screenshots::{Cell, Edge, Edges};

pub struct Piece<'a> {
    diagram: &'a Diagram,
    pub position: Position,
    pub total: MineTotal,
    /// Where the diagram's own tiles are in the position.
    pub window: Rect,
}

impl<'a> Piece<'a> {
    pub fn of(diagram: &'a Diagram) -> Self {
        let (size, cut) = (diagram.size(), diagram.cut());
        let has_room = |side: u16| u32::from(side) + 2 <= *Size::SIDES.end();
        let has_room = [size.height(), size.width(), size.height(), size.width()].map(has_room);
        let [top, right, bottom, left] = Edge::ALL.map(|edge| u16::from(cut.has(edge) && has_room[edge as usize]));
        let window = Rect { left, top, right: left + size.width() - 1, bottom: top + size.height() - 1 };
        let whole = Size::any((window.right + 1 + right).into(), (window.bottom + 1 + bottom).into());
        let whole = whole.expect("a line is added only where there is room");
        // Where there is no room, the numbers along the edge are left out, which proves nothing false.
        let is_left_out = |point| Edges::at(whole, point).iter().any(|edge| cut.has(edge));
        let number = |point: Point| match window.relative(point).map(|tile| diagram.cell(tile)) {
            Some(Cell::Number(number)) if !is_left_out(point) => Some(number),
            _ => None,
        };
        let position = Position::from_fn(whole, diagram.total().unwrap_or(0), number);
        let total = if diagram.total().is_some() { MineTotal::Known } else { MineTotal::Unknown };
        Self { diagram, position, total, window }
    }

    /// Where the diagram's `tile` is in the position.
    pub fn point_of(&self, tile: Point) -> Point {
        Point::new(tile.col + self.window.left, tile.row + self.window.top)
    }

    /// The diagram's tile at `point` of the position, if that is one which the player could open.
    pub fn closed_tile_at(&self, point: Point) -> Option<Point> {
        self.window.relative(point).filter(|&tile| !self.diagram.is_opened(tile))
    }

    /// Whether a step of `explanation` cites a number that is in doubt or touches a tile that is.
    pub fn rests_on_doubt(&self, explanation: &Explanation) -> bool {
        let numbers = explanation.steps.iter().flat_map(|step| &step.numbers);
        let around = numbers.flat_map(|&number| self.position.size().around(number).points());
        around.filter_map(|point| self.window.relative(point)).any(|tile| self.diagram.is_unsure(tile))
    }

    /// The chances of the diagram's tiles, from those of the position's.
    pub fn crop(&self, chances: &[Chance]) -> Vec<Chance> {
        self.window.points().map(|point| chances[self.position.size().index(point)]).collect()
    }

    /// The best guess on the board, if none of it is safe. `chances` are the diagram's, and `anywhere` is the
    /// solver's guess, which may be beyond an edge.
    pub fn best_guess(&self, chances: &[Chance], anywhere: Option<Point>) -> Option<Point> {
        let size = self.diagram.size();
        let chance = |tile: &Point| chances[size.index(*tile)];
        let safest = size.points().filter(|&tile| !self.diagram.is_opened(tile)).min_by_key(chance)?;
        let is_guess = chance(&safest) != Chance::SAFE && chance(&safest) != Chance::MINE;
        is_guess.then(|| anywhere.and_then(|point| self.closed_tile_at(point)).unwrap_or(safest))
    }

    /// The game on `layout`, which must fit the position, with these tiles opened and flagged.
    /// There is none if that leaves nothing to play, or the board is too small for a game.
    pub fn game_on(&self, layout: Layout) -> Option<Game> {
        let mut game = Game::on(layout, Spread::SkipsFlags);
        for tile in self.diagram.size().points().filter(|&tile| self.diagram.cell(tile) == Cell::Flag) {
            game.apply(Move::Mark(self.point_of(tile), Mark::Flag), 0);
        }
        for point in self.window.points().filter(|&point| self.position.number(point).is_some()) {
            if !game.tile(point).is_opened() {
                game.apply(Move::Given(point), 0);
            }
        }
        (game.status() == Status::Playing && game.recording().link().is_some()).then_some(game)
    }
}
