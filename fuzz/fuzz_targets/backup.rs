//! Any bytes, as a backup and as each of a game's records in one.

#![no_main]

use flip_and_flag_fuzz::sealed;
use minesweeper::{ExtraMeasures, Game, PointerPath};
use records::backup::{BackupError, HEAD_BYTES, Reader, Stored};
use records::{Entry, Record, Replay, Save, decode, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_eq!(read(bytes, HEAD_BYTES), read(bytes, usize::MAX), "the size of the pieces must not matter");

    let record = sealed(bytes);
    if let Some(entry) = rewritten::<Entry>(&record) {
        entry.at.date().parts();
    }
    if let Some(save) = rewritten::<Save>(&record) {
        Game::replay(&save.recording);
    }
    if let Some(Replay::Whole(recording)) = rewritten(&record) {
        records::fingerprint(&recording);
    }
    if let Some(path) = rewritten::<PointerPath>(&record) {
        path.at(1000);
    }
    rewritten::<ExtraMeasures>(&record);
});

fn read(bytes: &[u8], piece_bytes: usize) -> Result<Vec<Stored>, BackupError> {
    let (mut reader, mut items) = (Reader::default(), Vec::new());
    for piece in bytes.chunks(piece_bytes) {
        items.extend(reader.push(piece)?);
    }
    reader.finish().map(|()| items)
}

/// A record that reads must still read once it has been stored again.
fn rewritten<R: Record>(bytes: &[u8]) -> Option<R> {
    Some(decode(&encode(&decode::<R>(bytes).ok()?)).expect("our own record reads"))
}
