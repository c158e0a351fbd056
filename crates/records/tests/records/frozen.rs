//! The files in `tests/samples` were written by version 1 of each format, and
//! must open for ever. A new version adds files; it never changes these.

use crate::games::{HOUR, NOON, backup_of, fresh, later, lost, started, stored, won};
use minesweeper::{Game, Level, Mark, Move, Point, Recording, Spread};
use records::backup::{self, Stored};
use records::{Attempt, CardResult, Elapsed, Entry, Id, Origin, Record, Rules, Save, Slot, decode, to_csv};

const BACKUP: &str = include_str!("../samples/backup-1.txt");
const CSV: &str = include_str!("../samples/history-1.csv");

/// Between them, these and the saves have every variant of every stored type.
fn games() -> Vec<(Attempt, Game)> {
    let from = |id, slot, origin| Attempt::new(Id(id), slot, origin, NOON.ms);
    let mut linked = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
    for mark in [Mark::Question, Mark::None, Mark::Flag] {
        linked.apply(Move::Mark(Point::new(4, 2), mark), 0);
    }
    linked.apply(Move::Chord(Point::new(3, 1)), 0);
    let foreign = Game::replay(&Recording { spread: Spread::OpensFlags, ..won(41_200).recording().clone() });
    vec![
        (fresh(1), won(30_000)),
        (Attempt { mode: Rules::NO_GUESS, aided: true, ..fresh(2) }, lost(1_000)),
        (Attempt { shared: true, elapsed_ms: 2_500, ..fresh(3) }, started()),
        (from(4, Slot::Link, Origin::Link), linked),
        (from(5, Slot::Daily(NOON.date()), Origin::Daily), Game::from_link(NOON.date().board())),
        (from(6, Slot::Link, Origin::Retry), won(9_000)),
        (fresh(2).continued(Id(7)), won(12_000)),
        (from(8, Slot::Link, Origin::Imported { player: "=김, \"Ace\"".into() }), foreign),
    ]
}

pub fn entries() -> Vec<Entry> {
    let cards = [
        CardResult::Stages { stage: 4, won: false },
        CardResult::Solo(records::Solo::plain(21)),
        CardResult::Match(records::Match::plain([7, 5])),
    ];
    let at = |id: Id| later(id.0 as i64 * HOUR);
    let games = games().into_iter().map(|(attempt, game)| Entry::minesweeper(&attempt, &game, at(attempt.id)));
    games.chain(cards.into_iter().zip(9..).map(|(result, id)| Entry::cards(Id(id), result, at(Id(id))))).collect()
}

fn saves() -> Vec<Save> {
    let slots = [
        (Slot::Easy(Rules::CLASSIC), Game::new(Level::EASY)),
        (Slot::Medium(Rules::NO_GUESS), Game::new(Level::MEDIUM)),
        (Slot::Hard(Rules::CLASSIC), Game::new(Level::HARD)),
        (Slot::Custom(Rules::CLASSIC), started()),
        (Slot::Link, started()),
        (Slot::Daily(NOON.date()), Game::from_link(NOON.date().board())),
    ];
    let save = |((slot, game), id): ((Slot, Game), u64)| Save {
        attempt: Attempt { slot, mode: slot.rules(), replaced: id == 24, elapsed_ms: 3_000, ..fresh(id) },
        recording: game.recording().clone(),
    };
    slots.into_iter().zip(20..).map(save).collect()
}

fn opened<R: Record>() -> Vec<R> {
    let items = backup::read(BACKUP.into()).unwrap();
    items.iter().filter(|item| item.store == Some(R::STORE)).map(|item| decode(&item.bytes).unwrap()).collect()
}

#[test]
fn every_kind_of_record_of_version_1_opens() {
    assert_eq!(opened::<Entry>(), entries());
    assert_eq!(opened::<Recording>(), games().iter().map(|(_, game)| game.recording().clone()).collect::<Vec<_>>());
    assert_eq!(opened::<Save>(), saves());
    assert_eq!(opened::<Elapsed>(), [Elapsed(3_250)]);
}

#[test]
fn what_is_written_as_version_1_is_unchanged() {
    let mut items = vec![Stored { store: None, key: "theme".into(), bytes: b"dark".into() }];
    items.extend(saves().iter().map(|save| stored(save.attempt.id, save)));
    items.extend(entries().iter().map(|entry| stored(entry.id, entry)));
    items.extend(games().iter().map(|(attempt, game)| stored(attempt.id, game.recording())));
    items.push(stored(Id(23), &Elapsed(3_250)));
    assert_eq!(backup_of(&items), BACKUP);
    // Columns are only ever added at the end.
    let table = String::from_utf8(to_csv(&entries(), |_| None, |_| false)).unwrap();
    assert_eq!(table.lines().count(), CSV.lines().count());
    for (row, old) in table.lines().zip(CSV.lines()) {
        assert!(row.starts_with(&format!("{old},")), "{row}");
    }
}
