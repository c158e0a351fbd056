//! Zips: what is listed, what is read, and what is refused.

use import_worker::{Content, MAX_FILES, Reader, Refusal};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use replays::{ImportError, MAX_BYTES, Played};
use std::io::{Cursor, Write};
use zip::{CompressionMethod, DateTime, ZipWriter, write::SimpleFileOptions};

const BOARD: &[u8] = b".....\n.....\n...*.\n.....\n.*..*\n";
/// Where a directory entry has these fields.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const SIZE: usize = 24;

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let method = if bytes.is_empty() { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(path, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Two boards, with a field of the first one's directory entry overwritten.
fn tampered(field: usize, value: &[u8]) -> Vec<u8> {
    let mut zip = zip_of(&[("first", BOARD), ("second", BOARD)]);
    let entry = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + field..][..value.len()].copy_from_slice(value);
    zip
}

/// Each listed file's path, and its refusal if it has one.
fn outcomes(zip: &[u8]) -> Result<Vec<(String, Option<Refusal>)>, Refusal> {
    let mut reader = Reader::default();
    let Content::Zip(files) = reader.read(Cursor::new(zip), "zh")? else { panic!("it was read as a game") };
    Ok(files.into_iter().map(|file| (file.path, reader.unzip(Cursor::new(zip), file.index, "zh").err())).collect())
}

#[test]
fn each_visible_file_is_read_or_refused_by_itself() {
    let zip = zip_of(&[
        ("games/", b""),
        ("games/empty", b""),
        ("games/.DS_Store", b"x"),
        ("__MACOSX/games/board", b"x"),
        ("./games/huge", &vec![0; MAX_BYTES + 1]),
        ("inner.zip", &zip_of(&[("board", BOARD)])),
        ("backup", b"flip-and-flag-backup 1\n"),
        ("games/판", BOARD),
    ]);
    let expected = [
        ("games/empty", Some(Refusal::Content(ImportError::Empty))),
        ("./games/huge", Some(Refusal::Content(ImportError::TooLarge))),
        ("inner.zip", Some(Refusal::Nested)),
        ("backup", Some(Refusal::Nested)),
        ("games/판", None),
    ];
    assert_eq!(outcomes(&zip).unwrap(), expected.map(|(path, refusal)| (path.to_owned(), refusal)));
}

#[test]
fn a_new_reader_carries_on_in_the_middle_of_a_zip() {
    let zip = zip_of(&[("other", b"x"), ("board", BOARD)]);
    let board = Reader::default().read(Cursor::new(BOARD), "en").unwrap();
    assert_eq!(Reader::default().unzip(Cursor::new(&zip), 1, "en"), Ok(board));
}

#[test]
fn a_replay_without_a_date_takes_the_one_in_the_zip() {
    let replay = b"Board:\n00000\n00000\n000*0\n00000\n0*00*\nEvents:\n0 lc (56 40)\n0 lr (56 40)";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let modified = DateTime::from_date_and_time(2004, 5, 6, 7, 8, 10).unwrap();
    zip.start_file("game", SimpleFileOptions::default().last_modified_time(modified)).unwrap();
    zip.write_all(&[b"RawVF_Version: Rev5\n", &replay[..]].concat()).unwrap();
    let Ok(Content::Game { file, .. }) = Reader::default().unzip(zip.finish().unwrap(), 0, "en") else {
        panic!("no game")
    };
    assert_eq!(file.played, Played::parse("2004-05-06 07:08:10"));
}

#[test]
fn a_file_that_cannot_be_unpacked_stops_no_other() {
    let cases: [(_, &[u8], _); 3] = [
        (FLAGS, &[1], Refusal::ZipEncrypted),
        (METHOD, &[12], Refusal::ZipUnsupported),
        (SIZE, &[9], Refusal::ZipDamaged),
    ];
    for (field, value, refusal) in cases {
        let expected = vec![("first".into(), Some(refusal)), ("second".into(), None)];
        assert_eq!(outcomes(&tampered(field, value)), Ok(expected));
    }
}

#[test]
fn a_zip_over_a_limit_is_refused_whole() {
    assert_eq!(outcomes(&tampered(SIZE, &(1u32 << 31).to_le_bytes())), Err(Refusal::TooManyBytes));
    let names: Vec<_> = (0..=MAX_FILES).map(|nth| nth.to_string()).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_eq!(outcomes(&zip_of(&files)), Err(Refusal::TooManyFiles));
    let with_folders = [&files[1..], &[("folder/", b""), ("folder/.DS_Store", b"")]].concat();
    assert!(Reader::default().read(Cursor::new(zip_of(&with_folders)), "en").is_ok());
}

#[test]
fn a_cut_zip_is_refused_and_a_damaged_one_gives_no_other_board() {
    let zip = zip_of(&[("first", BOARD), ("second", BOARD)]);
    for length in 4..zip.len() {
        assert_eq!(outcomes(&zip[..length]), Err(Refusal::ZipDamaged), "cut to {length}");
    }
    let (board, mut random) = (replays::read(BOARD, "en").unwrap().content, SmallRng::seed_from_u64(1));
    for _ in 0..2000 {
        let mut damaged = zip.clone();
        damaged[random.random_range(4..zip.len())] = random.random();
        for index in 0..2 {
            if let Ok(read) = Reader::default().unzip(Cursor::new(&damaged), index, "en") {
                assert!(matches!(read, Content::Game { file, .. } if file.content == board), "{damaged:?}");
            }
        }
    }
}

#[test]
fn a_name_may_be_in_the_code_page_of_the_players_windows() {
    let mut zip = zip_of(&[("NAME", BOARD)]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == b"NAME") {
        zip[at..at + 4].copy_from_slice(b"\xc9\xa8\xc0\xd7");
    }
    assert_eq!(outcomes(&zip), Ok(vec![("扫雷".into(), None)]));
}

#[test]
fn a_set_of_replays_is_read_like_a_zip() {
    let game = include_bytes!("../../../tests/fixtures/import/won.evf");
    let unit = |name: &[u8]| [name, &(game.len() as u32).to_be_bytes(), game, &[7; 2]].concat();
    let set = [vec![0, 0, 2], unit(b"first\0"), unit(b"second\0")].concat();
    let cut = Refusal::Content(ImportError::Cut(replays::Format::Evfs));
    assert_eq!(outcomes(&set[..set.len() - 9]), Ok(vec![("first".into(), None), ("second".into(), Some(cut))]));
    assert_eq!(Reader::default().unzip(Cursor::new(&set), 1, "en"), Reader::default().read(Cursor::new(game), "en"));
    assert_eq!(outcomes(&zip_of(&[("set", &set)])), Ok(vec![("set".into(), Some(Refusal::Nested))]));
}
