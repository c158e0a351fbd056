//! Writes a game as a replay that other programs can watch.

mod events;
mod evf;
mod rawvf;
mod source;

use crate::error::{ExportError, MAX_BYTES};
use crate::imported::one_line;
use crate::mode::Mode;
use minesweeper::{Game, Mark, Move, PointerPath, Recording, Rect, Spread, Status};
use serde::{Deserialize, Serialize};
use source::Source;

/// A game to write.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    pub recording: &'a Recording,
    pub path: Option<&'a PointerPath>,
    /// May be empty.
    pub player: &'a str,
    /// When it was played, in milliseconds since 1970.
    pub played: Option<i64>,
    pub mode: Mode,
}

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
        let game = play_skipping_flags(self.recording);
        let layout = self.recording.layout().filter(|_| game.status() != Status::Ready).ok_or(ExportError::NoPlay)?;
        let source = Source {
            game: &game,
            layout,
            path: self.path,
            player: one_line(self.player),
            played: self.played,
            mode: self.mode,
        };
        let bytes = match format {
            ExportFormat::Evf => evf::write(&source)?,
            ExportFormat::Rawvf => rawvf::write(&source).into_bytes(),
        };
        if bytes.len() > MAX_BYTES { Err(ExportError::GameTooLong) } else { Ok(bytes) }
    }
}

/// Most programs' spread skips flags. Where the recording's opened one, this clears the flag and opens its tile.
fn play_skipping_flags(recording: &Recording) -> Game {
    let mut original = Game::replay_first(recording, 0);
    let mut game =
        Game::replay(&Recording { mines: recording.mines.clone(), spread: Spread::SkipsFlags, moves: Vec::new() });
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
