//! The game for a small child: a board of animals, with no turns, clock or score.

use rand::Rng;

use crate::board::Board;
use crate::{Animal, Card, Dealt, Event};

/// The columns and rows for each number of pairs, from the fewest. The last row may be short.
const SHAPES: [[usize; 2]; 11] =
    [[2, 2], [3, 2], [4, 2], [4, 3], [4, 3], [5, 3], [4, 4], [6, 3], [5, 4], [6, 4], [6, 4]];
const FOUND: char = '*';

#[derive(Clone, PartialEq)]
pub struct Little(Board);

impl Little {
    pub const FEWEST_PAIRS: usize = 2;
    pub const MOST_PAIRS: usize = Self::FEWEST_PAIRS + SHAPES.len() - 1;

    pub fn new(pairs: usize, rng: &mut impl Rng) -> Self {
        Self(Board::deal(pairs.clamp(Self::FEWEST_PAIRS, Self::MOST_PAIRS), rng))
    }

    pub fn pairs(&self) -> usize {
        self.0.cards.len() / 2
    }

    /// Columns and rows.
    pub fn shape(&self) -> [usize; 2] {
        SHAPES[self.pairs() - Self::FEWEST_PAIRS]
    }

    pub fn card(&self, index: usize) -> Card {
        self.0.card(index, false)
    }

    pub fn turn(&mut self, index: usize) -> Option<Event> {
        self.0.turn(index)
    }

    pub fn found(&self) -> usize {
        self.0.pairs()
    }

    pub fn is_won(&self) -> bool {
        self.found() == self.pairs()
    }

    /// The deal and its found pairs, such as `cat* owl cat* owl`.
    pub fn save(&self) -> String {
        let word = |(card, &matched): (&Dealt, _)| {
            Some(card.face.animal()?.file_stem().chars().chain(Some(FOUND).filter(|_| matched)).collect())
        };
        self.0.cards.iter().zip(&self.0.matched).filter_map(word).collect::<Vec<String>>().join(" ")
    }

    /// None unless `text` is the save of a possible game.
    pub fn restore(text: &str) -> Option<Self> {
        let card = |word: &str| {
            let animal = Animal::ALL.into_iter().find(|animal| animal.file_stem() == word.trim_end_matches(FOUND))?;
            Some((Dealt::from(animal), word.ends_with(FOUND)))
        };
        let (cards, matched): (Vec<_>, _) = text.split(' ').map(card).collect::<Option<_>>()?;
        let has_size = (Self::FEWEST_PAIRS..=Self::MOST_PAIRS).contains(&(cards.len() / 2));
        let board = Board { matched, ..Board::of(cards) };
        (has_size && board.is_of_animals() && board.can_be_cleared()).then_some(Self(board))
    }
}
