//! The solver: chances, hints, explanations, verdicts, reviews, puzzles and boards that need no guess.
//! It sees only a [`Position`], and its work is bounded by counting, never by a
//! clock, so the same question always gets the same answer.

mod advice;
mod board;
mod demand;
mod draw;
mod endgame;
mod estimate;
mod evenness;
mod explain;
mod frontier;
mod generate;
mod graded;
mod grid;
mod guess;
mod guesses;
mod knowledge;
mod listing;
mod odds;
mod play;
mod proof;
mod puzzle;
mod referee;
mod repair;
mod review;
mod sealed;
mod study;
mod teach;
mod timing;
mod toss;
mod total;
mod trim;
mod ways;
mod weight;

pub use advice::{hint, verdict};
pub use explain::{explain, explain_tile};
pub use generate::no_guess;
pub use graded::graded;
pub use guesses::guesses;
pub use play::{Start, play, wins};
pub use puzzle::puzzle;
pub use referee::{SafeTiles, referee, safe_tiles};
pub use review::{pluck, review};
pub use study::{fit, study};
pub use timing::timing;

use crate::ExtraMeasures;
pub use crate::coach::*;
pub use crate::logic::*;
use knowledge::Knowledge;
use odds::{Odds, Total};
use std::fmt;

/// No layout fits the position and what was said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

impl fmt::Display for Impossible {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("no layout fits these numbers and this mine total")
    }
}

impl std::error::Error for Impossible {}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The chance of a mine, by [`crate::Size::index`]. It is 0 or 1 only if that is proved.
    pub chances: Vec<f64>,
    /// If not, some chances are estimates, and a certain tile may have been missed.
    pub exact: bool,
}

/// The chance of a mine on every tile, all layouts that fit being equally likely.
///
/// ```
/// use minesweeper::{Game, Point, coach::Position, solver};
///
/// let game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
/// let analysis = solver::analyse(&Position::of(&game)).unwrap();
/// let chance = |col, row| analysis.chances[game.size().index(Point::new(col, row))];
/// assert_eq!((chance(3, 2), chance(4, 2)), (1.0, 0.0));
/// assert!((chance(1, 4) - 2.0 / 3.0).abs() < 1e-12);
/// ```
pub fn analyse(position: &Position) -> Result<Analysis, Impossible> {
    let (mut knowledge, mut odds) = (Knowledge::of(position), Odds::default());
    knowledge.deduce()?;
    odds.count(&knowledge, Total::Used)?;
    let by_tile = odds.by_tile(&knowledge);
    let mut chances = Vec::with_capacity(position.size().area());
    knowledge.grid.tiles().for_each(|tile| chances.push(by_tile[tile]));
    Ok(Analysis { chances, exact: odds.is_exact() })
}

/// The final response to `request`. Slow work calls `progress` often, with a percentage.
pub fn answer(request: &Request, progress: &mut dyn FnMut(u8)) -> Response {
    let response = match request {
        &Request::NoGuess { level, first, seed } if level.size().contains(first) => {
            let mut go_on = |percent| {
                progress(percent);
                true
            };
            no_guess(level, first, seed, &mut go_on).map(Response::Layout).ok_or(Impossible)
        }
        &Request::Graded { level, first, grade, seed } if level.size().contains(first) => {
            Ok(graded::search(level, first, grade, seed, progress).map_or(Response::NoBoard, Response::Layout))
        }
        Request::NoGuess { .. } | Request::Graded { .. } => Err(Impossible),
        Request::Hint { position, flags, near } => hint(position, flags, *near).map(Response::Hint),
        Request::Chances(position) => analyse(position).map(|Analysis { chances, exact }| Response::Chances {
            tiles: chances.into_iter().map(rounded).collect(),
            exact,
        }),
        Request::Verdict { position, exploded } => verdict(position, exploded).map(Response::Verdict),
        Request::Review(recording) => Ok(Response::Review(review(recording, progress))),
        Request::Guesses(recording) => Ok(Response::Guesses(guesses(recording, progress))),
        Request::Measure(recording, path) => Ok(Response::Measures(ExtraMeasures::of(recording, path.as_ref()))),
        Request::Timing(recording) => Ok(Response::Timing(timing(recording, progress))),
        Request::Logic(question) => teach::answer(question, progress).map(Response::Logic),
        Request::SafeTiles(position) => {
            safe_tiles(position).map(|SafeTiles { tiles, exact }| Response::SafeTiles { tiles, exact })
        }
        Request::Referee { layout, position, tiles, seed } => {
            referee(layout, position, tiles, *seed).map(Response::Ruling)
        }
        Request::Study { position, total } => Ok(Response::Study(study(position, *total))),
        Request::Fit { position, total, seed } => {
            fit(position, *total, *seed).map(|layout| layout.map_or(Response::NoBoard, Response::Layout))
        }
    };
    response.unwrap_or(Response::Impossible)
}

/// Rounds to thousandths, but never to a certainty.
fn rounded(chance: f64) -> Chance {
    match chance {
        0.0 => Chance::SAFE,
        1.0 => Chance::MINE,
        _ => Chance { permille: ((chance * 1000.0 + 0.5) as u16).clamp(1, 999) },
    }
}
