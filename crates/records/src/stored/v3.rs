//! Version 3 of saves and results. Frozen: postcard encodes fields and variants by their order.

use super::v1;
use crate::{CardResult, DailyDeal, Date, FirstOpen, Id, Match, Moment, Name, Play, Rules, Slot, Solo};
use minesweeper::solver::Grade;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Save {
    save: v1::Save,
    slot_rules: MoreRules,
    extras: Extras,
}

#[derive(Serialize, Deserialize)]
pub enum Entry {
    Minesweeper(v1::Entry, Extras),
    Cards { id: u64, ms: i64, offset_minutes: i16, pairs: u8, game: CardGame },
}

/// What version 1 lacks of a Minesweeper game.
#[derive(Serialize, Deserialize)]
pub struct Extras {
    rules: MoreRules,
    begun: Option<u32>,
    spared: u32,
}

#[derive(Serialize, Deserialize)]
pub struct MoreRules {
    /// 0 for any.
    grade: u8,
    no_luck: bool,
    merely_safe: bool,
}

#[derive(Serialize, Deserialize)]
pub enum CardGame {
    /// `daily` is the deal's date, then that of the first move.
    Solo {
        turns: u32,
        par: u32,
        daily: Option<(u32, u32)>,
    },
    Match {
        scores: [u8; 2],
        handicap: [u8; 2],
        computer: Option<u8>,
        names: [String; 2],
    },
}

impl From<Rules> for MoreRules {
    fn from(Rules { grade, no_luck, first_open, .. }: Rules) -> Self {
        Self { grade: grade.map_or(0, Grade::number), no_luck, merely_safe: first_open == FirstOpen::Safe }
    }
}

impl MoreRules {
    pub fn add_to(&self, rules: &mut Rules) -> Option<()> {
        rules.grade = if self.grade == 0 { None } else { Some(Grade::from_number(self.grade)?) };
        rules.no_luck = self.no_luck;
        rules.first_open = if self.merely_safe { FirstOpen::Safe } else { FirstOpen::Opening };
        Some(())
    }
}

impl Extras {
    fn new(rules: Rules, begun: Option<Date>, spared: u32) -> Self {
        Self { rules: rules.into(), begun: begun.map(Into::into), spared }
    }

    fn add_to(&self, rules: &mut Rules, begun: &mut Option<Date>, spared: &mut u32) -> Option<()> {
        *begun = self.begun.map(Date::try_from).transpose().ok()?;
        *spared = self.spared;
        self.rules.add_to(rules)
    }
}

impl From<&crate::Save> for Save {
    fn from(save: &crate::Save) -> Self {
        let attempt = &save.attempt;
        let extras = Extras::new(attempt.mode, attempt.begun, attempt.spared);
        Self { save: save.into(), slot_rules: attempt.slot.rules().into(), extras }
    }
}

impl Save {
    pub fn live(self) -> Option<crate::Save> {
        let mut save = self.save.live()?;
        let attempt = &mut save.attempt;
        if let Slot::Easy(rules) | Slot::Medium(rules) | Slot::Hard(rules) | Slot::Custom(rules) = &mut attempt.slot {
            self.slot_rules.add_to(rules)?;
        }
        self.extras.add_to(&mut attempt.mode, &mut attempt.begun, &mut attempt.spared)?;
        Some(save)
    }
}

impl Entry {
    pub fn minesweeper(entry: v1::Entry, result: &crate::MineResult) -> Self {
        Self::Minesweeper(entry, Extras::new(result.mode, result.begun, result.spared))
    }

    pub fn solo(entry: &crate::Entry, Solo { pairs, turns, daily, .. }: Solo, par: u32) -> Self {
        let daily = daily.map(|daily| (daily.date.into(), daily.begun.into()));
        Self::cards(entry, pairs, CardGame::Solo { turns, par, daily })
    }

    pub fn for_two(entry: &crate::Entry, Match { pairs, scores, handicap, computer, names }: Match) -> Self {
        let names = names.map(|name| name.as_str().to_owned());
        Self::cards(entry, pairs, CardGame::Match { scores, handicap, computer, names })
    }

    fn cards(entry: &crate::Entry, pairs: u8, game: CardGame) -> Self {
        Self::Cards { id: entry.id.0, ms: entry.at.ms, offset_minutes: entry.at.offset_minutes, pairs, game }
    }

    pub fn live(self) -> Option<crate::Entry> {
        match self {
            Self::Minesweeper(entry, extras) => {
                let mut entry = entry.live()?;
                let Play::Minesweeper(result) = &mut entry.play else { return None };
                extras.add_to(&mut result.mode, &mut result.begun, &mut result.spared)?;
                Some(entry)
            }
            Self::Cards { id, ms, offset_minutes, pairs, game } => {
                Some(crate::Entry::cards(Id(id), game.live(pairs)?, Moment { ms, offset_minutes }))
            }
        }
    }
}

impl CardGame {
    fn live(self, pairs: u8) -> Option<CardResult> {
        Some(match self {
            Self::Solo { turns, par, daily: None } => {
                CardResult::Solo(Solo { pairs, turns, par: Some(par), daily: None })
            }
            Self::Solo { turns, par, daily: Some((date, begun)) } => {
                let daily = DailyDeal { date: date.try_into().ok()?, begun: begun.try_into().ok()? };
                CardResult::Solo(Solo { pairs, turns, par: Some(par), daily: Some(daily) })
            }
            Self::Match { scores, handicap, computer, names } => {
                let names = names.each_ref().map(|name| Name::new(name));
                CardResult::Match(Match { pairs, scores, handicap, computer, names })
            }
        })
    }
}
