//! Which versions each kind of record has, and how each becomes today's type.

use super::{Record, Store, pack, unpack, v1, v2, v3};
use crate::{Base, CardResult, Entry, Id, Match, Play, Replay, Rules, Save};
use minesweeper::Recording;

/// Whether version 1 holds all of `rules`.
fn is_plain(rules: Rules) -> bool {
    rules == Rules { deal: rules.deal, ..Rules::CLASSIC }
}

impl Record for Save {
    const STORE: Store = Store::Saves;
    const VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let attempt = &self.attempt;
        let is_plain = is_plain(attempt.mode) && is_plain(attempt.slot.rules()) && attempt.spared == 0;
        match attempt.begun {
            _ if !is_plain || !self.recording.size().is_playable() => pack(3, &v3::Save::from(self)),
            None => pack(1, &v1::Save::from(self)),
            Some(begun) => pack(2, &v2::Save { save: self.into(), begun: begun.into() }),
        }
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        match version {
            1 => unpack::<v1::Save>(value)?.live(),
            2 => unpack::<v2::Save>(value)?.live(),
            _ => unpack::<v3::Save>(value)?.live(),
        }
    }

    fn is_sound(&self) -> bool {
        let board = (self.recording.size(), self.recording.mine_count());
        self.recording.is_sound()
            && self.attempt.slot.level().is_none_or(|level| (level.size(), level.mines()) == board)
    }
}

impl Record for Entry {
    const STORE: Store = Store::Results;
    const VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let as_v1 = |result| pack(1, &v1::Entry::new(self, v1::Play::Cards(result)));
        match self.play {
            Play::Minesweeper(ref result) => {
                let entry = v1::Entry::new(self, v1::Play::Minesweeper(result.into()));
                let is_plain = is_plain(result.mode) && result.spared == 0 && result.size.is_playable();
                match result.begun {
                    _ if !is_plain => pack(3, &v3::Entry::minesweeper(entry, result)),
                    None => pack(1, &entry),
                    Some(begun) => pack(2, &v2::Entry { entry, begun: begun.into() }),
                }
            }
            Play::Cards(CardResult::Stages { stage, won }) => as_v1(v1::CardResult::Stages { stage, won }),
            Play::Cards(CardResult::Solo(solo)) => match solo.par {
                Some(par) => pack(3, &v3::Entry::solo(self, solo, par)),
                None => as_v1(v1::CardResult::Relaxed { turns: solo.turns }),
            },
            Play::Cards(CardResult::Match(game)) if game == Match::plain(game.scores) => {
                as_v1(v1::CardResult::TwoPlayers { pairs: game.scores })
            }
            Play::Cards(CardResult::Match(game)) => pack(3, &v3::Entry::for_two(self, game)),
        }
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        match version {
            1 => unpack::<v1::Entry>(value)?.live(),
            2 => unpack::<v2::Entry>(value)?.live(),
            _ => unpack::<v3::Entry>(value)?.live(),
        }
    }

    fn is_sound(&self) -> bool {
        self.mine_result().is_none_or(|result| (1..result.size.area() as u32).contains(&result.mines))
    }
}

/// A whole replay. [`Replay`] reads the continued ones too.
impl Record for Recording {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
