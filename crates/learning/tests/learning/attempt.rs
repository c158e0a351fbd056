use learning::Attempt;
use minesweeper::journey::Board;
use minesweeper::{Mark, Move, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const FROZEN: &str = "5x5.0.0.AAQEgA oooooooooooooFoooo##?#### 1 true";

/// Opens to `00000 00111 001## 112## #####`, with mines at (3,2), (1,4) and (4,4).
fn corner() -> Attempt {
    Attempt::new("5x5.0.0.AAQEgA".parse().unwrap())
}

#[test]
fn a_mine_is_never_opened_and_costs_one_star_even_when_pressed_twice() {
    let (mut attempt, mut stars) = (corner(), Vec::new());
    for (col, row) in [(3, 2), (3, 2), (1, 4), (4, 4)] {
        let hit = attempt.play(Move::Open(Point::new(col, row))).unwrap_err();
        attempt.count_mistake(&hit);
        stars.push(attempt.stars());
    }
    assert_eq!((attempt.game(), stars, attempt.is_flawless()), (corner().game(), vec![2, 2, 1, 1], false));
}

#[test]
fn a_chord_on_a_wrong_flag_opens_nothing_and_names_the_flag() {
    let (mut attempt, flag) = (corner(), Point::new(4, 2));
    attempt.play(Move::Mark(flag, Mark::Flag)).unwrap();
    let hit = attempt.play(Move::Chord(Point::new(3, 1))).unwrap_err();
    assert_eq!((hit.mines, hit.wrong_flags), (vec![Point::new(3, 2)], vec![flag]));
    assert_eq!(attempt.game().safe_tiles_left(), 6);
}

#[test]
fn its_text_is_frozen() {
    let attempt = Attempt::parse(FROZEN).unwrap();
    assert_eq!((attempt.stars(), attempt.is_hinted, attempt.game().safe_tiles_left()), (2, true, 5));
    assert_eq!(attempt.to_string(), FROZEN);
}

#[test]
fn a_tile_that_a_flag_once_kept_from_the_spread_stays_closed() {
    let text = "5x5.0.0.AAQEgA o#ooooooooooo#ooooooo#oo# 0 false";
    assert_eq!(Attempt::parse(text).unwrap().to_string(), text);
}

#[test]
fn any_play_comes_back_from_its_text_and_damaged_text_never_gives_an_ended_game() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for board in Board::all() {
        let mut attempt = Attempt::new(board.link());
        let size = attempt.game().size();
        for _ in 0..8 {
            let tile = size.point(rng.random_range(0..size.area()));
            let action = if rng.random() { Move::Open(tile) } else { Move::Mark(tile, Mark::Flag) };
            attempt.play(action).err().into_iter().for_each(|hit| attempt.count_mistake(&hit));
        }
        let text = attempt.to_string();
        assert_eq!(Attempt::parse(&text).map(|read| read.to_string()), (!attempt.is_won()).then(|| text.clone()));
        for _ in 0..20 {
            let mut damaged = text.clone().into_bytes();
            damaged[rng.random_range(0..text.len())] = b"oF?# 9x\xc3"[rng.random_range(0..8)];
            let read = Attempt::parse(&String::from_utf8_lossy(&damaged));
            assert!(read.is_none_or(|read| !read.game().status().is_over()));
        }
    }
}
