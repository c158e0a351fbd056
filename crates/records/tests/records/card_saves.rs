//! Card games in progress. The samples are frozen: every later release must open them.

use crate::games::{NOON, backup_of, stored};
use cards::{Animal, Dealt, DeckId, Face, Game, Log, Mode, Player, Progress, Setup, Size, Strength};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::backup::{self, Stored};
use records::{DailyDeal, Id, Record, SavedCards, decode, encode};

const SAMPLE: &str = include_str!("../samples/card-saves-2.txt");

fn saves() -> [SavedCards; 2] {
    use Animal::{Bee, Owl, Whale};
    let (size, computer) = (Size::ALL[0], Some(Strength::Sharp));
    let setup = Setup { size, computer, head_start: [2, 0], starter: Player::Two, ..Setup::of(Mode::TwoPlayers) };
    let against =
        Log { setup, cards: [Owl, Bee, Whale, Bee, Whale, Owl].map(Dealt::from).into(), turned: vec![0, 1, 3, 1, 2] };
    let cards = cards::daily::deal(2026, 12, 24).into_iter().map(Dealt::from).collect();
    let daily = Log { setup: Setup::of(Mode::Relaxed), cards, turned: vec![23] };
    let dates = DailyDeal { date: NOON.date().previous(), begun: NOON.date() };
    [
        SavedCards { id: Id(1), touched: NOON.ms, progress: Progress::Log(against), daily: None },
        SavedCards { id: Id(2), touched: NOON.ms, progress: Progress::Log(daily), daily: Some(dates) },
    ]
}

#[test]
fn the_sample_opens_and_is_written_unchanged() {
    let written = saves().map(|save| Stored { key: SavedCards::key(save.id), ..stored(save.id, &save) });
    assert_eq!(backup_of(&written), SAMPLE);
    let items = backup::read(SAMPLE.into()).unwrap();
    assert_eq!(items.iter().map(|item| decode(&item.bytes)).collect::<Vec<_>>(), saves().map(Ok));
}

fn save_of_own_deck() -> SavedCards {
    let faces = [
        Face::Animal(Animal::Owl),
        Face::Name(Animal::Owl),
        Face::Several(3, Animal::Bee),
        Face::text("3"),
        Face::Photo { id: 9, name: "Oma".into() },
        Face::Text { text: "Großmutter".into(), language: "de".into() },
    ];
    let card = |(place, face): (u8, _)| Dealt { rank: place / 2, face, has_second_back: place % 2 == 1 };
    let setup = Setup { size: Size::ALL[0], deck: DeckId::Own(0xabc), ..Setup::of(Mode::Relaxed) };
    let log = Log { setup, cards: (0..).zip(faces).map(card).collect(), turned: vec![0, 1, 4] };
    SavedCards { id: Id(3), touched: NOON.ms, progress: Progress::Log(log), daily: None }
}

#[test]
fn the_sample_of_version_3_opens_and_is_written_unchanged() {
    let (sample, save) = (include_str!("../samples/card-saves-3.txt"), save_of_own_deck());
    assert_eq!(backup_of(&[Stored { key: SavedCards::key(save.id), ..stored(save.id, &save) }]), sample);
    assert_eq!(decode(&backup::read(sample.into()).unwrap()[0].bytes), Ok(save));
}

#[test]
fn the_sample_of_version_1_opens_and_stays_in_that_version() {
    let items = backup::read(include_str!("../samples/records-2.txt").into()).unwrap();
    let bytes = &items.iter().find(|item| item.key.starts_with(SavedCards::PREFIX)).unwrap().bytes;
    let save: SavedCards = decode(bytes).unwrap();
    let game: Game = save.progress.restore(&mut SmallRng::seed_from_u64(1)).unwrap();
    assert_eq!((game.player(), game.score(Player::One), game.turns()), (Player::Two, 1, 2));
    assert_eq!(&encode(&SavedCards { progress: game.progress().unwrap(), ..save }), bytes);
}

#[test]
fn a_save_with_any_byte_changed_is_refused_or_can_be_played() {
    let (mut rng, mut played) = (SmallRng::seed_from_u64(1), 0);
    for save in saves().iter().chain([&save_of_own_deck()]).cycle().take(2000) {
        let mut value = save.write();
        let version = value.remove(0);
        let at = rng.random_range(0..value.len());
        value[at] = rng.random_range(0..30);
        if let Some(save) = SavedCards::read(version, &value).filter(SavedCards::is_sound) {
            let mut game = save.progress.restore(&mut rng).unwrap();
            game.resume(0.0);
            (0..100).for_each(|turn| drop(game.turn(rng.random_range(0..24), f64::from(turn) * 500.0)));
            played += 1;
        }
    }
    assert!((100..1500).contains(&played), "{played}");
}
