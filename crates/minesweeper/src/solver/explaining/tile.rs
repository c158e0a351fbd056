//! Explaining one tile, which may be a mine and need not be the easiest.

use super::comparison::{Comparison, Queue};
use super::explanation::Explanation;
use super::inference::{Inference, prune};
use super::known::KnownMines;
use super::steps::simple_steps;
use super::trim::{Claim, Trimmer};
use super::{naming, several};
use crate::Point;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::solver::position::{Impossible, MineTotal, Position};

/// The steps of the lowest grade that decide the closed tile at `point`, unless it is uncertain.
pub fn explain_tile(position: &Position, total: MineTotal, point: Point) -> Result<Option<Explanation>, Impossible> {
    if !position.size().contains(point) || position.number(point).is_some() {
        return Ok(None);
    }
    let read = Knowledge::of(position);
    let (tile, mut deduced, mut odds) = (read.grid.tile(point), read.clone(), Odds::default());
    deduced.deduce()?;
    let mut chance = |total| odds.count(&deduced, total).map(|()| odds.by_tile(&deduced)[tile]);
    let (local, chance) = (chance(MineTotal::Unknown)?, chance(total)?);
    if chance != 0.0 && chance != 1.0 {
        return Ok(None);
    }
    if let Some(run) = [Grade::OneNumber, Grade::TwoNumbers].into_iter().find_map(|grade| run_to(&read, tile, grade)) {
        return Ok(Some(naming::explanation(position, simple_steps(position, &read, run))));
    }
    let (known, claim) = (KnownMines::find(&read, Grade::TwoNumbers)?, Claim { tile, is_mine: chance == 1.0 });
    let total = if local == chance { MineTotal::Unknown } else { MineTotal::Known };
    Ok(Some(several::explanation(position, &known, &mut Trimmer::new(position), claim, total)))
}

/// The comparisons within `grade` that decide `tile`, if there are any.
fn run_to(read: &Knowledge, tile: usize, grade: Grade) -> Option<Vec<Comparison>> {
    let (mut knowledge, mut queue, mut line) = (read.clone(), Queue::of(read), Vec::new());
    while knowledge.state(tile) == State::Unknown {
        let comparison = queue.next(&knowledge, grade)?;
        line.push(Inference::<Comparison>::of(comparison, &knowledge));
        let decided = comparison.apply(&mut knowledge);
        queue.revisit(&knowledge, &decided);
    }
    Some(prune(line, &mut [tile].into()).into_iter().map(|inference| inference.reason).collect())
}
