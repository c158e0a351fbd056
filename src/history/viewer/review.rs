//! What the solver says of a game's moves, and of the moment on show.

use super::playback::Playback;
use crate::platform::solver::Solver;
use crate::ui::messages::viewer as say;
use crate::ui::{Icon, Key};
use leptos::prelude::*;
use minesweeper::coach::{Chance, Judgement, Position, Request, Response};
use minesweeper::{Point, Status};
use std::sync::Arc;

/// How a judgement is shown.
pub struct Kind {
    pub judgement: Judgement,
    pub name: Key,
    pub icon: Icon,
    pub class: &'static str,
}

#[rustfmt::skip]
pub static KINDS: [Kind; 4] = [
    Kind { judgement: Judgement::Proven, name: say::PROVEN, icon: Icon("M5 13l5 5 9-12"), class: "proven" },
    Kind { judgement: Judgement::ForcedGuess, name: say::FORCED_GUESS, icon: Icon::HELP, class: "forced" },
    Kind { judgement: Judgement::NeedlessGuess, name: say::NEEDLESS_GUESS, icon: Icon("M12 3L2 21h20zM12 10v4M12 17.5v.01"), class: "needless" },
    Kind { judgement: Judgement::Mistake, name: say::MISTAKE, icon: Icon::CLOSE, class: "mistake" },
];

/// What could be known at one moment.
pub struct Insight {
    at: usize,
    pub chances: Arc<[Chance]>,
    pub safe: Vec<Point>,
    pub exact: bool,
}

#[derive(Clone, Copy)]
pub struct Review {
    playback: Playback,
    /// One for each move, once the solver has answered.
    pub judgements: RwSignal<Vec<Judgement>>,
    /// In per cent, until then.
    pub progress: RwSignal<u32>,
    pub has_failed: RwSignal<bool>,
    insight: RwSignal<Option<Insight>>,
}

impl Review {
    pub fn start(playback: Playback) -> Self {
        let review = Self {
            playback,
            judgements: RwSignal::new(Vec::new()),
            progress: RwSignal::new(0),
            has_failed: RwSignal::new(false),
            insight: RwSignal::new(None),
        };
        let request = Request::Review(playback.seeker.read_value().end().recording().clone());
        Solver::default().ask(&request, move |response| match response {
            Some(Response::Progress(percent)) => review.progress.set(percent.into()),
            Some(Response::Review(judgements)) => review.judgements.set(judgements),
            _ => review.has_failed.set(true),
        });
        review.follow_playback();
        review
    }

    /// Asks about each moment that is paused on, one at a time, so that scrubbing builds no queue.
    /// It has a worker of its own, since judging a long game keeps the other busy.
    fn follow_playback(self) {
        let (solver, is_asking, playback) = (Solver::default(), RwSignal::new(false), self.playback);
        Effect::new(move || {
            let (at, game) = (playback.at(), playback.game.read());
            let is_wanted = !playback.is_playing.get() && game.status() == Status::Playing && !self.has_failed.get();
            if !is_wanted || is_asking.get() || self.with_insight(|_| ()).is_some() {
                return;
            }
            is_asking.set(true);
            let position = Position::of(&game);
            solver.ask(&Request::Chances(position.clone()), move |response| {
                match response {
                    Some(Response::Progress(_)) => return,
                    Some(Response::Chances { tiles, exact }) => {
                        let points = position.size().points().zip(&tiles);
                        let safe =
                            points.filter(|&(at, &chance)| chance == Chance::SAFE && position.number(at).is_none());
                        let safe = safe.map(|(point, _)| point).collect();
                        self.insight.set(Some(Insight { at, chances: tiles.into(), safe, exact }));
                    }
                    _ => self.has_failed.set(true),
                }
                is_asking.set(false);
            });
        });
    }

    /// None until the solver has answered for the moment on show.
    pub fn with_insight<T>(self, read: impl FnOnce(&Insight) -> T) -> Option<T> {
        self.insight.read().as_ref().filter(|insight| insight.at == self.playback.at()).map(read)
    }

    pub fn kind_of(self, index: usize) -> Option<&'static Kind> {
        let judgement = *self.judgements.read().get(index)?;
        KINDS.iter().find(|kind| kind.judgement == judgement)
    }

    /// The indices of the moves of one kind.
    pub fn moves_of(self, kind: &Kind) -> Vec<usize> {
        let judgements = self.judgements.read();
        (0..judgements.len()).filter(|&index| judgements[index] == kind.judgement).collect()
    }
}
