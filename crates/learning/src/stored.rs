//! A study as it is stored, under its game's id.

use crate::{Card, Schedule, Study};
use minesweeper::solver::{Pattern, Slip, SlipKind};
use records::{Record, Store};
use serde::{Deserialize, Serialize};

/// Frozen, as is the order of [`KINDS`].
#[derive(Serialize, Deserialize)]
struct V1 {
    was_avoidable: bool,
    cards: Vec<CardV1>,
}

#[derive(Serialize, Deserialize)]
struct CardV1 {
    at: u32,
    kind: u8,
    pattern: String,
    due: u32,
    interval: u16,
    ease: u16,
    tries: u16,
}

const KINDS: [SlipKind; 3] = [SlipKind::Mistake, SlipKind::NeedlessGuess, SlipKind::Hesitation];

impl Record for Study {
    const STORE: Store = Store::Replays;
    const PREFIX: &str = "studies/";
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        let card = |&Card { slip, schedule }: &Card| CardV1 {
            at: slip.at,
            kind: KINDS.iter().take_while(|&&kind| kind != slip.kind).count() as u8,
            pattern: slip.pattern.name().into(),
            due: schedule.due.into(),
            interval: schedule.interval,
            ease: schedule.ease,
            tries: schedule.tries,
        };
        records::pack(1, &V1 { was_avoidable: self.was_avoidable, cards: self.cards.iter().map(card).collect() })
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        let card = |CardV1 { at, kind, pattern, due, interval, ease, tries }| {
            let slip = Slip { at, kind: *KINDS.get(usize::from(kind))?, pattern: Pattern::from_name(&pattern)? };
            Some(Card { slip, schedule: Schedule { due: due.try_into().ok()?, interval, ease, tries } })
        };
        let V1 { was_avoidable, cards } = records::unpack(value)?;
        Some(Self { was_avoidable, cards: cards.into_iter().map(card).collect::<Option<_>>()? })
    }
}
