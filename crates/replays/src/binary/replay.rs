//! What the binary formats have in common, and how it becomes a game.

use super::reader::Result;
use crate::encoding::decode;
use crate::error::{Feature, Format, ImportError};
use crate::imported::ImportedFile;
use crate::mode::Mode;
use crate::playback::{Playback, Program};
use crate::played::Played;
use minesweeper::{Layout, Measures, Point, Status};

pub struct Replay<'a> {
    pub layout: Layout,
    pub program: Program,
    pub events: Vec<Event>,
    pub player: &'a [u8],
    pub played: Option<Played>,
    pub mode: Mode,
    pub ending: Ending,
    pub stated: Stated,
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
    Lost,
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

/// What else the file says of the game. A wrong mine or click seldom leaves a win, but it does leave a loss.
#[derive(Default)]
pub struct Stated {
    pub bbbv: Option<u32>,
    /// Tiles that were opened, with their numbers.
    pub numbers: Vec<(Point, u8)>,
}

impl Replay<'_> {
    /// Better no replay than one that differs from the game that was played.
    pub fn play(&self, format: Format, language: &str) -> Result<ImportedFile> {
        let damaged = ImportError::Damaged(format);
        let playback = Playback::run(&self.layout, self.program, |playback| {
            for &Event { ms, name, pixel: [x, y] } in &self.events {
                playback.event(ms, name, x, y);
            }
            (self.ends_as_stated(playback) && self.has_stated_board(playback)).then_some(()).ok_or(damaged)
        });
        let playback = playback.map_err(|error| self.unsupported.map_or(error, ImportError::Unsupported))?;
        let (timing, is_lost) = (playback.timing(), playback.status() == Status::Lost);
        let on_time = match self.length {
            Length::Unknown => timing.is_sound(None),
            // Damage can send a click onto a mine and wipe out the rest.
            Length::Binding(ms) | Length::Stated(ms) if is_lost && timing.falls_short_of(ms) => false,
            Length::Binding(ms) if playback.status().is_over() => timing.lasted(ms) && !timing.contradicts(ms),
            Length::Stated(ms) if playback.status().is_over() => timing.is_sound(Some(ms)) && !timing.contradicts(ms),
            Length::Binding(ms) | Length::Stated(ms) => timing.is_sound(Some(ms)),
        };
        let imported = playback.finish(&decode(self.player, language), self.played, self.mode)?;
        on_time.then_some(imported).ok_or(damaged)
    }

    fn ends_as_stated(&self, playback: &Playback) -> bool {
        let as_stated = match self.ending {
            Ending::Won => playback.status() == Status::Won,
            Ending::Lost => playback.status() == Status::Lost,
            Ending::Unknown if self.unsupported.is_none() => true,
            Ending::Unknown | Ending::WonOrLost => playback.status().is_over(),
        };
        as_stated && !playback.went_on_after_loss()
    }

    /// A header can be wrong, so its 3BV doesn't overrule a win.
    fn has_stated_board(&self, playback: &Playback) -> bool {
        let (game, Stated { bbbv, numbers }) = (playback.game(), &self.stated);
        let shows =
            |&(point, number): &(Point, u8)| game.size().contains(point) && game.tile(point).number() == Some(number);
        numbers.iter().all(shows)
            && (game.status() == Status::Won || bbbv.is_none_or(|bbbv| bbbv == Measures::of(game).bbbv))
    }
}
