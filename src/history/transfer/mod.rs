//! Games on their way in and out: imports, exports and backups.

mod backup;
pub mod data;
pub mod export;
pub mod import;
mod refusal;
pub mod send;
mod worker;
