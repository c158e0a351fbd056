use crate::encode::{EARLY_MVF, Event, Script};
use crate::read;
use crate::{replay, scripts};
use minesweeper::{Mark, Move};
use replays::{Format, ImportError, to_mbf};

#[test]
fn each_version_gives_the_same_game_as_a_later_one() {
    for seed in 0..60 {
        let script = scripts::beginner(seed);
        let later = |player: &[u8]| read(&Script { player: player.into(), ..script.clone() }.mvf_2007());
        let named = later(&script.player).unwrap();
        let read_back = EARLY_MVF.map(|encode| read(&encode(&script)));
        assert_eq!(read_back, [Ok(named.clone()), Ok(named), later(b"")], "seed {seed}");
    }
}

#[test]
fn the_last_release_may_be_missing() {
    for whole in (0..20).map(scripts::beginner) {
        let script = Script { events: whole.events[..whole.events.len() - 1].to_vec(), ..whole.clone() };
        assert_eq!(replay(&EARLY_MVF[0](&script)).0.recording(), replay(&whole.avf()).0.recording());
    }
}

#[test]
fn a_game_may_last_longer_than_a_byte_of_seconds() {
    let script = (0..).map(scripts::beginner).find(|script| script.ms > 3000).unwrap();
    let events = script.events.iter().map(|&event| Event { ms: event.ms * 100, ..event }).collect();
    let slow = Script { events, ms: script.ms * 100, ..script };
    assert_eq!(replay(&EARLY_MVF[0](&slow)).2, slow.ms);
}

/// Until a game shows after the board, the file is an MBF.
#[test]
fn every_truncation_is_refused_or_is_the_board() {
    for (script, encode) in (0..4).map(scripts::beginner).flat_map(|script| EARLY_MVF.map(|to| (script.clone(), to))) {
        let (bytes, board) = (encode(&script), to_mbf(&script.layout).unwrap().len());
        for length in (0..bytes.len()).filter(|&length| length != board) {
            let cause = read(&bytes[..length]).unwrap_err();
            // In 0.75, hundredths that are the code of a digit make up for one lost digit of the checksum.
            let looks_whole = length >= 10 && bytes[length - 10..length].iter().all(u8::is_ascii_digit);
            let expected = if looks_whole { ImportError::Damaged(Format::Mvf) } else { ImportError::Cut(Format::Mvf) };
            assert!(length < board + 30 || cause == expected, "at {length}: {cause}");
        }
    }
}

#[test]
fn marking_follows_the_question_mark_setting() {
    let mut script = Script { question_marks: true, ..scripts::beginner(0) };
    let tile = script.layout.mines().next().unwrap();
    script.events.splice(2.., ["rc", "rr", "rc", "rr", "lc", "lr"].map(|name| Event { ms: 0, name, tile }));
    script.ms = 0;
    assert_eq!(replay(&EARLY_MVF[0](&script)).0.recording().moves[2].action, Move::Mark(tile, Mark::Question));
}
