//! The slips in a player's own games, and what they add up to.

use crate::game_slips::{Practised, is_lost};
use crate::{GameSlips, Schedule};
use minesweeper::solver::{Pattern, Slip, SlipKind};
use records::{Date, Entry, Id, Join};
use std::cmp::Reverse;
use std::collections::HashMap;

/// Only this many of the latest games are searched.
const MOST_GAMES: usize = 1_000;
/// Losses are compared between two runs of games, each of this length.
const COMPARED: std::ops::RangeInclusive<usize> = 10..=50;
/// A pattern is a weak one if it cost this many of so many latest games.
const WEAK: (usize, usize) = (3, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueSlip {
    pub game: Id,
    pub slip: Slip,
    pub schedule: Schedule,
}

/// Of a run of games that were played to their end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    pub games: usize,
    pub lost: usize,
    pub avoidable: usize,
}

/// The player's latest games, newest first, each with its slips once it has been searched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slips(Vec<(Entry, Option<GameSlips>)>);

impl Slips {
    /// `own` are the games that the player played.
    pub fn new<'a>(own: impl Iterator<Item = &'a Entry>, stored: Vec<(Id, GameSlips)>) -> Self {
        let mut stored: HashMap<_, _> = stored.into_iter().collect();
        let mut games: Vec<_> = own.filter(|entry| entry.mine_result().is_some()).collect();
        games.sort_unstable_by_key(|entry| Reverse((entry.at.ms, entry.id.0)));
        Self(games.into_iter().take(MOST_GAMES).map(|entry| (entry.clone(), stored.remove(&entry.id))).collect())
    }

    /// Takes in what an earlier copy knows of the same games.
    pub fn add(&mut self, earlier: Self) {
        let mut earlier: HashMap<_, _> = earlier.0.into_iter().map(|(entry, slips)| (entry.id, slips)).collect();
        self.0.iter_mut().for_each(|(entry, slips)| slips.join(earlier.remove(&entry.id).flatten()));
    }

    pub fn unsearched(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|(_, slips)| slips.is_none()).map(|(entry, _)| entry)
    }

    /// None if there is no such game. One that hadn't been searched starts with no slips.
    pub fn of_game(&mut self, id: Id) -> Option<&mut GameSlips> {
        Some(self.0.iter_mut().find(|(entry, _)| entry.id == id)?.1.get_or_insert_default())
    }

    fn all(&self) -> impl Iterator<Item = (Id, &Practised)> {
        let searched = self.0.iter().filter_map(|(entry, game)| Some((entry.id, game.as_ref()?)));
        searched.flat_map(|(id, game)| game.slips.values().map(move |practised| (id, practised)))
    }

    /// Those that have come back go before new ones, and errors before hesitations.
    pub fn due(&self, today: Date) -> Vec<DueSlip> {
        let all = self.all().map(|(game, one)| DueSlip { game, slip: one.slip, schedule: one.schedule(today) });
        let mut due: Vec<_> = all.filter(|one| one.schedule.is_due(today)).collect();
        due.sort_by_key(|one| (one.schedule.tries == 0, one.slip.kind == SlipKind::Hesitation));
        due
    }

    /// Each pattern that was missed and how often, the commonest first.
    pub fn missed(&self) -> Vec<(Pattern, usize)> {
        let count = |pattern| (pattern, self.all().filter(|(_, one)| one.slip.pattern == pattern).count());
        let mut missed: Vec<_> = Pattern::ALL.into_iter().map(count).filter(|&(_, count)| count > 0).collect();
        missed.sort_by_key(|&(_, count)| Reverse(count));
        missed
    }

    /// The pattern that the player keeps losing to, if there is one.
    pub fn weak_pattern(&self) -> Option<Pattern> {
        let lost = self.0.iter().take(WEAK.1).filter_map(|(_, slips)| slips.as_ref().filter(|game| game.was_avoidable));
        let fatal: Vec<_> = lost.filter_map(|game| Some(game.slips.values().next_back()?.slip.pattern)).collect();
        let losses = |pattern: &Pattern| fatal.iter().filter(|&other| other == pattern).count();
        Pattern::ALL.into_iter().max_by_key(losses).filter(|pattern| losses(pattern) >= WEAK.0)
    }

    /// The latest games and as many before them, once there are enough to compare. Playing on after Undo isn't another.
    pub fn losses(&self) -> Option<[Losses; 2]> {
        let ended = self.0.iter().filter(|(entry, _)| !entry.is_continued() && (is_lost(entry) || entry.is_won()));
        let ended: Vec<_> = ended.filter_map(|(entry, slips)| Some((is_lost(entry), slips.as_ref()?))).collect();
        let games = Some((ended.len() / 2).min(*COMPARED.end())).filter(|games| COMPARED.contains(games))?;
        Some([&ended[..games], &ended[games..2 * games]].map(|run| Losses {
            games,
            lost: run.iter().filter(|(is_lost, _)| *is_lost).count(),
            avoidable: run.iter().filter(|(_, slips)| slips.was_avoidable).count(),
        }))
    }
}
