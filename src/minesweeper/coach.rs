//! Hints, probabilities and the verdict on a loss: asking the solver, and keeping only answers that are current.

use super::board::{BoardView, Light, Overlay};
use super::explanations::{self, Lesson};
use super::session::{PlayState, Session};
use crate::platform::scope::Timer;
use crate::ui::wording::{coach as say, common};
use crate::ui::{effect, notice, settings};
use leptos::prelude::*;
use minesweeper::coach::{Chance, Hint, Position, Request, Response, Verdict};
use minesweeper::{Face, Game, Mark, Move, Point, Status};
use std::sync::Arc;

/// What the solver has said of the position on show.
#[derive(Clone, Default)]
struct Advice {
    /// The session's position that the rest is about.
    position: u32,
    /// With the step that its lesson has reached, and the number of moves when it was asked for.
    hint: Option<(Hint, usize, usize)>,
    chances: Option<(Arc<[Chance]>, bool)>,
    verdict: Option<Verdict>,
    shows_all_mines: bool,
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub shows_chances: RwSignal<bool>,
    session: Session,
    view: BoardView,
    advice: RwSignal<Advice>,
    /// Whether a hint, and the chances, are being worked out.
    waiting: StoredValue<[bool; 2]>,
}

const HINT: usize = 0;
const CHANCES: usize = 1;
/// The verdict is asked for after this, so that the loss is painted first.
const VERDICT_DELAY_MS: u32 = 50;

impl Coach {
    /// Must be called while the page is set up.
    pub fn new(session: Session, view: BoardView) -> Self {
        let (shows_chances, advice) = (RwSignal::new(false), RwSignal::default());
        let coach = Self { shows_chances, session, view, advice, waiting: StoredValue::default() };
        let (mut game_id, delay) = (None, Timer::default());
        effect(move || {
            // Left on, the probabilities would turn every later game into practice.
            let id = session.attempt.read().id;
            if game_id.replace(id) != Some(id) {
                shows_chances.set(false);
                coach.waiting.set_value([false; 2]);
            }
            session.position.track();
            shows_chances.track();
            let is_lost = session.state.get() == PlayState::Lost;
            untrack(|| coach.ask_chances());
            if is_lost { delay.set(VERDICT_DELAY_MS, move || coach.ask_verdict()) } else { delay.clear() }
        });
        coach
    }

    /// The advice, or none if it is about an older position.
    fn current(self) -> Advice {
        let position = self.session.position.get();
        let mut advice =
            self.advice.with(|advice| if advice.position == position { advice.clone() } else { Advice::default() });
        advice.position = position;
        advice.hint.take_if(|hint| hint.2 != self.session.game.read().recording().moves.len());
        advice
    }

    fn change(self, change: &mut dyn FnMut(&mut Advice)) {
        let mut advice = untrack(|| self.current());
        change(&mut advice);
        self.advice.set(advice);
    }

    /// `on_answer` gets None if the position has changed meanwhile.
    fn ask(self, request: &Request, mut on_answer: Box<dyn FnMut(Option<Response>)>) {
        let position = self.session.position.get_untracked();
        self.session.solver.ask(request, move |response| match response {
            Some(Response::Progress(_)) => {}
            Some(answer) => on_answer(Some(answer).filter(|_| position == self.session.position.get_untracked())),
            None => {
                self.waiting.set_value([false; 2]);
                self.shows_chances.set(false);
                notice::notify(common::SOLVER_FAILED);
            }
        });
    }

    /// Whether this kind of request is under way already. From now on it is.
    fn is_waiting_for(self, kind: usize) -> bool {
        std::mem::replace(&mut self.waiting.write_value()[kind], true)
    }

    /// One request at a time, so that quick play leaves the worker no backlog.
    fn ask_chances(self) {
        let game = self.session.game.read_untracked();
        let is_wanted = self.shows_chances.get_untracked() && game.status() == Status::Playing;
        if !is_wanted || untrack(|| self.current().chances.is_some()) || self.is_waiting_for(CHANCES) {
            return;
        }
        let on_answer = move |answer| {
            self.waiting.write_value()[CHANCES] = false;
            match answer {
                Some(Response::Chances { tiles, exact }) => {
                    self.session.make_practice(true);
                    let mut chances = Some((tiles.into(), exact));
                    self.change(&mut |advice| advice.chances = chances.take());
                }
                Some(_) => self.shows_chances.set(false),
                None => self.ask_chances(),
            }
        };
        self.ask(&Request::Chances(Position::of(&game)), Box::new(on_answer));
    }

