//! The rules of the history page. Nothing here needs a browser.

mod board;
mod chart;
mod counted;
mod extras;
mod filter;
mod games;
mod headline;
mod own;
mod query;
mod rows;
mod sitting;
mod sort;

pub use board::{Board, all_rules, boards, rules_name};
pub use chart::{Chart, Plot, Sample, Spot, Trend};
pub use counted::{Charted, Counted, Measured};
pub use extras::Extras;
pub use filter::{Filter, Flags, Outcome, Who};
pub use games::{Games, Group, Listing};
pub use headline::{best_at_cards, best_at_minesweeper};
pub use own::{OwnNames, Player, players};
pub use query::{BadParameter, Parameter, Parameters, Query};
pub use rows::{BLOCK_ROWS, RowHeights, RowsInView};
pub use sitting::{Sitting, current_sitting};
pub use sort::{Order, Sort};
