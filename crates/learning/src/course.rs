//! The lessons, in order.

use crate::{Goal, Symmetry};
use minesweeper::solver::{Grade, Pattern, Position};
use minesweeper::{Layout, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Numbers,
    Chords,
    Pattern(Pattern),
    Guessing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub subject: Subject,
    /// Rows of `.` for an opened tile, `#` for a safe one, `*` for a mine and `F` for a flagged mine.
    board: &'static str,
}

const fn pattern(pattern: Pattern, board: &'static str) -> Lesson {
    Lesson { subject: Subject::Pattern(pattern), board }
}

pub const COURSE: [Lesson; 16] = [
    Lesson { subject: Subject::Numbers, board: "..... .*... ..... ...*# ...##" },
    pattern(Pattern::Tight, "..... ..... ..*** ..*## ..*#*"),
    pattern(Pattern::Full, "..... ..... ..F#* ..### ..*#*"),
    Lesson { subject: Subject::Chords, board: "..... ..... ..F#* ..F## ..##*" },
    pattern(Pattern::OneOne, "#*##* *##*# ..... ..... ....."),
    pattern(Pattern::OneTwo, "....* ....# *.... #*#*# **#*#"),
    pattern(Pattern::OneTwoOne, "*###* #*#*# ..... ..... ....."),
    pattern(Pattern::OneTwoTwoOne, "#*### ##**# #.... #.... *...."),
    pattern(Pattern::Reduction, "##*## ##.#* ##*.. #*... *#..."),
    pattern(Pattern::Hole, "..#** ..*#* ...#* ..### ..*##"),
    pattern(Pattern::Triangle, "...## ...*# ....# #**## #####"),
    pattern(Pattern::OneThreeOneCorner, "**##* #...# #...* *...# ###**"),
    pattern(Pattern::TwoTwoTwoCorner, "##**# *...# #...# *...* #*###"),
    pattern(Pattern::Chain, "####*# #*##*# ###### #**#*# .....# .....*"),
    pattern(Pattern::Counting, "...*# ....# ....* ....# #**##"),
    Lesson { subject: Subject::Guessing, board: "##### *##** #*.*# ..*** ..*##" },
];

impl Lesson {
    /// The first is shown with its explanation, and the rest are drills.
    pub const ROUNDS: usize = 4;

    pub fn named(name: &str) -> Option<Self> {
        COURSE.into_iter().find(|lesson| lesson.name() == name)
    }

    /// As addresses and the stored progress have it.
    pub fn name(self) -> &'static str {
        match self.subject {
            Subject::Numbers => "numbers",
            Subject::Chords => "chords",
            Subject::Pattern(pattern) => pattern.name(),
            Subject::Guessing => "guessing",
        }
    }

    pub fn next(self) -> Option<Self> {
        COURSE.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The part of the course that it is in.
    pub fn grade(self) -> Grade {
        match self.subject {
            Subject::Numbers | Subject::Chords => Grade::OneNumber,
            Subject::Pattern(pattern) => pattern.grade(),
            Subject::Guessing => Grade::MineTotal,
        }
    }

    pub fn goal(self) -> Goal {
        match self.subject {
            Subject::Numbers => Goal::FindMines,
            Subject::Pattern(Pattern::Tight) => Goal::FlagMines,
            Subject::Chords => Goal::Chord,
            Subject::Pattern(_) => Goal::SafeTile,
            Subject::Guessing => Goal::BestGuess,
        }
    }

    pub fn layout(self, round: usize) -> Layout {
        self.layout_of(&self.letters(round))
    }

    pub fn position(self, round: usize) -> Position {
        self.position_of(&self.letters(round))
    }

    pub fn flags(self, round: usize) -> Vec<Point> {
        let tiles = self.size().points().zip(self.letters(round));
        tiles.filter(|&(_, letter)| letter == b'F').map(|(point, _)| point).collect()
    }

    fn size(self) -> Size {
        let side = self.board.split(' ').count() as u32;
        Size::new(side, side).expect("a lesson's board is a small square")
    }

    fn layout_of(self, letters: &[u8]) -> Layout {
        let size = self.size();
        Layout::from_fn(size, |point| matches!(letters[size.index(point)], b'*' | b'F')).expect("it has a mine")
    }

    fn position_of(self, letters: &[u8]) -> Position {
        let (size, layout) = (self.size(), self.layout_of(letters));
        let number = |point| (letters[size.index(point)] == b'.').then(|| layout.mines_around(point));
        Position::from_fn(size, layout.mine_count(), number)
    }

    /// The board of a round, in reading order. A symmetric board skips the ways that would look the same.
    fn letters(self, round: usize) -> Vec<u8> {
        let (size, upright) = (self.size(), self.board.replace(' ', "").into_bytes());
        let mut boards: Vec<Vec<u8>> = Vec::new();
        for symmetry in (0..8).map(Symmetry::nth) {
            let board: Vec<_> = size.points().map(|point| upright[size.index(symmetry.source(size, point))]).collect();
            if boards.iter().all(|earlier| self.position_of(earlier) != self.position_of(&board)) {
                boards.push(board);
            }
        }
        boards.swap_remove(round % boards.len())
    }
}
