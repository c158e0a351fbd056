//! A game's slips as they are stored, under its id.

use crate::game_slips::Practised;
use crate::{GameSlips, Schedule};
use minesweeper::solver::{Pattern, Slip, SlipKind};
use records::{Date, JoinBytes, Record, join_bytes};
use serde::{Deserialize, Serialize};

/// Frozen, as is the order of [`KINDS`].
#[derive(Serialize, Deserialize)]
struct Stored<State> {
    was_avoidable: bool,
    slips: Vec<(StoredSlip, State)>,
}

#[derive(Serialize, Deserialize)]
struct StoredSlip {
    at: u32,
    kind: u8,
    pattern: String,
}

#[derive(Deserialize)]
struct V1 {
    due: Date,
    interval: u16,
    ease: u16,
    tries: u16,
}

#[derive(Serialize, Deserialize)]
struct V2 {
    answered: Option<Date>,
    interval: u16,
    ease: u16,
    tries: u16,
    answers: Vec<(Date, bool)>,
}

const KINDS: [SlipKind; 3] = [SlipKind::Mistake, SlipKind::NeedlessGuess, SlipKind::Hesitation];

impl From<V1> for V2 {
    fn from(V1 { due, interval, ease, tries }: V1) -> Self {
        let answered = u32::from(due).saturating_sub(interval.max(1).into()).try_into().ok();
        Self { answered: answered.filter(|_| tries > 0), interval, ease, tries, answers: Vec::new() }
    }
}

impl<State: Into<V2>> Stored<State> {
    fn into_live(self) -> Option<GameSlips> {
        let practised = |(StoredSlip { at, kind, pattern }, state): (_, State)| {
            let slip = Slip { at, kind: *KINDS.get(usize::from(kind))?, pattern: Pattern::from_name(&pattern)? };
            let V2 { answered, interval, ease, tries, answers } = state.into();
            let start = Schedule { tries, answered, interval, ease };
            Some((at, Practised { slip, start, answers: answers.into_iter().collect() }))
        };
        let slips = self.slips.into_iter().map(practised).collect::<Option<_>>()?;
        Some(GameSlips { slips, was_avoidable: self.was_avoidable })
    }
}

impl Record for GameSlips {
    const PREFIX: &str = "studies/";
    const VERSION: u8 = 2;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        let stored = |Practised { slip, start, answers }: &Practised| {
            let kind = KINDS.iter().take_while(|&&kind| kind != slip.kind).count() as u8;
            let Schedule { tries, answered, interval, ease } = *start;
            let state = V2 { answered, interval, ease, tries, answers: answers.iter().copied().collect() };
            (StoredSlip { at: slip.at, kind, pattern: slip.pattern.name().into() }, state)
        };
        records::pack(
            2,
            &Stored { was_avoidable: self.was_avoidable, slips: self.slips.values().map(stored).collect() },
        )
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        match version {
            1 => records::unpack::<Stored<V1>>(value)?.into_live(),
            _ => records::unpack::<Stored<V2>>(value)?.into_live(),
        }
    }
}
