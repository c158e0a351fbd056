//! Steps and grades by their definitions, trying layouts until one fits.

use crate::checker::allows;
use crate::{closed, frames, showing};
use minesweeper::solver::{Explanation, Position, Step};
use minesweeper::{Layout, Point};
use std::collections::{HashMap, HashSet};

/// Closed tiles that are decided, and whether each is a mine.
pub type Known = HashMap<Point, bool>;

pub fn follows(position: &Position, known: &Known, numbers: &[Point], total: bool, claim: (Point, bool)) -> bool {
    let (tile, is_mine) = claim;
    let mut opposite = known.clone();
    opposite.insert(tile, !is_mine) == Some(is_mine) || !allows(position, numbers, total, opposite)
}

pub fn claims<'a>(mines: &'a [Point], safe: &'a [Point]) -> impl Iterator<Item = (Point, bool)> + 'a {
    mines.iter().map(|&tile| (tile, true)).chain(safe.iter().map(|&tile| (tile, false)))
}

pub fn undecided_around(position: &Position, known: &Known, number: Point) -> Vec<Point> {
    let neighbours = position.size().neighbours(number);
    neighbours.filter(|tile| position.number(*tile).is_none() && !known.contains_key(tile)).collect()
}

/// Adds to `known` all that `numbers` prove.
pub fn learn(position: &Position, known: &mut Known, numbers: &[Point], total: bool) {
    let around = numbers.iter().flat_map(|&number| undecided_around(position, known, number));
    let tiles: HashSet<_> = if total { closed(position).into_iter().collect() } else { around.collect() };
    for tile in tiles {
        let proved = [true, false].into_iter().find(|&mine| follows(position, known, numbers, total, (tile, mine)));
        known.extend(proved.map(|is_mine| (tile, is_mine)));
    }
}

/// What the steps prove, each checked against only what it cites and the steps before it.
pub fn proved(position: &Position, explanation: &Explanation) -> Known {
    let mut known = Known::new();
    for step in &explanation.steps {
        let holds = |claim| follows(position, &known, &step.numbers, step.total, claim);
        assert!(claims(&step.mines, &step.safe).all(holds), "{position:?} {step:?}");
        frames::check(position, &known, step);
        known.extend(claims(&step.mines, &step.safe));
    }
    known
}

/// Whether `steps`, each proving all that it can, still reach `goal`.
pub fn reach<'a>(position: &Position, steps: impl Iterator<Item = &'a Step>, goal: Point) -> bool {
    let mut known = Known::new();
    steps.for_each(|step| learn(position, &mut known, &step.numbers, step.total));
    known.contains_key(&goal)
}

/// Every tile that steps up to `grade` prove safe, in reading order.
pub fn safe_tiles(position: &Position, grade: u8) -> Vec<Point> {
    let mut known = Known::new();
    loop {
        let before = known.len();
        let has_tiles = |&point: &Point| !undecided_around(position, &known, point).is_empty();
        let numbers = position.size().points().filter(|&point| position.number(point).is_some());
        let numbers: Vec<_> = numbers.filter(has_tiles).collect();
        for (index, &one) in numbers.iter().enumerate() {
            learn(position, &mut known, &[one], false);
            let is_near = |other: &&Point| one.col.abs_diff(other.col) <= 2 && one.row.abs_diff(other.row) <= 2;
            for &other in numbers[..index].iter().filter(is_near).filter(|_| grade > 1) {
                learn(position, &mut known, &[one, other], false);
            }
        }
        if known.len() == before {
            if grade > 2 {
                learn(position, &mut known, &numbers, grade == 4);
            }
            return closed(position).into_iter().filter(|tile| known.get(tile) == Some(&false)).collect();
        }
    }
}

/// The lowest grade at which some tile is safe, and those tiles.
pub fn easiest(position: &Position) -> Option<(u8, Vec<Point>)> {
    (1..=4).map(|grade| (grade, safe_tiles(position, grade))).find(|(_, safe)| !safe.is_empty())
}

/// Plays `layout` by the easiest steps. If that clears it, returns each position with its grade.
pub fn play(layout: &Layout, first: Point) -> Option<Vec<(Position, u8)>> {
    let (mut open, mut positions) = (HashSet::from([first]), Vec::new());
    while open.len() + (layout.mine_count() as usize) < layout.size().area() {
        let position = showing(layout, |point| open.contains(&point));
        let (grade, safe) = easiest(&position)?;
        open.extend(safe);
        positions.push((position, grade));
    }
    Some(positions)
}
