//! The result of a game from another program.

use crate::{Attempt, Entry, Moment, Origin, Play, Rules, Slot, stored};
use minesweeper::{Game, Move, Recording};

impl Entry {
    /// A game from another program, which lasted `ms`. Its id comes from its
    /// content, so importing it again adds nothing.
    pub fn imported(recording: &Recording, player: String, ms: u32, at: Moment) -> Self {
        let id = stored::content_id(recording, &player);
        // A first open is made for the player only on a board that is known.
        let aided = recording.moves.iter().any(|timed| matches!(timed.action, Move::Given(_)));
        let attempt = Attempt { aided, ..Attempt::new(id, Slot::Link, Origin::Imported { player }, at.ms) };
        let mut entry = Self::minesweeper(&attempt, &Game::replay(recording), at);
        if let Play::Minesweeper(result) = &mut entry.play {
            result.ms = ms;
        }
        entry
    }

    /// An imported game, with what another copy of it knows better. Earlier releases dated a replay by its import, and
    /// ignored its mode. A game played here stays as it is.
    pub fn corrected_by(&self, copy: &Self) -> Self {
        let mut entry = self.clone();
        if let (Play::Minesweeper(result), Some(other)) = (&mut entry.play, copy.mine_result())
            && matches!(result.origin, Origin::Imported { .. })
        {
            // Some formats round the date down to a second.
            if copy.at.ms.div_euclid(1000) < self.at.ms.div_euclid(1000) {
                entry.at = copy.at;
            }
            if result.mode == Rules::CLASSIC {
                result.mode = other.mode;
            }
            result.aided |= other.aided;
        }
        entry
    }
}
