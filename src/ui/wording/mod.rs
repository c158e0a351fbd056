//! Everything the app says, in English and Korean: one typed table, with a file for each part.
//!
//! `{0}` stands for the first value given to [`Word::with`], and
//! `{0|tile|tiles}` for the form that suits it. A word whose two languages
//! use different values doesn't compile.

macro_rules! words {
    ($($name:ident = $english:literal, $korean:literal;)*) => {
        $(pub const $name: super::Word = super::Word::new(concat!($english, "\0", $korean));)*
    };
}

pub mod cards;
pub mod coach;
pub mod common;
pub mod help;
pub mod history;
pub mod hub;
pub mod minesweeper;
pub mod settings;
pub mod viewer;
mod word;

pub use word::{Word, is_korean};
