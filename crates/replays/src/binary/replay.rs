//! What the binary formats have in common, and how it becomes a game.

use super::reader::Result;
use crate::encoding::decode;
use crate::error::{Feature, Format, ImportError};
use crate::imported::ImportedFile;
use crate::playback::{Playback, Program};
use crate::played::Played;
use minesweeper::{Layout, Status};

pub struct Replay<'a> {
    pub layout: Layout,
    pub program: Program,
    pub events: Vec<Event>,
    pub player: &'a [u8],
    pub played: Option<Played>,
    pub ending: Ending,
    pub length: Length,
    /// A rule of the file's game mode that isn't played back.
    pub unsupported: Option<Feature>,
}

/// A mouse event, named as [`Playback::event`] takes it.
pub struct Event {
    pub ms: i64,
    pub name: &'static str,
    pub pixel: [i64; 2],
}

/// How the file says that the game ended.
#[derive(Clone, Copy)]
pub enum Ending {
    Won,
    WonOrLost,
    Unknown,
}

/// How many milliseconds the file says that the game lasted.
#[derive(Clone, Copy)]
pub enum Length {
    Unknown,
    /// It may be wrong, so the events count for more.
    Stated(u32),
    /// Nothing else in the format shows a wrong time, so the events must agree with it.
    Binding(u32),
}

impl Replay<'_> {
    /// Better no replay than one that differs from the game that was played.
    pub fn play(&self, format: Format) -> Result<ImportedFile> {
        let damaged = ImportError::Damaged(format);
        let playback = Playback::run(&self.layout, self.program, |playback| {
            for &Event { ms, name, pixel: [x, y] } in &self.events {
                playback.event(ms, name, x, y);
            }
            let as_stated = match self.ending {
                Ending::Won => playback.status() == Status::Won,
                Ending::Unknown if self.unsupported.is_none() => true,
                Ending::Unknown | Ending::WonOrLost => playback.status().is_over(),
            };
            as_stated.then_some(()).ok_or(damaged)
        });
        let playback = playback.map_err(|error| self.unsupported.map_or(error, ImportError::Unsupported))?;
        let on_time = match self.length {
            Length::Unknown => playback.has_sound_times(None),
            Length::Binding(ms) if playback.status().is_over() => playback.lasted(ms),
            Length::Binding(ms) | Length::Stated(ms) => playback.has_sound_times(Some(ms)),
        };
        let imported = playback.finish_file(&decode(self.player), self.played)?;
        on_time.then_some(imported).ok_or(damaged)
    }
}
