//! Finding the moments of a game that are worth practising.

use super::judge::{Judge, Judgement};
use crate::solver::explaining::easiest::explain_near;
use crate::solver::explaining::tile::explain_tile;
use crate::solver::pattern::Pattern;
use crate::solver::position::{MineTotal, Position};
use crate::{Game, Move, Recording};
use serde::{Deserialize, Serialize};

/// A hesitation lasts at least this long, and this many times the game's median wait.
const LONG_MS: u32 = 5_000;
const TIMES_THE_MEDIAN: u32 = 4;
/// Only a game's last ones are kept, which bounds the work on a huge board.
const MOST_SLIPS: usize = 20;

/// A moment at which a tile was provably safe, and the player erred or was slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// The index of the move in its recording.
    pub at: u32,
    pub kind: SlipKind,
    /// What the player didn't see.
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SlipKind {
    Mistake,
    NeedlessGuess,
    Hesitation,
}

/// The slips of a game, in order. `progress` is told the percentage of moves done.
pub fn slips(recording: &Recording, progress: &mut dyn FnMut(u8)) -> Vec<Slip> {
    let moves = &recording.moves;
    let wait = |at: usize| moves[at].ms.saturating_sub(moves[at.saturating_sub(1)].ms);
    let mut waits: Vec<_> = (0..moves.len()).map(wait).collect();
    waits.sort_unstable();
    let long = waits.get(waits.len() / 2).map_or(0, |median| median.saturating_mul(TIMES_THE_MEDIAN)).max(LONG_MS);
    let kind = |(at, judgement)| match judgement {
        Judgement::Mistake => Some((at, SlipKind::Mistake)),
        Judgement::NeedlessGuess => Some((at, SlipKind::NeedlessGuess)),
        Judgement::Proven if wait(at) >= long => Some((at, SlipKind::Hesitation)),
        _ => None,
    };
    let judgements = Judge::each_move(recording, progress, Judge::judge_move);
    let moments: Vec<_> = judgements.into_iter().enumerate().filter_map(kind).collect();

    let (mut game, mut slips) = (Game::replay_first(recording, 0), Vec::new());
    let mut played = 0;
    for &(at, kind) in &moments[moments.len().saturating_sub(MOST_SLIPS)..] {
        moves[played..at].iter().for_each(|timed| _ = game.apply(timed.action, timed.ms));
        played = at;
        slips.extend(slip(&game, moves[at].action, at, kind));
    }
    slips
}

/// There is none if no tile was provably safe, since the puzzle would have no answer.
fn slip(game: &Game, action: Move, at: usize, kind: SlipKind) -> Option<Slip> {
    let position = Position::of(game);
    let easiest = explain_near(&position, MineTotal::Known, Some(action.point())).ok()??;
    let is_mine = |&tile: &_| game.recording().layout().is_some_and(|layout| layout.is_mine(tile));
    let targets = game.targets(action);
    let tile = targets.iter().copied().find(is_mine).or(targets.first().copied()).unwrap_or(action.point());
    let pattern = explain_tile(&position, MineTotal::Known, tile).ok()?.unwrap_or(easiest).pattern;
    Some(Slip { at: at as u32, kind, pattern })
}
