use crate::games::{NOON, fresh, random_game, started};
use minesweeper::{Game, Measures, Move, Point, Recording, TimedMove};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Elapsed, Entry, Record, Rules, Save, Slot, Statistics, Unreadable, decode, encode};
use std::fmt::Debug;

/// Puts the right checksum on bytes that were changed.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    let sum = bytes.iter().fold(0x811c_9dc5u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    [bytes, sum.to_le_bytes().into()].concat()
}

pub fn check<R: Record + PartialEq + Debug>(record: R) {
    let bytes = encode(&record);
    assert_eq!(decode(&bytes), Ok(record));
    for at in 0..bytes.len() {
        assert_eq!(decode::<R>(&bytes[..at]), Err(Unreadable::Damaged));
        let mut flipped = bytes.clone();
        flipped[at] ^= 1 << (at % 8);
        assert_eq!(decode::<R>(&flipped), Err(Unreadable::Damaged));
    }
}

#[test]
fn records_read_back_and_every_cut_or_flipped_bit_is_damage() {
    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..100 {
        let (attempt, game) = (fresh(rng.random()), random_game(&mut rng));
        check(Entry::minesweeper(&attempt, &game, NOON));
        check(game.recording().clone());
        check(Save { attempt, recording: game.recording().clone() });
        check(Elapsed(rng.random()));
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    let mut bytes = encode(&Elapsed(5));
    bytes[0] = 2;
    assert_eq!(decode::<Elapsed>(&bytes), Err(Unreadable::Damaged));
    assert_eq!(decode::<Elapsed>(&resealed(bytes)), Err(Unreadable::Newer));
}

#[test]
fn a_record_that_contradicts_itself_is_damaged() {
    let mut save = Save { attempt: fresh(1), recording: started().recording().clone() };
    save.attempt.slot = Slot::Hard(Rules::CLASSIC);
    assert_eq!(decode::<Save>(&encode(&save)), Err(Unreadable::Damaged));

    save.recording.moves.push(TimedMove { ms: 0, action: Move::Open(Point::new(5, 0)) });
    assert_eq!(decode::<Recording>(&encode(&save.recording)), Err(Unreadable::Damaged));
}

#[test]
fn whatever_decodes_can_be_used() {
    let mut rng = SmallRng::seed_from_u64(2);
    let (mut saves, mut entries) = (0, Vec::new());
    for _ in 0..3000 {
        let (attempt, game) = (fresh(1), random_game(&mut rng));
        let mut changed = |mut bytes: Vec<u8>| {
            let at = rng.random_range(1..bytes.len() - 4);
            bytes[at] = rng.random();
            resealed(bytes)
        };
        entries.extend(decode::<Entry>(&changed(encode(&Entry::minesweeper(&attempt, &game, NOON)))));
        if let Ok(save) = decode::<Save>(&changed(encode(&Save { attempt, recording: game.recording().clone() }))) {
            let measures = Measures::of(&Game::replay(&save.recording));
            assert!(measures.bbbv_solved <= measures.bbbv);
            saves += 1;
        }
    }
    assert!(saves > 300 && entries.len() > 300);
    assert_eq!(
        String::from_utf8(records::to_csv(&entries, |_| None, |_| false)).unwrap().lines().count(),
        entries.len() + 1
    );
    for category in entries.iter().filter_map(Entry::category) {
        assert!(Statistics::of(&entries, category).games > 0);
    }
}
