//! MBF: a byte each for width and height, two for the number of mines, then
//! each mine's column and row.

use super::reader::Reader;
use crate::error::{Format, ImportError};
use crate::imported::Imported;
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

    let listed = mines.min(places.len() / 2) as u16;
    match Reader::new(Format::Mbf, places).mines(width, height, listed, |place| place).and_then(Imported::board) {
        board if exact => board,
        Err(ImportError::Damaged(_) | ImportError::BoardSize { .. }) => Err(ImportError::Foreign),
        _ if mines == 0 => Err(ImportError::Foreign),
        _ if places.len() < 2 * mines => Err(ImportError::Cut(Format::Mbf)),
        _ => Err(ImportError::Damaged(Format::Mbf)),
    }
}
