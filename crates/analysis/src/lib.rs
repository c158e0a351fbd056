//! A position that a player sets up, from any Minesweeper. It need not be a possible one.

mod diagram;
mod edges;
mod editor;
mod error;
mod link;
mod piece;
mod reading;
mod source;
mod text;

pub use diagram::{Cell, Diagram};
pub use edges::{Edge, Edges};
pub use editor::Editor;
pub use error::{Answer, Meaning, Question, ReadError};
pub use link::LINK_NAME;
pub use piece::Piece;
pub use source::Source;
pub use text::MAX_BYTES;
