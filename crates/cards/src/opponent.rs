//! The computer as a player. It chooses from a [`Memory`], which has room only for cards that were shown.

mod memory;

pub use memory::Memory;

use rand::{Rng, seq::IndexedRandom};

use crate::Strength;

impl Strength {
    /// The card to turn next, in a game that isn't over.
    pub fn choose(self, memory: &Memory, rng: &mut impl Rng) -> usize {
        if let Some(card) = memory.card_of_a_known_pair() {
            return card;
        }
        let (known, unknown) = (memory.known(), memory.unknown());
        let turns_known = self == Self::Perfect
            && match (memory.first(), best_move(memory.pairs_left(), known.len())) {
                (None, Move::Pass) => !memory.has_just_passed(),
                (None, _) => false,
                (Some(first), _) if known.contains(&first) => true,
                (Some(_), best) => best == Move::OneNew,
            };
        let mut choices = if turns_known { known } else { unknown };
        choices.retain(|&card| Some(card) != memory.first());
        if choices.iter().any(|&card| memory.is_opposite(card)) {
            choices.retain(|&card| memory.is_opposite(card));
        }
        *choices.choose(rng).expect("a card that isn't part of a known pair has a partner that isn't known")
    }
}

/// How many new cards a turn shows, unless its first makes a pair with a known one.
#[derive(PartialEq)]
enum Move {
    Pass,
    OneNew,
    TwoNew,
}

/// The move that gains the most pairs on average, when both players know the same `known` cards, all different
/// (Zwick and Paterson, "The memory game", 1993).
fn best_move(pairs: usize, known: usize) -> Move {
    let is_even = (pairs + known).is_multiple_of(2);
    if !is_even && 3 * known >= 2 * (pairs + 1) {
        Move::Pass
    } else if (is_even && known > 0) || (pairs, known) == (6, 1) {
        Move::OneNew
    } else {
        Move::TwoNew
    }
}
