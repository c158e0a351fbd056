//! The jobs of the solver's worker. A page that only sends them links none of the solver.

use minesweeper::solver::{
    self, Advice, Chances, Explanation, Grade, Impossible, Loss, MineTotal, Position, Puzzle, Review, Ruling,
    SafeTiles, Slip, Study, Timing, Topic,
};
use minesweeper::{ExtraMeasures, Layout, Level, Point, PointerPath, Recording};

jobs::jobs! {
    pub SolverWorker = "solver-worker";

    /// [`solver::analyse`], rounded for showing.
    FindChances(Position) => Result<Chances, Impossible>,
    /// See [`solver::safe_tiles`].
    FindSafeTiles(Position) => Result<SafeTiles, Impossible>,
    /// See [`solver::study`].
    Analyse { position: Position, total: MineTotal } => Study,
    /// See [`solver::fit`].
    Fit { position: Position, total: MineTotal, seed: u64 } => Result<Option<Layout>, Impossible>,
    /// A hint. `near` is the player's last move.
    Advise { position: Position, flags: Vec<Point>, near: Option<Point> } => Result<Advice, Impossible>,
    /// Why `tile` is safe or a mine or, with no tile, why the easiest is safe. The answer is None if that isn't
    /// certain.
    Explain { position: Position, total: MineTotal, tile: Option<Point> } => Result<Option<Explanation>, Impossible>,
    /// See [`solver::explain_loss`].
    ExplainLoss { position: Position, exploded: Vec<Point>, wrong_flags: Vec<Point> } => Result<Loss, Impossible>,
    /// See [`solver::referee`].
    Referee { layout: Layout, position: Position, tiles: Vec<Point>, seed: u64 } => Result<Ruling, Impossible>,
    /// A layout that logic alone clears from `first`. The search for a grade may give up; any other goes on until it is
    /// cancelled.
    Deal { level: Level, first: Point, grade: Option<Grade>, seed: u64 } => Option<Layout>,
    /// See [`solver::dense`].
    DealDense { level: Level, first: Point, seed: u64 } => Option<Layout>,
    /// See [`solver::needs_guess`].
    NeedsGuess(Layout, Point) => bool,
    /// See [`solver::puzzle`].
    FindPuzzle { topic: Topic, seed: u64 } => Puzzle,
    /// See [`solver::review`].
    ReviewGame(Recording) => Review,
    /// See [`solver::timing`].
    TimeGame(Recording) => Timing,
    /// See [`solver::slips`].
    FindSlips(Recording) => Vec<Slip>,
    /// See [`solver::measure`].
    Measure(Recording, Option<PointerPath>) => ExtraMeasures,
}

impl Deal {
    pub fn run(self, progress: &mut dyn FnMut(u8)) -> Option<Layout> {
        let Self { level, first, grade, seed } = self;
        match grade {
            Some(grade) => solver::graded(level, first, grade, seed, progress),
            None => solver::no_guess(level, first, seed, &mut |percent| {
                progress(percent);
                true
            }),
        }
    }
}
