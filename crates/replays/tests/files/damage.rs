//! Files with something wrong inside.

use crate::encode::{EARLY_MVF, ENCODERS, Encoder};
use crate::read;
use crate::{replay, scripts};
use minesweeper::{Game, Layout, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use replays::{Format, ImportError, Imported};

fn encoders() -> impl Iterator<Item = (Format, Encoder)> {
    ENCODERS.into_iter().chain(EARLY_MVF.map(|encode| (Format::Mvf, encode)))
}

#[test]
fn one_wrong_time_gives_the_true_time_or_is_damage() {
    for script in (0..8).map(scripts::beginner).filter(|script| script.ms > 0) {
        for (format, encode) in encoders().filter(|(_, encode)| encode(&script) != script.evf4()) {
            let status = replay(&encode(&script)).0.status();
            for (index, wrong) in (0..script.events.len()).flat_map(|index| [(index, 0), (index, 200_000)]) {
                let mut changed = script.clone();
                changed.events[index].ms = wrong;
                match read(&encode(&changed)) {
                    Ok(Imported::Replay { recording, ms, .. }) => {
                        // The last event alone may move back, as far as the event before it.
                        let shortest =
                            if index + 1 == script.events.len() { script.events[index - 1].ms } else { script.ms };
                        assert!((shortest..=script.ms).contains(&ms), "{format:?}, event {index} at {wrong}: {ms}");
                        assert_eq!(Game::replay(&recording).status(), status);
                    }
                    other => assert_eq!(other, Err(ImportError::Damaged(format)), "event {index} at {wrong}"),
                }
            }
        }
    }
}

/// There, a wrong wait moves every later event with it.
#[test]
fn one_wrong_wait_in_evf_4_is_damage() {
    let script = scripts::win();
    for index in 2..script.events.len() {
        let mut changed = script.clone();
        changed.events[index..].iter_mut().for_each(|event| event.ms += 5000);
        assert_eq!(read(&changed.evf4()), Err(ImportError::Damaged(Format::Evf)));
        changed.ms += 5000;
        assert_eq!(replay(&changed.evf4()).2, changed.ms, "the file says so too");
    }
}

#[test]
fn a_late_end_is_told_by_the_stated_time() {
    let mut script = scripts::win();
    script.events.last_mut().unwrap().ms += 5000;
    for (format, encode) in ENCODERS.into_iter().filter(|&(format, _)| format != Format::Rawvf) {
        assert_eq!(read(&encode(&script)), Err(ImportError::Damaged(format)));
    }
}

#[test]
fn changed_bytes_give_an_error_or_a_game_that_plays() {
    let (mut rng, script) = (SmallRng::seed_from_u64(1), scripts::beginner(1));
    for (format, encode) in encoders() {
        let (whole, mut refused) = (encode(&script), 0);
        for _ in 0..500 {
            let mut bytes = whole.clone();
            for _ in 0..rng.random_range(1..4) {
                bytes[rng.random_range(0..whole.len())] = [0, 255, rng.random()][rng.random_range(0..3)];
            }
            match read(&bytes) {
                Ok(Imported::Replay { recording, ms, .. }) => {
                    assert!(Game::replay(&recording).is_started());
                    assert!(recording.moves.iter().map(|timed| timed.ms).chain([ms]).is_sorted());
                }
                _ => refused += 1,
            }
        }
        assert!((50..500).contains(&refused), "{format:?}: {refused} were refused");
    }
}

#[test]
fn a_zeroed_block_never_gives_a_shorter_game() {
    for script in (0..3).map(scripts::beginner) {
        // EVF can't tell a game that was given up from one whose events were lost, and RAWVF is text.
        for (format, encode) in encoders().filter(|(format, _)| !matches!(format, Format::Evf | Format::Rawvf)) {
            let whole = encode(&script);
            let (game, _, ms) = replay(&whole);
            for start in (0..whole.len() - 32).step_by(7) {
                let mut bytes = whole.clone();
                bytes[start..start + 32].fill(0);
                if let Ok(Imported::Replay { recording, ms: read_ms, .. }) = read(&bytes) {
                    assert_eq!(Game::replay(&recording).status(), game.status(), "{format:?} at {start}");
                    // Programs differ by that much in how they round a stated time.
                    assert!(ms.abs_diff(read_ms) <= 20, "{format:?} at {start}: {read_ms} for {ms}");
                }
            }
        }
    }
}

#[test]
fn a_click_that_strays_onto_a_mine_is_no_loss() {
    let mut script = scripts::win();
    script.events[7].tile = Point::new(4, 4);
    for (format, encode) in ENCODERS.into_iter().filter(|&(format, _)| format != Format::Rawvf) {
        assert_eq!(read(&encode(&script)), Err(ImportError::Damaged(format)));
    }
}

#[test]
fn a_lost_game_must_be_on_the_board_that_the_file_describes() {
    let script = scripts::small("lc00 lr00 lc32 lr32", false);
    let mut avf = script.avf();
    // The last mine's row.
    avf[14] = 1;
    assert_eq!(read(&avf), Err(ImportError::Damaged(Format::Avf)));

    let with_tile = |layout: &Layout| {
        let rmv = crate::encode::Script { layout: layout.clone(), ..script.clone() }.rmv(2);
        let (events, end) = rmv.split_at(rmv.len() - 4);
        read(&[events, &[19, 2, 1], end].concat())
    };
    assert!(with_tile(&script.layout).is_ok(), "(2,1) shows a 1");
    let moved = Layout::from_fn(script.layout.size(), |point| point.row == 2 && (2..=3).contains(&point.col)).unwrap();
    assert_eq!(with_tile(&moved), Err(ImportError::Damaged(Format::Rmv)));
}
