//! What players call the patterns.

use crate::ui::Key;
use crate::ui::messages::coach as say;
use minesweeper::solver::Pattern;

pub fn pattern_name(pattern: Pattern) -> Key {
    match pattern {
        Pattern::Full => say::PATTERN_FULL,
        Pattern::Tight => say::PATTERN_TIGHT,
        Pattern::OneOne => say::PATTERN_ONE_ONE,
        Pattern::OneTwo => say::PATTERN_ONE_TWO,
        Pattern::OneTwoOne => say::PATTERN_ONE_TWO_ONE,
        Pattern::OneTwoTwoOne => say::PATTERN_ONE_TWO_TWO_ONE,
        Pattern::Reduction => say::PATTERN_REDUCTION,
        Pattern::Hole => say::PATTERN_HOLE,
        Pattern::Triangle => say::PATTERN_TRIANGLE,
        Pattern::OneThreeOneCorner => say::PATTERN_ONE_THREE_ONE_CORNER,
        Pattern::TwoTwoTwoCorner => say::PATTERN_TWO_TWO_TWO_CORNER,
        Pattern::Chain => say::PATTERN_CHAIN,
        Pattern::Counting => say::PATTERN_COUNTING,
    }
}
