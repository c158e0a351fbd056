//! Tells the binary replay formats apart, also from a file's first few bytes alone.

use minesweeper::formats::{Format, ImportError};

/// The format, if the file is in one; or that it is of a version that isn't read.
type Recognised = Result<Option<Format>, ImportError>;

/// RMV and MVF, which start with their names.
pub fn by_signature(bytes: &[u8]) -> Recognised {
    // In an MVF, the last digit of the copyright years gives the version.
    let (format, supported) = if bytes.starts_with(b"*rmv") {
        (Format::Rmv, bytes.get(4..6).map(|version| matches!(version, [0, 1 | 2])))
    } else if bytes.starts_with(b"\x11Mines") {
        (Format::Mvf, bytes.get(27).map(|&digit| digit == b'5'))
    } else {
        return Ok(None);
    };
    supported.ok_or(ImportError::Cut(format))?.then_some(Some(format)).ok_or(ImportError::Version(format))
}

/// AVF and EVF, which can only be told by a header that makes sense.
pub fn by_shape(bytes: &[u8]) -> Recognised {
    match evf_version(bytes) {
        _ if is_avf(bytes) => Ok(Some(Format::Avf)),
        Some(..=4) => Ok(Some(Format::Evf)),
        Some(_) => Err(ImportError::Version(Format::Evf)),
        None => Ok(None),
    }
}

fn is_avf(bytes: &[u8]) -> bool {
    let (width, height, mines, rest) = match bytes.get(5..) {
        Some([3, rest @ ..]) => (8, 8, 10, rest),
        Some([4, rest @ ..]) => (16, 16, 40, rest),
        Some([5, rest @ ..]) => (30, 16, 99, rest),
        Some(&[6, last_col, last_row, high, low, ref rest @ ..]) => {
            (u16::from(last_col) + 1, u16::from(last_row) + 1, u16::from_be_bytes([high, low]), rest)
        }
        _ => return false,
    };
    let on_board = |place: &[u8]| (1..=height).contains(&place[0].into()) && (1..=width).contains(&place[1].into());
    let has_summary = rest.windows(3).any(|start| matches!(start, [b'[', b'0'..=b'3', b'|']));
    // Arbiter 0.52 starts a file with its version. One sign may be missing from a cut or damaged file.
    let signs = [bytes[0] == 52, rest.chunks_exact(2).take(mines.into()).all(on_board), has_summary];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}

fn evf_version(bytes: &[u8]) -> Option<u8> {
    let (version, unused_bits, board) = match *bytes {
        [version @ 0..=2, summary, ref board @ ..] => (version, summary & 0x0f, board),
        [version @ 3..=9, summary, settings, ref board @ ..] => (version, (summary & 0x07) | (settings & 0x1f), board),
        _ => return None,
    };
    let &[height, width, high, low, tile_pixels, _mode @ (0 | 255), ..] = board else { return None };
    let area = u16::from(width) * u16::from(height);
    (unused_bits == 0 && (1..area).contains(&u16::from_be_bytes([high, low])) && tile_pixels >= 5).then_some(version)
}

/// Before 0.97, Minesweeper Clone wrote no signature: only a standard board, much as in MBF, and then the game.
pub fn is_early_mvf(bytes: &[u8]) -> bool {
    const SHORTEST_GAME: usize = 30;
    let &[width, height, 0, mines, ref rest @ ..] = bytes else { return false };
    let mines = usize::from(mines);
    matches!((width, height, mines), (8, 8, 10) | (16, 16, 40) | (30, 16, 99))
        && rest.len() >= 2 * mines + SHORTEST_GAME
        && rest.chunks_exact(2).take(mines).all(|place| place[0] <= width && place[1] <= height)
}
