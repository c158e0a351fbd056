use crate::games::{Sample, query, win};
use history::current_sitting;
use minesweeper::Level;
use records::{Ending, Entry, Id, MineResult, Moment, Origin, Play};

fn at(minute: i64) -> Moment {
    Moment { ms: minute * 60_000, offset_minutes: 0 }
}

/// A win that ended at this minute of 1970, which is also its id.
fn game(minute: i64, seconds: u32) -> Entry {
    Entry { id: Id(minute as u64), at: at(minute), play: Play::Minesweeper(win(Level::EASY, seconds, 20)) }
}

fn sitting_at(minute: i64, entries: &[Entry]) -> Vec<u64> {
    current_sitting(entries, at(minute)).iter().map(|entry| entry.id.0).collect()
}

#[test]
fn half_an_hour_without_play_ends_a_sitting_and_midnight_does_not() {
    let entries = [1450, 1399, 1430].map(|minute| game(minute, 60));
    assert_eq!(sitting_at(1479, &entries), [1430, 1450]);
    assert_eq!(sitting_at(1480, &entries), [0; 0]);
    assert_eq!(sitting_at(0, &[]), [0; 0]);
}

#[test]
fn a_long_game_is_no_break() {
    assert_eq!(sitting_at(100, &[game(10, 60), game(100, 80 * 60)]), [10, 100]);
}

#[test]
fn imported_games_and_those_from_the_future_are_not_of_this_sitting() {
    let result = MineResult { origin: Origin::Imported { player: "ada".into() }, ..win(Level::EASY, 9, 20) };
    let imported = Entry { play: Play::Minesweeper(result), ..game(11, 9) };
    assert_eq!(sitting_at(12, &[game(10, 9), imported, game(9000, 9)]), [10]);
}

#[test]
fn the_list_is_grouped_by_day_and_by_the_sittings_of_the_whole_history() {
    let loss = MineResult { ending: Ending::Lost, ..win(Level::EASY, 9, 20) };
    let mut entries = [600, 620, 640, 1430, 1450].map(|minute| game(minute, 9));
    entries[1].play = Play::Minesweeper(loss);
    let sample = Sample { entries: entries.into(), ..Sample::new() };
    let listed = |address: &str| {
        let query = query(address);
        let listing = sample.games(&query).list(query.sort, query.order);
        let sittings = (0..5).filter_map(|row| listing.sitting_at(row));
        sittings.map(|one| (one.row, one.starts_day, one.ends, one.games, one.wins)).collect::<Vec<_>>()
    };
    let (morning, late, next_day) = ([at(600), at(640)], [at(1430); 2], [at(1450); 2]);
    assert_eq!(listed(""), [(0, true, next_day, 1, 1), (1, true, late, 1, 1), (2, false, morning, 3, 2)]);
    assert_eq!(listed("result=won&order=ascending")[..2], [(0, true, morning, 2, 2), (2, false, late, 1, 1)]);
    assert_eq!(listed("sort=seconds"), []);
}
