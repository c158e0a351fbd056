//! Takes fields off the front of a file. Running out means that the file is cut short.

use crate::error::{Format, ImportError};
use crate::imported::checked_layout;
use minesweeper::Layout;

pub type Result<T> = std::result::Result<T, ImportError>;

pub struct Reader<'a> {
    format: Format,
    pub rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(format: Format, rest: &'a [u8]) -> Self {
        Self { format, rest }
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..length).ok_or(ImportError::Cut(self.format))
    }

    pub fn array<const LENGTH: usize>(&mut self) -> Result<[u8; LENGTH]> {
        let (array, rest) = self.rest.split_first_chunk().ok_or(ImportError::Cut(self.format))?;
        self.rest = rest;
        Ok(*array)
    }

    pub fn byte(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    /// Every format puts the high byte first.
    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes before `end`, which is taken too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8]> {
        let length = self.rest.iter().position(|&byte| byte == end).ok_or(ImportError::Cut(self.format))?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// The bytes after a byte that gives their number.
    pub fn counted(&mut self) -> Result<&'a [u8]> {
        let length = self.byte()?;
        self.take(length.into())
    }

    /// A width, a height and a number of mines, then each mine's column and row, counted from `first`.
    pub fn board(&mut self, first: u8) -> Result<Layout> {
        let ([width, height], mines) = (self.array()?, self.u16()?);
        self.mines(width.into(), height.into(), mines, |place| place.map(|index| index.wrapping_sub(first)))
    }

    /// Two bytes for each mine, which `place` turns into its column and row.
    pub fn mines(
        &mut self,
        width: usize,
        height: usize,
        mines: u16,
        place: impl Fn([u8; 2]) -> [u8; 2],
    ) -> Result<Layout> {
        let mut is_mine = vec![false; width * height];
        for _ in 0..mines {
            let [col, row] = place(self.array()?).map(usize::from);
            if col >= width || row >= height || std::mem::replace(&mut is_mine[row * width + col], true) {
                return Err(ImportError::Damaged(self.format));
            }
        }
        checked_layout(width, height, |col, row| is_mine[row * width + col])
    }
}
