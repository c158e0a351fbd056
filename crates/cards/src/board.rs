//! One deal of cards, and which of them are up. It knows nothing of time.

use rand::{Rng, seq::SliceRandom};

use crate::{Animal, Dealt, Event, Face};

/// On a board of [`Size::STANDARD`](crate::Size::STANDARD).
pub const PAIRS: usize = 12;
pub const CARDS: usize = 2 * PAIRS;

/// A card as the player sees it. The default is face down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// `None` while face down.
    pub face: Option<Face>,
    pub matched: bool,
}

impl Card {
    pub fn animal(&self) -> Option<Animal> {
        self.face.as_ref()?.animal()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Nothing,
    First(usize),
    Mismatch(usize, usize),
}

#[derive(Clone, PartialEq)]
pub struct Board {
    pub cards: Vec<Dealt>,
    pub matched: Vec<bool>,
    pub showing: Showing,
}

impl Board {
    pub fn of(cards: Vec<Dealt>) -> Self {
        Self { matched: vec![false; cards.len()], cards, showing: Showing::Nothing }
    }

    /// From the deck of animals.
    pub fn deal(pairs: usize, rng: &mut impl Rng) -> Self {
        let mut drawn = Animal::ALL;
        drawn.shuffle(rng);
        let mut cards: Vec<_> = (0..2 * pairs).map(|index| drawn[index / 2].into()).collect();
        cards.shuffle(rng);
        Self::of(cards)
    }

    pub fn card(&self, index: usize, previewing: bool) -> Card {
        let Some(card) = self.cards.get(index) else { return Card::default() };
        Card { face: (previewing || self.is_up(index)).then(|| card.face.clone()), matched: self.matched[index] }
    }

    pub fn pairs(&self) -> usize {
        self.matched.iter().filter(|&&matched| matched).count() / 2
    }

    /// Turns back any mismatch, and turns a card that is then face down. Other input is ignored.
    pub fn turn(&mut self, index: usize) -> Option<Event> {
        let rank = self.cards.get(index)?.rank;
        if self.matched[index] || self.showing == Showing::First(index) {
            return None;
        }
        let (showing, event) = match self.showing {
            Showing::First(first) if self.cards[first].rank == rank => {
                self.matched[first] = true;
                self.matched[index] = true;
                (Showing::Nothing, Event::Pair(index))
            }
            Showing::First(first) => (Showing::Mismatch(first, index), Event::Mismatch(index)),
            Showing::Nothing | Showing::Mismatch(..) => (Showing::First(index), Event::Turned(index)),
        };
        self.showing = showing;
        Some(event)
    }

    pub fn turn_back(&mut self) {
        self.showing = Showing::Nothing;
    }

    /// Whether each card that is still to be matched has a partner left.
    pub fn can_be_cleared(&self) -> bool {
        let left = || self.cards.iter().zip(&self.matched).filter(|(_, matched)| !**matched).map(|(card, _)| card.rank);
        left().all(|rank| left().filter(|&other| other == rank).count().is_multiple_of(2))
    }

    /// Whether it is one that the deck of animals could have dealt.
    pub fn is_of_animals(&self) -> bool {
        self.cards.iter().all(|card| {
            card.face.animal().is_some_and(|animal| *card == animal.into())
                && self.cards.iter().filter(|&other| other == card).count() == 2
        })
    }

    fn is_up(&self, index: usize) -> bool {
        match self.showing {
            Showing::First(first) if index == first => true,
            Showing::Mismatch(first, second) if index == first || index == second => true,
            _ => self.matched[index],
        }
    }
}
