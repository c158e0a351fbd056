//! Why a tile is safe, in pieces small enough to draw.

use crate::Point;
use crate::solver::pattern::{Grade, Pattern};
use serde::{Deserialize, Serialize};

/// A run of steps that ends in a safe tile, or in the tile that was asked about. Each earlier step is needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub pattern: Pattern,
    /// The numbers that form the pattern. A 1-2-1 or 1-2-2-1 has more than its steps need.
    pub pattern_numbers: Vec<Point>,
    pub steps: Vec<Step>,
}

impl Explanation {
    /// The position's grade: no easier steps reach a safe tile.
    pub fn grade(&self) -> Grade {
        self.pattern.grade()
    }

    /// The step that draws the conclusion.
    pub fn last_step(&self) -> &Step {
        self.steps.last().expect("a run has a step")
    }

    /// The most numbers that one of its frames shows.
    pub fn most_numbers_at_once(&self) -> usize {
        self.steps.iter().flat_map(|step| &step.frames).map(|frame| frame.numbers().len()).max().unwrap_or(0)
    }
}

/// What some numbers prove, given the mines of the steps before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub pattern: Pattern,
    pub numbers: Vec<Point>,
    /// Whether it also uses the mine total.
    pub total: bool,
    pub mines: Vec<Point>,
    pub safe: Vec<Point>,
    /// The pictures to show, in order. A step of one or two numbers has one.
    pub frames: Vec<Frame>,
}

/// A number, as it stands when a frame begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub number: Point,
    /// What it shows, less the mines that are known or supposed.
    pub needs: i8,
    /// Its neighbours that are still undecided.
    pub tiles: Vec<Point>,
}

/// One picture of a step.
///
/// A chain is a `Suppose`, what follows, the number that fails, and `Refuted`. A
/// count is `MinesLeft`, each `Group`, and what that means for the other tiles;
/// it too may stand inside a supposition, as may another supposition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Frame {
    /// One number or two decide these tiles. Of two, the mines are the first's and the safe tiles the second's.
    Deduce { clues: Vec<Clue>, mines: Vec<Point>, safe: Vec<Point> },
    /// Suppose that this tile is a mine.
    Suppose(Point),
    /// This number now has too many mines.
    TooMany(Clue),
    /// This number now can't get enough mines: it has too few tiles, or `limit` allows too few on those they share.
    TooFew { clue: Clue, limit: Option<Clue> },
    /// So the tile is not what was supposed, and all that followed from supposing it is taken back.
    Refuted(Point),
    /// The mine total, less the mines that are known or supposed.
    MinesLeft(i32),
    /// These numbers put from `fewest` to `most` mines on these tiles. No tile is in two groups of a count.
    Group { numbers: Vec<Point>, tiles: Vec<Point>, fewest: u32, most: u32 },
    /// The groups take all the mines left, so the other tiles are safe.
    NoneLeft { others: Vec<Point> },
    /// The groups take more mines than are left.
    TooFewLeft,
    /// The groups and the other tiles together can't hold all the mines left.
    TooManyLeft { others: Vec<Point> },
    /// These numbers prove the step, but the reasoning is too long to walk through.
    Summary { numbers: Vec<Point> },
    /// Suppose that this tile is safe. Only the explanation of a mine starts so.
    SupposeSafe(Point),
}

impl Frame {
    /// The numbers to highlight.
    pub fn numbers(&self) -> Vec<Point> {
        match self {
            Self::Deduce { clues, .. } => clues.iter().map(|clue| clue.number).collect(),
            Self::TooMany(clue) => vec![clue.number],
            Self::TooFew { clue, limit } => [clue].into_iter().chain(limit).map(|clue| clue.number).collect(),
            Self::Group { numbers, .. } | Self::Summary { numbers } => numbers.clone(),
            Self::Suppose(_) | Self::SupposeSafe(_) | Self::Refuted(_) | Self::MinesLeft(_) => Vec::new(),
            Self::NoneLeft { .. } | Self::TooFewLeft | Self::TooManyLeft { .. } => Vec::new(),
        }
    }
}
