//! Writes a game as a replay that other programs can watch.

mod events;
mod evf;
mod rawvf;

pub use events::Export;

use crate::error::{ExportError, MAX_BYTES};
use crate::imported::one_line;
use minesweeper::{Game, Layout, Mark, Move, Recording, Rect, Spread, Status};
use serde::{Deserialize, Serialize};

minesweeper::named_enum! {
    /// Its name is its files' extension.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum ExportFormat {
        /// Version 3.
        Evf = "evf",
        Rawvf = "rawvf",
    }
}

impl Export<'_> {
    /// The file's bytes.
    pub fn write(self, format: ExportFormat) -> Result<Vec<u8>, ExportError> {
        let layout = self.recording.layout().ok_or(ExportError::NoPlay)?;
        let game = play_skipping_flags(self.recording, layout);
        if game.status() == Status::Ready {
            return Err(ExportError::NoPlay);
        }
        let export = Export { recording: game.recording(), player: &one_line(self.player), ..self };
        let bytes = match format {
            ExportFormat::Evf => evf::write(export, &game, layout)?,
            ExportFormat::Rawvf => rawvf::write(export, &game, layout).into_bytes(),
        };
        if bytes.len() > MAX_BYTES { Err(ExportError::GameTooLong) } else { Ok(bytes) }
    }
}

/// Most programs' spread skips flags. Where the recording's opened one, this clears the flag and opens its tile.
fn play_skipping_flags(recording: &Recording, layout: &Layout) -> Game {
    let mut original = Game::replay_first(recording, 0);
    let mut game = Game::on(layout.clone(), Spread::SkipsFlags);
    for timed in &recording.moves {
        game.apply(timed.action, timed.ms);
        for point in original.apply(timed.action, timed.ms).touched.into_iter().flat_map(Rect::points) {
            if game.tile(point).is_flagged() && original.tile(point).is_opened() {
                game.apply(Move::Mark(point, Mark::None), timed.ms);
                game.apply(Move::Open(point), timed.ms);
            }
        }
    }
    game
}
