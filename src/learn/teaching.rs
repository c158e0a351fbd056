//! The words of each lesson.

use crate::ui::messages::journey as say;
use crate::ui::{Key, Message};
use learning::{Page, Topic, Until};
use minesweeper::journey::Idea;
use minesweeper::solver::Pattern;

pub fn words(page: &Page) -> Message {
    let words = Message::from(match page.topic {
        Topic::Goal => say::GOAL,
        Topic::FirstMine => say::FIRST_MINE,
        Topic::FirstSafeTile => say::FIRST_SAFE_TILE,
        Topic::Idea(idea) => teaching(idea),
        Topic::HowToFlag => say::HOW_TO_FLAG,
        Topic::FlagForChord => say::FLAG_FOR_CHORD,
        Topic::YourTurn => say::YOUR_TURN,
    });
    match (page.topic, page.until) {
        (Topic::Idea(Idea::Chords), _) => words,
        (_, Until::SafeTilesOpened) => words.then(say::OPEN_TICKS),
        (Topic::YourTurn, _) => words.then(say::PICK_ONE),
        _ => words,
    }
}

fn teaching(idea: Idea) -> Key {
    match idea {
        Idea::Numbers => say::TEACH_NUMBERS,
        Idea::Chords => say::TEACH_CHORDS,
        Idea::Guessing => say::TEACH_GUESSING,
        Idea::Corner => say::TEACH_CORNER,
        Idea::CoinToss => say::TEACH_COIN_TOSS,
        Idea::Pattern(pattern) => match pattern {
            Pattern::Full => say::TEACH_FULL,
            Pattern::Tight => say::TEACH_TIGHT,
            Pattern::OneOne => say::TEACH_ONE_ONE,
            Pattern::OneTwo => say::TEACH_ONE_TWO,
            Pattern::OneTwoOne => say::TEACH_ONE_TWO_ONE,
            Pattern::OneTwoTwoOne => say::TEACH_ONE_TWO_TWO_ONE,
            Pattern::Reduction => say::TEACH_REDUCTION,
            Pattern::Hole => say::TEACH_HOLE,
            Pattern::Triangle => say::TEACH_TRIANGLE,
            Pattern::OneThreeOneCorner => say::TEACH_ONE_THREE_ONE_CORNER,
            Pattern::TwoTwoTwoCorner => say::TEACH_TWO_TWO_TWO_CORNER,
            Pattern::Chain => say::TEACH_CHAIN,
            Pattern::Counting => say::TEACH_COUNTING,
        },
    }
}

/// Why the idea fails on its look-alike, for one that has any.
pub fn why_not(idea: Idea) -> Key {
    let Idea::Pattern(pattern) = idea else { return say::ALIKE_COIN_TOSS };
    match pattern {
        Pattern::Full => say::ALIKE_FULL,
        Pattern::Tight => say::ALIKE_TIGHT,
        Pattern::OneOne => say::ALIKE_ONE_ONE,
        Pattern::Hole | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => say::ALIKE_EXTRA_TILE,
        Pattern::Reduction => say::ALIKE_REDUCTION,
        Pattern::Triangle => say::ALIKE_TRIANGLE,
        Pattern::OneThreeOneCorner | Pattern::TwoTwoTwoCorner => say::ALIKE_CORNER,
        Pattern::Chain => say::ALIKE_CHAIN,
        Pattern::Counting => say::ALIKE_COUNTING,
    }
}
