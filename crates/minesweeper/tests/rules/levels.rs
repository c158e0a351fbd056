use crate::level;
use minesweeper::{Level, LevelError};

#[test]
fn the_presets_are_the_classic_ones() {
    assert_eq!([Level::EASY, Level::MEDIUM, Level::HARD], [level(9, 9, 10), level(16, 16, 40), level(30, 16, 99)]);
}

#[test]
fn a_custom_level_may_be_at_its_limits() {
    assert_eq!(Level::parse("5", "5", "1"), Ok(level(5, 5, 1)));
    assert_eq!(Level::parse("5", "5", "16"), Ok(level(5, 5, 16)));
    assert_eq!(Level::parse("500", "500", "249991"), Ok(level(500, 500, 249_991)));
}

#[test]
fn spaces_and_full_width_digits_are_read() {
    assert_eq!(Level::parse(" 30\t", "\u{3000}１６", "９9 "), Ok(Level::HARD));
}

#[test]
fn mines_that_leave_no_room_for_the_first_open_are_refused_with_the_range() {
    for mines in ["0", "17", "21", "99", "", "ten"] {
        assert_eq!(Level::parse("5", "5", mines), Err(LevelError { most_mines: Some(16), ..Default::default() }));
    }
}

#[test]
fn a_bad_side_is_refused_and_blames_no_other_field() {
    for side in ["4", "501", "", " ", "9.5", "-9", "1e2", "1 0", "nine", "4294967305"] {
        assert_eq!(Level::parse(side, "9", "10"), Err(LevelError { width: true, ..Default::default() }), "{side}");
        assert_eq!(Level::parse("9", side, "10"), Err(LevelError { height: true, ..Default::default() }), "{side}");
    }
}

#[test]
fn an_impossible_level_cannot_come_from_storage() {
    let load = |level: (u16, u16, u32)| postcard::from_bytes::<Level>(&postcard::to_allocvec(&level).unwrap()).ok();
    assert_eq!([(9, 9, 10), (9, 9, 73), (4, 9, 10)].map(load), [Some(Level::EASY), None, None]);
}

#[test]
fn thousands_are_read_as_each_language_writes_them_but_a_fraction_is_not() {
    for mines in ["2,000", "2.000", "2 000", "2\u{a0}000", "2\u{202f}000", "2'000", " ２，０００ "] {
        assert_eq!(Level::parse("100", "100", mines), Ok(level(100, 100, 2000)), "{mines}");
    }
    for mines in ["2,5", "2.00", "2,0000", "0.500", "2,000.000", "2, 00", ",500", "2,", "2000,000", "9,999,999,999"] {
        assert!(Level::parse("500", "500", mines).is_err(), "{mines}");
    }
}
