//! One exact board as text: `<width>x<height>.<column>.<row>.<bits>`.

use crate::{Layout, Point, Size, parse_whole_number};
use base64ct::{Base64UrlUnpadded, Encoding};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A layout and its first open, which is a safe tile.
///
/// ```
/// use minesweeper::BoardLink;
///
/// let link: BoardLink = "5x5.0.0.AAQEgA".parse().unwrap();
/// assert_eq!(link.layout.mine_count(), 3);
/// assert_eq!(link.to_string(), "5x5.0.0.AAQEgA");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardLink {
    pub layout: Layout,
    pub first: Point,
}

/// Why a board link can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It isn't four parts with whole numbers in the first three.
    Shape,
    /// A side is outside [`Size::SIDES`].
    Side,
    /// The bits have the wrong number of characters for the size.
    Length {
        expected: usize,
        found: usize,
    },
    /// The bits aren't base64url.
    Character,
    /// A bit after the last tile is set.
    Padding,
    NoMines,
    FirstOutside,
    FirstIsMine,
}

impl FromStr for BoardLink {
    type Err = LinkError;

    /// Checks the size and length before it decodes, so any text is answered at once.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let ([width, height, col, row], bits) = split(text.trim()).ok_or(LinkError::Shape)?;
        let size = Size::new(width, height).ok_or(LinkError::Side)?;
        if col >= size.width().into() || row >= size.height().into() {
            return Err(LinkError::FirstOutside);
        }
        let first = Point::new(col as u16, row as u16);

        let expected = (size.area().div_ceil(8) * 8).div_ceil(6);
        if bits.len() != expected {
            return Err(LinkError::Length { expected, found: bits.len() });
        }
        if !bits.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')) {
            return Err(LinkError::Character);
        }
        let bits = Base64UrlUnpadded::decode_vec(bits).or(Err(LinkError::Padding))?;
        if bits.iter().all(|&byte| byte == 0) {
            return Err(LinkError::NoMines);
        }
        let index = size.index(first);
        if bits[index / 8] & (0x80 >> (index % 8)) != 0 {
            return Err(LinkError::FirstIsMine);
        }
        let layout = Layout::from_bits(size, bits).ok_or(LinkError::Padding)?;
        Ok(Self { layout, first })
    }
}

fn split(text: &str) -> Option<([u32; 4], &str)> {
    let mut parts = text.splitn(4, '.');
    let (width, height) = parts.next()?.split_once(['x', 'X'])?;
    let [width, height, col, row] = [width, height, parts.next()?, parts.next()?].map(parse_whole_number);
    Some(([width?, height?, col?, row?], parts.next()?))
}

impl fmt::Display for BoardLink {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, Point { col, row }) = (self.layout.size(), self.first);
        let bits = Base64UrlUnpadded::encode_string(self.layout.bits());
        write!(out, "{}x{}.{col}.{row}.{bits}", size.width(), size.height())
    }
}
