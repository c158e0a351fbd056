//! Games on their way in and out: imports, exports and backups.

pub mod backup;
pub mod data;
pub mod export;
pub mod import;
pub mod send;
pub mod worker;
