use crate::encode::{Event, Script};
use crate::read;
use crate::{replay, scripts};
use minesweeper::{Layout, Move, Point, Size, Status};
use replays::{Format, ImportError};

fn replace(bytes: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let at = bytes.windows(from.len()).position(|part| part == from).unwrap();
    [&bytes[..at], to, &bytes[at + from.len()..]].concat()
}

#[test]
fn the_text_around_the_game_may_vary() {
    let bytes = scripts::win().avf();
    let changes: [(&[u8], &[u8]); 8] = [
        (b"Skin: 1\r", b""),
        (b"RealTime: 1\r", b""),
        (b"Player 1\r", b"Player 1\rThe program 0.52"),
        (b"2020", b"9999992020"),
        (b"|B7T2.40", b"B7T2,40"),
        (b"B7T", b"B1T"),
        (b"T2.40", b"T1.10"),
        (b"T2.40", b"T999.00"),
    ];
    for (from, to) in changes {
        assert_eq!(read(&replace(&bytes, from, to)), read(&bytes), "{}", to.escape_ascii());
    }
}

#[test]
fn a_name_may_be_empty_or_hold_a_colon() {
    for name in ["", "a: b"] {
        let script = Script { player: name.into(), ..scripts::win() };
        assert_eq!([replay(&script.avf()).1, replay(&script.old_avf()).1], [name; 2]);
    }
}

#[test]
fn shift_with_the_left_button_chords() {
    let (game, ..) = replay(&scripts::small("lc00 lr00 rc32 rr32 sc31 lr31 lc14 lr14", false).avf());
    assert_eq!(game.recording().moves[2].action, Move::Chord(Point::new(3, 1)));
    assert_eq!(game.tile(Point::new(4, 2)).number(), Some(1));
}

#[test]
fn the_first_click_may_be_anywhere_on_a_large_board() {
    let layout = Layout::from_fn(Size::new(80, 80).unwrap(), |point| point == Point::new(79, 1)).unwrap();
    let mine = ["lc", "lr"].map(|name| Event { ms: 0, name, tile: Point::new(79, 1) });
    for tile in (0..80).step_by(3).flat_map(|col| [0, 40, 79].map(|row| Point::new(col, row))) {
        let events = [["lc", "lr"].map(|name| Event { ms: 0, name, tile }), mine].concat();
        let (game, ..) = replay(&Script { layout: layout.clone(), events, ms: 0, ..scripts::win() }.avf());
        assert_eq!(game.recording().moves[0].action, Move::Open(tile));
    }
}

#[test]
fn a_record_without_seconds_ends_only_a_finished_game() {
    let bytes = scripts::win().avf();
    let early_end = replace(&bytes, &[9, 0, 1, 56], &[9, 0, 0, 56]);
    assert_eq!(read(&early_end), Err(ImportError::Damaged(Format::Avf)));
    let end_with_place = replace(&bytes, b"\0\0\0\0\0\0\0\0\x03\r", b"\x01\0\0\x08\0\0\0\x08\x03\r");
    assert_eq!(replay(&end_with_place).0.status(), Status::Won);
}
