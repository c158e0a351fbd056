//! Everything the app says. The text is in `locales/`; `build.rs` makes a module here for each section of it, so that
//! `cards-stage = Stage { $stage }` is `cards::stage(3)`, and `cards-start` is `cards::START`.

mod catalogue;
pub mod language;
mod message;

pub use message::{Key, Message, Value};

include!(concat!(env!("OUT_DIR"), "/keys.rs"));
