//! How good the player is at puzzles, and how hard a puzzle is, on one scale.

use minesweeper::solver::{Pattern, Puzzle};
use rand::{Rng, seq::IndexedRandom};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use std::cmp::Reverse;

/// A difficulty is only an estimate, so it counts as an opponent whose rating is this uncertain.
const PUZZLE_DEVIATION: f64 = 150.0;

/// A Glicko-2 rating, in which each puzzle is a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: 700.0, ..Glicko2Rating::new() })
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn after(self, difficulty: i32, is_solved: bool) -> Self {
        let puzzle = Glicko2Rating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let rating = glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new()).0;
        Self(Glicko2Rating { rating: rating.rating.clamp(0.0, 9999.0), ..rating })
    }
}

/// A rating as release 1.1 kept it. The greater of two is the more advanced, since each puzzle narrows the deviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OldRating {
    deviation: Reverse<u32>,
    rating: u32,
    volatility: u32,
}

impl OldRating {
    /// From the rating and its deviation in hundredths, and the volatility in millionths.
    pub fn new(numbers: [u32; 3]) -> Option<Self> {
        let [rating @ ..1_000_000, deviation @ 1..100_000, volatility @ 1..1_000_000] = numbers else { return None };
        Some(Self { deviation: Reverse(deviation), rating, volatility })
    }

    pub fn numbers(self) -> [u32; 3] {
        [self.rating, self.deviation.0, self.volatility]
    }
}

impl From<OldRating> for Rating {
    fn from(old: OldRating) -> Self {
        let [rating, deviation, volatility] = old.numbers().map(f64::from);
        Self(Glicko2Rating { rating: rating / 1e2, deviation: deviation / 1e2, volatility: volatility / 1e6 })
    }
}

/// Our own ordering of the patterns. It wasn't measured on people.
fn base(pattern: Pattern) -> i32 {
    match pattern {
        Pattern::Full => 500,
        Pattern::Tight => 650,
        Pattern::OneOne => 900,
        Pattern::OneTwoOne => 950,
        Pattern::OneTwoTwoOne => 1000,
        Pattern::OneTwo => 1100,
        Pattern::Hole => 1150,
        Pattern::Triangle => 1250,
        Pattern::Reduction => 1300,
        Pattern::OneThreeOneCorner => 1450,
        Pattern::TwoTwoTwoCorner => 1500,
        Pattern::Counting => 1600,
        Pattern::Chain => 1700,
    }
}

/// Its pattern's base, more for a longer explanation, and less where more tiles are safe.
pub fn difficulty(puzzle: &Puzzle) -> i32 {
    let frames: usize = puzzle.explanation.steps.iter().map(|step| step.frames.len()).sum();
    base(puzzle.explanation.pattern) + 25 * frames.min(8) as i32 - 50 * puzzle.safe.len().max(1).ilog2() as i32
}

/// One of the three patterns that are nearest to a difficulty.
pub fn pattern_near(difficulty: i32, rng: &mut impl Rng) -> Pattern {
    let mut patterns = Pattern::ALL;
    patterns.sort_by_key(|&pattern| (base(pattern) - difficulty).abs());
    *patterns[..3].choose(rng).expect("there are patterns")
}

/// The difficulty that a run aims at, once this many puzzles are solved.
pub fn run_difficulty(solved: u32) -> i32 {
    500 + 80 * solved.min(100) as i32
}
