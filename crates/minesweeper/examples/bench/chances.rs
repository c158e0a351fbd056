//! Probabilities on hard positions in which no tile is certainly safe.

use crate::table::{Times, race, row};
use minesweeper::solver::Position;
use minesweeper::{BoardLink, Game, Layout, Level, Move, Point, Status, solver};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const POSITIONS: usize = 1000;
/// Each position counts with its quickest of this many runs, so that the worst case isn't a hiccup.
const RUNS: usize = 3;
/// How ms_toollib writes a closed tile.
const CLOSED: i32 = 10;

pub fn run() {
    let (mut ours, mut theirs, mut exact) = (Times::default(), Times::default(), 0);
    for position in stuck_positions() {
        let size = position.size();
        let tile = |col, row| position.number(Point::new(col, row)).map_or(CLOSED, i32::from);
        let (mut our_runs, mut their_runs) = (Times::default(), Times::default());
        let mut is_exact = true;
        for _ in 0..RUNS {
            is_exact &= our_runs.of(|| solver::analyse(&position)).is_ok_and(|analysis| analysis.exact);
            let mut board =
                (0..size.height()).map(|row| (0..size.width()).map(|col| tile(col, row)).collect()).collect();
            let answer = their_runs.of(|| {
                ms_toollib::mark_board(&mut board, false)?;
                ms_toollib::cal_probability_enum(&board, position.mines().into())
            });
            answer.expect("ms_toollib answers every position");
        }
        exact += usize::from(is_exact);
        ours.0.push(our_runs.percentile(0));
        theirs.0.push(their_runs.percentile(0));
    }
    let case = "probabilities on stuck hard positions";
    row(&format!("{case}, exact"), &format!("{exact} in {POSITIONS}"), "", "all", exact == POSITIONS);
    race(&format!("{case}, mean"), ours.mean(), theirs.mean(), 2.0);
    race(&format!("{case}, worst"), ours.percentile(100), theirs.percentile(100), 2.0);
}

/// From games that open at (3,3), and take the safest tile when stuck.
fn stuck_positions() -> Vec<Position> {
    let (size, first) = (Level::HARD.size(), Point::new(3, 3));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut positions = Vec::new();
    while positions.len() < POSITIONS {
        let mut game = Game::from_link(BoardLink { layout: Layout::random(Level::HARD, first, &mut rng), first });
        while game.status() == Status::Playing && positions.len() < POSITIONS {
            let position = Position::of(&game);
            let chances = solver::analyse(&position).expect("a real position").chances;
            let chance = |&point: &Point| chances[size.index(point)];
            let mut closed: Vec<_> = size.points().filter(|&point| position.number(point).is_none()).collect();
            closed.sort_by(|left, right| chance(left).total_cmp(&chance(right)));
            let safe = closed.partition_point(|point| chance(point) == 0.0);
            for &point in &closed[..safe.max(1)] {
                game.apply(Move::Open(point), 0);
            }
            positions.extend((safe == 0).then_some(position));
        }
    }
    positions
}
