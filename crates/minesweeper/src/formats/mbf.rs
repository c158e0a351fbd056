//! MBF: a byte each for width and height, two for the number of mines, then
//! each mine's column and row.

use crate::Layout;

/// The board as an MBF file, unless a side is over 255.
pub fn to_mbf(layout: &Layout) -> Option<Vec<u8>> {
    let size = layout.size();
    let mut bytes = vec![size.width().try_into().ok()?, size.height().try_into().ok()?];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.col as u8, mine.row as u8]));
    Some(bytes)
}
