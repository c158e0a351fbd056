//! Chooses the journey's boards, and prints a link for each. It gives the same boards each time, unless the solver's
//! explanations have changed. Arguments name the boards to choose, if not all.
//!
//! ```text
//! cargo run --release -p minesweeper --example choose_journey > boards.txt
//! mv boards.txt crates/minesweeper/src/journey/
//! ```

mod plan;
mod score;

use minesweeper::journey::Board;
use minesweeper::{BoardLink, Layout, Point, parse_whole_number};
use plan::Plan;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

/// A climb starts afresh after this many steps without a gain.
const PATIENCE: u32 = 1500;

fn main() -> Result<(), &'static str> {
    let board = |word: String| Board::new(parse_whole_number(&word)?.try_into().ok()?);
    let named: Vec<_> = std::env::args().skip(1).map(board).collect::<Option<_>>().ok_or("no such board")?;
    for board in Board::all().filter(|board| named.is_empty() || named.contains(board)) {
        let (plan, mut rng) = (Plan::of(board), Rng::seed_from_u64(board.number().into()));
        let link = std::iter::repeat_with(|| climb(&plan, &mut rng)).flatten().next();
        println!("{}", link.expect("the search has no end"));
    }
    Ok(())
}

/// Moves one mine at a time, and keeps each move that leaves the board no worse.
fn climb(plan: &Plan, rng: &mut Rng) -> Option<BoardLink> {
    let first = any_tile(plan, rng);
    let mut best = BoardLink { layout: Layout::random(plan.level, first, rng), first };
    let (mut least, mut idle) = (score::shortfall(plan, &best), 0);
    while least > 0 && idle < PATIENCE {
        let next = with_a_mine_moved(plan, &best, rng);
        let shortfall = score::shortfall(plan, &next);
        idle = if shortfall < least { 0 } else { idle + 1 };
        if shortfall <= least {
            (best, least) = (next, shortfall);
        }
    }
    (least == 0).then_some(best)
}

fn with_a_mine_moved(plan: &Plan, BoardLink { layout, first }: &BoardLink, rng: &mut Rng) -> BoardLink {
    loop {
        let (from, to) = (any_tile(plan, rng), any_tile(plan, rng));
        if layout.is_mine(from) && !layout.is_mine(to) && !layout.size().around(*first).contains(to) {
            let layout = Layout::from_fn(layout.size(), |tile| tile == to || tile != from && layout.is_mine(tile));
            return BoardLink { layout: layout.expect("it has as many mines as before"), first: *first };
        }
    }
}

fn any_tile(plan: &Plan, rng: &mut Rng) -> Point {
    let size = plan.level.size();
    size.point(rng.random_range(0..size.area() as u32) as usize)
}
