//! The Minesweeper page, and the board that the replay viewer shares with it.

pub mod board;
mod coach;
pub mod custom_form;
mod daily_bar;
mod explanations;
pub mod gestures;
mod help;
pub mod level_picker;
mod notes;
mod page;
pub mod panel;
pub mod result;
mod session;
mod tools;
mod wanted;

pub use page::Page;
pub use session::{PlayState, take_over};
