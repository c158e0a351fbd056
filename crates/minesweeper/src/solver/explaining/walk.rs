//! Walking from a supposition to what fails, one or two numbers at a time.

use super::comparison::{Comparison, Queue};
use super::count::Count;
use super::explanation::Frame;
use super::inference::{Inference, prune};
use super::trim::Claim;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::pattern::Grade;
use crate::solver::position::MineTotal;
use std::collections::BTreeSet;

/// The most suppositions in one step. Nobody would follow more.
const MOST_SUPPOSITIONS: usize = 16;

enum Reason {
    Numbers(Comparison),
    /// The frames of a count that the mines left don't fit.
    Total(Vec<Frame>),
    /// The opposite of the claim leads, by this line, to a failure.
    Supposition(Claim, Vec<Inference<Reason>>),
}

impl From<Comparison> for Reason {
    fn from(comparison: Comparison) -> Self {
        Self::Numbers(comparison)
    }
}

/// The frames that show `claim`, which must follow from `knowledge`. There are none if it takes too many.
pub fn walk(knowledge: &Knowledge, claim: Claim, total: MineTotal) -> Option<Vec<Frame>> {
    let refutation = Walk { total, suppositions_left: MOST_SUPPOSITIONS }.prove(knowledge, claim)?;
    let mut frames = Vec::new();
    draw(refutation.reason, &mut knowledge.clone(), &mut frames);
    Some(frames)
}

struct Walk {
    total: MineTotal,
    suppositions_left: usize,
}

impl Walk {
    fn prove(&mut self, before: &Knowledge, claim: Claim) -> Option<Inference<Reason>> {
        let tile = claim.tile;
        self.suppositions_left = self.suppositions_left.checked_sub(1)?;
        let (mut knowledge, mut line) = (before.clone(), Vec::new());
        knowledge.settle(tile, !claim.is_mine);
        let mut queue = Queue::of(&knowledge);
        let failure = loop {
            if let Some(comparison) = queue.next(&knowledge, Grade::TwoNumbers) {
                let mut inference = Inference::of(comparison, &knowledge);
                if comparison.fails(&knowledge) {
                    break inference;
                }
                inference.conclusions.retain(|&other| other != tile && before.state(other) == State::Unknown);
                line.push(inference);
                let decided = comparison.apply(&mut knowledge);
                queue.revisit(&knowledge, &decided);
            } else if let Some(failure) = self.failing_count(&knowledge) {
                break failure;
            } else {
                let next = most_shared_tile(&knowledge)?;
                line.push(self.prove(&knowledge, Claim { tile: next, is_mine: false })?);
                knowledge.settle(next, false);
                queue.revisit(&knowledge, &[next]);
            }
        };
        let mut premises = BTreeSet::from_iter(failure.premises.iter().copied());
        let mut line = prune(line, &mut premises);
        line.push(failure);
        let premises = premises.into_iter().collect();
        Some(Inference { reason: Reason::Supposition(claim, line), premises, conclusions: vec![tile] })
    }

    fn failing_count(&self, knowledge: &Knowledge) -> Option<Inference<Reason>> {
        if self.total == MineTotal::Unknown {
            return None;
        }
        let frames = Count::of(knowledge)?.failure()?;
        // The count is of the board as it stands, so it rests on every tile decided so far.
        let around = knowledge.clues.iter().flat_map(|&number| knowledge.grid.ring(number));
        let premises = around.map(|(tile, _)| tile).collect();
        Some(Inference { reason: Reason::Total(frames), premises, conclusions: Vec::new() })
    }
}

/// Supposing this tile tells the most numbers something.
fn most_shared_tile(knowledge: &Knowledge) -> Option<usize> {
    let tiles = knowledge.clues.iter().flat_map(|&number| knowledge.grid.each(number, knowledge.cells[number].unknown));
    tiles.max_by_key(|&tile| knowledge.numbers_near(tile).count_ones())
}

/// Goes over the reasoning again, since pruning changes what is decided when each frame begins.
fn draw(reason: Reason, knowledge: &mut Knowledge, frames: &mut Vec<Frame>) {
    match reason {
        Reason::Numbers(comparison) => {
            frames.push(comparison.frame(knowledge));
            comparison.apply(knowledge);
        }
        Reason::Total(count) => frames.extend(count),
        Reason::Supposition(Claim { tile, is_mine }, line) => {
            let (point, mut supposed) = (knowledge.grid.point(tile), knowledge.clone());
            supposed.settle(tile, !is_mine);
            frames.push(if is_mine { Frame::SupposeSafe(point) } else { Frame::Suppose(point) });
            line.into_iter().for_each(|inference| draw(inference.reason, &mut supposed, frames));
            frames.push(Frame::Refuted(point));
            knowledge.settle(tile, is_mine);
        }
    }
}
