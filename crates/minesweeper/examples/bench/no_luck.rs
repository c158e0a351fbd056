//! Whole games under No luck, by a player who opens only proven and forced tiles.

use crate::table::{Times, ms, row};
use minesweeper::solver::{Judgement, Position};
use minesweeper::{BoardLink, Game, Layout, Level, Move, Point, Size, Status, solver};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

pub fn run() {
    let large = Level::new(Size::new(100, 100).unwrap(), 2000).unwrap();
    for (name, level, games, target) in [("hard", Level::HARD, 10_000, 5.0), ("100 × 100 with 2000", large, 50, 100.0)]
    {
        let (mut rng, mut spared) = (Rng::seed_from_u64(1), Times::default());
        let is_sound = |game: &Game| game.status() == Status::Won && Game::replay(game.recording()) == *game;
        let won = (0..games).map(|_| play(level, &mut rng, &mut spared)).filter(is_sound).count();
        row(&format!("No luck {name}, won and replayed"), &format!("{won} in {games}"), "", "all", won == games);
        let slow = spared.percentile(99);
        let case = format!("No luck {name}, moving the mines, 99th percentile of {}", spared.0.len());
        row(&case, &ms(slow), "", &format!("under {target} ms"), slow < target);
    }
}

/// Opens every safe tile, and with none left any tile that may be safe.
fn play(level: Level, rng: &mut Rng, spared: &mut Times) -> Game {
    let first = Point::new(3, 3);
    let mut game = Game::from_link(BoardLink { layout: Layout::random(level, first, rng), first });
    while game.status() == Status::Playing {
        let position = Position::of(&game);
        let mut tiles = solver::safe_tiles(&position).expect("a real position").tiles;
        if tiles.is_empty() {
            let (size, chances) = (level.size(), solver::analyse(&position).expect("a real position").chances);
            let may_be_safe = |&tile: &Point| position.number(tile).is_none() && chances[size.index(tile)] < 1.0;
            let guess = *Vec::from_iter(size.points().filter(may_be_safe)).choose(rng).expect("the game isn't won");
            let layout = game.recording().layout().expect("the game has begun");
            let mut judge = || solver::referee(layout, &position, &[guess], rng.random()).expect("a real move");
            let ruling = if layout.is_mine(guess) { spared.of(judge) } else { judge() };
            assert!(matches!(ruling.judgement, Judgement::ForcedGuess | Judgement::Unjudged));
            assert!(ruling.layout.is_some_and(|layout| game.swap_layout(layout)));
            tiles.push(guess);
        }
        for tile in tiles {
            game.apply(Move::Open(tile), 0);
        }
    }
    game
}
