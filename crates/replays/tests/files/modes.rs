//! Sound files of games whose rules aren't ours.

use crate::scripts;
use replays::read;
use replays::{Feature, ImportError};

#[test]
fn a_mode_is_named_if_the_game_does_not_play_out_without_it() {
    type Case = (crate::encode::Encoder, usize, u8, Feature);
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
