//! What a hard game costs to store, share, import and measure.

use crate::table::{Times, ms, row};
use minesweeper::{Game, Layout, Level, Mark, Move, PathPoint, Point, PointerPath, Size, Spread};
use minesweeper::{Recording, human_zini, solver, zini};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use replays::{Export, ExportFormat, Imported, Mode};

const GAMES: u64 = 100;
/// A mouse that reports 125 times a second.
const REPORT_MS: usize = 8;

pub fn run() {
    for (player, ms_a_move) in [("an expert", 200), ("a casual player", 1200)] {
        let games: Vec<_> = (0..GAMES).map(|seed| play(seed, ms_a_move)).collect();
        let largest = games.iter().map(|(_, path)| records::encode(path).len()).max().unwrap_or(0);
        let case = format!("largest stored path of {GAMES} hard games by {player}");
        row(&case, &format!("{largest} bytes"), "", "under 10 KB", largest < 10_000);
    }

    let (mut times, mut longest) = (Times::default(), 0);
    for (recording, path) in (0..GAMES).map(|seed| play(seed, 200)) {
        longest = longest.max(records::replay_link(&recording).map_or(usize::MAX, |link| link.len()));
        let export =
            Export { recording: &recording, path: Some(&path), player: "", played: None, mode: Mode::Standard };
        let bytes = export.write(ExportFormat::Evf).expect("a hard game fits EVF");
        times.of(|| {
            let file = replays::read(&bytes, "en").expect("our own file reads");
            let Imported::Replay { recording, .. } = file.content else { unreachable!() };
            solver::measure(&recording, Some(&file.path))
        });
    }
    row("longest replay link of those", &format!("{longest} characters"), "", "under 2,000", longest < 2000);
    row("reading and measuring one as EVF, mean", &ms(times.mean()), "", "under 15 ms", times.mean() < 15.0);

    let level = Size::new(500, 500).and_then(|size| Level::new(size, 50_000)).expect("the largest size");
    let layout = Layout::random(level, Point::new(0, 0), &mut SmallRng::seed_from_u64(1));
    let mut times = Times::default();
    times.of(|| (zini(&layout), human_zini(&layout)));
    row("both ZiNis of 500 × 500 with 50,000 mines", &ms(times.mean()), "", "under 1 s", times.mean() < 1000.0);
}

/// A won hard game by someone who knows the mines, works along the edge of what is open, flags half of the mines
/// there, and whose hand never rests.
fn play(seed: u64, ms_a_move: u32) -> (Recording, PointerPath) {
    let (mut rng, size, mut at) = (SmallRng::seed_from_u64(seed), Level::HARD.size(), Point::new(3, 3));
    let layout = Layout::random(Level::HARD, at, &mut rng);
    let (mut game, mut path, mut ms) = (Game::on(layout.clone(), Spread::SkipsFlags), PointerPath::default(), 0);
    let wanted: Vec<_> = size.points().filter(|&point| !layout.is_mine(point) || rng.random()).collect();
    game.apply(Move::Open(at), 0);
    while !game.status().is_over() {
        let is_inside = |point| !size.neighbours(point).any(|other| game.tile(other).is_opened());
        let effort = |&point: &Point| (is_inside(point), point.col.abs_diff(at.col) + point.row.abs_diff(at.row));
        let closed = wanted.iter().copied().filter(|&point| game.tile(point).can_open());
        let Some(next) = closed.min_by_key(effort) else { break };
        let wait = rng.random_range(ms_a_move / 4..ms_a_move * 7 / 4);
        for passed in (0..wait).step_by(REPORT_MS) {
            let share = f64::from(passed) / f64::from(wait);
            let mut place =
                |from, to| f64::from(from) * (1.0 - share) + f64::from(to) * share + rng.random_range(0.4..0.6);
            path.push(PathPoint::from_tiles(ms + passed, place(at.col, next.col), place(at.row, next.row)));
        }
        (at, ms) = (next, ms + wait);
        game.apply(if layout.is_mine(at) { Move::Mark(at, Mark::Flag) } else { Move::Open(at) }, ms);
    }
    (game.recording().clone(), path)
}
