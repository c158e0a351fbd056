//! What the solver says of a game's moves, and of the moment on show.

use super::playback::Playback;
use crate::coach::Solver;
use crate::ui::messages::viewer as say;
use crate::ui::{Icon, Key};
use leptos::prelude::*;
use minesweeper::solver::{self, Chance, Chances, Guess, Judgement, Position};
use minesweeper::{Point, Status};
use records::Rules;
use solver_worker::{FindChances, ReviewGame};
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
    Kind { judgement: Judgement::Proven, name: say::PROVEN, icon: Icon::TICK, class: "proven" },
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
    pub rules: Rules,
    /// None until the solver has answered.
    pub found: RwSignal<Option<Arc<solver::Review>>>,
    /// In per cent, until the judgements come.
    pub progress: RwSignal<u32>,
    pub has_failed: RwSignal<bool>,
    insight: RwSignal<Option<Insight>>,
}

impl Review {
    /// `solver` is asked about the moment on show.
    pub fn start(playback: Playback, rules: Rules, solver: Solver) -> Self {
        let review = Self {
            playback,
            rules,
            found: RwSignal::new(None),
            progress: RwSignal::new(0),
            has_failed: RwSignal::new(false),
            insight: RwSignal::new(None),
        };
        review.judge_game();
        review.follow_playback(solver);
        review
    }

    fn judge_game(self) {
        let job = ReviewGame(self.playback.seeker.read_value().end().recording().clone());
        let on_answer = move |answer| match answer {
            Ok(found) => self.found.set(Some(Arc::new(found))),
            Err(_) => self.has_failed.set(true),
        };
        Solver::default().send(&job, move |percent| self.progress.set(percent.into()), on_answer);
    }

    /// Asks about each moment that is paused on, one at a time, so that scrubbing builds no queue.
    fn follow_playback(self, solver: Solver) {
        let (is_asking, playback) = (RwSignal::new(false), self.playback);
        Effect::new(move || {
            let (at, game) = (playback.at(), playback.game.read());
            let is_wanted = !playback.is_playing.get() && game.status() == Status::Playing && !self.has_failed.get();
            if !is_wanted || is_asking.get() || self.with_insight(|_| ()).is_some() {
                return;
            }
            is_asking.set(true);
            let position = Position::of(&game);
            let job = FindChances(position.clone());
            let on_answer = move |answer| {
                match answer {
                    Ok(Ok(Chances { tiles, exact })) => {
                        let points = position.size().points().zip(&tiles);
                        let safe =
                            points.filter(|&(at, &chance)| chance == Chance::SAFE && position.number(at).is_none());
                        let safe = safe.map(|(point, _)| point).collect();
                        self.insight.set(Some(Insight { at, chances: tiles.into(), safe, exact }));
                    }
                    _ => self.has_failed.set(true),
                }
                is_asking.set(false);
            };
            solver.send(&job, |_| (), on_answer);
        });
    }

    /// None until the solver has answered for the moment on show.
    pub fn with_insight<T>(self, read: impl FnOnce(&Insight) -> T) -> Option<T> {
        self.insight.read().as_ref().filter(|insight| insight.at == self.playback.at()).map(read)
    }

    pub fn kind_of(self, index: usize) -> Option<&'static Kind> {
        let judgement = *self.found.get()?.judgements.get(index)?;
        KINDS.iter().find(|kind| kind.judgement == judgement)
    }

    /// The indices of the moves of one kind.
    pub fn moves_of(self, kind: &Kind) -> Vec<usize> {
        let Some(found) = self.found.get() else { return Vec::new() };
        (0..found.judgements.len()).filter(|&index| found.judgements[index] == kind.judgement).collect()
    }

    /// Whether a tile was certainly safe when the losing move was made.
    pub fn was_lost_needlessly(self) -> bool {
        let had_safe_tile = |guess: Guess| !guess.forced && guess.best_safety.fraction() == 1.0;
        self.playback.seeker.read_value().end().status() == Status::Lost
            && self.guess_at(self.playback.length() - 1).is_some_and(had_safe_tile)
    }

    pub fn guess_at(self, index: usize) -> Option<Guess> {
        let guesses = &self.found.get()?.guesses;
        guesses.binary_search_by_key(&index, |guess| guess.index as usize).ok().map(|place| guesses[place])
    }

    pub fn was_spared(self, guess: &Guess) -> bool {
        self.rules.no_luck && guess.forced
    }

    /// The best guess, if the move at `index` had to be one and was another.
    pub fn better_guess(self, index: usize) -> Option<Point> {
        let guess = self.guess_at(index).filter(|guess| guess.forced && !self.was_spared(guess))?;
        Some(guess.best).filter(|&best| best != self.playback.seeker.read_value().moves()[index].action.point())
    }
}
