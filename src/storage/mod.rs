//! What is kept, for both games: saves, results and progress. A read that fails is an error, never an empty answer.

mod access;
pub mod backup;
mod changes;
pub mod dailies;
mod database;
mod game_lock;
mod journal;
pub mod keeping;
pub mod own_names;
pub mod progress;
pub mod replays;
mod results;
pub mod saves;
mod scan;
mod unstored;

pub use access::{ReadError, all_or_nothing, bytes, join, keys, list, load};
pub use changes::track_changes;
pub use database::{StorageError, connect, count};
pub use game_lock::GameLock;
pub use records::Change;
pub use results::{Results, add_result, recent_results, results};
pub use unstored::{Health, health, save};

use crate::platform::events::listen;

/// Keeps this tab in step with the others, for as long as the current component lives.
pub fn follow_other_tabs() {
    changes::listen_to_other_tabs();
    listen(&leptos::prelude::document(), "visibilitychange", |_: web_sys::Event| unstored::try_again());
}
