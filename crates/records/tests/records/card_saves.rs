//! Card games in progress. `card-saves-2.txt` is frozen: every later release must open it.

use crate::games::{NOON, backup_of, stored};
use cards::{Animal, Game, Log, Mode, Player, Progress, Setup, Size, Strength};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::backup::{self, Stored};
use records::{DailyDeal, Id, Record, SavedCards, decode, encode};

const SAMPLE: &str = include_str!("../samples/card-saves-2.txt");

fn saves() -> [SavedCards; 2] {
    use Animal::{Bee, Owl, Whale};
    let (size, computer) = (Size::ALL[0], Some(Strength::Sharp));
    let setup = Setup { mode: Mode::TwoPlayers, size, computer, head_start: [2, 0], starter: Player::Two };
    let against = Log { setup, animals: vec![Owl, Bee, Whale, Bee, Whale, Owl], turned: vec![0, 1, 3, 1, 2] };
    let daily = Log { setup: Setup::of(Mode::Relaxed), animals: cards::daily::deal(2026, 12, 24), turned: vec![23] };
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
    for save in saves().iter().cycle().take(2000) {
        let mut value = save.write().split_off(1);
        let at = rng.random_range(0..value.len());
        value[at] = rng.random_range(0..30);
        if let Some(save) = SavedCards::read(2, &value).filter(SavedCards::is_sound) {
            let mut game = save.progress.restore(&mut rng).unwrap();
            game.resume(0.0);
            (0..100).for_each(|turn| drop(game.turn(rng.random_range(0..24), f64::from(turn) * 500.0)));
            played += 1;
        }
    }
    assert!((100..1500).contains(&played), "{played}");
}
