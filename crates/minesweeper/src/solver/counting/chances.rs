//! The chance of a mine on every tile of a position.

use super::knowledge::Knowledge;
use super::odds::Odds;
use crate::solver::position::{Impossible, MineTotal, Position};
use serde::{Deserialize, Serialize};

/// The chance of a mine, in thousandths. It is 0 or 1000 only when that is proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance {
    pub permille: u16,
}

impl Chance {
    pub const SAFE: Self = Self { permille: 0 };
    pub const MINE: Self = Self { permille: 1000 };

    /// Rounds to thousandths, but never to a certainty.
    pub fn of(fraction: f64) -> Self {
        match fraction {
            0.0 => Self::SAFE,
            1.0 => Self::MINE,
            _ => Self { permille: ((fraction * 1000.0 + 0.5) as u16).clamp(1, 999) },
        }
    }
}

/// An [`Analysis`], rounded for showing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    /// By [`crate::Size::index`]; an opened tile has 0.
    pub tiles: Vec<Chance>,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The chance of a mine, by [`crate::Size::index`]. It is 0 or 1 only if that is proved.
    pub chances: Vec<f64>,
    /// If not, some chances are estimates, and a certain tile may have been missed.
    pub exact: bool,
}

impl Analysis {
    pub fn rounded(self) -> Chances {
        Chances { tiles: self.chances.into_iter().map(Chance::of).collect(), exact: self.exact }
    }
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
    odds.count(&knowledge, MineTotal::Known)?;
    let by_tile = odds.by_tile(&knowledge);
    let mut chances = Vec::with_capacity(position.size().area());
    knowledge.grid.tiles().for_each(|tile| chances.push(by_tile[tile]));
    Ok(Analysis { chances, exact: odds.is_exact() })
}
