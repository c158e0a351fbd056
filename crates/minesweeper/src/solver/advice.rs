//! Hints, and the verdict on a loss.

use super::grid::distance;
use super::knowledge::{Knowledge, State};
use super::odds::{Odds, Total};
use super::proof::{Prover, key_numbers};
use super::trim::Claim;
use super::{Impossible, guess, rounded};
use crate::Point;
use crate::coach::{Hint, Position, Proof, Verdict};

/// How many of the likeliest tiles are proved in search of the simplest proof.
const PROOFS_COMPARED: usize = 6;

/// A position's chances by tile, with and without the mine total.
struct Study {
    knowledge: Knowledge,
    odds: Odds,
    chances: Vec<f64>,
    local: Vec<f64>,
}

impl Study {
    fn of(position: &Position, points: &[Point]) -> Result<Self, Impossible> {
        if !points.iter().all(|&point| position.size().contains(point)) {
            return Err(Impossible);
        }
        let (mut knowledge, mut odds) = (Knowledge::of(position), Odds::default());
        knowledge.deduce()?;
        odds.count(&knowledge, Total::Ignored)?;
        let local = odds.by_tile(&knowledge);
        odds.count(&knowledge, Total::Used)?;
        Ok(Self { chances: odds.by_tile(&knowledge), knowledge, odds, local })
    }

    /// What `tile` certainly is, if it is closed.
    fn claim(&self, tile: usize) -> Option<Claim> {
        let chance = self.chances[tile];
        let is_certain = self.knowledge.state(tile) != State::Number && (chance == 0.0 || chance == 1.0);
        is_certain.then_some(Claim { tile, is_mine: chance == 1.0 })
    }

    /// Whether `claim` opens a tile, or is a mine beside a number that still has one to open.
    fn leads_on(&self, claim: Claim) -> bool {
        let grid = self.knowledge.grid;
        let may_open = |&(tile, _): &(usize, u32)| {
            matches!(self.knowledge.state(tile), State::Unknown | State::Safe) && self.chances[tile] < 1.0
        };
        let mut numbers = grid.each(claim.tile, self.knowledge.numbers_near(claim.tile));
        !claim.is_mine || numbers.any(|number| grid.ring(number).iter().any(may_open))
    }

    /// The simplest proof among `claims`, and of those the nearest to `near`.
    fn easiest(&self, prover: &mut Prover, claims: &[Claim], near: Point) -> Option<Proof> {
        let total = |claim: Claim| match self.local[claim.tile] == self.chances[claim.tile] {
            true => Total::Ignored,
            false => Total::Used,
        };
        let rank = |(index, &claim): (usize, &Claim)| {
            let keys = if total(claim) == Total::Used {
                4
            } else {
                key_numbers(&prover.seen, claim).map_or(3, |keys| keys.len())
            };
            (keys, distance(self.knowledge.grid.point(claim.tile), near), index)
        };
        let mut ranked: Vec<_> = claims.iter().enumerate().map(rank).collect();
        ranked.sort_unstable();
        let easiest = ranked.first()?.0;
        let mut best: Option<Proof> = None;
        for &(keys, _, index) in ranked.iter().take(PROOFS_COMPARED).filter(|rank| rank.0 == easiest) {
            let proof = prover.prove(claims[index], total(claims[index]));
            if keys == 4 || (1..=keys).contains(&proof.key_numbers.len()) {
                return Some(proof);
            }
            if best.as_ref().is_none_or(|best| (proof.reason, proof.numbers.len()) < (best.reason, best.numbers.len()))
            {
                best = Some(proof);
            }
        }
        best
    }
}

/// What to do next: lift a flag that is provably wrong; else make the easiest
/// certain move, nearest to `near`; else guess. A position with no safe tile left is [`Impossible`].
///
/// ```
/// use minesweeper::coach::{Hint, Position, Reason};
/// use minesweeper::{Game, solver};
///
/// let game = Game::from_link("5x5.2.4.IoAAAA".parse().unwrap());
/// let Ok(Hint::Proven(proof)) = solver::hint(&Position::of(&game), &[], None) else { panic!() };
/// assert_eq!((proof.reason, proof.numbers.len()), (Reason::TwoNumbers, 2));
/// ```
pub fn hint(position: &Position, flags: &[Point], near: Option<Point>) -> Result<Hint, Impossible> {
    let study = Study::of(position, flags)?;
    let grid = study.knowledge.grid;
    let middle = Point::new(grid.size.width() / 2, grid.size.height() / 2);
    let near = near.filter(|&near| grid.size.contains(near)).unwrap_or(middle);
    let mut is_flagged = vec![false; grid.places()];
    flags.iter().for_each(|&flag| is_flagged[grid.tile(flag)] = true);

    let found: Vec<_> = grid.tiles().filter(|&tile| is_flagged[tile] && study.local[tile] == 1.0).collect();
    let mut prover = Prover::new(position, &found);
    let (mut flagged, unflagged): (Vec<_>, Vec<_>) =
        grid.tiles().filter_map(|tile| study.claim(tile)).partition(|claim| is_flagged[claim.tile]);
    flagged.retain(|claim| !claim.is_mine);
    if let Some(proof) = study.easiest(&mut prover, &flagged, near) {
        return Ok(Hint::WrongFlag(proof));
    }
    // A player who doesn't flag has many mines that lead nowhere, so those come last.
    let (useful, idle): (Vec<_>, Vec<_>) = unflagged.into_iter().partition(|&claim| study.leads_on(claim));
    if let Some(proof) = [useful, idle].iter().find_map(|claims| study.easiest(&mut prover, claims, near)) {
        return Ok(Hint::Proven(proof));
    }
    let tile =
        guess::best_guess(&study.knowledge, &study.odds).filter(|&tile| study.chances[tile] < 1.0).ok_or(Impossible)?;
    Ok(Hint::Guess { tile: grid.point(tile), chance: rounded(study.chances[tile]), exact: study.odds.is_exact() })
}

/// Why opening the mines `exploded` lost the game, from the `position` before that move.
pub fn verdict(position: &Position, exploded: &[Point]) -> Result<Verdict, Impossible> {
    let study = Study::of(position, exploded)?;
    let grid = study.knowledge.grid;
    let &near = exploded.first().ok_or(Impossible)?;
    let tiles = exploded.iter().map(|&point| grid.tile(point));
    if tiles.clone().any(|tile| study.chances[tile] == 0.0) {
        return Err(Impossible);
    }
    let mines: Vec<_> = tiles.clone().filter_map(|tile| study.claim(tile)).collect();
    if let Some(proof) = study.easiest(&mut Prover::new(position, &[]), &mines, near) {
        return Ok(Verdict::ProvableMine(proof));
    }
    let chance = rounded(tiles.fold(0.0, |worst, tile| study.chances[tile].max(worst)));
    let safe = grid.tiles().filter(|&tile| study.claim(tile).is_some_and(|claim| !claim.is_mine));
    Ok(match safe.map(|tile| grid.point(tile)).min_by_key(|&safe| distance(safe, near)) {
        Some(safe) => Verdict::NeedlessGuess { safe, chance },
        None => Verdict::ForcedGuess { chance, exact: study.odds.is_exact() },
    })
}
