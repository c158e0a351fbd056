//! How far a player has come: the journey's stars, the rated puzzles and the runs.

use crate::rating::OldRating;
use crate::{Rating, pattern_near, run_difficulty};
use minesweeper::solver::Pattern;
use rand::{Rng, RngExt, SeedableRng, rngs::SmallRng};
use records::Join;
use std::collections::{BTreeMap, BTreeSet};

/// That of a new player's first puzzle, and of the first in each run.
const FIRST_PATTERN: Pattern = Pattern::Full;

/// What was played is kept, and totals are worked out from it, so that two copies can be joined.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    /// The most that each board has given, by its number.
    pub(crate) stars: BTreeMap<u8, u8>,
    /// The chapters that were tested out of, by number.
    pub(crate) passed: BTreeSet<u8>,
    /// The names of those finished in a release that had a course and no journey.
    pub(crate) lessons: BTreeSet<String>,
    /// By seed.
    pub(crate) rated: BTreeMap<u64, Rated>,
    /// By the seed of the first puzzle.
    pub(crate) runs: BTreeMap<u64, Run>,
    /// From a release that kept only totals.
    pub(crate) old_rating: Option<OldRating>,
    pub(crate) old_best_run: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rated {
    Answered {
        /// Milliseconds since 1970, but later than every answer before it, whatever the clock said.
        at: i64,
        is_solved: bool,
        difficulty: i32,
    },
    /// With the name of its pattern.
    Dealt(&'static str),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub solved: u32,
    pub is_over: bool,
}

/// Puzzles without end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Pattern(Pattern),
    /// Near the player's rating.
    Rated,
    /// Ever harder, until one is missed.
    Run,
}

/// What the solver makes a puzzle from, and what its answer counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub pattern: Pattern,
    pub seed: u64,
    /// The run that it is in, and how many of that were solved before it.
    run: Option<(u64, u32)>,
}

impl Deal {
    fn alone(pattern: Pattern, seed: u64) -> Self {
        Self { pattern, seed, run: None }
    }
}

impl Learner {
    /// None before the first rated answer.
    pub fn rating(&self) -> Option<Rating> {
        self.rating_before(None)
    }

    /// How many points the answer to a rated puzzle won or lost, once it has one.
    pub fn rating_change(&self, deal: Deal) -> Option<i32> {
        let &Rated::Answered { at, is_solved, difficulty } = self.rated.get(&deal.seed)? else { return None };
        let before = self.rating_before(Some(at)).unwrap_or_default();
        Some(before.after(difficulty, is_solved).points() - before.points())
    }

    fn rating_before(&self, end: Option<i64>) -> Option<Rating> {
        let mut answers: Vec<_> = self.answers().filter(|&(at, ..)| end.is_none_or(|end| at < end)).collect();
        answers.sort_unstable();
        answers.into_iter().fold(self.old_rating.map(Rating::from), |rating, (_, is_solved, difficulty)| {
            Some(rating.unwrap_or_default().after(difficulty, is_solved))
        })
    }

    fn answers(&self) -> impl Iterator<Item = (i64, bool, i32)> {
        self.rated.values().filter_map(|&rated| match rated {
            Rated::Answered { at, is_solved, difficulty } => Some((at, is_solved, difficulty)),
            Rated::Dealt(_) => None,
        })
    }

    pub fn best_run(&self) -> u32 {
        self.runs.values().map(|run| run.solved).fold(self.old_best_run, u32::max)
    }

    /// The run that a puzzle is in, as it stands now.
    pub fn run_of(&self, deal: Deal) -> Option<Run> {
        self.runs.get(&deal.run?.0).copied()
    }

    /// A rated puzzle, or one of a run, is dealt again until it is answered.
    pub fn deal(&mut self, series: Series, rng: &mut impl Rng) -> Deal {
        match series {
            Series::Pattern(pattern) => Deal::alone(pattern, rng.random()),
            Series::Rated => self.deal_rated(rng),
            Series::Run => self.deal_in_run(rng),
        }
    }

    fn deal_rated(&mut self, rng: &mut impl Rng) -> Deal {
        let waiting = self.rated.iter().find_map(|(&seed, rated)| match rated {
            Rated::Dealt(pattern) => Some(Deal::alone(Pattern::from_name(pattern)?, seed)),
            Rated::Answered { .. } => None,
        });
        waiting.unwrap_or_else(|| {
            let pattern = self.rating().map_or(FIRST_PATTERN, |rating| pattern_near(rating.points(), rng));
            let seed = rng.random();
            self.rated.insert(seed, Rated::Dealt(pattern.name()));
            Deal::alone(pattern, seed)
        })
    }

    /// Of several runs under way, as after an import, the longest goes on first.
    fn deal_in_run(&mut self, rng: &mut impl Rng) -> Deal {
        let longest = self.runs.iter().filter(|(_, run)| !run.is_over).max_by_key(|(_, run)| run.solved);
        let id = longest.map_or_else(|| rng.random(), |(&id, _)| id);
        let solved = self.runs.entry(id).or_default().solved;
        let seed = id.wrapping_add(solved.into());
        let pattern = match solved {
            0 => FIRST_PATTERN,
            _ => pattern_near(run_difficulty(solved), &mut SmallRng::seed_from_u64(seed)),
        };
        Deal { pattern, seed, run: Some((id, solved)) }
    }

    /// Only a puzzle's first answer counts. `now` is in milliseconds since 1970.
    pub fn answer(&mut self, deal: Deal, difficulty: i32, is_solved: bool, now: i64) {
        if let Some((id, solved)) = deal.run {
            if let Some(run) = self.runs.get_mut(&id).filter(|run| **run == Run { solved, is_over: false }) {
                *run = Run { solved: solved.saturating_add(is_solved.into()), is_over: !is_solved };
            }
        } else if let Some(Rated::Dealt(_)) = self.rated.get(&deal.seed) {
            let at = self.answers().map(|(at, ..)| at.saturating_add(1)).fold(now, i64::max);
            self.rated.insert(deal.seed, Rated::Answered { at, is_solved, difficulty });
        }
    }
}

impl Join for Learner {
    fn join(&mut self, other: Self) {
        self.stars.join(other.stars);
        self.passed.join(other.passed);
        self.lessons.join(other.lessons);
        self.rated.join(other.rated);
        self.runs.join(other.runs);
        self.old_rating = self.old_rating.max(other.old_rating);
        self.old_best_run.join(other.old_best_run);
    }
}

/// The first answer stands.
impl Join for Rated {
    fn join(&mut self, other: Self) {
        *self = other.min(*self);
    }
}

/// The one that got further stands.
impl Join for Run {
    fn join(&mut self, other: Self) {
        *self = other.max(*self);
    }
}
