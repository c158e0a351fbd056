//! Puzzles, taken from games as they are played.

use crate::solver::board::{Board, prove};
use crate::solver::counting::odds::Odds;
use crate::solver::explaining::easiest::explain;
use crate::solver::explaining::explanation::Explanation;
use crate::solver::judging::referee::safe_tiles;
use crate::solver::pattern::{Grade, Pattern};
use crate::solver::position::Position;
use crate::{Layout, Level, Point, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// Small enough for a phone, and dense enough that every pattern soon turns up.
const LEVEL: Level = Level::new(Size::new(9, 9).unwrap(), 18).unwrap();
const REAL: &str = "a position from a game is possible";

/// What a puzzle practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Grade(Grade),
    Pattern(Pattern),
}

/// A position from a real game, in which the player is to find a safe tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub position: Position,
    pub explanation: Explanation,
    /// Every provably safe tile, in reading order. Any of them is a right answer.
    pub safe: Vec<Point>,
}

/// A position whose explanation has the grade or pattern of `topic`. It comes
/// from a random game, played without a guess by the easiest steps.
///
/// ```
/// use minesweeper::solver::{Pattern, Topic};
///
/// let puzzle = minesweeper::solver::puzzle(Topic::Pattern(Pattern::Hole), 7);
/// assert_eq!(puzzle.explanation.pattern, Pattern::Hole);
/// assert!(!puzzle.safe.is_empty());
/// ```
pub fn puzzle(topic: Topic, seed: u64) -> Puzzle {
    let (mut rng, mut odds) = (Xoshiro256PlusPlus::seed_from_u64(seed), Odds::default());
    let size = LEVEL.size();
    let grade = match topic {
        Topic::Grade(grade) => grade,
        Topic::Pattern(pattern) => pattern.grade(),
    };
    loop {
        let first = size.point(rng.random_range(0..size.area() as u32) as usize);
        let layout = Layout::random(LEVEL, first, &mut rng);
        let explained = positions(&layout, first, grade, &mut odds).into_iter().filter_map(|position| {
            let explanation =
                explain(&position).expect(REAL).filter(|explanation| suits(&position, explanation, topic))?;
            Some((position, explanation))
        });
        let mut found: Vec<_> = explained.collect();
        if !found.is_empty() {
            let (position, explanation) = found.swap_remove(rng.random_range(0..found.len() as u32) as usize);
            return Puzzle { safe: safe_tiles(&position).expect(REAL).tiles, position, explanation };
        }
    }
}

/// The positions of a game in which `wanted` is the easiest grade that gets any further.
fn positions(layout: &Layout, first: Point, wanted: Grade, odds: &mut Odds) -> Vec<Position> {
    let (mut board, mut positions) = (Board::new(layout), Vec::new());
    board.open(first);
    while let Some(grade) = Grade::ALL.into_iter().find(|&grade| prove(&mut board.knowledge, grade, odds)) {
        positions.extend((grade == wanted).then(|| board.position()));
        board.open_safe_tiles();
    }
    positions
}

fn suits(position: &Position, explanation: &Explanation, topic: Topic) -> bool {
    // A lone full number is an empty tile, whose neighbours a game would have opened.
    let is_unreal = explanation.grade() == Grade::OneNumber && explanation.steps.len() == 1;
    let has_nothing_to_count = explanation.steps.iter().any(|step| step.numbers.is_empty());
    // A 2-2 can work as a 1-1, but someone who asks for a 1-1 expects to see one.
    let shown: Vec<_> = explanation.pattern_numbers.iter().filter_map(|&number| position.number(number)).collect();
    let looks_its_name = match topic {
        Topic::Pattern(Pattern::OneOne) => shown == [1, 1],
        Topic::Pattern(Pattern::OneTwo) => shown == [2, 1],
        _ => true,
    };
    let topics = [Topic::Grade(explanation.grade()), Topic::Pattern(explanation.pattern)];
    topics.contains(&topic) && looks_its_name && !is_unreal && !has_nothing_to_count
}
