//! Everything the app says. The text is in `locales/`; `build.rs` makes a module here for each section of it, so that
//! `cards-stage = Stage { $stage }` is `cards::stage(3)`, and `cards-start` is `cards::START`.

pub(super) mod catalogue;
mod message;

pub use message::{Key, Message, Value};

pub struct Language {
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// What `assets::json` takes: the messages of the first download, and the rest.
    pub(super) parts: [&'static str; 2],
}

/// One for each file in `locales/`, English first.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

include!(concat!(env!("OUT_DIR"), "/keys.rs"));
