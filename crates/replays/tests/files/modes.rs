//! Sound files of games that weren't played in the standard mode.

use crate::encode::Encoder;
use crate::read;
use crate::read_file;
use crate::scripts;
use records::{Moment, Rules};
use replays::{Feature, ImportError, Mode};

#[test]
fn a_mode_is_named_if_the_game_does_not_play_out_without_it() {
    type Case = (Encoder, usize, u8, Feature);
    let cases: [Case; 5] = [
        (|script| script.evf(3), 9, 11, Feature::Recursion),
        (|script| script.evf4(), 9, 2, Feature::Cheats),
        (|script| script.rmv(2), 61, 13, Feature::Recursion),
        (|script| script.mvf(), 82, 4, Feature::Cheats),
        (|script| script.mvf_2007(), 79, 4, Feature::Cheats),
    ];
    for (encode, mode_at, mode, feature) in cases {
        let in_mode = |script| {
            let mut bytes = encode(&script);
            bytes[mode_at] = mode;
            read(&bytes)
        };
        for won in [true, false] {
            assert_eq!(in_mode(scripts::small("lc00 lr00", won)), Err(ImportError::Unsupported(feature)));
        }
        assert_eq!(in_mode(scripts::win()), read(&encode(&scripts::win())));
    }
}

#[test]
fn evf_4_may_state_its_result_but_not_its_tiles() {
    let whole = scripts::win().evf4();
    let with = |event: &[u8]| read(&[&whole[..whole.len() - 3], event, &[0; 3]].concat());
    assert_eq!(with(&[82, 0]), read(&whole));
    assert_eq!(with(&[101, 0, 0, 0, 0, 0]), Err(ImportError::Unsupported(Feature::ExtraEvents)));
}

const PRACTICE: Mode = Mode::Practice(Rules::CLASSIC);

fn mode_with(mut bytes: Vec<u8>, at: usize, value: u8) -> Mode {
    bytes[at] = value;
    read_file(&bytes).unwrap().mode
}

#[test]
fn a_mode_keeps_its_rules_if_we_have_them_and_is_else_practice() {
    let cases: [(Encoder, usize); 4] = [
        (|script| script.evf(2), 8),
        (|script| script.evf(3), 9),
        (|script| script.evf4(), 9),
        (|script| script.rmv(2), 61),
    ];
    for (encode, mode_at) in cases {
        for number in 0..=20 {
            let expected = match number {
                0 => Mode::Standard,
                4 => Mode::Variant(Rules::CLASSIC),
                5 => Mode::Variant(Rules::NO_GUESS),
                6 => Mode::Variant(Rules { no_luck: true, ..Rules::NO_GUESS }),
                7 => Mode::Variant(Rules { no_luck: true, ..Rules::CLASSIC }),
                _ => PRACTICE,
            };
            let mode = mode_with(encode(&scripts::win()), mode_at, number);
            assert_eq!((mode, mode.is_standard()), (expected, number == 0));
        }
    }
    let modes = [1, 2, 3, 4].map(|number| mode_with(scripts::win().mvf(), 82, number));
    assert_eq!(modes, [Mode::Standard, PRACTICE, PRACTICE, PRACTICE]);
}

#[test]
fn a_win_that_evf_does_not_call_fair_is_practice() {
    assert_eq!(mode_with(scripts::win().evf4(), 1, 0x80), PRACTICE);
    assert_eq!(read_file(&scripts::small("lc00 lr00 lc32 lr32", false).evf4()).unwrap().mode, Mode::Standard);
}

#[test]
fn rawvf_names_its_mode_and_its_cheats() {
    let text = String::from_utf8(scripts::win().rawvf()).unwrap();
    let read_with = |line: &str| read_file(text.replace("Board:", &format!("{line}\nBoard:")).as_bytes()).unwrap();
    for line in ["", "Mode: Classic", "SuperClick: On", "Lives: 1"] {
        assert_eq!(read_with(line).mode, Mode::Standard, "{line}");
    }
    for line in ["Mode: UPK", "Mode: cheat", "Mode: density", "Mode: lucky", "Lives: 3", "Autoflag: On"] {
        assert_eq!(read_with(line).mode, PRACTICE, "{line}");
    }
    let result = |line| read_with(line).entry(Moment { ms: 0, offset_minutes: 0 }).unwrap().mine_result().cloned();
    let summary = |line| result(line).map(|result| (result.mode, result.aided));
    assert_eq!(["Mode: ng", "Mode: upk"].map(summary), [Some((Rules::NO_GUESS, false)), Some((Rules::CLASSIC, true))]);
}

#[test]
fn importing_again_corrects_an_imported_game_but_never_one_played_here() {
    let entry = |number, ms| {
        let mut bytes = scripts::win().evf4();
        bytes[9] = number;
        read_file(&bytes).unwrap().entry(Moment { ms, offset_minutes: 0 }).unwrap()
    };
    let stored = entry(0, 5500);
    assert_eq!(stored.corrected_by(&entry(1, 9000)), entry(1, 5500));
    assert_eq!(stored.corrected_by(&entry(5, 1000)), entry(5, 1000));
    assert_eq!(entry(1, 5500).corrected_by(&entry(0, 5000)), entry(1, 5500));

    let mut own = stored;
    let records::Play::Minesweeper(result) = &mut own.play else { panic!("a card game") };
    result.origin = records::Origin::Fresh;
    assert_eq!(own.corrected_by(&entry(1, 1000)), own);
}
