//! Positions set up by hand, against every layout of their closed tiles.

use crate::checker::{all_layouts, allows};
use crate::*;
use minesweeper::solver::{MineTotal, Study, fit, study};
use std::collections::HashMap;

fn with_total(position: &Position, mines: u32) -> Position {
    Position::from_fn(position.size(), mines, |point| position.number(point))
}

/// A board of 1 to 5 a side, on which a number may be wrong and the total is anything.
fn painted(rng: &mut Rng) -> Position {
    let size = Size::any(rng.random_range(1..=5), rng.random_range(1..=4)).unwrap();
    let mines: Vec<_> = size.points().filter(|_| rng.random_bool(0.25)).collect();
    let position = Position::from_fn(size, mines.len() as u32 + rng.random_range(0..4) / 3, |point| {
        let number = size.neighbours(point).filter(|other| mines.contains(other)).count() as u8;
        (!mines.contains(&point) && rng.random_bool(0.6)).then(|| number + u8::from(rng.random_bool(0.04)))
    });
    if closed(&position).len() <= 10 { position } else { painted(rng) }
}

/// Each layout that fits, with its weight.
fn weighted(position: &Position, total: MineTotal) -> Vec<(u64, f64)> {
    let totals = if total == MineTotal::Known { position.mines()..=position.mines() } else { 0..=10 };
    let layouts = totals.flat_map(|mines| all_layouts(&with_total(position, mines)));
    layouts.map(|layout| (layout, 0.25f64.powi(layout.count_ones() as i32))).collect()
}

#[test]
fn a_study_gives_the_chances_or_what_clashes() {
    let mut rng = rng(30);
    let mut seen = [0; 4];
    for total in [MineTotal::Known, MineTotal::Unknown].repeat(1000) {
        let position = painted(&mut rng);
        let (size, layouts) = (position.size(), weighted(&position, total));
        match study(&position, total) {
            Study::Possible { chances, exact, guess } => {
                let weight =
                    |set: u64| layouts.iter().filter(|(all, _)| all & set == set).map(|pair| pair.1).sum::<f64>();
                let chance = |tile| weight(1 << size.index(tile)) / weight(0);
                for tile in size.points() {
                    let (ours, right) = (f64::from(chances[size.index(tile)].permille), 1000.0 * chance(tile));
                    assert!((ours - right).abs() < 1.0 && (ours % 1000.0 == 0.0) == (right % 1000.0 == 0.0));
                }
                let least = closed(&position).into_iter().map(chance).fold(1.0, f64::min);
                assert_eq!(guess.is_some_and(|tile| chance(tile) < 1.0), 0.0 < least && least < 1.0, "{position:?}");
                assert!(exact);
                seen[usize::from(guess.is_some())] += 1;
            }
            Study::NumbersClash(numbers) => {
                let is_possible = |numbers: &[Point]| allows(&position, numbers, false, HashMap::new());
                assert!(!is_possible(&numbers));
                assert!((0..numbers.len()).all(|at| is_possible(&[&numbers[..at], &numbers[at + 1..]].concat())));
                seen[2] += 1;
            }
            Study::TotalClashes { fewest, most } => {
                let any = weighted(&position, MineTotal::Unknown);
                let totals = any.iter().map(|(layout, _)| layout.count_ones());
                assert_eq!((layouts.len(), totals.clone().min(), totals.max()), (0, Some(fewest), Some(most)));
                seen[3] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn a_clash_on_a_large_board_is_found_among_its_own_few_numbers() {
    let layout = Layout::random(level(200, 200, 8000), at(0, 0), &mut rng(31));
    let right = showing(&layout, |_| true);
    let wrong = at(150, 150 + (0..).find(|&step| !layout.is_mine(at(150, 150 + step))).unwrap());
    let position = Position::from_fn(layout.size(), 8000, |tile| Some(right.number(tile)? ^ u8::from(tile == wrong)));
    let Study::NumbersClash(numbers) = study(&position, MineTotal::Known) else { panic!() };
    assert!(numbers.contains(&wrong) && numbers.len() < 6, "{numbers:?}");
}

#[test]
fn layouts_that_fit_are_drawn_as_often_as_they_are_likely() {
    const DRAWS: u64 = 4000;
    let position = position("#1#2# #####", 3);
    for total in [MineTotal::Known, MineTotal::Unknown] {
        let mut seen = HashMap::<u64, f64>::new();
        for layout in (0..DRAWS).map(|seed| fit(&position, total, seed).unwrap().unwrap()) {
            *seen.entry(layout.mines().map(|mine| 1 << layout.size().index(mine)).sum()).or_default() += 1.0;
        }
        let layouts = weighted(&position, total);
        let each = DRAWS as f64 / layouts.iter().map(|pair| pair.1).sum::<f64>();
        assert_eq!(seen.len(), layouts.len());
        assert!(
            layouts.iter().all(|(layout, weight)| (seen[layout] - weight * each).abs() < 4.0 * (weight * each).sqrt())
        );
    }
    assert!(fit(&with_total(&position, 9), MineTotal::Known, 1).is_err());
}
