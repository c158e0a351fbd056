//! How good a position is, judged without a search.
//!
//! The weights here and in `best.rs` were fitted by least squares to hard games, each played on from several tiles.

use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;

/// What each unknown neighbour adds to a guess's risk, since it makes a safe tile less likely to follow.
const PER_NEIGHBOUR: f64 = 0.017;
/// What comes off the risk of a guess that, if safe, shows where a number's mines are.
const FINDS_MINES: f64 = 0.015;
/// How much the three least risks count. The later ones are what is left if the first leads nowhere.
const RISK_WEIGHTS: [f64; 3] = [0.64, 0.26, 0.26];
/// Some of that risk would have been run later anyway.
const USUAL_RISK: f64 = 0.075;
/// The cost of each number that still has an unknown neighbour.
const PER_CLUE: f64 = 0.0016;

pub struct Outlook {
    /// In proportion to the chance of winning, and about 1 where many tiles are safe.
    pub value: f64,
    /// The tile to open next, unless several are safe.
    pub next: Option<usize>,
}

/// Judges the positions that may follow one position.
pub struct Appraiser {
    clues: usize,
    /// The best guesses among the tiles that touch no number, best first.
    interior: Vec<usize>,
}

impl Appraiser {
    pub fn new(knowledge: &Knowledge) -> Self {
        let room = |tile: usize| knowledge.cells[tile].room();
        let is_good = |&tile: &usize| (1..8).contains(&room(tile)) && knowledge.numbers_near(tile) == 0;
        let mut interior: Vec<_> = knowledge.unknown_tiles().filter(is_good).collect();
        interior.sort_by_key(|&tile| room(tile));
        Self { clues: clues(knowledge), interior }
    }

    /// `odds` are those of `knowledge`, which has been told every tile that they make certain.
    pub fn outlook(&self, knowledge: &Knowledge, odds: &Odds) -> Outlook {
        let value = 1.0 - PER_CLUE * (clues(knowledge) as f64 - self.clues as f64);
        if knowledge.unknown == knowledge.mines_left as usize {
            return Outlook { value, next: None };
        }
        let safe: Vec<_> = knowledge.safe_tiles().filter(|&tile| !is_mute(knowledge, tile)).collect();
        // Roughly the chance that no safe tile leads to another, so that a guess comes next.
        let rooms = safe.iter().map(|&tile| f64::from(knowledge.cells[tile].room()));
        let stuck: f64 = rooms.map(|room| (room + 1.0) / (room + 5.0)).product();
        let guesses = self.best_guesses(knowledge, odds);
        let risk: f64 = guesses.iter().zip(RISK_WEIGHTS).map(|((risk, _), weight)| risk * weight).sum();
        let next = match safe[..] {
            [] => guesses[0].1,
            [tile] => Some(tile),
            _ => None,
        };
        Outlook { value: value - stuck * (risk - USUAL_RISK), next }
    }

    /// The three least risks, with their tiles. Where tiles run out, a risk is a little worse than a coin toss.
    fn best_guesses(&self, knowledge: &Knowledge, odds: &Odds) -> [(f64, Option<usize>); 3] {
        let is_unknown = |tile| knowledge.state(tile) == State::Unknown;
        let interior = self.interior.iter().filter(|&&tile| is_unknown(tile) && knowledge.numbers_near(tile) == 0);
        let interior = interior.take(3).filter_map(|&tile| Some((tile, odds.interior?)));
        let mut best = [(0.6, None); 3];
        for (tile, chance) in odds.on_frontier().chain(interior).filter(|&(tile, _)| is_unknown(tile)) {
            let mut risk = chance + PER_NEIGHBOUR * f64::from(knowledge.cells[tile].room());
            if risk - FINDS_MINES < best[2].0 && !is_mute(knowledge, tile) {
                let mut numbers = knowledge.grid.each(tile, knowledge.numbers_near(tile));
                if numbers.any(|number| knowledge.cells[number].need == knowledge.cells[number].room() - 1) {
                    risk -= FINDS_MINES;
                }
                if let Some(place) = best.iter().position(|&(other, _)| risk < other) {
                    best.copy_within(place..2, place + 1);
                    best[place] = (risk, Some(tile));
                }
            }
        }
        best
    }
}

fn clues(knowledge: &Knowledge) -> usize {
    knowledge.clues.iter().filter(|&&clue| knowledge.cells[clue].is_clue()).count()
}

/// Whether one number already tells what `tile` would show if it were safe.
fn is_mute(knowledge: &Knowledge, tile: usize) -> bool {
    let repeats = |other, own, others| {
        (own == 0 && knowledge.grid.each(other, others).all(|unshared| unshared == tile)).then_some(())
    };
    knowledge.cells[tile].unknown == 0 || knowledge.find_sharing(tile, repeats).is_some()
}
