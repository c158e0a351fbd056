//! The verdict on a lost game.

use super::judge::{Judge, Judgement};
use crate::Point;
use crate::solver::counting::chances::Chance;
use crate::solver::explaining::easiest::explain_near;
use crate::solver::explaining::explanation::Explanation;
use crate::solver::explaining::tile::explain_tile;
use crate::solver::position::{Impossible, MineTotal, Position};
use serde::{Deserialize, Serialize};

/// Why a game was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub cause: Cause,
    /// A provably safe tile that would have been the better move.
    pub safe: Option<Point>,
}

/// A chance is that of the mine that went off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A chord relied on a flag that was provably wrong.
    WrongFlag(Point, Explanation),
    ProvableMine(Point, Explanation),
    /// With the explanation of a safe tile.
    NeedlessGuess(Chance, Explanation),
    /// A tile was safe elsewhere, but nothing there could have helped with this group.
    SealedGuess(Chance),
    ForcedGuess(Chance),
    /// The position is too large to count, so the chance is an estimate. With the explanation of a safe tile, if one
    /// was found.
    Unjudged(Chance, Option<Explanation>),
}

/// `position` is the one before the losing move, and `wrong_flags` are those that a chord relied on.
pub fn explain_loss(position: &Position, exploded: &[Point], wrong_flags: &[Point]) -> Result<Loss, Impossible> {
    if !exploded.iter().all(|&mine| position.size().contains(mine)) {
        return Err(Impossible);
    }
    let mut judge = Judge::of(position)?;
    let mines = judge.tiles(exploded);
    let chances = mines.iter().map(|&mine| judge.odds.chance(&judge.knowledge, mine));
    let chance = Chance::of(chances.reduce(f64::max).filter(|&chance| chance > 0.0).ok_or(Impossible)?);
    let judgement = judge.judge_opens(&mines);
    let missed = explain_near(position, MineTotal::Known, exploded.first().copied())?;
    let safe = missed.as_ref().filter(|_| judgement != Judgement::ForcedGuess).map(|missed| missed.last_step().safe[0]);
    let cause = if let Some((flag, explanation)) = first_explained(position, wrong_flags)? {
        Cause::WrongFlag(flag, explanation)
    } else if let Some((mine, explanation)) = first_explained(position, exploded)? {
        Cause::ProvableMine(mine, explanation)
    } else {
        match (judgement, missed) {
            (Judgement::NeedlessGuess, Some(missed)) => Cause::NeedlessGuess(chance, missed),
            (Judgement::ForcedGuess, Some(_)) => Cause::SealedGuess(chance),
            (Judgement::ForcedGuess, None) => Cause::ForcedGuess(chance),
            (_, missed) => Cause::Unjudged(chance, missed),
        }
    };
    Ok(Loss { cause, safe })
}

/// The first of `tiles` that is certain, and why.
fn first_explained(position: &Position, tiles: &[Point]) -> Result<Option<(Point, Explanation)>, Impossible> {
    let explained = |&tile: &Point| explain_tile(position, tile).map(|found| Some((tile, found?))).transpose();
    tiles.iter().find_map(explained).transpose()
}
