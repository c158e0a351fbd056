//! The solver as a web worker.

use minesweeper::solver::{self, Analysis};
use solver_worker::*;

fn main() {
    jobs::serve(|call| {
        let progress = &mut |percent| call.progress(percent);
        call.answer(|FindChances(position)| solver::analyse(&position).map(Analysis::rounded));
        call.answer(|FindSafeTiles(position)| solver::safe_tiles(&position));
        call.answer(|Analyse { position, total }| solver::study(&position, total));
        call.answer(|Fit { position, total, seed }| solver::fit(&position, total, seed));
        call.answer(|Advise { position, flags, near }| solver::advise(&position, &flags, near));
        call.answer(|Explain { position, total, tile }| match tile {
            Some(tile) => solver::explain_tile(&position, total, tile),
            None => solver::explain_near(&position, total, None),
        });
        call.answer(|job: ExplainLoss| solver::explain_loss(&job.position, &job.exploded, &job.wrong_flags));
        call.answer(|Referee { layout, position, tiles, seed }| solver::referee(&layout, &position, &tiles, seed));
        call.answer(|job: Deal| job.run(progress));
        call.answer(|DealDense { level, first, seed }| solver::dense(level, first, seed));
        call.answer(|NeedsGuess(layout, first)| solver::needs_guess(&layout, first));
        call.answer(|FindPuzzle { topic, seed }| solver::puzzle(topic, seed));
        call.answer(|ReviewGame(recording)| solver::review(&recording, progress));
        call.answer(|TimeGame(recording)| solver::timing(&recording, progress));
        call.answer(|FindSlips(recording)| solver::slips(&recording, progress));
        call.answer(|Measure(recording, path)| solver::measure(&recording, path.as_ref()));
    });
}
