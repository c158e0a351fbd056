//! The rules of the history page. Nothing here needs a browser.

mod board;
mod chart;
mod counted;
mod filter;
mod games;
mod own;
mod query;
mod sort;

pub use board::{Board, all_rules, boards, rules_name};
pub use chart::{Chart, Plot, Sample, Spot, Trend};
pub use counted::{Charted, Counted, Measured};
pub use filter::{Filter, Flags, Outcome, Who};
pub use games::{Extras, Games, Group, Listing};
pub use own::{OwnNames, Player, players};
pub use query::{BadParameter, Parameter, Parameters, Query};
pub use sort::{Order, Sort};
