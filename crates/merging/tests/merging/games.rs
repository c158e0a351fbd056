//! Games that two devices both have.

use crate::device::{MINE, Memory, SAFE, at, exchange};
use cards::{Animal, Log, Mode, Progress, Setup};
use merging::Report;
use records::{CardResult, Change, Entry, Id, Origin, Save, SavedCards, Store};

const GAME: Id = Id(1);
const CHANGED: Report =
    Report { ended: 0, in_progress: 0, updated: 0, branches: 0, progress: false, has_changed: true };

fn both_playing() -> (Memory, Memory) {
    let phone = Memory::default();
    phone.begin(GAME, 1);
    (phone.clone(), phone)
}

#[test]
fn the_longer_copy_is_kept_if_it_continues_the_other() {
    let (phone, laptop) = both_playing();
    laptop.open(GAME, SAFE[0], 2);
    assert_eq!(exchange(&phone, &laptop), (laptop.clone(), Report { updated: 1, ..CHANGED }));
    // Even a copy that was given up.
    phone.end(GAME, 3);
    assert_eq!(exchange(&phone, &laptop).0, laptop);
}

#[test]
fn a_game_that_has_ended_elsewhere_is_no_longer_in_progress() {
    let (phone, laptop) = both_playing();
    laptop.open(GAME, MINE, 2);
    assert_eq!(exchange(&phone, &laptop), (laptop, Report { ended: 1, ..CHANGED }));
}

#[test]
fn help_on_either_copy_makes_it_practice() {
    let (phone, laptop) = both_playing();
    let mut save: Save = phone.load(GAME).unwrap();
    save.attempt.aided = true;
    phone.apply([Change::put(GAME, &save)]);
    SAFE.into_iter().for_each(|tile| laptop.open(GAME, tile, 2));
    assert!(!exchange(&phone, &laptop).0.ended()[0].0.counts());
}

#[test]
fn copies_that_part_ways_are_both_kept_and_only_the_first_counts() {
    let (phone, laptop) = both_playing();
    phone.open(GAME, MINE, 2);
    SAFE.into_iter().for_each(|tile| laptop.open(GAME, tile, 3));
    let (joined, report) = exchange(&phone, &laptop);
    let games: Vec<_> = joined.all::<Entry>().iter().map(|entry| (entry.is_won(), entry.counts())).collect();
    assert_eq!((games, report), (vec![(false, true), (true, false)], Report { ended: 1, branches: 1, ..CHANGED }));
}

#[test]
fn a_later_branch_stays_one_practice_game_however_it_goes_on() {
    let (phone, laptop) = both_playing();
    phone.open(GAME, SAFE[0], 2);
    laptop.open(GAME, SAFE[1], 3);
    phone.import(&laptop);
    laptop.open(GAME, SAFE[2], 4);
    phone.open(GAME, SAFE[3], 5);
    let saves = exchange(&phone, &laptop).0.all::<Save>();
    assert_eq!(
        saves.iter().map(|save| (save.attempt.touched, save.attempt.counts())).collect::<Vec<_>>(),
        [(5, true), (4, false)]
    );
}

#[test]
fn a_game_played_on_after_undo_keeps_its_moves_when_the_lost_game_becomes_a_branch() {
    let (phone, laptop) = both_playing();
    phone.open(GAME, MINE, 2);
    laptop.open(GAME, SAFE[0], 3);
    laptop.open(GAME, MINE, 4);
    laptop.undo(GAME, Id(2), 5);
    assert_eq!(exchange(&phone, &laptop).0.recording(Id(2)), laptop.recording(Id(2)));
}

#[test]
fn a_game_that_was_imported_elsewhere_from_its_replay_counts_once() {
    let (phone, laptop) = (both_playing().0, Memory::default());
    phone.open(GAME, MINE, 2);
    laptop.add_replay(Id(0), &phone.recording(GAME), "Ada", 9);
    assert_eq!(exchange(&phone, &laptop), (phone, Report::default()));
}

#[test]
fn of_two_imports_the_named_one_is_kept_with_the_earlier_date() {
    let (source, phone, laptop) = (both_playing().0, Memory::default(), Memory::default());
    source.open(GAME, MINE, 2);
    phone.add_replay(Id(5), &source.recording(GAME), "", 7000);
    laptop.add_replay(Id(6), &source.recording(GAME), "Ada", 9000);
    let [entry] = &exchange(&phone, &laptop).0.all::<Entry>()[..] else { panic!("it is there twice") };
    assert_eq!(
        (&entry.mine_result().unwrap().origin, entry.at),
        (&Origin::Imported { player: "Ada".into() }, at(7000))
    );
}

#[test]
fn an_import_restores_what_was_deleted_and_leaves_what_cannot_be_read() {
    let phone = both_playing().0;
    phone.open(GAME, MINE, 2);
    for key in [(Store::Results, "0000000000000007"), (Store::Replays, "of-a-later-release/1")] {
        phone.records.borrow_mut().insert((key.0, key.1.into()), vec![9, 9]);
    }
    let emptied = Memory::default();
    emptied.import(&phone);
    assert_eq!(emptied, phone);
    emptied.records.borrow_mut().insert((Store::Results, GAME.to_string()), vec![1]);
    assert_eq!(emptied.import(&phone), Report::default());
}

fn playing_cards(turned: &[usize], touched: i64) -> Memory {
    let cards = (0..24).map(|card| Animal::ALL[card / 2].into()).collect();
    let progress = Progress::Log(Log { setup: Setup::of(Mode::Relaxed), cards, turned: turned.into() });
    let device = Memory::default();
    device.apply([Change::put(GAME, &SavedCards { id: GAME, touched, progress, daily: None })]);
    device
}

fn ended_cards(id: Id, stage: u8, now: i64) -> Memory {
    let device = Memory::default();
    device.apply([Change::put(id, &Entry::cards(id, CardResult::Stages { stage, won: false }, at(now)))]);
    device
}

#[test]
fn a_card_game_joins_in_the_same_way() {
    let longer = playing_cards(&[0, 1, 2], 2);
    assert_eq!(exchange(&playing_cards(&[0], 3), &longer).0, longer);
    let ended = ended_cards(GAME, 2, 4);
    assert_eq!(exchange(&longer, &ended).0, ended);

    let parted = exchange(&longer, &playing_cards(&[0, 1, 4], 3)).0;
    assert_eq!(parted.all::<SavedCards>().iter().map(|save| save.id.is_branch()).collect::<Vec<_>>(), [false, true]);
    let results = exchange(&ended, &ended_cards(GAME, 5, 6)).0.all::<Entry>();
    assert_eq!(
        results.iter().map(|entry| (entry.score(), entry.counts())).collect::<Vec<_>>(),
        [(Some(2), true), (Some(5), false)]
    );
}
