//! A run under way as it stands, without how it came about.

use rand::Rng;

use super::{Game, LAST_STAGE, PREVIEW_MS, allowed_ms};
use crate::board::{Board, Showing};
use crate::{Animal, CARDS, Dealt, Mode, PAIRS, Phase, Player, Setup};

/// Anything can be put in one; [`Game::restore`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub mode: Mode,
    pub phase: Phase,
    pub animals: [Animal; CARDS],
    pub matched: [bool; CARDS],
    /// The cards of the turn: none, the first, or two that differ.
    pub turned: Vec<usize>,
    pub stage: u8,
    pub clock_ms: u32,
    pub wait_ms: Option<u32>,
    pub turns: u32,
    pub player: Player,
    pub next_starter: Player,
    pub scores: [u8; 2],
}

impl Snapshot {
    /// Whether play could go on from here to an end.
    pub fn is_possible(&self) -> bool {
        let cards_of = |card: usize| (0..CARDS).filter(move |&other| self.animals[other] == self.animals[card]);
        let is_paired =
            |card| cards_of(card).count() == 2 && cards_of(card).all(|other| self.matched[other] == self.matched[card]);
        let is_timed = self.mode == Mode::Stages;
        let is_cleared = self.matched == [true; CARDS];
        let phase_fits = match self.phase {
            Phase::Ready | Phase::Over => false,
            Phase::Preview => is_timed && self.wait_ms.is_some() && !is_cleared,
            Phase::Playing => !is_cleared,
            Phase::Celebration => is_timed && self.wait_ms.is_some() && self.stage < LAST_STAGE,
        };
        phase_fits
            && (0..CARDS).all(is_paired)
            && self.turned.len() <= 2
            && self.turned.iter().all(|&card| self.matched.get(card) == Some(&false))
            && (1..=LAST_STAGE).contains(&self.stage)
            && (1..=allowed_ms(self.stage)).contains(&self.clock_ms)
            && self.wait_ms.is_none_or(|ms| (1..=PREVIEW_MS).contains(&ms))
            && self.turns < u32::MAX / 2
            && self.scores.iter().all(|&score| usize::from(score) <= PAIRS * usize::from(self.stage))
    }
}

impl Game {
    /// None unless a run is under way, at the standard size and with no computer or handicap. See [`Game::progress`].
    pub fn snapshot(&self) -> Option<Snapshot> {
        let Self { setup, phase, stage, clock_ms, wait_ms, turns, player, next_starter, scores, .. } = *self;
        let turned = match self.board.showing {
            Showing::Nothing => vec![],
            Showing::First(first) => vec![first],
            Showing::Mismatch(first, second) => vec![first, second],
        };
        let is_under_way = !matches!(phase, Phase::Ready | Phase::Over);
        let is_standard = setup == Setup { starter: setup.starter, ..Setup::of(setup.mode) };
        let animals: Vec<_> = self.board.cards.iter().filter_map(|card| card.face.animal()).collect();
        (is_under_way && is_standard).then_some(Snapshot {
            mode: setup.mode,
            phase,
            animals: animals.try_into().ok()?,
            matched: self.board.matched[..].try_into().ok()?,
            turned,
            stage,
            clock_ms,
            wait_ms,
            turns,
            player,
            next_starter,
            scores,
        })
    }

    /// The run, paused, if it is a possible one. `rng` seeds its later deals.
    pub fn restore(snapshot: &Snapshot, rng: &mut impl Rng) -> Option<Self> {
        let Snapshot { phase, stage, clock_ms, wait_ms, turns, player, next_starter, scores, .. } = *snapshot;
        let showing = match snapshot.turned[..] {
            [first] => Showing::First(first),
            [first, second] => Showing::Mismatch(first, second),
            _ => Showing::Nothing,
        };
        let board =
            Board { cards: snapshot.animals.map(Dealt::from).into(), matched: snapshot.matched.into(), showing };
        let fresh = Self { turned: None, ..Self::new(Setup::of(snapshot.mode), rng) };
        let game =
            Self { board, phase, paused: true, stage, clock_ms, wait_ms, turns, player, next_starter, scores, ..fresh };
        snapshot.is_possible().then_some(game)
    }
}
