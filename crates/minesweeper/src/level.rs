//! Board sizes and mine counts that a player can ask for.

use crate::Size;
use serde::{Deserialize, Serialize};

/// A size, and a number of mines that leaves room for the safe 3 × 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Size, u32)", into = "(Size, u32)")]
pub struct Level {
    size: Size,
    mines: u32,
}

/// Which values of a custom level are wrong. A side's range is [`Size::SIDES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelError {
    pub width: bool,
    pub height: bool,
    /// Set when the number of mines is wrong, to the most that would fit.
    pub most_mines: Option<u32>,
}

impl Level {
    pub const EASY: Self = Self::preset(9, 9, 10);
    pub const MEDIUM: Self = Self::preset(16, 16, 40);
    pub const HARD: Self = Self::preset(30, 16, 99);

    const fn preset(width: u32, height: u32, mines: u32) -> Self {
        Self::new(Size::new(width, height).unwrap(), mines).unwrap()
    }

    pub const fn new(size: Size, mines: u32) -> Option<Self> {
        let fits = size.is_playable() && mines >= 1 && mines <= most_mines(size.area() as u32);
        if fits { Some(Self { size, mines }) } else { None }
    }

    /// Reads a custom level as a player typed it.
    ///
    /// ```
    /// use minesweeper::Level;
    ///
    /// assert_eq!(Level::parse(" 9", "９", "10"), Ok(Level::EASY));
    /// assert_eq!(Level::parse("5", "5", "17").unwrap_err().most_mines, Some(16));
    /// ```
    pub fn parse(width: &str, height: &str, mines: &str) -> Result<Self, LevelError> {
        let side = |text| parse_typed_number(text).filter(|side| Size::SIDES.contains(side));
        let (width, height) = (side(width), side(height));
        // A wrong side could still become the longest, so it doesn't put the mines in the wrong.
        let longest = *Size::SIDES.end();
        let most = most_mines(width.unwrap_or(longest) * height.unwrap_or(longest));
        let mines = parse_typed_number(mines).filter(|mines| (1..=most).contains(mines));
        let level = || Self::new(Size::new(width?, height?)?, mines?);
        level().ok_or(LevelError {
            width: width.is_none(),
            height: height.is_none(),
            most_mines: mines.is_none().then_some(most),
        })
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn mines(self) -> u32 {
        self.mines
    }
}

const fn most_mines(area: u32) -> u32 {
    area - 9
}

/// Reads digits, ASCII or full-width, with any spaces around them.
pub fn parse_whole_number(text: &str) -> Option<u32> {
    let digits = text.trim();
    if digits.is_empty() {
        return None;
    }
    digits.chars().try_fold(0u32, |number, letter| {
        let digit = match letter {
            '０'..='９' => u32::from(letter) - u32::from('０'),
            _ => letter.to_digit(10)?,
        };
        number.checked_mul(10)?.checked_add(digit)
    })
}

/// The same, or with thousands set apart as any language does it: `2,000`, `2.000` or `2 000`.
pub fn parse_typed_number(text: &str) -> Option<u32> {
    let Some(separator) = text.trim().chars().find(|&letter| letter.is_whitespace() || ",.'’，．、".contains(letter))
    else {
        return parse_whole_number(text);
    };
    let group = |digits: &str| parse_whole_number(digits).filter(|_| digits.trim() == digits);
    let mut groups = text.trim().split(separator);
    let first = group(groups.next()?).filter(|first| (1..1000).contains(first))?;
    groups.try_fold(first, |number, digits| {
        number.checked_mul(1000)?.checked_add(group(digits).filter(|_| digits.chars().count() == 3)?)
    })
}

impl TryFrom<(Size, u32)> for Level {
    type Error = &'static str;

    fn try_from((size, mines): (Size, u32)) -> Result<Self, Self::Error> {
        Self::new(size, mines).ok_or("the number of mines is out of range")
    }
}

impl From<Level> for (Size, u32) {
    fn from(level: Level) -> Self {
        (level.size, level.mines)
    }
}
