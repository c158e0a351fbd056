//! What costs a player time, game after game.

use super::times::{MoveTime, Purpose, Timing};
use crate::solver::pattern::{Grade, Pattern};
use std::cmp::Reverse;

/// A longer wait counts as this long, since the player may have been away.
const LONGEST_THOUGHT_MS: u32 = 20_000;
/// A habit shows at least this many times in all, and costs at least this much a game.
const LEAST_MOVES: usize = 10;
const LEAST_COST_MS: u32 = 100;
const MOMENTS: usize = 3;

/// A pattern that takes longer than reading a single number does, or wasted clicks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    /// None for wasted clicks.
    pub pattern: Option<Pattern>,
    pub ms_a_game: u32,
    /// In all the games.
    pub moves: usize,
    /// The slowest few, from different games.
    pub moments: Vec<SlowMoment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlowMoment {
    /// A place among the games, and one among that game's moves.
    pub game: usize,
    pub index: usize,
    pub ms: u32,
}

impl Habit {
    /// Fewer games than this say nothing.
    pub const LEAST_GAMES: usize = 10;

    /// The habits of `games`, which should be of one level, the costliest first.
    pub fn find(games: &[&Timing]) -> Vec<Self> {
        if games.len() < Self::LEAST_GAMES {
            return Vec::new();
        }
        let is_plain = |time: &&MoveTime| matches!(time.purpose, Purpose::Pattern(pattern) if !is_harder(pattern));
        let plain: Vec<_> = games.iter().flat_map(|game| &game.moves).filter(is_plain).map(thought).collect();
        let usual_ms = plain.iter().sum::<i64>() / plain.len().max(1) as i64;

        let harder = Pattern::ALL.into_iter().filter(|&pattern| is_harder(pattern));
        let patterns = harder.map(|pattern| Self::of(games, Some(pattern), |time| thought(time) - usual_ms));
        let mut habits: Vec<_> = patterns.chain([Self::of(games, None, |time| time.travel_ms.into())]).collect();
        habits.retain(|habit| habit.moves >= LEAST_MOVES && habit.ms_a_game >= LEAST_COST_MS);
        habits.sort_by_key(|habit| Reverse(habit.ms_a_game));
        habits
    }

    fn of(games: &[&Timing], pattern: Option<Pattern>, cost: impl Fn(&MoveTime) -> i64) -> Self {
        let purpose = pattern.map_or(Purpose::Waste, Purpose::Pattern);
        let times = games.iter().flat_map(|game| &game.moves).filter(|time| time.purpose == purpose);
        let costs: Vec<_> = times.map(cost).collect();
        let slowest = |(game, timing): (usize, &&Timing)| {
            let moments =
                timing.moves_for(purpose).map(|index| SlowMoment { game, index, ms: timing.moves[index].ms() });
            moments.max_by_key(|moment| moment.ms)
        };
        let mut moments: Vec<_> = games.iter().enumerate().filter_map(slowest).collect();
        moments.sort_by_key(|moment| Reverse(moment.ms));
        moments.truncate(MOMENTS);
        let ms_a_game = (costs.iter().sum::<i64>() / games.len() as i64).try_into().unwrap_or(0);
        Self { pattern, ms_a_game, moves: costs.len(), moments }
    }
}

fn is_harder(pattern: Pattern) -> bool {
    pattern.grade() > Grade::OneNumber
}

fn thought(time: &MoveTime) -> i64 {
    time.thinking_ms.min(LONGEST_THOUGHT_MS).into()
}
