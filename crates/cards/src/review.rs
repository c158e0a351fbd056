//! How well a relaxed game was played.

use crate::Dealt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The turns that a perfect memory takes, when it meets the unseen cards in the order that the player did.
    pub par: u32,
    pub slips: Vec<Slip>,
}

/// A turn that missed, although the partner of its first card had been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 1.
    pub turn: u32,
    pub first: usize,
    pub second: usize,
    pub partner: usize,
}

impl Review {
    /// `turned` is every card that was turned to clear the deal, in order.
    pub(crate) fn of(cards: &[Dealt], turned: &[usize]) -> Self {
        let first_sights = turned.iter().enumerate().filter(|&(nth, card)| !turned[..nth].contains(card));
        Self { par: par(first_sights.map(|(_, &card)| cards[card].rank)), slips: slips(cards, turned) }
    }
}

pub(crate) fn slips(cards: &[Dealt], turned: &[usize]) -> Vec<Slip> {
    // Of the cards that are still on the table.
    let (mut seen, mut slips) = (Vec::new(), Vec::new());
    for (turn, &[first, second]) in (1..).zip(turned.as_chunks().0) {
        let matches_first = |&card: &usize| cards[card].rank == cards[first].rank;
        seen.retain(|card| ![first, second].contains(card));
        if !matches_first(&second) {
            slips.extend(seen.iter().copied().find(matches_first).map(|partner| Slip { turn, first, second, partner }));
            seen.extend([first, second]);
        }
    }
    slips
}

fn par(mut unseen: impl Iterator<Item = u8>) -> u32 {
    // Whether a card of each rank is known and still on the table.
    let (mut known, mut turns) = ([false; 256], 0);
    let mut meets_partner = |rank: u8| {
        known[usize::from(rank)] ^= true;
        !known[usize::from(rank)]
    };
    while let Some(first) = unseen.next() {
        turns += 1;
        if !meets_partner(first)
            && let Some(second) = unseen.next()
        {
            // A second card whose partner is known makes a pair, which takes a turn of its own.
            turns += u32::from(meets_partner(second) && second != first);
        }
    }
    turns
}

/// Three for at most a quarter over par, two for at most twice par, and one for clearing the board at all.
pub fn stars(turns: u32, par: u32) -> u8 {
    1 + u8::from(turns <= par.saturating_mul(2)) + u8::from(turns <= par.saturating_add(par / 4))
}
