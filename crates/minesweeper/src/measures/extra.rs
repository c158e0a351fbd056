//! The measures that take a replay of the whole game, and so are worked out off the page's thread.

use crate::{Game, Mark, Move, Recording};
use serde::{Deserialize, Serialize};

/// The measures that competitors use. [`crate::solver::measure`] works them out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExtraMeasures {
    pub clicks: Clicks,
    pub zini: u32,
    pub human_zini: u32,
    /// The pointer's travel over the board, at 16 to a tile. None if no path was recorded.
    pub path: Option<u32>,
    /// The sum of −log₁₀(chance of being safe). None after a certain mine, or if the game is too large to count.
    pub pluck: Option<f32>,
}

/// The player's clicks by kind, with those that changed nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
    /// Opens of a safe closed tile, first flags on a mine, and chords that opened something.
    pub effective: u32,
    /// The flags among the effective clicks. A game with none was played with no flags.
    pub flags: u32,
}

impl Clicks {
    /// The counts after each of the recording's moves.
    pub fn running(recording: &Recording) -> impl Iterator<Item = Self> {
        let mut game = Game::replay_first(recording, 0);
        let mut was_flagged = vec![false; game.size().area()];
        let mut clicks = Self::default();
        recording.moves.iter().map(move |timed| {
            let outcome = game.apply(timed.action, timed.ms);
            match timed.action {
                Move::Given(_) => {}
                Move::Open(_) => {
                    clicks.left += 1;
                    clicks.effective += u32::from(outcome.opened > 0);
                }
                Move::Chord(_) => {
                    clicks.chords += 1;
                    clicks.effective += u32::from(outcome.touched.is_some());
                }
                Move::Mark(point, mark) => {
                    clicks.right += 1;
                    let flags_mine = outcome.touched.is_some() && mark == Mark::Flag && game.tile(point).is_mine();
                    if flags_mine && !std::mem::replace(&mut was_flagged[game.size().index(point)], true) {
                        clicks.flags += 1;
                        clicks.effective += 1;
                    }
                }
            }
            clicks
        })
    }
}
