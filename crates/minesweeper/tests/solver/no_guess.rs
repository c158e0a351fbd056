use crate::checker::is_cleared_by_logic;
use crate::*;
use minesweeper::solver::no_guess;

fn generate(level: Level, first: Point, seed: u64) -> Layout {
    let mut tries = 0..100_000;
    let layout = no_guess(level, first, seed, &mut |_| tries.next().is_some());
    let layout = layout.unwrap_or_else(|| panic!("no board for {level:?} from {first:?}"));
    assert_eq!(layout.level(), Some(level));
    assert!(level.size().around(first).points().all(|point| !layout.is_mine(point)));
    layout
}

fn assert_fair(level: Level, boards: u64) {
    for seed in 0..boards {
        let first = if seed == 0 { at(0, 0) } else { any_point(level.size(), &mut rng(seed)) };
        assert!(is_cleared_by_logic(&generate(level, first, seed), first), "{level:?}, seed {seed}");
    }
}

#[test]
fn boards_of_the_three_levels_need_no_guess() {
    [Level::EASY, Level::MEDIUM, Level::HARD].into_iter().for_each(|level| assert_fair(level, 50));
}

#[test]
fn dense_boards_need_no_guess() {
    [level(30, 16, 170), level(30, 30, 240), level(9, 9, 35)].into_iter().for_each(|level| assert_fair(level, 25));
}

#[test]
fn large_and_narrow_boards_need_no_guess() {
    assert_fair(level(100, 100, 2000), 4);
    assert_fair(level(500, 5, 500), 4);
    assert_fair(level(500, 500, 50_000), 1);
}

#[test]
fn the_smallest_board_works_with_any_number_of_mines() {
    (1..=16).for_each(|mines| assert_fair(level(5, 5, mines), 10));
}

#[test]
fn a_search_that_is_told_to_stop_has_reported_rising_progress() {
    let mut reports = Vec::new();
    let layout = no_guess(level(100, 100, 6000), at(15, 15), 1, &mut |percent| {
        reports.push(percent);
        reports.len() < 20
    });
    assert_eq!((layout, reports.len()), (None, 20));
    assert!(reports.is_sorted() && reports[19] < 100);
}

#[test]
fn a_seed_gives_one_board() {
    let board = |seed| generate(level(30, 16, 170), at(3, 3), seed);
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn mines_stay_evenly_spread() {
    for (level, boards) in [(Level::HARD, 400), (level(30, 16, 170), 400), (level(100, 100, 2000), 60)] {
        let first = at(3, 3);
        let layouts: Vec<_> = (0..boards).map(|seed| generate(level, first, seed)).collect();
        assert_even(level, first, &layouts);
    }
}

/// Panics unless the edge, and the parts near and far from `first`, hold their share of the mines.
pub fn assert_even(level: Level, first: Point, layouts: &[Layout]) {
    let size = level.size();
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let regions: [(&str, &dyn Fn(Point) -> bool); 4] = [
        ("edge", &|point| point.col % right == 0 || point.row % bottom == 0),
        ("near quarter", &|point| point.col <= right / 2 && point.row <= bottom / 2),
        ("far quarter", &|point| point.col > right / 2 && point.row > bottom / 2),
        ("far side", &|point| point.col >= right - 2),
    ];
    for (name, is_inside) in regions {
        let tiles: Vec<_> =
            size.points().filter(|&tile| is_inside(tile) && !size.around(first).contains(tile)).collect();
        let mines: usize =
            layouts.iter().map(|layout| tiles.iter().filter(|&&tile| layout.is_mine(tile)).count()).sum();
        let fair = f64::from(level.mines()) / (size.area() - 9) as f64 * (tiles.len() * layouts.len()) as f64;
        println!("{level:?} {name} {}", mines as f64 / fair);
        assert!((0.9..1.1).contains(&(mines as f64 / fair)), "{name} of {level:?}: {mines} against {fair}");
    }
}
