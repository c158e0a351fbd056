//! Slow and simple ways to reason about a position.

use crate::closed;
use minesweeper::solver::Position;
use minesweeper::{Layout, Point, Size};
use std::collections::{BTreeSet, HashMap};

/// Every layout that fits, as a set of bits by `Size::index`, found by trying them all.
pub fn all_layouts(position: &Position) -> Vec<u64> {
    let size = position.size();
    let bit = |point| 1u64 << size.index(point);
    let numbers =
        size.points().filter_map(|point| Some((size.neighbours(point).map(bit).sum(), position.number(point)?)));
    let numbers: Vec<(u64, u8)> = numbers.collect();
    let closed: u64 = closed(position).into_iter().map(bit).sum();
    let subsets = std::iter::successors(Some(closed), |&set| set.checked_sub(1).map(|less| less & closed));
    let fits = |set: &u64| numbers.iter().all(|&(near, number)| (set & near).count_ones() == u32::from(number));
    subsets.filter(|set| set.count_ones() == position.mines()).filter(fits).collect()
}

/// The chance of a mine on each tile, unless no layout fits.
pub fn brute_force(position: &Position) -> Option<Vec<f64>> {
    let layouts = all_layouts(position);
    let chance = |index| layouts.iter().filter(|&&set| set >> index & 1 == 1).count() as f64 / layouts.len() as f64;
    (!layouts.is_empty()).then(|| (0..position.size().area()).map(chance).collect())
}

/// So many mines among these tiles.
type Rule = (Vec<Point>, usize);

/// Whether some layout keeps `rules` and the `total` (tiles in all, and their mines), given `chosen`.
fn is_possible(rules: &[Rule], total: Option<(usize, usize)>, mut chosen: HashMap<Point, bool>) -> bool {
    let branch = loop {
        let (before, mut undecided) = (chosen.len(), None);
        for (tiles, mines) in rules {
            let placed = tiles.iter().filter(|tile| chosen.get(tile) == Some(&true)).count();
            let free: Vec<_> = tiles.iter().filter(|tile| !chosen.contains_key(tile)).copied().collect();
            if !(placed..=placed + free.len()).contains(mines) {
                return false;
            } else if placed == *mines || placed + free.len() == *mines {
                chosen.extend(free.iter().map(|&tile| (tile, placed < *mines)));
            } else {
                undecided = undecided.or(free.first().copied());
            }
        }
        if chosen.len() == before {
            break undecided;
        }
    };
    let placed = chosen.values().filter(|&&is_mine| is_mine).count();
    let with = |tile, is_mine| chosen.clone().into_iter().chain([(tile, is_mine)]).collect();
    total.is_none_or(|(tiles, mines)| (placed..=placed + tiles - chosen.len()).contains(&mines))
        && branch
            .is_none_or(|tile| [true, false].into_iter().any(|is_mine| is_possible(rules, total, with(tile, is_mine))))
}

/// Whether some layout meets `numbers`, and perhaps the mine total, with mines and safe tiles as `chosen`.
pub fn allows(position: &Position, numbers: &[Point], with_total: bool, chosen: HashMap<Point, bool>) -> bool {
    let rule = |&number: &Point| {
        let tiles = position.size().neighbours(number).filter(|&tile| position.number(tile).is_none());
        (tiles.collect(), position.number(number).unwrap().into())
    };
    let rules: Vec<_> = numbers.iter().map(rule).collect();
    let total = with_total.then(|| (closed(position).len(), position.mines() as usize));
    is_possible(&rules, total, chosen)
}

/// Whether logic alone clears `layout` from `first`. A tile is decided only when the opposite is impossible.
pub fn is_cleared_by_logic(layout: &Layout, first: Point) -> bool {
    let size = layout.size();
    let mut player = Player { layout, size, decided: vec![false; size.area()], changed: BTreeSet::new() };
    player.decide(first);
    loop {
        while let Some(index) = player.changed.pop_first() {
            let tile = size.point(index);
            let rules: Vec<_> = size.neighbours(tile).filter_map(|number| player.rule(number)).collect();
            let mut wider = rules.clone();
            wider.extend(player.within_three(tile).filter_map(|number| player.rule(number)));
            if !rules.is_empty() && (player.is_forced(tile, &rules, None) || player.is_forced(tile, &wider, None)) {
                player.decide(tile);
            }
        }
        let left: Vec<_> = size.points().filter(|&tile| !player.decided[size.index(tile)]).collect();
        let mines = left.iter().filter(|&&tile| layout.is_mine(tile)).count();
        if mines == left.len() {
            return true;
        }
        let rules: Vec<_> = size.points().filter_map(|number| player.rule(number)).collect();
        let forced =
            |total| left.iter().copied().find(|&tile| player.is_forced(tile, &nearest_first(&rules, tile), total));
        let Some(tile) = forced(None).or_else(|| forced(Some((left.len(), mines)))) else { return false };
        player.decide(tile);
    }
}

fn nearest_first(rules: &[Rule], tile: Point) -> Vec<Rule> {
    let mut rules = rules.to_vec();
    rules.sort_by_key(|(tiles, _)| tiles[0].col.abs_diff(tile.col) + tiles[0].row.abs_diff(tile.row));
    rules
}

struct Player<'a> {
    layout: &'a Layout,
    size: Size,
    decided: Vec<bool>,
    /// Undecided tiles near which something has been learnt.
    changed: BTreeSet<usize>,
}

impl Player<'_> {
    fn decide(&mut self, tile: Point) {
        self.decided[self.size.index(tile)] = true;
        let near = self.within_three(tile).map(|other| self.size.index(other));
        self.changed.extend(near.filter(|&index| !self.decided[index]));
    }

    fn within_three(&self, tile: Point) -> impl Iterator<Item = Point> + use<> {
        let (size, span) = (self.size, |at: u16| at.saturating_sub(3)..=at + 3);
        let square = span(tile.row).flat_map(move |row| span(tile.col).map(move |col| Point::new(col, row)));
        square.filter(move |&point| size.contains(point))
    }

    /// What `number` says of its undecided neighbours, if it is open and has any.
    fn rule(&self, number: Point) -> Option<Rule> {
        if !self.decided[self.size.index(number)] || self.layout.is_mine(number) {
            return None;
        }
        let tiles: Vec<_> = self.size.neighbours(number).filter(|&tile| !self.decided[self.size.index(tile)]).collect();
        let mines = tiles.iter().filter(|&&tile| self.layout.is_mine(tile)).count();
        (!tiles.is_empty()).then_some((tiles, mines))
    }

    fn is_forced(&self, tile: Point, rules: &[Rule], total: Option<(usize, usize)>) -> bool {
        !is_possible(rules, total, HashMap::from([(tile, !self.layout.is_mine(tile))]))
    }
}

#[test]
fn the_checker_refuses_a_coin_toss() {
    let board =
        |mine: Point| Layout::from_fn(Size::new(5, 5).unwrap(), |tile| tile == mine || tile.col == 2 && tile.row < 3);
    assert!(!is_cleared_by_logic(&board(Point::new(0, 0)).unwrap(), Point::new(4, 4)));
    assert!(is_cleared_by_logic(&board(Point::new(2, 0)).unwrap(), Point::new(4, 4)));
}
