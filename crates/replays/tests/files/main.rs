//! Reads files that the tests write themselves.

mod avf;
mod boards;
mod damage;
mod details;
mod early_mvf;
mod encode;
mod export;
mod fixtures;
mod games;
mod mbf;
mod modes;
mod names;
mod peer;
mod rawvf;
mod scripts;
mod sets;
mod text;

use encode::{ENCODERS, Encoder, Script};
use minesweeper::{Game, Mark, Measures, Move, Point, Status};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use replays::{Format, ImportError, Imported, ImportedFile, MAX_BYTES, to_mbf};

fn read_file(bytes: &[u8]) -> Result<ImportedFile, ImportError> {
    replays::read(bytes, "en")
}

fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
    read_file(bytes).map(|file| file.content)
}

fn read_text(text: &str) -> Result<Imported, ImportError> {
    read(text.as_bytes())
}

fn replay(bytes: &[u8]) -> (Game, String, u32) {
    match read(bytes) {
        Ok(Imported::Replay { recording, player, ms }) => (Game::replay(&recording), player, ms),
        other => panic!("not a replay: {other:?}"),
    }
}

#[test]
fn every_format_gives_the_game_that_was_played() {
    for (format, encode) in ENCODERS {
        let (game, player, ms) = replay(&encode(&scripts::win()));
        assert_eq!((game.status(), player.as_str(), ms), (Status::Won, "Player 1", 1400), "{format:?}");
        assert_eq!(Measures::of(&game), Measures { bbbv: 7, bbbv_solved: 7, openings: 1, islands: 2, clicks: 8 });
    }
}

#[test]
fn random_play_ends_as_in_ms_toollibs_own_playback() {
    let mut wins = 0;
    for seed in 0..150 {
        let (script, theirs) = scripts::random(seed);
        wins += u32::from(script.won);
        for (format, encode) in ENCODERS {
            let (game, _, ms) = replay(&encode(&script));
            assert_eq!(game.recording().layout(), Some(&script.layout));
            assert_eq!(game.status(), if script.won { Status::Won } else { Status::Lost });
            assert_eq!(ms, script.events.last().unwrap().ms);
            for (ours, theirs) in game.map().concat().into_iter().zip(theirs.game_board.concat()) {
                assert_eq!(ours.number().map(i32::from), (theirs <= 8).then_some(theirs), "{format:?}, seed {seed}");
            }
        }
    }
    assert!((15..135).contains(&wins), "both results should be common, but {wins} games were won");
}

#[test]
fn every_truncation_is_refused_and_named_once_the_format_shows() {
    for script in [scripts::win(), scripts::random(1).0] {
        for (format, encode) in ENCODERS {
            let bytes = encode(&script);
            for length in 0..bytes.len() {
                let cause = read(&bytes[..length]).unwrap_err();
                assert!(length < 14 || cause == ImportError::Cut(format), "{format:?} at {length}: {cause}");
            }
        }
    }
}

#[test]
fn marking_follows_the_files_question_mark_setting() {
    let script = scripts::small("lc00 lr00 rc44 rr44 rc44 rr44 lc32 lr32", false);
    // EVF has had the setting since version 3.
    let has_setting = |(format, encode): &(Format, Encoder)| *format != Format::Evf || encode(&script)[0] >= 3;
    for (format, encode) in ENCODERS.into_iter().filter(has_setting) {
        for (question_marks, mark) in [(true, Mark::Question), (false, Mark::None)] {
            let (game, ..) = replay(&encode(&Script { question_marks, ..script.clone() }));
            assert_eq!(game.recording().moves[2].action, Move::Mark(Point::new(4, 4), mark), "{format:?}");
        }
    }
}

#[test]
fn rmv_may_have_early_flags_short_moves_and_tile_events() {
    let mut bytes = scripts::small("lc00 lr00 lc42 lr42", false).rmv(2);
    // In place of the end: a tile's change, then moves of 100 ms each, and the end again.
    bytes.truncate(bytes.len() - 4);
    bytes.extend([19, 4, 2, 28, 100, 0x7f, 28, 100, 0x81, 17, 0, 1, 144]);
    let settings_at = bytes.windows(7).position(|settings| settings == [0, 0, 0, 3, 1, 0, 16]).unwrap();
    bytes.splice(settings_at..settings_at, [0, 1, 3, 2]);
    bytes[19] = 4;
    let (game, _, ms) = replay(&bytes);
    assert_eq!((game.recording().moves[0].action, ms), (Move::Mark(Point::new(3, 2), Mark::Flag), 400));
}

#[test]
fn a_board_is_told_by_its_content() {
    let layout = scripts::win().layout;
    let rows = ".....\n.....\n...*.\n.....\n.*..*";
    let utf16 = format!("\u{feff}{rows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [to_mbf(&layout).unwrap(), rows.into(), utf16, "/minesweeper/#board=5x5.0.0.AAQEgA".into()] {
        assert!(matches!(read(&bytes), Ok(Imported::Board(link)) if link.layout == layout));
    }
}

#[test]
fn another_version_is_named() {
    let changed = |mut bytes: Vec<u8>, at: usize, version| {
        bytes[at] = version;
        read(&bytes)
    };
    assert_eq!(changed(scripts::win().mvf(), 27, b'9'), Err(ImportError::Version(Format::Mvf)));
    assert_eq!(changed(scripts::win().evf4(), 0, 5), Err(ImportError::Version(Format::Evf)));
    assert_eq!(changed(scripts::win().rmv(2), 5, 3), Err(ImportError::Version(Format::Rmv)));
}

#[test]
fn a_claimed_win_must_play_out() {
    let false_win = scripts::small("lc00 lr00 lc32 lr32", true);
    assert_eq!(read(&false_win.evf4()), Err(ImportError::Damaged(Format::Evf)));
}

#[test]
fn empty_oversized_and_foreign_files_are_named() {
    assert_eq!(read(b""), Err(ImportError::Empty));
    assert_eq!(read(&vec![b'.'; MAX_BYTES + 1]), Err(ImportError::TooLarge));
    let starts: [&[u8]; 6] = [b"\x89PNG\r\n\x1a\n", b"PK\x03\x04", b"%PDF-1.7\n", b"\xff\xd8\xff\xe0", b"\0asm", b"{}"];
    for start in starts {
        assert_eq!(read(&[start, &[0; 500]].concat()), Err(ImportError::Foreign));
    }
    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..2000 {
        let noise: Vec<u8> = (0..1000).map(|_| rng.random()).collect();
        assert_eq!(read(&noise), Err(ImportError::Foreign));
    }
}
