//! The app. Imports go down this list, and no route imports another: the routes, `challenge`, `coach`, `board`, `ui`,
//! `storage`, `platform`.

pub mod analyse;
mod app;
pub mod board;
pub mod cards;
pub mod challenge;
pub mod coach;
pub mod history;
pub mod hub;
pub mod learn;
pub mod minesweeper;
pub mod platform;
pub mod storage;
pub mod ui;

pub use app::App;
