//! Moves, the clock, pausing and saving.

use super::state::{PlayState, Session};
use crate::{Announcement, Change, Effect, Intent, Summary, Timer};
use minesweeper::{Clock, Game, Layout, Mark, Move, Point, Status};
use records::{Attempt, Deal, Entry, FirstOpen, Id, Origin, Save, Slot};

/// A move is stored this soon, and off the way from input to paint.
const SAVE_DELAY_MS: u32 = 100;

/// Whether the player has done anything, be it only a mark.
pub(super) fn is_touched(game: &Game) -> bool {
    game.recording().moves.iter().any(|timed| !matches!(timed.action, Move::Given(_)))
}

/// The neighbours that lack a flag, if the number at `point` needs a mine on each of its closed ones.
fn unflagged_mines(game: &Game, point: Point) -> Vec<Point> {
    let mut closed: Vec<_> = game.size().neighbours(point).filter(|&other| !game.tile(other).is_opened()).collect();
    let are_mines = game.tile(point).number() == Some(closed.len() as u8);
    closed.retain(|&other| are_mines && !game.tile(other).is_flagged());
    closed
}

impl Session {
    pub(super) fn play(&mut self, intent: Intent, point: Point) {
        let current = &mut self.current;
        if !current.state.takes_moves() || !current.game.size().contains(point) {
            return;
        }
        self.unanswered = None;
        if let Some(waiting) = &mut current.waiting {
            return waiting.queued.push((intent, point));
        }
        match intent {
            Intent::Open => self.make(Move::Open(point)),
            Intent::Chord => self.chord(point),
            // A mark on a number is the first half of many a two-button chord, and no click.
            Intent::Mark => {
                if let Some(mark) = current.game.tile(point).next_mark(self.context.question_marks) {
                    self.apply(Move::Mark(point, mark));
                }
            }
        }
    }

    /// The hint was for a position that a waiting move is about to change.
    pub(super) fn play_hint(&mut self, action: Move) {
        if self.state().takes_moves() && self.current.waiting.is_none() {
            self.make(action);
        }
    }

    fn chord(&mut self, point: Point) {
        let mines = if self.context.flags_neighbours { unflagged_mines(self.game(), point) } else { Vec::new() };
        if mines.is_empty() {
            self.make(Move::Chord(point));
        }
        for mine in mines {
            self.apply(Move::Mark(mine, Mark::Flag));
        }
    }

    /// Makes a move by the game's rules, which may have to lay the mines or judge it first.
    pub(super) fn make(&mut self, action: Move) {
        if let Some(level) = self.game().needs_mines_for(action) {
            let (rules, first) = (self.attempt().mode, action.point());
            let layout = match (rules.deal, rules.first_open) {
                (Deal::NoGuess, _) => return self.start_search(level, first),
                (Deal::Random, FirstOpen::Opening) => Layout::random(level, first, &mut self.rng),
                (Deal::Random, FirstOpen::Safe) => Layout::random_safe(level, first, &mut self.rng),
            };
            self.current.game.lay(layout);
        }
        self.judge(action);
    }

    pub(super) fn apply(&mut self, action: Move) {
        let (ms, current) = (self.elapsed_ms(), &mut self.current);
        if matches!(current.attempt.slot, Slot::Daily(_)) && !is_touched(&current.game) {
            current.attempt.begun.get_or_insert(self.context.moment.date());
        }
        let outcome = current.game.apply(action, ms);
        if !std::mem::replace(&mut current.has_unsaved_moves, true) {
            self.emit(Effect::SetTimer(Timer::Save, SAVE_DELAY_MS));
        }
        let Some(area) = outcome.touched else { return self.announce(Announcement::NothingOpened) };
        let face = self.game().face(action.point());
        if matches!(action, Move::Mark(..)) {
            self.emit(Effect::Redraw(Change::Marked(area)));
            return self.announce(Announcement::Marked { face, mines_left: self.game().mines_left() });
        }
        self.emit(Effect::Redraw(Change::Opened(area)));
        self.give_up_replaced();
        if self.state() == PlayState::Ready {
            self.begin_daily();
        }
        if self.game().status().is_over() {
            return self.finish();
        }
        self.look_ahead_soon();
        let is_single = matches!(action, Move::Open(_)) && outcome.opened == 1;
        self.announce(if is_single { Announcement::OpenedOne(face) } else { Announcement::Opened(outcome.opened) });
        if self.state() == PlayState::Ready {
            self.run();
        }
    }

