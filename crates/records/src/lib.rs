//! What Flip & Flag stores: saves, results, statistics and backups. Nothing
//! here needs a browser. `docs/formats.md` defines the formats.

mod attempt;
pub mod backup;
mod best;
mod branch;
mod calendar;
mod card_result;
mod change;
mod claims;
mod csv;
mod daily;
mod date;
mod entry;
mod fingerprint;
mod id;
mod imported;
mod join;
mod measure;
mod replay;
mod rules;
mod statistics;
mod stored;
mod tally;
mod tries;

pub use attempt::{Attempt, Origin, Save, Slot};
pub use best::{Category, best, is_new_best};
pub use branch::BranchOf;
pub use calendar::{Calendar, Day, Medal, Month};
pub use card_result::{CardResult, DailyDeal, Match, Name, Solo};
pub use change::{Change, join_bytes};
pub use claims::ClaimedNames;
pub use csv::to_csv;
pub use daily::{card_streak, daily_line, daily_streak, deal_line};
pub use date::{Date, Moment};
pub use entry::{Ending, Entry, MineResult, Play};
pub use fingerprint::fingerprint;
pub use id::Id;
pub use join::{Join, Latest, Progress, Settings};
pub use measure::{Measure, Standing};
pub use replay::{Base, Replay};
pub use rules::{Deal, FirstOpen, Rules};
pub use statistics::Statistics;
pub use stored::{Elapsed, Record, SavedCards, Store, Unreadable, decode, encode, fnv_1a, pack, seal, unpack, unseal};
pub use stored::{JoinBytes, MAX_REPLAY_LINK, MoreRules, StoredFace, read_replay_link, replay_link};
pub use tally::{Tallies, Tally};
pub use tries::{Daily, Tries};
