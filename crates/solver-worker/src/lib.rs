//! The jobs of the solver's worker. A page that only sends them links none of the solver.

use minesweeper::solver::{
    self, Advice, Chances, Explanation, Grade, Impossible, Loss, MineTotal, Position, Puzzle, Review, Ruling,
    SafeTiles, Slip, Study, Timing, Topic,
};
use minesweeper::{ExtraMeasures, Layout, Level, Point, PointerPath, Recording};
use serde::{Deserialize, Serialize};

jobs::jobs! {
    pub SolverWorker = "solver-worker";
    FindChances => Result<Chances, Impossible>,
    FindSafeTiles => Result<SafeTiles, Impossible>,
    Analyse => Study,
    Fit => Result<Option<Layout>, Impossible>,
    Advise => Result<Advice, Impossible>,
    Explain => Result<Option<Explanation>, Impossible>,
    ExplainLoss => Result<Loss, Impossible>,
    Referee => Result<Ruling, Impossible>,
    Deal => Option<Layout>,
    DealDense => Option<Layout>,
    NeedsGuess => bool,
    FindPuzzle => Puzzle,
    ReviewGame => Review,
    TimeGame => Timing,
    FindSlips => Vec<Slip>,
    Measure => ExtraMeasures,
}

/// [`solver::analyse`], rounded for showing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindChances(pub Position);

/// See [`solver::safe_tiles`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindSafeTiles(pub Position);

/// See [`solver::study`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analyse {
    pub position: Position,
    pub total: MineTotal,
}

/// See [`solver::fit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fit {
    pub position: Position,
    pub total: MineTotal,
    pub seed: u64,
}

/// A hint. `near` is the player's last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advise {
    pub position: Position,
    pub flags: Vec<Point>,
    pub near: Option<Point>,
}

/// Why `tile` is safe or a mine or, with no tile, why the easiest is safe. The answer is None if that isn't certain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explain {
    pub position: Position,
    pub total: MineTotal,
    pub tile: Option<Point>,
}

/// See [`solver::explain_loss`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExplainLoss {
    pub position: Position,
    pub exploded: Vec<Point>,
    pub wrong_flags: Vec<Point>,
}

/// See [`solver::referee`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Referee {
    pub layout: Layout,
    pub position: Position,
    pub tiles: Vec<Point>,
    pub seed: u64,
}

/// A layout that logic alone clears from `first`. The search for a grade may give up; any other goes on until it is
/// cancelled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub level: Level,
    pub first: Point,
    pub grade: Option<Grade>,
    pub seed: u64,
}

/// See [`solver::dense`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealDense {
    pub level: Level,
    pub first: Point,
    pub seed: u64,
}

/// See [`solver::needs_guess`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NeedsGuess(pub Layout, pub Point);

/// See [`solver::puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindPuzzle {
    pub topic: Topic,
    pub seed: u64,
}

/// See [`solver::review`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewGame(pub Recording);

/// See [`solver::timing`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeGame(pub Recording);

/// See [`solver::slips`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindSlips(pub Recording);

/// See [`solver::measure`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure(pub Recording, pub Option<PointerPath>);

impl Deal {
    pub fn run(self, progress: &mut dyn FnMut(u8)) -> Option<Layout> {
        let Self { level, first, grade, seed } = self;
        match grade {
            Some(grade) => solver::graded(level, first, grade, seed, progress).ok(),
            None => solver::no_guess(level, first, seed, &mut |percent| {
                progress(percent);
                true
            }),
        }
    }
}
