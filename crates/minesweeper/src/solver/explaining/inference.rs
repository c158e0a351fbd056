//! Dropping what a line of reasoning doesn't need.

use super::comparison::Comparison;
use crate::solver::counting::knowledge::Knowledge;
use std::collections::{BTreeMap, BTreeSet};

/// Once the tiles `premises` are decided, `reason` decides the tiles `conclusions`.
#[derive(Clone)]
pub struct Inference<R> {
    pub reason: R,
    pub premises: Vec<usize>,
    pub conclusions: Vec<usize>,
}

impl<R: From<Comparison>> Inference<R> {
    pub fn of(comparison: Comparison, knowledge: &Knowledge) -> Self {
        let (premises, conclusions) = (comparison.premises(knowledge), comparison.conclusions(knowledge));
        Self { reason: comparison.into(), premises, conclusions }
    }
}

/// Keeps only the inferences without which some `wanted` tile would stay
/// undecided. It leaves in `wanted` the tiles that must be known beforehand.
pub fn prune<R>(mut line: Vec<Inference<R>>, wanted: &mut BTreeSet<usize>) -> Vec<Inference<R>> {
    let mut first_proof = BTreeMap::new();
    for (index, inference) in line.iter().enumerate().rev() {
        first_proof.extend(inference.conclusions.iter().map(|&tile| (tile, index)));
    }
    let mut kept = Vec::new();
    while let Some(inference) = line.pop() {
        if inference.conclusions.iter().any(|tile| wanted.contains(tile) && first_proof[tile] == line.len()) {
            for tile in &inference.conclusions {
                wanted.remove(tile);
            }
            wanted.extend(&inference.premises);
            kept.push(inference);
        }
    }
    kept.reverse();
    kept
}
