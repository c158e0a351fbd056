use crate::deck_of;
use cards::{Dealt, DeckId, Face, Size};
use decks::{Crop, Deck, Misses, Pair, Photo, built_in};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::Id;

fn text(card: &Dealt) -> &str {
    match &card.face {
        Face::Text { text, .. } | Face::Photo { name: text, .. } => text,
        _ => "",
    }
}

#[test]
fn every_built_in_deck_fills_its_sizes_with_true_pairs_in_every_language() {
    let mut rng = SmallRng::seed_from_u64(1);
    for file in std::fs::read_dir("../../locales").unwrap() {
        let messages = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let alphabet = messages.lines().find_map(|line| line.strip_prefix("decks-alphabet = ")).unwrap();
        for (deck, size) in DeckId::BUILT_IN.into_iter().flat_map(|deck| Size::ALL.map(|size| (deck, size))) {
            let cards = built_in::deal(deck, size, alphabet, &mut rng);
            assert_eq!(cards.is_some(), size.pairs() <= built_in::largest_size(deck).pairs(), "{deck} {alphabet}");
            let Some(cards) = cards else { continue };
            let meaning = |card: &Dealt| match (deck, &card.face) {
                (_, Face::Animal(animal) | Face::Name(animal)) => *animal as usize,
                (_, Face::Several(count, _)) => usize::from(*count),
                (DeckId::Letters, _) => alphabet.split([' ', ':']).position(|letter| letter == text(card)).unwrap() / 2,
                _ => text(card).split(" + ").map(|part| part.parse::<usize>().unwrap()).sum(),
            };
            assert_eq!(cards.len(), size.cards());
            for card in &cards {
                assert_eq!(cards.iter().filter(|other| other.rank == card.rank).count(), 2);
                assert!(cards.iter().all(|other| (other.rank == card.rank) == (meaning(other) == meaning(card))));
            }
        }
    }
}

#[test]
fn cards_that_read_the_same_match_and_every_rank_can_be_cleared() {
    let mut rng = SmallRng::seed_from_u64(2);
    for _ in 0..300 {
        let word = |rng: &mut SmallRng| rng.random_range(0..14).to_string();
        let deck =
            Deck { pairs: (0..7).map(|_| Pair::Words([word(&mut rng), word(&mut rng)])).collect(), ..Deck::default() };
        assert_eq!(deck.deal(Size::ALL[2], &Misses::default(), &mut rng), None);
        let cards = deck.deal(Size::ALL[1], &Misses::default(), &mut rng).unwrap();
        for card in &cards {
            assert!(cards.iter().all(|other| text(other) != text(card) || other.rank == card.rank));
            assert!(cards.iter().filter(|other| other.rank == card.rank).count().is_multiple_of(2));
        }
    }
}

#[test]
fn pairs_that_share_a_word_are_kept_apart_where_the_deck_allows() {
    let deck = deck_of(&[["big", "groß"], ["large", "groß"], ["small", "klein"], ["old", "alt"]]);
    for seed in 0..50 {
        let cards = deck.deal(Size::ALL[0], &Misses::default(), &mut SmallRng::seed_from_u64(seed)).unwrap();
        assert_eq!(cards.iter().filter(|card| text(card) == "groß").count(), 1);
    }
}

#[test]
fn a_missed_pair_comes_back_more_often_until_it_is_known() {
    let pairs = (0..30).map(|nth| Pair::Words([format!("a{nth}"), format!("b{nth}")])).collect();
    let (deck, mut misses, mut rng) =
        (Deck { pairs, ..Deck::default() }, Misses::default(), SmallRng::seed_from_u64(3));
    let mut after = |is_missed: bool| {
        misses.note(&[(Face::text("a7"), is_missed)], 0);
        let deals = (0..2000).map(|_| deck.deal(Size::ALL[0], &misses, &mut rng).unwrap());
        deals.filter(|cards| cards.iter().any(|card| text(card) == "b7")).count()
    };
    let [never, once, twice, _, known] = [false, true, true, false, false].map(&mut after);
    assert!([never, known].iter().all(|count| (150..250).contains(count)), "{never} {known}");
    assert!(once > 3 * never && twice > once + 200, "{once} {twice}");
}

#[test]
fn a_photo_pairs_with_itself_or_with_its_name() {
    let pairs = (1..).zip(["Oma", "Oma", "Rex"]).map(|(id, name)| Pair::Photo { id: Id(id), name: name.into() });
    let mut deck = Deck { pairs: pairs.collect(), ..Deck::default() };
    let summary = |deck: &Deck| {
        let cards = deck.deal(Size::ALL[0], &Misses::default(), &mut SmallRng::seed_from_u64(1)).unwrap();
        let mut faces: Vec<_> =
            cards.iter().map(|card| (card.has_second_back, card.face.photo(), text(card).to_owned())).collect();
        faces.sort();
        faces.dedup();
        faces
    };
    let photos =
        |second: &str| [(1, "Oma"), (2, second), (3, "Rex")].map(|(id, name)| (false, Some(id), name.to_owned()));
    assert_eq!(summary(&deck), photos("Oma (2)"));
    (deck.options.pairs_photos_with_names, deck.options.has_two_backs) = (true, true);
    assert_eq!(
        summary(&deck),
        [&photos("Oma")[..], &[(true, None, "Oma".into()), (true, None, "Rex".into())]].concat()
    );
}

#[test]
fn a_cameras_file_name_is_no_name() {
    let names =
        ["Aunt_May.final.JPG", "IMG_20261225_101500.jpg", "DSC0042.heic", "image.jpg", ".png"].map(Photo::name_from);
    assert_eq!(names, [Some("Aunt May.final".into()), None, None, None, None]);
}

#[test]
fn a_crop_stays_inside_its_picture() {
    let (mut crop, mut rng) = (Crop::of([400.0, 300.0]), SmallRng::seed_from_u64(4));
    assert_eq!((crop.corner, crop.zoomed_to(2.0).corner), ([50.0, 0.0], [125.0, 75.0]));
    for _ in 0..1000 {
        crop = crop.zoomed_to(rng.random_range(0.0..6.0)).moved([(); 2].map(|()| rng.random_range(-2.0..2.0)));
        assert!(
            (0..2).all(|axis| crop.corner[axis] >= 0.0 && crop.corner[axis] + crop.side <= crop.whole[axis] + 1e-9)
        );
    }
}
