//! MBF: a byte each for width and height, two for the number of mines, then
//! each mine's column and row.

use crate::error::{Format, ImportError};
use crate::imported::{Imported, checked_layout};
use minesweeper::Layout;

/// The board as an MBF file, unless a side is over 255.
pub fn to_mbf(layout: &Layout) -> Option<Vec<u8>> {
    let size = layout.size();
    let mut bytes = vec![size.width().try_into().ok()?, size.height().try_into().ok()?];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.col as u8, mine.row as u8]));
    Some(bytes)
}

/// Reads an MBF file. The format has no signature, so a file whose mines make
/// no sense is `Foreign` unless its length is just what its header says.
pub fn read_mbf(bytes: &[u8]) -> Result<Imported, ImportError> {
    let &[width, height, high, low, ref places @ ..] = bytes else { return Err(ImportError::Foreign) };
    let (width, height) = (usize::from(width), usize::from(height));
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let exact = places.len() == 2 * mines;
    if mines > width * height || width * height == 0 {
        return Err(ImportError::Foreign);
    }

    let mut is_mine = vec![false; width * height];
    for place in places.chunks_exact(2).take(mines) {
        let (col, row) = (usize::from(place[0]), usize::from(place[1]));
        if col >= width || row >= height || std::mem::replace(&mut is_mine[row * width + col], true) {
            return Err(if exact { ImportError::Damaged(Format::Mbf) } else { ImportError::Foreign });
        }
    }
    match checked_layout(width, height, |col, row| is_mine[row * width + col]).and_then(Imported::board) {
        board if exact => board,
        Err(ImportError::BoardSize { .. }) => Err(ImportError::Foreign),
        _ if mines == 0 => Err(ImportError::Foreign),
        _ if places.len() < 2 * mines => Err(ImportError::Cut(Format::Mbf)),
        _ => Err(ImportError::Damaged(Format::Mbf)),
    }
}