    fn ask_verdict(self) {
        let game = self.session.game.read_untracked();
        let Some(last) = game.recording().moves.last().map(|timed| timed.action.point()) else { return };
        let Some(before) = game.undone() else { return };
        let exploded = game.size().around(last).points().filter(|&point| game.face(point) == Face::Exploded).collect();
        let on_answer = move |answer| {
            if let Some(Response::Verdict(verdict)) = answer {
                let text = explanations::verdict(&verdict, &self.session.game.read_untracked(), self.view).text;
                self.session.said.write().extend([" ", &text]);
                self.change(&mut |advice| advice.verdict = Some(verdict.clone()));
            }
        };
        self.ask(&Request::Verdict { position: Position::of(&before), exploded }, Box::new(on_answer));
    }

    /// Asks for a hint, or takes the one on show a step further. After its last step it plays the move.
    pub fn hint(self) {
        if !self.session.state.get_untracked().takes_moves() {
            return;
        }
        let game = self.session.game.read_untracked();
        match untrack(|| self.current().hint) {
            _ if game.status() == Status::Ready => self.session.say(say::FIRST_IS_SAFE),
            None if self.is_waiting_for(HINT) => {}
            None => self.ask_hint(&game),
            Some((hint, step, _)) if step + 1 < explanations::steps(&hint) => self.teach(hint, step + 1),
            Some((hint, step, _)) => {
                drop(game);
                match hint {
                    Hint::Proven(proof) if proof.is_mine => self.session.apply(Move::Mark(proof.tile, Mark::Flag)),
                    Hint::Proven(proof) => self.session.apply(Move::Open(proof.tile)),
                    Hint::WrongFlag(proof) => self.session.apply(Move::Mark(proof.tile, Mark::None)),
                    // A risk is the player's own to take.
                    Hint::Guess { .. } => self.teach(hint, step),
                }
            }
        }
    }

    fn ask_hint(self, game: &Game) {
        let (moves, size) = (&game.recording().moves, game.size());
        let flags = size.points().filter(|&point| game.tile(point).is_flagged()).collect();
        let near = moves.last().map(|timed| timed.action.point());
        let moves = moves.len();
        let on_answer = move |answer| {
            self.waiting.write_value()[HINT] = false;
            if let Some(Response::Hint(hint)) = answer
                && self.session.game.read_untracked().recording().moves.len() == moves
                && self.session.state.get_untracked().takes_moves()
            {
                self.session.make_practice(true);
                self.teach(hint, 0);
            }
        };
        self.ask(&Request::Hint { position: Position::of(game), flags, near }, Box::new(on_answer));
    }

    fn teach(self, hint: Hint, step: usize) {
        let game = self.session.game.read_untracked();
        let lesson = explanations::hint(&hint, step, &game, self.view);
        self.change(&mut |advice| advice.hint = Some((hint.clone(), step, game.recording().moves.len())));
        self.session.say(lesson.text);
        self.view.go_to(lesson.look_at, self.view.has_focus());
    }

    /// The hint or the verdict on show.
    pub fn lesson(self) -> Option<Lesson> {
        let advice = self.current();
        let game = self.session.game.read_untracked();
        let hint = advice.hint.map(|(hint, step, _)| explanations::hint(&hint, step, &game, self.view));
        hint.or_else(|| advice.verdict.map(|verdict| explanations::verdict(&verdict, &game, self.view)))
    }

    /// Whether the probabilities on show are only estimates.
    pub fn is_estimating(self) -> bool {
        self.shows_chances.get() && self.current().chances.is_some_and(|(_, exact)| !exact)
    }

    pub fn hides_mines(self) -> bool {
        self.session.state.get() == PlayState::Lost && settings::HIDE_MINES.is_on() && !self.current().shows_all_mines
    }

    pub fn show_all_mines(self) {
        self.change(&mut |advice| advice.shows_all_mines = true);
    }

    pub fn overlay(self) -> Overlay {
        let first: Option<Point> = self.session.search.read().as_ref().map(|search| search.first);
        Overlay {
            chances: self.current().chances.filter(|_| self.shows_chances.get()).map(|(chances, _)| chances),
            lit: self
                .lesson()
                .map_or(first.map(|first| (first, Light::Look)).into_iter().collect(), |lesson| lesson.lit),
            paused: self.session.state.get().hides_board(),
            keeps_secrets: self.hides_mines(),
        }
    }
}
