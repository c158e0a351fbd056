//! Any file, as a replay, a board or a set. A replay that reads must come back from an export as the same game.

#![no_main]

use minesweeper::Spread;
use records::{Moment, fingerprint};
use replays::{Export, ExportFormat, Imported, Set};
use std::io::Cursor;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = Cursor::new(bytes);
    if !Set::recognises(bytes) {
        check(bytes);
    } else if let Ok(set) = Set::open(&mut file, 8) {
        (0..set.names().len()).flat_map(|index| set.game(&mut file, index)).for_each(|game| check(&game));
    }
});

fn check(bytes: &[u8]) {
    let Ok(file) = replays::read(bytes, "en") else { return };
    let (recording, player) = match &file.content {
        Imported::Replay { recording, player, .. } => (recording, player),
        Imported::Board(link) => return assert_eq!(link.to_string().parse().as_ref(), Ok(link)),
    };
    let at = file.played.and_then(|played| played.moment(0)).unwrap_or(Moment { ms: 0, offset_minutes: 0 });
    let entry = file.entry(at).expect("a replay has an entry");
    assert_eq!(records::decode(&records::encode(&entry)), Ok(entry));

    let export = Export { recording, path: Some(&file.path), player, played: Some(at.ms), mode: file.mode };
    for written in ExportFormat::ALL.into_iter().flat_map(|format| export.write(format)) {
        let back = replays::read(&written, "en").expect("our own file reads");
        let Imported::Replay { recording: again, .. } = &back.content else { panic!("it came back as a board") };
        assert_eq!(back.mode, file.mode);
        // No click can stand in for a flag that the spread of a losing chord opened.
        assert!(recording.spread == Spread::OpensFlags || fingerprint(again) == fingerprint(recording));
    }
}
