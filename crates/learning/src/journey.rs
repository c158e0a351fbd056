//! Where a player is on the journey.

use crate::{Learner, MOST_STARS};
use minesweeper::journey::{Board, Chapter, Idea};
use records::Join;

impl Learner {
    /// A flawless win of a chapter's last board passes the whole chapter.
    pub fn win(&mut self, board: Board, stars: u8, is_flawless: bool) {
        self.stars.entry(board.number()).or_default().join(stars);
        if is_flawless && board == board.chapter().last_board() {
            self.passed.insert(board.chapter().number());
        }
    }

    /// Zero until it is won. A finished lesson stands for the board that teaches it.
    pub fn stars(&self, board: Board) -> u8 {
        if board.lesson().is_some_and(|idea| self.had_lesson(idea)) {
            return MOST_STARS;
        }
        self.stars.get(&board.number()).copied().unwrap_or(0)
    }

    /// Whether all its boards are won, it was tested out of, or all its lessons were finished.
    pub fn is_complete(&self, chapter: Chapter) -> bool {
        self.passed.contains(&chapter.number())
            || chapter.boards().all(|board| self.stars(board) > 0)
            || chapter.lessons().next().is_some() && chapter.lessons().all(|idea| self.had_lesson(idea))
    }

    pub fn boards_done(&self) -> usize {
        Board::all().count() - self.boards_to_do().count()
    }

    /// The first to do after the last complete chapter or, once the end is reached, the first that was skipped.
    pub fn next_board(&self) -> Option<Board> {
        let reached = Chapter::all().rfind(|&chapter| self.is_complete(chapter));
        self.boards_to_do().find(|board| Some(board.chapter()) > reached).or_else(|| self.boards_to_do().next())
    }

    /// Whether the map leads to it yet.
    pub fn has_reached(&self, board: Board) -> bool {
        let is_won = |number| Board::new(number).is_some_and(|board| self.stars(board) > 0);
        is_won(board.number())
            || is_won(board.number() - 1)
            || self.is_complete(board.chapter())
            || self.next_board().is_none_or(|next| board <= next)
    }

    fn boards_to_do(&self) -> impl Iterator<Item = Board> {
        let chapters = Chapter::all().filter(|&chapter| !self.is_complete(chapter));
        chapters.flat_map(Chapter::boards).filter(|&board| self.stars(board) == 0)
    }

    fn had_lesson(&self, idea: Idea) -> bool {
        self.lessons.contains(idea.name())
    }
}
