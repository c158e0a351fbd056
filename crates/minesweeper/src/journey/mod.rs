//! A hundred frozen boards, in ten chapters, that lead from a first game to hard. Each needs only the ideas that
//! have been taught by then. The `choose_journey` example chose them.
//!
//! ```
//! use minesweeper::journey::{Board, Idea};
//! use minesweeper::solver::Pattern;
//!
//! let board = Board::teaching(Idea::Pattern(Pattern::OneOne));
//! assert_eq!((board.number(), board.chapter().number()), (16, 3));
//! assert!(board.has_taught(Idea::Chords) && !board.has_taught(Idea::Pattern(Pattern::OneTwo)));
//! ```

mod idea;
mod stall;

pub use idea::{Idea, coin_toss};
pub use stall::{Stall, Stalls};

use crate::BoardLink;
use crate::solver::Pattern;

/// A board link on each line.
const BOARDS: &str = include_str!("boards.txt");
/// The last board of each chapter.
const CHAPTER_ENDS: [u8; 10] = [8, 15, 25, 37, 49, 60, 70, 80, 90, 100];
/// Each idea, after the board that teaches it.
const LESSONS: [(u8, Idea); 18] = [
    (1, Idea::Numbers),
    (2, Idea::Pattern(Pattern::Tight)),
    (3, Idea::Pattern(Pattern::Full)),
    (9, Idea::Chords),
    (16, Idea::Pattern(Pattern::OneOne)),
    (21, Idea::Pattern(Pattern::Hole)),
    (26, Idea::Pattern(Pattern::OneTwo)),
    (30, Idea::Pattern(Pattern::OneTwoOne)),
    (33, Idea::Pattern(Pattern::OneTwoTwoOne)),
    (38, Idea::Pattern(Pattern::Reduction)),
    (44, Idea::Pattern(Pattern::Triangle)),
    (50, Idea::Pattern(Pattern::OneThreeOneCorner)),
    (53, Idea::Pattern(Pattern::TwoTwoTwoCorner)),
    (56, Idea::Pattern(Pattern::Chain)),
    (61, Idea::Pattern(Pattern::Counting)),
    (91, Idea::Guessing),
    (93, Idea::Corner),
    (95, Idea::CoinToss),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chapter(u8);

impl Board {
    pub const COUNT: u8 = CHAPTER_ENDS[CHAPTER_ENDS.len() - 1];
    pub const FIRST: Self = Self(1);

    /// Boards are numbered from 1.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn teaching(idea: Idea) -> Self {
        Self(LESSONS.iter().find(|lesson| lesson.1 == idea).expect("every idea has a board").0)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn chapter(self) -> Chapter {
        Chapter(CHAPTER_ENDS.partition_point(|&end| end < self.0) as u8 + 1)
    }

    /// The idea that is new on it.
    pub fn lesson(self) -> Option<Idea> {
        LESSONS.iter().find(|lesson| lesson.0 == self.0).map(|lesson| lesson.1)
    }

    /// Whether this board or an earlier one teaches `idea`.
    pub fn has_taught(self, idea: Idea) -> bool {
        // The first board shows both uses of a single number, and the next two dwell on them.
        matches!(idea, Idea::Pattern(Pattern::Tight | Pattern::Full)) || Self::teaching(idea) <= self
    }

    pub fn needs_guesses(self) -> bool {
        self.has_taught(Idea::Guessing)
    }

    pub fn link(self) -> BoardLink {
        BOARDS.lines().nth(usize::from(self.0) - 1).and_then(|line| line.parse().ok()).expect("each board has a link")
    }
}

impl Chapter {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=CHAPTER_ENDS.len() as u8).map(Self)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn boards(self) -> impl Iterator<Item = Board> {
        Board::all().filter(move |board| board.chapter() == self)
    }

    pub fn last_board(self) -> Board {
        Board(CHAPTER_ENDS[usize::from(self.0) - 1])
    }

    /// The ideas that are new in it.
    pub fn lessons(self) -> impl Iterator<Item = Idea> {
        self.boards().filter_map(Board::lesson)
    }
}
