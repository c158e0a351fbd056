//! Games to write, the same on every run.

use minesweeper::{Game, Layout, Move, PathPoint, PointerPath, Size, Spread};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// A game played to its end by someone who knows where the mines are, but may slip.
pub fn random_game(layout: Layout, question_marks: bool) -> Game {
    let (mut rng, size) = (SmallRng::seed_from_u64(layout.mine_count().into()), layout.size());
    let (mut game, mut ms) = (Game::on(layout.clone(), Spread::SkipsFlags), 0);
    while !game.status().is_over() {
        let point = size.point(rng.random_range(0..size.area()));
        let action = match game.tile(point).next_mark(question_marks) {
            None if game.tile(point).number() == Some(0) => Move::Open(point),
            None => Move::Chord(point),
            Some(mark) if game.tile(point).is_flagged() || layout.is_mine(point) != rng.random_ratio(1, 20) => {
                Move::Mark(point, mark)
            }
            Some(_) => Move::Open(point),
        };
        ms += if game.is_started() { rng.random_range(0..900) } else { 0 };
        game.apply(action, ms);
    }
    game
}

/// Layouts with sides from 1 to 12 and few enough mines for some games to be won.
pub fn sparse_layouts(count: u64) -> impl Iterator<Item = Layout> {
    (0..count).filter_map(|seed| {
        let mut rng = SmallRng::seed_from_u64(seed);
        let size = Size::any(rng.random_range(1..=12), rng.random_range(1..=12))?;
        Layout::from_fn(size, |_| rng.random_ratio(1, 7))
    })
}

/// A pointer that is on each move's tile in time for it, from the first open on.
pub fn path_through(game: &Game) -> PointerPath {
    let moves = game.recording().moves.iter().skip_while(|timed| !matches!(timed.action, Move::Open(_)));
    let mut path = PointerPath::default();
    for timed in moves {
        let point = timed.action.point();
        path.push(PathPoint::from_pixel(timed.ms, [point.col, point.row].map(|tile| tile as i16 * 16 + 3)));
    }
    path
}
