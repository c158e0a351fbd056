//! A position that a player sets up, from any Minesweeper. It need not be a possible one.

mod diagram;
mod editor;
mod error;
mod link;
mod piece;
mod reading;
mod text;

pub use diagram::{Diagram, Source};
pub use editor::Editor;
pub use error::{Answer, Meaning, Question, ReadError};
pub use link::LINK_NAME;
pub use piece::Piece;
pub use screenshots::{Cell, Edge, Edges};
pub use text::MAX_BYTES;
