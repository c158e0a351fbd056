//! What the computer knows of the table.

use rand::{Rng, RngExt};

use crate::{Player, Size, Strength};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Unknown,
    Known(u8),
    Taken,
}

/// It starts empty, and learns only through [`Memory::see`]. The computer is [`Player::Two`].
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// As they were before this turn.
    places: Vec<Place>,
    /// For each card. Backs are in sight, and so are never forgotten.
    has_second_back: Vec<bool>,
    /// The first card of this turn, once it is up.
    first: Option<(usize, u8)>,
    /// The computer's last turn showed nothing new and took no pair.
    has_just_passed: bool,
}

impl Memory {
    pub fn new(size: Size) -> Self {
        Self::of_backs(vec![false; size.cards()])
    }

    pub(crate) fn of_backs(has_second_back: Vec<bool>) -> Self {
        let places = vec![Place::Unknown; has_second_back.len()];
        Self { places, has_second_back, first: None, has_just_passed: false }
    }

    /// Takes in each card as it is turned.
    pub fn see(&mut self, card: usize, rank: u8, by: Player) {
        let Some((first, first_rank)) = self.first.take() else {
            self.first = Some((card, rank));
            return;
        };
        let is_pair = rank == first_rank;
        if by == Player::Two {
            self.has_just_passed = !is_pair && [first, card].iter().all(|&card| self.places[card] != Place::Unknown);
        }
        for (card, rank) in [(first, first_rank), (card, rank)] {
            self.places[card] = if is_pair { Place::Taken } else { Place::Known(rank) };
        }
    }

    /// Forgets as much as `strength` does in one turn.
    pub fn fade(&mut self, strength: Strength, rng: &mut impl Rng) {
        // The chance that a card it knows is still known one turn later.
        let retention = match strength {
            Strength::Forgetful => 0.2,
            Strength::Fair => 0.65,
            Strength::Sharp => 0.88,
            Strength::Perfect => 1.0,
        };
        for place in &mut self.places {
            if matches!(place, Place::Known(_)) && !rng.random_bool(retention) {
                *place = Place::Unknown;
            }
        }
    }

    pub(super) fn first(&self) -> Option<usize> {
        self.first.map(|(card, _)| card)
    }

    /// Whether a card is up, and `card` has the other back.
    pub(super) fn is_opposite(&self, card: usize) -> bool {
        self.first().is_some_and(|first| self.has_second_back[first] != self.has_second_back[card])
    }

    pub(super) fn has_just_passed(&self) -> bool {
        self.has_just_passed
    }

    pub(super) fn pairs_left(&self) -> usize {
        self.cards(|place| place != Place::Taken).count() / 2
    }

    pub(super) fn known(&self) -> Vec<usize> {
        self.cards(|place| matches!(place, Place::Known(_))).collect()
    }

    pub(super) fn unknown(&self) -> Vec<usize> {
        self.cards(|place| place == Place::Unknown).collect()
    }

    /// The partner of the card that is up; or, with none up, a card whose partner is known too.
    pub(super) fn card_of_a_known_pair(&self) -> Option<usize> {
        let partner = |card, rank| self.cards(move |place| place == Place::Known(rank)).find(|&other| other != card);
        match self.first {
            Some((card, rank)) => partner(card, rank),
            None => self.places.iter().enumerate().find_map(|(card, &place)| match place {
                Place::Known(rank) => partner(card, rank),
                _ => None,
            }),
        }
    }

    fn cards(&self, applies: impl Fn(Place) -> bool) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&card| applies(self.places[card]))
    }
}
