//! The rules of Minesweeper. Time and randomness are arguments, so nothing
//! here needs a browser and everything can be tested with a seed.
//!
//! A game is its [`Layout`] and its log of timed [`Move`]s:
//!
//! ```
//! use minesweeper::{Game, Layout, Level, Move, Point, Status};
//! use rand::{SeedableRng, rngs::SmallRng};
//!
//! let first = Point::new(4, 4);
//! let mut game = Game::new(Level::EASY);
//! game.lay(Layout::random(Level::EASY, first, &mut SmallRng::seed_from_u64(1)));
//! let outcome = game.apply(Move::Open(first), 0);
//!
//! assert!(outcome.opened >= 9);
//! assert_eq!(game.status(), Status::Playing);
//! assert_eq!(Game::replay(game.recording()), game);
//! ```

mod clock;
pub mod coach;
pub mod daily;
mod game;
mod geometry;
pub mod journey;
mod layout;
mod level;
mod link;
mod measures;
mod named;
mod path;
mod recording;
pub mod solver;
mod spread;
mod tile;

pub use clock::Clock;
pub use game::{Game, Outcome, Status};
pub use geometry::{Point, Rect, Size};
pub use layout::Layout;
pub use level::{Level, LevelError, parse_typed_number, parse_whole_number};
pub use link::{BoardLink, LinkError};
pub use measures::{Clicks, ExtraMeasures, Measures, human_zini, zini};
pub use path::{PathPoint, PointerPath};
pub use recording::{Mines, Move, Recording, Spread, TimedMove};
pub use tile::{Face, Mark, Tile};
