//! Metasweeper's sets of replays, as ms_toollib writes them.

use crate::encode::ENCODERS;
use crate::scripts;
use replays::{Format, ImportError, Set};
use std::io::Cursor;

fn games() -> Vec<Vec<u8>> {
    (0..3).map(|seed| scripts::random(seed).0.evf4()).collect()
}

fn set_of(games: &[Vec<u8>]) -> Vec<u8> {
    let mut set = ms_toollib::Evfs::new();
    games.iter().for_each(|game| set.push(game.clone(), "扫雷", vec![7; 32]));
    set.generate_evfs_v0_raw_data();
    set.raw_data
}

fn unpack(bytes: &[u8]) -> Vec<Result<Vec<u8>, ImportError>> {
    let mut file = Cursor::new(bytes);
    let set = Set::open(&mut file, usize::MAX).unwrap();
    (0..set.names().len()).map(|index| set.game(&mut file, index)).collect()
}

#[test]
fn a_set_gives_each_of_its_games() {
    let bytes = set_of(&games());
    assert!(Set::recognises(&bytes));
    assert_eq!(unpack(&bytes), games().into_iter().map(Ok).collect::<Vec<_>>());
    assert!(Set::open(&mut Cursor::new(&bytes), 2).unwrap().names().eq(["扫雷"; 2]));
}

#[test]
fn a_cut_set_keeps_its_whole_games_and_says_that_it_is_cut() {
    let (games, cut) = (games(), Err(ImportError::Cut(Format::Evfs)));
    let (bytes, two) = (set_of(&games), set_of(&games[..2]).len());
    for length in two + 1..bytes.len() - 32 {
        assert_eq!(unpack(&bytes[..length]), [Ok(games[0].clone()), Ok(games[1].clone()), cut.clone()]);
    }
}

#[test]
fn no_single_replay_is_taken_for_a_set() {
    for script in (0..50).map(|seed| scripts::random(seed).0) {
        assert!(!Set::recognises(&script.evf(0)));
        assert!(ENCODERS.iter().all(|(_, encode)| !Set::recognises(&encode(&script))));
    }
}
