//! Joins two histories. Nothing here needs a browser.

mod kind;
mod kinds;

pub use kind::Kind;
pub use kinds::KINDS;
