//! The picture that a diagram was read from.

use screenshots::{Rect, Tile};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Tells it from the other pictures that the page has been given.
    pub picture: u32,
    /// Where the tiles are, in the picture's pixels.
    pub area: Rect,
    /// As they were read, in reading order.
    pub(crate) tiles: Arc<[Tile]>,
}
