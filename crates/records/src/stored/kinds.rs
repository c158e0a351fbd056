//! Which versions each kind of record has, and how each becomes today's type.

use super::{Record, Store, pack, unpack, v1, v2};
use crate::{Base, Entry, Id, Play, Replay, Save};
use minesweeper::Recording;
use serde::{Deserialize, Serialize};

impl Record for Save {
    const STORE: Store = Store::Saves;
    const VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        match self.attempt.begun {
            None => pack(1, &v1::Save::from(self)),
            Some(begun) => pack(2, &v2::Save { save: self.into(), begun: begun.into() }),
        }
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        if version == 1 {
            return unpack::<v1::Save>(value)?.live();
        }
        let v2::Save { save, begun } = unpack(value)?;
        let mut save = save.live()?;
        save.attempt.begun = Some(begun.try_into().ok()?);
        Some(save)
    }

    fn is_sound(&self) -> bool {
        let board = (self.recording.size(), self.recording.mine_count());
        self.recording.is_sound()
            && self.attempt.slot.level().is_none_or(|level| (level.size(), level.mines()) == board)
    }
}

impl Record for Entry {
    const STORE: Store = Store::Results;
    const VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        match self.mine_result().and_then(|result| result.begun) {
            None => pack(1, &v1::Entry::from(self)),
            Some(begun) => pack(2, &v2::Entry { entry: self.into(), begun: begun.into() }),
        }
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        if version == 1 {
            return unpack::<v1::Entry>(value)?.live();
        }
        let v2::Entry { entry, begun } = unpack(value)?;
        let mut entry = entry.live()?;
        let Play::Minesweeper(result) = &mut entry.play else { return None };
        result.begun = Some(begun.try_into().ok()?);
        Some(entry)
    }

    fn is_sound(&self) -> bool {
        self.mine_result().is_none_or(|result| (1..result.size.area() as u32).contains(&result.mines))
    }
}

/// A whole replay. [`Replay`] reads the continued ones too.
impl Record for Recording {
    const STORE: Store = Store::Replays;
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        pack(1, &v1::Recording::from(self))
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        unpack::<v1::Recording>(value)?.live()
    }

    fn is_sound(&self) -> bool {
        self.moves.iter().all(|timed| self.size().contains(timed.action.point()))
    }
}

impl Record for Replay {
    const STORE: Store = Store::Replays;
    const VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        match self {
            Self::Whole(recording) => recording.write(),
            Self::Continuation(base, moves) => {
                let moves = moves.iter().map(Into::into).collect();
                pack(2, &v2::Continuation { base: base.id.0, shared_moves: base.moves, moves })
            }
        }
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        if version == 1 {
            return Recording::read(version, value).filter(Recording::is_sound).map(Self::Whole);
        }
        let v2::Continuation { base, shared_moves, moves } = unpack(value)?;
        let base = Base { id: Id(base), moves: shared_moves };
        Some(Self::Continuation(base, moves.iter().map(v1::TimedMove::live).collect()))
    }
}

/// A save's clock in milliseconds, which is written far more often than the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Elapsed(pub u32);

impl Record for Elapsed {
    const STORE: Store = Store::Clocks;
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        pack(1, &self.0)
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        unpack(value).map(Self)
    }
}
