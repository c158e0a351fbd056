//! Frozen: postcard writes fields and variants by their order.

use crate::trace::{LATEST, MOST_POINTS};
use crate::{Player, Trace, clean_name};
use cards::{Animal, Dealt, DeckId};
use minesweeper::{BoardLink, Layout, Point, Size};
use records::{Date, Deal, Id, MoreRules, Rules, StoredFace};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Setup {
    board: Board,
    daily: Option<u32>,
    nonce: u32,
}

#[derive(Serialize, Deserialize)]
enum Board {
    Mines {
        size: (u16, u16),
        bits: Vec<u8>,
        first: (u16, u16),
        no_guess: bool,
        more: MoreRules,
    },
    /// Each card's animal, by its place in [`Animal::ALL`].
    Animals(Vec<u8>),
    Stages,
    /// Any other deck's name, and each card's rank, face and whether it has the second back.
    Deal(String, Vec<(u8, StoredFace, bool)>),
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    /// Each point as its difference from the one before.
    steps: Vec<(u32, u8)>,
    is_aided: bool,
    is_retry: bool,
}

/// The player, their name and their result.
#[derive(Serialize, Deserialize)]
pub struct Entrant(u32, String, Score);

impl crate::Setup {
    /// It comes from the content, so a link can't give a known round another board.
    pub fn id(&self) -> Id {
        Id(records::fnv_1a(records::pack(1, &Setup::from(self))))
    }
}

impl From<&crate::Setup> for Setup {
    fn from(setup: &crate::Setup) -> Self {
        let board = match &setup.board {
            crate::Board::Mines(BoardLink { layout, first }, rules) => Board::Mines {
                size: layout.size().into(),
                bits: layout.bits().to_vec(),
                first: (first.col, first.row),
                no_guess: rules.deal == Deal::NoGuess,
                more: (*rules).into(),
            },
            crate::Board::Deal(DeckId::Animals, cards) => Board::Animals(cards.iter().map(|card| card.rank).collect()),
            crate::Board::Deal(deck, cards) => {
                let cards = cards.iter().map(|card| (card.rank, StoredFace::new(&card.face), card.has_second_back));
                Board::Deal(deck.to_string(), cards.collect())
            }
            crate::Board::Stages => Board::Stages,
        };
        Self { board, daily: setup.daily.map(u32::from), nonce: setup.nonce }
    }
}

impl Setup {
    pub fn into_live(self) -> Option<crate::Setup> {
        let board = match self.board {
            Board::Mines { size, bits, first, no_guess, more } => {
                let layout = Layout::from_bits(Size::try_from(size).ok()?, bits)?;
                let mut rules = if no_guess { Rules::NO_GUESS } else { Rules::CLASSIC };
                more.add_to(&mut rules)?;
                crate::Board::Mines(BoardLink { layout, first: Point::new(first.0, first.1) }, rules)
            }
            Board::Animals(places) => {
                let cards =
                    places.into_iter().map(|place| Animal::ALL.get(usize::from(place)).copied().map(Dealt::from));
                crate::Board::Deal(DeckId::Animals, cards.collect::<Option<_>>()?)
            }
            Board::Deal(deck, cards) => {
                let card = |(rank, face, has_second_back): (u8, StoredFace, bool)| {
                    Some(Dealt { rank, face: face.live()?, has_second_back })
                };
                crate::Board::Deal(deck.parse().ok()?, cards.into_iter().map(card).collect::<Option<_>>()?)
            }
            Board::Stages => crate::Board::Stages,
        };
        let daily = self.daily.map(Date::try_from).transpose().ok()?;
        board.is_possible().then_some(crate::Setup { board, daily, nonce: self.nonce })
    }
}

impl From<&crate::Score> for Score {
    fn from(score: &crate::Score) -> Self {
        let mut last = (0, 0);
        let step = |&point: &(u32, u32)| {
            let before = std::mem::replace(&mut last, point);
            (point.0 - before.0, (point.1 - before.1) as u8)
        };
        Self { steps: score.trace.0.iter().map(step).collect(), is_aided: score.is_aided, is_retry: score.is_retry }
    }
}

impl Score {
    pub fn into_live(self) -> Option<crate::Score> {
        if !(1..=MOST_POINTS).contains(&self.steps.len()) {
            return None;
        }
        let mut last = (0u32, 0);
        let points = self.steps.into_iter().map(|(time, progress)| {
            last = (last.0.checked_add(time).filter(|&at| at <= LATEST)?, last.1 + u32::from(progress));
            Some(last)
        });
        let trace = Trace(points.collect::<Option<_>>()?);
        Some(crate::Score { trace, is_aided: self.is_aided, is_retry: self.is_retry })
    }
}

impl Entrant {
    pub fn of(player: Player, entrant: &crate::Entrant) -> Self {
        Self(player.0, entrant.name.clone(), (&entrant.score).into())
    }

    pub fn into_live(self, board: &crate::Board) -> Option<(Player, crate::Entrant)> {
        let score = self.2.into_live().filter(|score| score.fits(board))?;
        Some((Player(self.0), crate::Entrant { name: clean_name(&self.1), score }))
    }
}
