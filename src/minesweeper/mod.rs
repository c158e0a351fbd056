//! The Minesweeper page. What happens in it is decided by the `session` crate.

mod advice;
mod choices;
mod controller;
mod cover;
pub mod custom_form;
mod daily_bar;
mod dialogs;
mod extra;
mod extras;
mod faults;
mod feel;
mod help;
mod input;
mod lesson_offer;
pub mod level_picker;
mod menu;
mod next;
mod no_luck;
mod notes;
mod outcome;
mod pace;
mod page;
pub mod panel;
mod path;
mod race;
mod remembered;
pub mod result;
pub mod result_measures;
mod rules_dialog;
mod search;
mod sharing;
mod side;
mod sitting;
mod tools;

pub use page::Page;
