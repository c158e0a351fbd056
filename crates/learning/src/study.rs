//! The slips in a player's own games, and what they add up to.

use crate::Schedule;
use minesweeper::solver::{Pattern, Slip, SlipKind};
use records::{Date, Ending, Entry, Id};
use std::cmp::Reverse;
use std::collections::HashMap;

/// Only this many of the latest games are studied.
const MOST_GAMES: usize = 1_000;
/// Losses are compared between two runs of games, each of this length.
const COMPARED: std::ops::RangeInclusive<usize> = 10..=50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub slip: Slip,
    pub schedule: Schedule,
}

/// What was found in one game. It is stored even if it is empty, so that no game is searched twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    pub cards: Vec<Card>,
    /// The game was lost by a mistake or a needless guess, with a safe tile on the board.
    pub was_avoidable: bool,
}

impl Study {
    /// `moves` is the length of the game's recording.
    pub fn new(entry: &Entry, moves: usize, slips: &[Slip], today: Date) -> Self {
        let is_fatal = |slip: &Slip| slip.at as usize + 1 == moves && slip.kind != SlipKind::Hesitation;
        Self {
            cards: slips.iter().map(|&slip| Card { slip, schedule: Schedule::new(today) }).collect(),
            was_avoidable: is_lost(entry) && slips.last().is_some_and(is_fatal),
        }
    }
}

fn is_lost(entry: &Entry) -> bool {
    entry.mine_result().is_some_and(|result| result.ending == Ending::Lost)
}

/// Of a run of games that were played to their end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    pub games: usize,
    pub lost: usize,
    pub avoidable: usize,
}

/// The player's latest games, newest first, each with its study once it has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Studies(Vec<(Entry, Option<Study>)>);

impl Studies {
    /// `own` are the games that the player played.
    pub fn new<'a>(own: impl Iterator<Item = &'a Entry>, stored: Vec<(Id, Study)>) -> Self {
        let mut stored: HashMap<_, _> = stored.into_iter().collect();
        // A game that went on after Undo holds the lost game's moves again.
        let is_new_play =
            |entry: &&Entry| entry.mine_result().is_some_and(|result| result.origin != records::Origin::Continued);
        let mut games: Vec<_> = own.filter(is_new_play).collect();
        games.sort_unstable_by_key(|entry| Reverse((entry.at.ms, entry.id.0)));
        Self(games.into_iter().take(MOST_GAMES).map(|entry| (entry.clone(), stored.remove(&entry.id))).collect())
    }

    pub fn has_games(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn unstudied(&self) -> Vec<Entry> {
        self.0.iter().filter(|(_, study)| study.is_none()).map(|(entry, _)| entry.clone()).collect()
    }

    pub fn set(&mut self, id: Id, study: Study) {
        if let Some((_, place)) = self.0.iter_mut().find(|(entry, _)| entry.id == id) {
            *place = Some(study);
        }
    }

    pub fn cards(&self) -> impl Iterator<Item = (Id, Card)> {
        let studied = self.0.iter().filter_map(|(entry, study)| Some((entry.id, study.as_ref()?)));
        studied.flat_map(|(id, study)| study.cards.iter().map(move |&card| (id, card)))
    }

    /// Those that have come back go before new ones, and errors before hesitations.
    pub fn due(&self, today: Date) -> Vec<(Id, Card)> {
        let mut due: Vec<_> = self.cards().filter(|(_, card)| card.schedule.due <= today).collect();
        due.sort_by_key(|(_, card)| (card.schedule.tries == 0, card.slip.kind == SlipKind::Hesitation));
        due
    }

    /// Schedules the card for the move `at` of a game again, and gives the study to store.
    pub fn answer(&mut self, id: Id, at: u32, today: Date, is_solved: bool) -> Option<&Study> {
        let study = self.0.iter_mut().find(|(entry, _)| entry.id == id)?.1.as_mut()?;
        let card = study.cards.iter_mut().find(|card| card.slip.at == at)?;
        card.schedule = card.schedule.after(today, is_solved);
        Some(study)
    }

    /// Each pattern that was missed and how often, the commonest first.
    pub fn missed(&self) -> Vec<(Pattern, usize)> {
        let count = |pattern| (pattern, self.cards().filter(|(_, card)| card.slip.pattern == pattern).count());
        let mut missed: Vec<_> = Pattern::ALL.into_iter().map(count).filter(|&(_, count)| count > 0).collect();
        missed.sort_by_key(|&(_, count)| Reverse(count));
        missed
    }

    /// The latest games and as many before them, once there are enough to compare.
    pub fn losses(&self) -> Option<[Losses; 2]> {
        let ended = self.0.iter().filter(|(entry, _)| is_lost(entry) || entry.is_won());
        let ended: Vec<_> = ended.filter_map(|(entry, study)| Some((is_lost(entry), study.as_ref()?))).collect();
        let games = Some((ended.len() / 2).min(*COMPARED.end())).filter(|games| COMPARED.contains(games))?;
        Some([&ended[..games], &ended[games..2 * games]].map(|run| Losses {
            games,
            lost: run.iter().filter(|(is_lost, _)| *is_lost).count(),
            avoidable: run.iter().filter(|(_, study)| study.was_avoidable).count(),
        }))
    }
}
