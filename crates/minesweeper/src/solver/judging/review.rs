//! All that there is to say of an ended game's moves.

use super::guess::Guess;
use super::judge::{Judge, Judgement};
use super::times::Timing;
use super::timing::time_moves;
use crate::{Game, Recording, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// Every open and chord that wasn't certainly safe, but for the first open and any in a
    /// position that can't be counted exactly.
    pub guesses: Vec<Guess>,
    pub timing: Timing,
    /// The move to look at first: the first mistake, else a needless guess that lost, else the first needless guess
    /// after a proven move. Those before that are a quick player's opening clicks.
    pub first_error: Option<usize>,
}

/// Judges each move, weighs each guess and divides the time. `progress` is told the percentage of moves done.
///
/// ```
/// use minesweeper::{Game, Move, Point, solver::{self, Judgement}};
///
/// let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
/// game.apply(Move::Open(Point::new(3, 4)), 900);
/// let review = solver::review(game.recording(), &mut |_| ());
/// assert_eq!(review.judgements, [Judgement::Unjudged, Judgement::NeedlessGuess]);
/// assert!(review.guesses[0].safety < review.guesses[0].best_safety);
/// ```
pub fn review(recording: &Recording, progress: &mut dyn FnMut(u8)) -> Review {
    let (mut guesses, mut index) = (Vec::new(), 0);
    let judgements = Judge::each_move(recording, progress, |judge, game, action| {
        let judgement = judge.judge_move(game, action);
        if !matches!(judgement, Judgement::Proven | Judgement::Unjudged) {
            let tiles = judge.opens(game, action);
            guesses.extend(Guess::weigh(judge, &tiles, judgement, index));
        }
        index += 1;
        judgement
    });
    let first_error = first_error(&judgements, Game::replay(recording).status() == Status::Lost);
    Review { timing: time_moves(recording, &judgements), judgements, guesses, first_error }
}

fn first_error(judgements: &[Judgement], is_lost: bool) -> Option<usize> {
    let first = |wanted, from| (from..judgements.len()).find(|&index| judgements[index] == wanted);
    first(Judgement::Mistake, 0)
        .or_else(|| first(Judgement::NeedlessGuess, judgements.len().saturating_sub(1)).filter(|_| is_lost))
        .or_else(|| first(Judgement::NeedlessGuess, first(Judgement::Proven, 0)?))
}
