//! Games for the tests to record.

use minesweeper::{Game, Layout, Level, Mark, Move, Point, Size};
use rand::{RngExt, rngs::SmallRng};
use records::backup::{Stored, Writer};
use records::{Attempt, Entry, Id, Moment, Origin, Record, Rules, Slot, encode};

/// Noon on 2026-12-25 in Seoul.
pub const NOON: Moment = Moment { ms: 1_798_167_600_000, offset_minutes: 540 };
pub const HOUR: i64 = 3_600_000;

pub fn later(ms: i64) -> Moment {
    Moment { ms: NOON.ms + ms, ..NOON }
}

pub fn fresh(id: u64) -> Attempt {
    Attempt::new(Id(id), Slot::Custom(Rules::CLASSIC), Origin::Fresh, NOON.ms)
}

/// A 5 × 5 board with mines at (3,2), (1,4) and (4,4), after the player's first open.
pub fn started() -> Game {
    let layout = "5x5.0.0.AAQEgA".parse::<minesweeper::BoardLink>().unwrap().layout;
    let mut game = Game::new(layout.level().unwrap());
    game.lay(layout);
    game.apply(Move::Open(Point::new(0, 0)), 0);
    game
}

pub fn won(ms: u32) -> Game {
    let mut game = started();
    for (col, row) in [(4, 2), (3, 3), (4, 3), (0, 4), (2, 4), (3, 4)] {
        game.apply(Move::Open(Point::new(col, row)), ms);
    }
    game
}

pub fn lost(ms: u32) -> Game {
    let mut game = started();
    game.apply(Move::Open(Point::new(3, 2)), ms);
    game
}

/// Fresh games, one an hour.
pub fn history(games: impl IntoIterator<Item = Game>) -> Vec<Entry> {
    let entry = |(game, nth)| Entry::minesweeper(&fresh(nth), &game, later(nth as i64 * HOUR));
    games.into_iter().zip(0..).map(entry).collect()
}

pub fn random_game(rng: &mut SmallRng) -> Game {
    let size = Size::new(rng.random_range(5..20), rng.random_range(5..20)).unwrap();
    let mut game = Game::new(Level::new(size, rng.random_range(1..=16)).unwrap());
    for nth in 0..rng.random_range(0..20) {
        let point = size.point(rng.random_range(0..size.area()));
        let action = [Move::Open(point), Move::Chord(point), Move::Mark(point, Mark::Flag)][rng.random_range(0..3)];
        if let Some(level) = game.needs_mines_for(action) {
            game.lay(Layout::random(level, point, rng));
        }
        game.apply(action, nth * 700);
    }
    game
}

pub fn stored<R: Record>(id: Id, record: &R) -> Stored {
    Stored { store: Some(R::STORE), key: R::key(id), bytes: encode(record) }
}

pub fn backup_of(items: &[Stored]) -> String {
    let mut writer = Writer::default();
    items.iter().for_each(|item| writer.push(item).unwrap());
    writer.finish()
}
