//! The verdict on a lost game.

use super::judge::{Judge, Judgement};
use crate::Point;
use crate::solver::counting::chances::Chance;
use crate::solver::counting::grid::distance;
use crate::solver::counting::sealed;
use crate::solver::explaining::easiest::explain_near;
use crate::solver::explaining::explanation::Explanation;
use crate::solver::explaining::tile::explain_tile;
use crate::solver::position::{Impossible, MineTotal, Position};
use serde::{Deserialize, Serialize};

/// A guess is worth a mention if a mine was this much less likely there, in thousandths.
const MUCH_SAFER: u16 = 100;

/// Why a game was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub cause: Cause,
    /// A provably safe tile that would have been the better move.
    pub safe: Option<Point>,
    /// After a forced guess, one that was at least ten points safer, with its chance of a mine.
    pub safer: Option<(Point, Chance)>,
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
    let is_forced = matches!(cause, Cause::ForcedGuess(_) | Cause::SealedGuess(_));
    let safer = is_forced.then(|| safest_guess(&judge, exploded[0], matches!(cause, Cause::SealedGuess(_)))).flatten();
    Ok(Loss { cause, safe, safer: safer.filter(|(_, least)| least.permille + MUCH_SAFER <= chance.permille) })
}

/// The uncertain tile least likely to be a mine, and of several the nearest to `mine`. In a sealed group a guess had
/// to be made whatever happened elsewhere, so only its own tiles compare.
fn safest_guess(judge: &Judge, mine: Point, is_sealed: bool) -> Option<(Point, Chance)> {
    let Judge { knowledge, odds, .. } = judge;
    let group = is_sealed.then(|| sealed::isolate(knowledge, knowledge.grid.tile(mine))).flatten();
    let chances = odds.by_tile(knowledge);
    let tiles = group.as_ref().unwrap_or(knowledge).unknown_tiles();
    let guesses = tiles.map(|tile| (knowledge.grid.point(tile), Chance::of(chances[tile])));
    guesses.min_by_key(|&(point, chance)| (chance, distance(point, mine)))
}

/// The first of `tiles` that is certain, and why.
fn first_explained(position: &Position, tiles: &[Point]) -> Result<Option<(Point, Explanation)>, Impossible> {
    let explained = |tile| explain_tile(position, MineTotal::Known, tile).map(|found| Some((tile, found?)));
    tiles.iter().find_map(|&tile| explained(tile).transpose()).transpose()
}
