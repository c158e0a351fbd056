//! A game ID of Simon Tatham's Mines, such as `9x9:4,4,m00b7…`: the size, the first open, then a bit for each tile,
//! in hex. After an `m` the bits are masked, and after a `u` they aren't.

use crate::error::ImportError;
use crate::imported::playable;
use minesweeper::{BoardLink, Layout, Point, Size};

/// None if the word is no game ID. It may be the end of a link, or stand in quotes.
pub fn read(word: &str) -> Option<Result<BoardLink, ImportError>> {
    let word = word.rsplit('#').next()?.trim_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let word = word.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",");
    let (settings, game) = word.split_once(':').filter(|(_, game)| game.contains([',', 'm', 'u']))?;
    let (width, rest) = settings.split_once('x')?;
    // Letters after the height bring the number of mines and other settings.
    let height = rest.split(|sign: char| !sign.is_ascii_digit()).next()?;
    let (width, height) = (width.parse().ok()?, height.parse().ok()?);
    let size = Size::any(width, height).ok_or(ImportError::BoardSize { width, height }).and_then(playable);
    Some(size.and_then(|size| board(size, game).ok_or(ImportError::BadGameId)))
}

fn board(size: Size, game: &str) -> Option<BoardLink> {
    let [col, row, mines] = game.split(',').collect::<Vec<_>>()[..] else { return None };
    let first = Point::new(col.parse().ok()?, row.parse().ok()?);
    let digits = mines.strip_prefix(['m', 'u']).unwrap_or(mines).chars().map(|digit| Some(digit.to_digit(16)? as u8));
    let digits = digits.collect::<Option<Vec<_>>>().filter(|digits| digits.len() == size.area().div_ceil(4))?;
    let mut bits: Vec<_> = digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if mines.starts_with('m') {
        let middle = bits.len() / 2;
        let (front, back) = bits.split_at_mut(middle);
        mask(back, front);
        // The bits after the last tile are no part of the seed.
        *back.last_mut()? &= u8::MAX << (size.area().next_multiple_of(8) - size.area());
        mask(front, back);
    }
    let layout = Layout::from_bits(size, bits)?;
    (size.contains(first) && !layout.is_mine(first)).then_some(BoardLink { layout, first })
}

/// Flips bits by the SHA-1 hashes of the seed followed by 0, by 1, and so on.
fn mask(bytes: &mut [u8], seed: &[u8]) {
    let seeded = sha1_smol::Sha1::from(seed);
    let hashes = (0u32..).flat_map(|count| {
        let mut hash = seeded.clone();
        hash.update(count.to_string().as_bytes());
        hash.digest().bytes()
    });
    bytes.iter_mut().zip(hashes).for_each(|(byte, mask)| *byte ^= mask);
}
