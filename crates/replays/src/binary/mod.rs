//! The formats that aren't text.

pub mod avf;
pub mod evf;
pub mod evfs;
pub mod mbf;
pub mod mvf;
mod reader;
mod replay;
pub mod rmv;
