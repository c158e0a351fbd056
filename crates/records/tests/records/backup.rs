use crate::games::backup_of;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::Store;
use records::backup::{BackupError, HEAD_BYTES, MAX_BYTES, Reader, Stored, Writer, is_backup, read};

/// Any keys and bytes at all, since unreadable records are backed up too.
fn random_items(seed: u64) -> Vec<Stored> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let item = |_| Stored {
        store: Store::ALL.get(rng.random_range(0..5)).copied(),
        key: (0..rng.random_range(0..5)).map(|_| rng.random::<char>()).collect(),
        bytes: (0..rng.random_range(0..20)).map(|_| rng.random()).collect(),
    };
    (0..seed % 7).map(item).collect()
}

#[test]
fn a_backup_reads_back_and_every_truncation_is_cut() {
    for seed in 0..50 {
        let items = random_items(seed);
        let text = backup_of(&items);
        assert_eq!(read(text.clone().into()), Ok(items));
        for length in 1..text.trim_end().len() {
            assert_eq!(read(text[..length].into()), Err(BackupError::Cut), "{}", &text[..length]);
        }
    }
}

#[test]
fn a_backup_in_pieces_is_the_same_backup() {
    let items: Vec<_> = (0..40).flat_map(random_items).collect();
    let (mut writer, mut text) = (Writer::default(), String::new());
    for item in &items {
        writer.push(item).unwrap();
        text += &writer.take();
    }
    text += &writer.finish();
    assert_eq!(text, backup_of(&items));

    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.replace('\n', "\r\n").into_bytes(), text.trim_end().into(), wide] {
        for length in [1, 2, 7, 100] {
            let (mut reader, (head, rest)) = (Reader::default(), file.split_at(HEAD_BYTES));
            let pieces = [head].into_iter().chain(rest.chunks(length));
            assert_eq!(pieces.flat_map(|piece| reader.push(piece).unwrap()).collect::<Vec<_>>(), items);
            assert_eq!(reader.finish(), Ok(()));
        }
    }
}

#[test]
fn no_changed_byte_is_misread() {
    let items = random_items(6);
    let text = backup_of(&items).into_bytes();
    for (at, bit) in (0..text.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut changed = text.clone();
        changed[at] ^= 1 << bit;
        // A change of a word's letter case is harmless.
        assert!(read(changed).ok().is_none_or(|read| read == items));
    }
}

#[test]
fn a_lost_or_foreign_line_is_damage() {
    let text = backup_of(&random_items(3));
    let mut lines: Vec<_> = text.lines().collect();
    lines.remove(2);
    assert_eq!(read(lines.join("\n").into()), Err(BackupError::Damaged { line: 4 }));
    lines.insert(2, "hello");
    assert_eq!(read(lines.join("\n").into()), Err(BackupError::Damaged { line: 3 }));
    assert_eq!(read(text.repeat(2).into()), Err(BackupError::Damaged { line: 5 }));
}

#[test]
fn what_editors_and_mail_do_to_text_changes_nothing() {
    let items = random_items(6);
    let text = backup_of(&items);
    let shouted = text.lines().map(|line| line.split_once(' ').unwrap());
    let marked = format!("\u{feff}{text}");
    let variants: [Vec<u8>; 8] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\n{}", text.replace(' ', "\t ").replace('\n', "  \n\n ")).into(),
        text.trim_end().into(),
        shouted.flat_map(|(word, value)| format!("{} {value}\n", word.to_uppercase()).into_bytes()).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ];
    for variant in variants {
        assert_eq!(read(variant).as_ref(), Ok(&items));
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    for foreign in ["", " \n", "{\"games\": []}", "flip a coin", "5x5.0.0.AAQEgA"] {
        assert!(!is_backup(foreign.as_bytes()));
        assert_eq!(read(foreign.into()), Err(BackupError::Foreign));
    }
    assert_eq!(read("flip-and-flag-backup 2\nanything".into()), Err(BackupError::Newer));

    let mut huge = vec![0; MAX_BYTES + 1];
    huge[..23].copy_from_slice(b"flip-and-flag-backup 1\n");
    assert_eq!(read(huge), Err(BackupError::TooLarge));
}
