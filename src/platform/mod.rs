//! The only code that knows storage, clocks, workers and page visibility.

pub mod address;
pub mod audio;
pub mod crash;
pub mod events;
pub mod files;
mod js;
pub mod local;
pub mod lock;
pub mod page;
pub mod random;
pub mod release;
pub mod scope;
pub mod solver;
pub mod store;
pub mod time;
pub mod worker;
