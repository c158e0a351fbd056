//! The app: a folder for each route, on top of `ui`, on top of `platform`.

mod app;
pub mod cards;
mod games;
pub mod history;
pub mod hub;
pub mod minesweeper;
pub mod platform;
pub mod ui;

pub use app::App;
