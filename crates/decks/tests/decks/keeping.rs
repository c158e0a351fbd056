use crate::deck_of;
use cards::{Animal, Face};
use decks::file::{DeckFile, FileError};
use decks::link;
use decks::{Deck, MOST_CHARACTERS, MOST_PAIRS, Misses, Options, Pair, Photo, Stickers, StoredDeck};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Id, Join, Unreadable, decode, encode};

const LINK: &str = include_str!("../samples/link-1.txt");
const FILE: &str = include_str!("../samples/deck-1.txt");
const MISSES: &[u8] = &[1, 1, 233, 241, 209, 163, 143, 227, 206, 215, 202, 1, 10, 1, 60, 220, 236, 105];
const STICKERS: &[u8] = &[1, 129, 128, 128, 32, 61, 226, 146, 151];

fn words() -> Deck {
    let options = Options { has_two_backs: true, languages: [String::new(), "de".into()], ..Options::default() };
    Deck { options, ..deck_of(&[["dog", "Hund"], ["big", "groß"], ["<b>", "犬"]]) }
}

/// As much of a JPEG as gives its size.
fn photo(side: u16) -> Photo {
    let [high, low] = side.to_be_bytes();
    Photo(vec![0xff, 0xd8, 0xff, 0xc0, 0, 11, 8, high, low, high, low, 1, 1, 0x11, 0, 0xff, 0xd9])
}

fn file_with(photo: Photo) -> DeckFile {
    let mut deck = words();
    deck.pairs[0] = Pair::Photo { id: photo.id(), name: "Rex".into() };
    DeckFile { decks: vec![(Id(7), StoredDeck::default().edited(&words(), 1).edited(&deck, 2))], photos: vec![photo] }
}

fn joined(one: &StoredDeck, other: &StoredDeck) -> StoredDeck {
    let mut joined = one.clone();
    joined.join(other.clone());
    joined
}

#[test]
fn the_samples_open() {
    assert_eq!(link::read(LINK), Ok(words()));
    assert_eq!(DeckFile::read(FILE.into()), Ok(file_with(photo(512))));
    assert_eq!(file_with(photo(512)).write().unwrap(), FILE);

    let (mut misses, mut stickers) = (Misses::default(), Stickers::default());
    misses.note(&[(Face::text("dog"), true)], 5);
    [Animal::Bee, Animal::Whale].into_iter().for_each(|animal| stickers.add(animal));
    assert_eq!(decode(MISSES), Ok(misses));
    assert_eq!(decode(STICKERS), Ok(stickers));
}

#[test]
fn a_link_survives_a_full_stop_and_is_never_read_as_another_deck() {
    let (text, mut rng) = (link::write(&words()).unwrap(), SmallRng::seed_from_u64(1));
    assert_eq!(link::read(&format!("{text}).")), Ok(words()));
    for length in 0..text.len() {
        assert_eq!(link::read(&text[..length]), Err(Unreadable::Damaged));
    }
    for _ in 0..2000 {
        let mut changed = text.clone().into_bytes();
        changed[rng.random_range(0..text.len())] = rng.random_range(b'-'..=b'z');
        assert!(link::read(&String::from_utf8(changed).unwrap()).ok().is_none_or(|deck| deck == words()));
    }
}

#[test]
fn the_largest_deck_of_words_is_a_link_and_a_photo_is_not() {
    let pair = Pair::Words([(); 2].map(|()| "🐕".repeat(MOST_CHARACTERS)));
    let mut deck = Deck { pairs: vec![pair; MOST_PAIRS], ..words() };
    assert_eq!(link::read(&link::write(&deck).unwrap()).as_ref(), Ok(&deck));
    deck.pairs[0] = Pair::Photo { id: Id(1), name: "Rex".into() };
    assert_eq!(link::write(&deck), None);
}

#[test]
fn a_file_that_is_cut_or_has_a_huge_photo_or_no_deck_is_refused() {
    assert_eq!(DeckFile::read(FILE[..FILE.len() - 20].into()), Err(FileError::Damaged));
    assert_eq!(DeckFile::read(file_with(photo(60_000)).write().unwrap().into()), Err(FileError::Damaged));
    let empty = DeckFile { decks: vec![], photos: vec![] };
    assert_eq!(DeckFile::read(empty.write().unwrap().into()), Err(FileError::NoDeck));
}

#[test]
fn changes_on_two_devices_both_stay() {
    let start = StoredDeck::default().edited(&deck_of(&[["a", "1"], ["b", "2"], ["c", "typo"]]), 1);
    let phone = start.clone().edited(&deck_of(&[["a", "1"], ["b", "2"], ["c", "3"]]), 2);
    let longer = Deck { name: "Week 1".into(), ..deck_of(&[["a", "1"], ["b", "2"], ["c", "typo"], ["d", "4"]]) };
    let both = Deck { name: "Week 1".into(), ..deck_of(&[["a", "1"], ["b", "2"], ["c", "3"], ["d", "4"]]) };
    assert_eq!(joined(&phone, &start.edited(&longer, 3)).deck(), both);
}

#[test]
fn copies_join_in_any_order_and_any_number_of_times() {
    let (mut rng, mut copies) = (SmallRng::seed_from_u64(2), vec![StoredDeck::default(); 3]);
    for _ in 0..300 {
        let pairs = (0..rng.random_range(0..6)).map(|_| Pair::Words([rng.random_range(0..5).to_string(), "x".into()]));
        let (deck, nth) = (Deck { pairs: pairs.collect(), ..words() }, rng.random_range(0..3));
        copies[nth] = copies[nth].clone().edited(&deck, rng.random_range(0..50));
        assert_eq!(decode::<StoredDeck>(&encode(&copies[nth])).unwrap().deck(), deck);
        let all = joined(&joined(&copies[0], &copies[1]), &copies[2]);
        assert_eq!(all, joined(&copies[1], &joined(&copies[2], &copies[0])));
        assert_eq!(all, joined(&all, &copies[nth]));
    }
}
