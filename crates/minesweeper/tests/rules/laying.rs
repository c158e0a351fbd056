use crate::{level, shown};
use minesweeper::{Game, Layout, Level, Mark, Move, Point, Status};
use rand::{SeedableRng, rngs::SmallRng};
use std::collections::HashMap;

#[test]
fn the_first_open_is_empty_on_every_tile_at_any_density() {
    let mut rng = SmallRng::seed_from_u64(1);
    for level in [level(5, 5, 1), level(5, 5, 16), level(7, 5, 26), level(5, 11, 30), Level::HARD] {
        for first in level.size().points() {
            let layout = Layout::random(level, first, &mut rng);
            assert_eq!(layout.mines().count() as u32, level.mines());
            assert!(layout.mines().all(|mine| mine.col.abs_diff(first.col) > 1 || mine.row.abs_diff(first.row) > 1));
        }
    }
}

#[test]
fn the_largest_board_is_laid_at_the_greatest_density() {
    let layout = Layout::random(level(500, 500, 249_991), Point::new(250, 250), &mut SmallRng::seed_from_u64(1));
    assert_eq!((layout.mines().count(), layout.mines_around(Point::new(250, 250))), (249_991, 0));
}

#[test]
fn only_the_three_by_three_is_kept_free_so_the_first_open_can_win() {
    let (level, middle) = (level(5, 5, 16), Point::new(2, 2));
    let mut game = Game::new(level);
    game.lay(Layout::random(level, middle, &mut SmallRng::seed_from_u64(1)));
    game.apply(Move::Open(middle), 0);
    assert_eq!(shown(&game), "FFFFF F535F F303F F535F FFFFF");
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
}

#[test]
fn mines_wait_for_the_first_open_and_earlier_marks_stay() {
    let (level, flag, middle) = (level(5, 5, 16), Point::new(1, 1), Point::new(2, 2));
    let mut game = Game::new(level);
    game.apply(Move::Mark(flag, Mark::Flag), 0);
    game.apply(Move::Mark(Point::new(0, 0), Mark::Question), 0);
    assert_eq!((game.status(), game.recording().layout()), (Status::Ready, None));
    let needs = [Move::Open(flag), Move::Chord(middle), Move::Open(middle)].map(|action| game.needs_mines_for(action));
    assert_eq!(needs, [None, None, Some(level)]);

    game.lay(Layout::random(level, middle, &mut SmallRng::seed_from_u64(1)));
    game.apply(Move::Open(middle), 0);
    assert_eq!(shown(&game), "?#### #F35# #303# #535# #####");
    assert_eq!((game.status(), game.needs_mines_for(Move::Open(Point::new(4, 4)))), (Status::Playing, None));
}

/// A chi-squared test over whole layouts, which also catches mines that attract each other.
#[test]
fn every_layout_is_equally_likely() {
    const EACH: u32 = 100;
    let mut rng = SmallRng::seed_from_u64(1);
    // The layouts are the ways to choose the mines from the 16, 19 or 21 tiles outside the first open.
    let cases = [(Point::new(2, 2), 3, 560), (Point::new(4, 1), 16, 969), (Point::new(0, 0), 2, 210)];
    for (first, mines, layouts) in cases {
        let mut counts = HashMap::new();
        for _ in 0..layouts * EACH {
            *counts.entry(Layout::random(level(5, 5, mines), first, &mut rng).bits().to_vec()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len() as u32, layouts);
        let (expected, freedom) = (f64::from(EACH), f64::from(layouts - 1));
        let chi_squared: f64 = counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        let deviations = (chi_squared - freedom) / (2.0 * freedom).sqrt();
        assert!(deviations.abs() < 4.0, "{mines} mines: {deviations} standard deviations from uniform");
    }
}
