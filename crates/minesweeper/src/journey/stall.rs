//! Playing a board by the easiest steps, to see what it asks for.

use super::idea::Idea;
use crate::solver::{self, Advice, Position};
use crate::{BoardLink, Game, Move, Point};

const POSSIBLE: &str = "a position from a game is possible";

/// A position in which no single number gives a safe tile, and the way on.
pub struct Stall {
    pub position: Position,
    pub advice: Advice,
    pub idea: Idea,
}

/// Each stall of a game that takes the solver's advice. It ends early if a guess opens a mine.
pub struct Stalls {
    pub game: Game,
    /// How many rounds single numbers have played so far.
    pub easy_rounds: usize,
}

impl Stalls {
    pub fn of(link: BoardLink) -> Self {
        Self { game: Game::from_link(link), easy_rounds: 0 }
    }

    fn open(&mut self, tiles: &[Point]) {
        tiles.iter().for_each(|&tile| _ = self.game.apply(Move::Open(tile), 0));
    }

    /// The tiles that single numbers prove safe.
    fn easy_tiles(&self) -> Vec<Point> {
        let (game, size) = (&self.game, self.game.size());
        let closed = |point| size.neighbours(point).filter(|&tile| !game.tile(tile).is_opened());
        let number = |point| Some((point, usize::from(game.tile(point).number().filter(|&number| number > 0)?)));
        let numbers: Vec<_> = size.points().filter_map(number).collect();
        let mut is_mine = vec![false; size.area()];
        let tight = numbers.iter().filter(|&&(point, number)| closed(point).count() == number);
        tight.flat_map(|&(point, _)| closed(point)).for_each(|mine| is_mine[size.index(mine)] = true);
        let mines = |point| closed(point).filter(|&tile| is_mine[size.index(tile)]).count();
        let full = numbers.iter().filter(|&&(point, number)| mines(point) == number);
        full.flat_map(|&(point, _)| closed(point)).filter(|&tile| !is_mine[size.index(tile)]).collect()
    }
}

impl Iterator for Stalls {
    type Item = Stall;

    fn next(&mut self) -> Option<Stall> {
        loop {
            if self.game.status().is_over() {
                return None;
            }
            let tiles = self.easy_tiles();
            if tiles.is_empty() {
                break;
            }
            self.easy_rounds += 1;
            self.open(&tiles);
        }
        let position = Position::of(&self.game);
        let advice = solver::advise(&position, &[], None).expect(POSSIBLE);
        let idea = match &advice {
            Advice::Safe(explanation) | Advice::WrongFlag(_, explanation) => {
                self.open(&explanation.last_step().safe);
                Idea::Pattern(explanation.pattern)
            }
            &Advice::Guess { tile, .. } => {
                self.open(&[tile]);
                Idea::of_guess(&position, &solver::analyse(&position).expect(POSSIBLE).rounded().tiles, tile)
            }
        };
        Some(Stall { position, advice, idea })
    }
}
