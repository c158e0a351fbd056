//! A position from a picture of another game, and the answer drawn back onto that picture.

mod backdrop;
mod export;
mod framing;
mod picture;
mod reader;

pub use backdrop::Backdrop;
pub use export::Export;
pub use framing::Framing;
pub use reader::Reader;
