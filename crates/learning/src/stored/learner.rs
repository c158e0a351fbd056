//! The player's progress as it is stored.

use crate::learner::{Rated, Run};
use crate::rating::OldRating;
use crate::{Learner, MOST_STARS};
use minesweeper::solver::Pattern;
use records::{JoinBytes, Record, join_bytes};
use serde::{Deserialize, Serialize};

const HARDEST: u16 = 4000;

/// Frozen.
#[derive(Serialize, Deserialize)]
struct V1 {
    lessons: Vec<String>,
    rated: Vec<(u64, RatedV1)>,
    runs: Vec<(u64, u32, bool)>,
    old_rating: Option<[u32; 3]>,
    old_best_run: u32,
}

/// Frozen.
#[derive(Serialize, Deserialize)]
struct V2 {
    earlier: V1,
    stars: Vec<(u8, u8)>,
    passed: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
enum RatedV1 {
    Dealt { pattern: String },
    Answered { at: i64, is_solved: bool, difficulty: u16 },
}

impl Record for Learner {
    const PREFIX: &str = "learning/";
    const VERSION: u8 = 2;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        let rated = |rated| match rated {
            Rated::Dealt(pattern) => RatedV1::Dealt { pattern: pattern.into() },
            Rated::Answered { at, is_solved, difficulty } => {
                RatedV1::Answered { at, is_solved, difficulty: difficulty.clamp(0, HARDEST.into()) as u16 }
            }
        };
        let earlier = V1 {
            lessons: self.lessons.iter().cloned().collect(),
            rated: self.rated.iter().map(|(&seed, &one)| (seed, rated(one))).collect(),
            runs: self.runs.iter().map(|(&id, run)| (id, run.solved, run.is_over)).collect(),
            old_rating: self.old_rating.map(OldRating::numbers),
            old_best_run: self.old_best_run,
        };
        if self.stars.is_empty() && self.passed.is_empty() {
            return records::pack(1, &earlier);
        }
        let stars = self.stars.iter().map(|(&board, &stars)| (board, stars)).collect();
        records::pack(2, &V2 { earlier, stars, passed: self.passed.iter().copied().collect() })
    }

    fn read(version: u8, value: &[u8]) -> Option<Self> {
        let live = |rated| match rated {
            RatedV1::Dealt { pattern } => Some(Rated::Dealt(Pattern::from_name(&pattern)?.name())),
            RatedV1::Answered { at, is_solved, difficulty } => {
                (difficulty <= HARDEST).then_some(Rated::Answered { at, is_solved, difficulty: difficulty.into() })
            }
        };
        let V2 { earlier: V1 { lessons, rated, runs, old_rating, old_best_run }, stars, passed } = match version {
            1 => V2 { earlier: records::unpack(value)?, stars: Vec::new(), passed: Vec::new() },
            _ => records::unpack(value)?,
        };
        Some(Self {
            stars: stars
                .into_iter()
                .map(|won| (1..=MOST_STARS).contains(&won.1).then_some(won))
                .collect::<Option<_>>()?,
            passed: passed.into_iter().collect(),
            lessons: lessons.into_iter().collect(),
            rated: rated.into_iter().map(|(seed, one)| Some((seed, live(one)?))).collect::<Option<_>>()?,
            runs: runs.into_iter().map(|(id, solved, is_over)| (id, Run { solved, is_over })).collect(),
            old_rating: match old_rating {
                Some(numbers) => Some(OldRating::new(numbers)?),
                None => None,
            },
            old_best_run,
        })
    }
}
