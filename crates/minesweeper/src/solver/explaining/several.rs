//! Explanations whose last step takes three or more numbers, or the mine total.

use super::comparison::Comparison;
use super::count::Count;
use super::explanation::{Explanation, Frame, Step};
use super::inference::Inference;
use super::known::KnownMines;
use super::naming;
use super::steps::simple_steps;
use super::trim::{Claim, Trimmer};
use super::walk::walk;
use crate::Point;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Pattern;
use crate::solver::position::{Impossible, MineTotal, Position};
use std::collections::BTreeSet;

/// How many safe tiles are explained in search of the simplest explanation.
const TILES_COMPARED: usize = 8;

/// Explanations of some of the tiles that all the numbers prove safe, with or without the `total`.
pub fn explanations(position: &Position, known: &KnownMines, total: MineTotal) -> Result<Vec<Explanation>, Impossible> {
    let mut trimmer = Trimmer::new(position);
    let mut explanations = Vec::new();
    for tile in safe_tiles(&known.knowledge, total)?.into_iter().take(TILES_COMPARED) {
        explanations.push(explanation(position, known, &mut trimmer, Claim { tile, is_mine: false }, total));
        if trimmer.is_over_budget() {
            break;
        }
    }
    Ok(explanations)
}

/// Why `claim` holds, which must follow from all the numbers, with or without the `total`.
pub fn explanation(
    position: &Position,
    known: &KnownMines,
    trimmer: &mut Trimmer,
    claim: Claim,
    total: MineTotal,
) -> Explanation {
    trimmer.take_as_known(known.mines());
    let numbers = trimmer.search(known.knowledge.clues.clone(), claim, total);
    let earlier = needed_steps(trimmer, known, &numbers, claim, total);
    trimmer.take_as_known(mines_of(earlier.iter()));
    let last = last_step(position, &trimmer.reading(&numbers), claim, total);
    let mut steps = simple_steps(position, known.read, earlier.iter().map(|step| step.reason));
    steps.push(last);
    naming::explanation(position, steps)
}

/// One safe tile from each set of tiles that touch the same numbers, those that touch none coming first.
fn safe_tiles(knowledge: &Knowledge, total: MineTotal) -> Result<Vec<usize>, Impossible> {
    let mut odds = Odds::default();
    odds.count(knowledge, total)?;
    let mut tiles = Vec::new();
    if odds.interior == Some(0.0) {
        tiles.extend(knowledge.interior_tiles().next());
    }
    let groups = odds.frontier.groups.iter().zip(&odds.chances).filter(|&(_, &chance)| chance == 0.0);
    tiles.extend(groups.map(|(group, _)| odds.frontier.tiles[group.tiles.start]));
    Ok(tiles)
}

/// The steps that prove the mines without which `numbers` wouldn't prove `claim`.
fn needed_steps(
    trimmer: &mut Trimmer,
    known: &KnownMines,
    numbers: &[usize],
    claim: Claim,
    total: MineTotal,
) -> Vec<Inference<Comparison>> {
    let around = numbers.iter().flat_map(|&number| known.read.grid.ring(number)).map(|(tile, _)| tile);
    let mines: Vec<_> = match total {
        MineTotal::Known => known.mines().collect(),
        MineTotal::Unknown => around.filter(|&tile| known.knowledge.state(tile) == State::Mine).collect(),
    };
    let steps = known.steps_for(&mines);
    let needed = trimmer.trim(steps.iter().collect(), |trimmer, fewer| {
        trimmer.take_as_known(mines_of(fewer.iter().copied()));
        trimmer.proves(numbers, claim, total)
    });
    needed.into_iter().cloned().collect()
}

/// The mines that `steps` prove in turn. A step whose premises weren't proved adds none.
fn mines_of<'a>(steps: impl Iterator<Item = &'a Inference<Comparison>>) -> BTreeSet<usize> {
    let mut mines = BTreeSet::new();
    for step in steps {
        if step.premises.iter().all(|mine| mines.contains(mine)) {
            mines.extend(&step.conclusions);
        }
    }
    mines
}

/// The step in which the numbers that `cited` holds prove `claim`.
fn last_step(position: &Position, cited: &Knowledge, claim: Claim, total: MineTotal) -> Step {
    let grid = cited.grid;
    let numbers = grid.points(cited.clues.iter().copied());
    let is_outside_groups = total == MineTotal::Known && !claim.is_mine && cited.numbers_near(claim.tile) == 0;
    let direct = is_outside_groups.then(|| Count::of(cited)?.none_left()).flatten();
    let (frames, proved) = direct.unwrap_or_else(|| {
        let frames = walk(cited, claim, total).unwrap_or_else(|| vec![Frame::Summary { numbers: numbers.clone() }]);
        (frames, vec![grid.point(claim.tile)])
    });
    let is_unreduced = |&number: &Point| position.number(number) == Some(cited.cells[grid.tile(number)].need as u8);
    let pattern = match total {
        MineTotal::Known => Pattern::Counting,
        MineTotal::Unknown if numbers.iter().all(is_unreduced) => naming::of_several(position, &numbers),
        MineTotal::Unknown => Pattern::Chain,
    };
    let (mines, safe) = if claim.is_mine { (proved, Vec::new()) } else { (Vec::new(), proved) };
    Step { pattern, numbers, total: total == MineTotal::Known, mines, safe, frames }
}
