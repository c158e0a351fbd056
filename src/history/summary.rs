//! What became of each of many files.

use crate::ui::Message;
use minesweeper::BoardLink;

#[derive(Clone, Default, PartialEq)]
pub struct Summary {
    pub added: usize,
    /// How many games were here already.
    pub known: usize,
    /// How many of those had their date or mode put right.
    pub corrected: usize,
    /// One for each file that is no replay.
    pub notes: Vec<Note>,
    /// Why the import ended early.
    pub stop: Option<Message>,
}

#[derive(Clone, PartialEq)]
pub struct Note {
    pub path: String,
    pub remark: Remark,
}

#[derive(Clone, PartialEq)]
pub enum Remark {
    Refused(Message),
    Merged(Message),
    Board(BoardLink),
}
