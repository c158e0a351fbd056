//! Games to encode.

use crate::encode::{Event, Script};
use minesweeper::{BoardLink, Layout, Level, Point, Size};
use ms_toollib::{GameBoardState, MinesweeperBoard};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// Events such as `lc32`, a left press on column 3 of row 2, on a board with
/// mines at (3,2), (1,4) and (4,4). After the first open they are 0.1 s apart.
pub fn small(events: &str, won: bool) -> Script {
    let events = events.split(' ').zip(0u32..).map(|(event, index)| {
        let name = ["lc", "lr", "rc", "rr", "sc"].into_iter().find(|&name| event.starts_with(name)).unwrap();
        let place: u16 = event[2..].parse().unwrap();
        Event { ms: index.saturating_sub(1) * 100, name, tile: Point::new(place / 10, place % 10) }
    });
    let layout = "5x5.0.0.AAQEgA".parse::<BoardLink>().unwrap().layout;
    let events: Vec<_> = events.collect();
    Script { layout, ms: events.last().unwrap().ms, events, player: b"Player 1".to_vec(), won, question_marks: false }
}

/// A flag, a chord and six opens, in 1.4 s.
pub fn win() -> Script {
    small("lc00 lr00 rc32 lc31 lr31 rr31 lc33 lr33 lc43 lr43 lc24 lr24 lc34 lr34 lc04 lr04", true)
}

/// Random clicks until the game ends, and ms_toollib's own playback of them.
pub fn random(seed: u64) -> (Script, MinesweeperBoard<Vec<Vec<i32>>>) {
    let mut rng = SmallRng::seed_from_u64(seed);
    let size = Size::new(rng.random_range(5..10), rng.random_range(5..10)).unwrap();
    random_on(size, rng.random_range(3..10), rng)
}

/// The same on the smallest standard level.
pub fn beginner(seed: u64) -> Script {
    random_on(Size::new(8, 8).unwrap(), 10, SmallRng::seed_from_u64(seed)).0
}

fn random_on(size: Size, mines: u32, mut rng: SmallRng) -> (Script, MinesweeperBoard<Vec<Vec<i32>>>) {
    let mut tile = size.point(rng.random_range(0..size.area()));
    let layout = Layout::random(Level::new(size, mines).unwrap(), tile, &mut rng);
    let number = |point| if layout.is_mine(point) { -1 } else { layout.mines_around(point).into() };
    let numbers: Vec<i32> = size.points().map(number).collect();
    let mut theirs =
        MinesweeperBoard::<Vec<Vec<i32>>>::new(numbers.chunks(size.width().into()).map(Vec::from).collect());

    let (mut events, mut ms, mut names) = (Vec::new(), 0, &["lc", "lr"][..]);
    loop {
        for &name in names {
            events.push(Event { ms, name, tile });
            theirs.step(name, (tile.row.into(), tile.col.into())).unwrap();
            if matches!(theirs.game_board_state, GameBoardState::Win | GameBoardState::Loss) {
                let won = theirs.game_board_state == GameBoardState::Win;
                return (Script { layout, events, won, ms, ..win() }, theirs);
            }
        }
        ms += rng.random_range(0..30) * 10;
        tile = size.point(rng.random_range(0..size.area()));
        names = match rng.random_range(0..8) {
            0 => &["rc", "rr"],
            1 => &["mv", "mc", "mr"],
            2 => &["lc", "rc", "lr", "rr"],
            3 => &["rc", "lc", "rr", "lr"],
            _ if layout.is_mine(tile) && rng.random_ratio(9, 10) => &["rc", "rr"],
            _ => &["mv", "lc", "lr"],
        };
    }
}
