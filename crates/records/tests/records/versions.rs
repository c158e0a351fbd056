//! Each kind of record has its own versions. `records-2.txt` holds those that `backup-1.txt` has none of.

use crate::games::{NOON, backup_of, fresh, lost, stored, won};
use cards::{Animal, Mode, Phase, Player, Progress, Snapshot};
use minesweeper::{Game, Recording};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::backup::{self, Stored};
use records::{Attempt, Base, Entry, Id, Origin, Record, Replay, Save, SavedCards, Slot, decode, encode};

const SAMPLE: &str = include_str!("../samples/records-2.txt");

fn daily() -> (Save, Entry) {
    let attempt = Attempt::new(Id(1), Slot::Daily(NOON.date()), Origin::Daily, NOON.ms);
    let (attempt, game) = (Attempt { begun: Some(NOON.date()), ..attempt }, Game::from_link(NOON.date().board()));
    let entry = Entry::minesweeper(&Attempt { id: Id(2), ..attempt.clone() }, &game, NOON);
    (Save { attempt, recording: game.recording().clone() }, entry)
}

const BASE: Base = Base { id: Id(3), moves: 1 };

fn continuation() -> Replay {
    Replay::new(won(900).recording(), Some(BASE))
}

fn card_save() -> SavedCards {
    let run = Snapshot {
        mode: Mode::TwoPlayers,
        phase: Phase::Playing,
        animals: std::array::from_fn(|card| Animal::ALL[26 - card / 2]),
        matched: std::array::from_fn(|card| card < 2),
        turned: vec![2, 4],
        stage: 1,
        clock_ms: 60_000,
        wait_ms: None,
        turns: 2,
        player: Player::Two,
        next_starter: Player::One,
        scores: [1, 0],
    };
    SavedCards { id: Id(5), touched: NOON.ms, progress: Progress::Snapshot(run), daily: None }
}

#[test]
fn the_sample_opens_and_is_written_unchanged() {
    let (save, entry) = daily();
    let cards = Stored { key: SavedCards::key(Id(5)), ..stored(Id(5), &card_save()) };
    let written = [stored(Id(1), &save), stored(Id(2), &entry), stored(Id(4), &continuation()), cards];
    assert_eq!(backup_of(&written), SAMPLE);

    let items = backup::read(SAMPLE.into()).unwrap();
    assert_eq!(items.iter().map(|item| item.bytes[0]).collect::<Vec<_>>(), [2, 2, 2, 1]);
    assert_eq!((decode(&items[0].bytes), decode(&items[1].bytes)), (Ok(save), Ok(entry)));
    assert_eq!((decode(&items[2].bytes), decode(&items[3].bytes)), (Ok(continuation()), Ok(card_save())));
}

#[test]
fn a_replay_of_version_1_is_a_whole_one() {
    let recording = won(900).recording().clone();
    assert_eq!(decode(&encode(&recording)), Ok(Replay::Whole(recording)));
}

#[test]
fn a_continuation_and_its_base_make_the_whole_game() {
    let Replay::Continuation(base, moves) = continuation() else { panic!("it is stored whole") };
    let lost: Recording = lost(500).recording().clone();
    assert_eq!(base.join(lost.clone(), &moves).as_ref(), Some(won(900).recording()));
    assert_eq!(Base { moves: 3, ..base }.join(lost, &moves), None);
}

#[test]
fn an_imported_game_has_the_id_that_the_first_release_gave_it() {
    assert_eq!(Entry::imported(won(900).recording(), "Ace".into(), 900, NOON).id.to_string(), "8d0d20a741e6fde7");
}

#[test]
fn a_game_that_needs_nothing_new_is_written_as_version_1() {
    assert_eq!(encode(&Entry::minesweeper(&fresh(1), &won(900), NOON))[0], 1);
}

#[test]
fn a_card_save_with_any_byte_changed_is_refused_or_can_be_played() {
    let (mut rng, mut played) = (SmallRng::seed_from_u64(1), 0);
    for _ in 0..3000 {
        let mut value = card_save().write().split_off(1);
        let at = rng.random_range(0..value.len());
        value[at] = rng.random_range(0..40);
        let save = SavedCards::read(1, &value).filter(SavedCards::is_sound);
        if let Some(mut game) = save.map(|save| save.progress.restore(&mut rng).unwrap()) {
            game.resume(0.0);
            (0..200).for_each(|turn| drop(game.turn(rng.random_range(0..24), f64::from(turn) * 500.0)));
            played += 1;
        }
    }
    assert!((100..2000).contains(&played), "{played}");
}
