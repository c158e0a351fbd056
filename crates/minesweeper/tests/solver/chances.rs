use crate::checker::brute_force;
use crate::*;
use minesweeper::solver::{Chance, Chances, Impossible, analyse};

fn assert_matches_brute_force(position: &Position) {
    let Some(expected) = brute_force(position) else {
        return assert_eq!(analyse(position), Err(Impossible), "{position:?}");
    };
    let analysis = analyse(position).unwrap();
    assert!(analysis.exact);
    for (found, expected) in analysis.chances.into_iter().zip(expected) {
        assert!((found - expected).abs() < 1e-12, "{position:?}");
        assert_eq!((found == 0.0, found == 1.0), (expected == 0.0, expected == 1.0), "{position:?}");
    }
}

/// Checks what holds of any chances: no certainty is wrong, and if exact they add up to every number and the total.
fn assert_sound(layout: &Layout, position: &Position) -> bool {
    let (size, analysis) = (layout.size(), analyse(position).unwrap());
    let chance = |point| analysis.chances[size.index(point)];
    for point in size.points() {
        assert!((0.0..=1.0).contains(&chance(point)));
        assert_ne!(chance(point), if layout.is_mine(point) { 0.0 } else { 1.0 });
        if let Some(number) = position.number(point) {
            let error = (size.neighbours(point).map(chance).sum::<f64>() - f64::from(number)).abs();
            assert!(error < if analysis.exact { 1e-9 } else { 0.5 }, "{error} at {point:?}");
        }
    }
    let mines: f64 = analysis.chances.iter().sum();
    assert!(!analysis.exact || (mines - f64::from(layout.mine_count())).abs() < 1e-4);
    analysis.exact
}

#[test]
fn chances_and_certain_tiles_match_brute_force() {
    let mut rng = rng(1);
    (0..4000).for_each(|_| assert_matches_brute_force(&small_position(&mut rng).1));
}

#[test]
fn a_changed_number_or_total_is_an_error_exactly_when_no_layout_fits() {
    let mut rng = rng(2);
    let mut impossible = 0;
    for _ in 0..2000 {
        let (_, real) = small_position(&mut rng);
        let (changed, mines) = (any_point(real.size(), &mut rng), real.mines() + rng.random_range(0..4) - 1);
        let position = Position::from_fn(real.size(), mines, |point| {
            real.number(point).map(|number| if point == changed { rng.random_range(0..=number + 1) } else { number })
        });
        assert_matches_brute_force(&position);
        impossible += usize::from(analyse(&position).is_err());
    }
    assert!((500..1900).contains(&impossible), "{impossible}");
}

#[test]
fn absurd_numbers_and_totals_are_errors() {
    let size = Size::new(5, 5).unwrap();
    assert_eq!(analyse(&Position::from_fn(size, u32::MAX, |_| None)), Err(Impossible));
    assert_eq!(analyse(&Position::from_fn(size, 9, |point| (point == at(2, 2)).then_some(200))), Err(Impossible));
}

#[test]
fn the_corner_board_has_its_known_chances() {
    let chances = analyse(&Position::of(&linked(CORNER_BOARD))).unwrap().chances;
    let thirds: Vec<_> = chances[10..].iter().map(|chance| (chance * 3e9).round() / 1e9).collect();
    assert_eq!(thirds, [0, 0, 0, 3, 0, 0, 0, 0, 0, 1, 1, 2, 0, 1, 1].map(f64::from));
}

#[test]
fn a_slight_chance_is_never_rounded_to_none() {
    for (side, far) in [(30, 1.0 / 891.0), (500, 1.0 / 249_991.0)] {
        let size = Size::new(side, side).unwrap();
        let position = Position::from_fn(size, 2, |point| (point == at(1, 1)).then_some(1));
        let chances = analyse(&position).unwrap().chances;
        let Chances { tiles, exact: true } = analyse(&position).unwrap().rounded() else { panic!() };
        for point in size.points().filter(|&point| point != at(1, 1)) {
            let (chance, permille) = if point.col < 3 && point.row < 3 { (0.125, 125) } else { (far, 1) };
            assert!((chances[size.index(point)] / chance - 1.0).abs() < 1e-9);
            assert_eq!(tiles[size.index(point)], Chance { permille });
        }
    }
}

#[test]
fn the_largest_board_is_exact_with_a_thousand_parts_and_long_edges() {
    let layout = Layout::random(level(500, 500, 50_000), at(0, 0), &mut rng(3));
    let is_open = |Point { col, row }| row == 100 || row == 200 || row > 300 && col % 10 < 2 && row % 10 == 0;
    assert!(assert_sound(&layout, &showing(&layout, is_open)));
}

#[test]
fn the_total_can_force_every_part_to_its_fewest_mines() {
    // Each strip of closed, 1, closed, 1, closed holds one mine or two: only the total says which.
    let size = Size::new(500, 500).unwrap();
    let is_strip = |point: Point| point.row % 3 == 1 && point.col % 6 < 5 && point.col < 498 && point.row < 150;
    let layout = Layout::from_fn(size, |point| is_strip(point) && point.col % 6 == 2).unwrap();
    let position = showing(&layout, |point| is_strip(point) && point.col % 2 == 1);
    let analysis = analyse(&position).unwrap();
    assert!(assert_sound(&layout, &position));
    for (point, chance) in size.points().zip(analysis.chances) {
        assert_eq!(chance > 0.0, point.col % 6 == 2 && is_strip(at(point.col, point.row / 3 * 3 + 1)));
    }
}

#[test]
fn a_tangle_past_the_budget_is_called_inexact_and_stays_sound() {
    for side in [40, 500] {
        let layout = Layout::random(level(side, side, side * side * 2 / 5), at(0, 0), &mut rng(4));
        assert!(!assert_sound(&layout, &showing(&layout, |point| point.col % 2 == 1 && point.row % 2 == 1)));
    }
}
