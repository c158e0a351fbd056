//! Files with something wrong inside.

use crate::encode::{EARLY_MVF, ENCODERS, Encoder};
use crate::{replay, scripts};
use minesweeper::Game;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use replays::read;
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
