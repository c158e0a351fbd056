//! Links and the stored record as bytes. Both are made of the frozen types in `v1`.

mod link;
mod record;
mod v1;

pub use link::{MAX_LINK, Request};