    pub(super) fn finish(&mut self) {
        let ms = self.stop_clock();
        self.emit(Effect::ClearTimer(Timer::Save));
        let current = &mut self.current;
        let entry = Entry::minesweeper(&current.attempt, &current.game, self.context.moment);
        let (state, announcement) = match current.game.status() {
            Status::Won => (PlayState::Won, Announcement::Won(ms)),
            _ => (PlayState::Lost, Announcement::Lost(ms)),
        };
        (current.state, current.result, current.has_unsaved_moves) = (state, Some(entry.clone()), false);
        self.forget_save(entry.id);
        self.emit(Effect::Record { entry, recording: self.game().recording().clone(), base: self.current.base });
        self.announce(announcement);
    }

    pub(super) fn run(&mut self) {
        self.current.clock.run(self.context.now);
        self.current.state = PlayState::Playing;
        self.await_second();
        self.pause_if_unseen();
    }

    /// An answer from storage or the worker may start the clock when the player has looked away.
    pub(super) fn pause_if_unseen(&mut self) {
        if self.context.is_hidden {
            self.pause_and_save();
        }
        self.follow_dialog();
    }

    fn stop_clock(&mut self) -> u32 {
        let ms = self.elapsed_ms();
        self.current.clock = Clock::stopped_at(ms);
        self.emit(Effect::ClearTimer(Timer::Second));
        ms
    }

    fn await_second(&mut self) {
        // A timer may fire a moment early, which would cost a second wake-up.
        self.emit(Effect::SetTimer(Timer::Second, 1003 - self.elapsed_ms() % 1000));
    }

    pub(super) fn on_second(&mut self) {
        // So that a killed browser doesn't give back the time spent thinking.
        self.emit(Effect::SaveClock(self.attempt().id, self.elapsed_ms()));
        self.await_second();
    }

    pub(super) fn toggle_pause(&mut self) {
        match self.state() {
            PlayState::Playing => self.pause_and_save(),
            PlayState::Paused => {
                self.current.dialog_pause = Default::default();
                self.announce(Announcement::Resumed);
                self.run();
            }
            _ => {}
        }
    }

    pub(super) fn follow_dialog(&mut self) {
        let (is_covered, state) = (self.context.is_covered, self.state());
        if self.current.dialog_pause.pauses(is_covered, state == PlayState::Playing) {
            self.pause_and_save();
        } else if self.current.dialog_pause.resumes(is_covered) && state == PlayState::Paused {
            self.toggle_pause();
        }
    }

    /// Pauses if the clock runs, and stores whatever isn't stored yet.
    pub(super) fn pause_and_save(&mut self) {
        let was_playing = self.state() == PlayState::Playing;
        if was_playing {
            self.stop_clock();
            self.current.state = PlayState::Paused;
            self.announce(Announcement::Paused);
        }
        if was_playing || self.current.has_unsaved_moves {
            self.save();
        }
    }

    pub(super) fn make_practice(&mut self, cause: fn(&mut Attempt) -> &mut bool) {
        if !self.state().is_over() && !std::mem::replace(cause(&mut self.current.attempt), true) {
            self.unanswered = None;
            self.save();
            self.begin_daily();
        }
    }

    /// At the first open or help, since another tab may have begun the daily after this one showed it.
    fn begin_daily(&mut self) {
        if let Slot::Daily(date) = self.attempt().slot {
            self.emit(Effect::BeginDaily(date, self.attempt().id));
        }
    }

    pub(super) fn on_later_try(&mut self, id: Id) {
        if id == self.attempt().id && self.attempt().origin == Origin::Daily {
            self.current.attempt.origin = Origin::Retry;
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        if std::mem::take(&mut self.current.has_unsaved_moves) {
            self.emit(Effect::ClearTimer(Timer::Save));
        }
        if !matches!(self.state(), PlayState::Ready | PlayState::Playing | PlayState::Paused) {
            return;
        }
        let (elapsed_ms, touched) = (self.elapsed_ms(), self.context.moment.ms);
        let attempt = Attempt { elapsed_ms, touched, ..self.attempt().clone() };
        self.forget_save(attempt.id);
        self.saves.push(Summary { id: attempt.id, target: self.target().clone(), replaced: attempt.replaced, touched });
        self.emit(Effect::Save(Save { attempt, recording: self.game().recording().clone() }));
    }

    pub(super) fn forget_save(&mut self, id: Id) {
        self.saves.retain(|save| save.id != id);
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.emit(Effect::Announce(announcement));
    }
}
