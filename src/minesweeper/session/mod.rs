//! The game on show: its signals, and what a move, a pause and the end do to them.

mod choosing;
mod saves;
mod search;
mod stopwatch;

pub use choosing::take_over;
pub use search::Search;

use super::board::face_name;
use super::gestures::{Gesture, Intent};
use crate::platform::address::Address;
use crate::platform::lock::Lock;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::solver::Solver;
use crate::platform::{page, random, release, time};
use crate::ui::wording::{common, minesweeper as say};
use crate::ui::{Sound, dialog, effect, settings};
use leptos::prelude::*;
use minesweeper::{Game, Layout, Level, Move, Outcome, Point, Rect, Status};
use records::{Attempt, Entry, Id, Mode, Origin, Slot};
use stopwatch::Stopwatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    /// No game has been read from storage yet.
    Loading,
    /// The clock hasn't started.
    Ready,
    Playing,
    Paused,
    /// Another tab has this game.
    Elsewhere,
    Won,
    Lost,
}

impl PlayState {
    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }

    pub fn hides_board(self) -> bool {
        matches!(self, Self::Paused | Self::Elsewhere)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A move is stored this soon, and off the way from input to paint.
const SAVE_DELAY_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Session {
    /// What New game lays.
    pub level: RwSignal<Level>,
    pub state: RwSignal<PlayState>,
    pub game: RwSignal<Game>,
    pub attempt: RwSignal<Attempt>,
    /// Counts up whenever the numbers on show change, so that an older answer of the solver can be told.
    pub position: RwSignal<u32>,
    /// The tiles changed since the overview map last took this.
    pub touched: StoredValue<Option<Rect>>,
    pub stopwatch: Stopwatch,
    pub result: RwSignal<Option<Entry>>,
    /// The games that this one has replaced, oldest first.
    pub replaced: RwSignal<Vec<Id>>,
    pub search: RwSignal<Option<Search>>,
    /// What the status line says.
    pub said: RwSignal<String>,
    pub solver: Solver,
    pub tasks: Tasks,
    address: Address,
    /// Counts the requests for a game, so that a slow one gives way to a later one.
    requests: StoredValue<u32>,
    lock: StoredValue<Option<Lock>, LocalStorage>,
    is_tidying: StoredValue<bool>,
    saving: Timer,
    search_limit: Timer,
}

impl Session {
    /// Must be called while the page is set up. It ends with the page.
    pub fn start(address: Address) -> Self {
        let attempt = RwSignal::new(Attempt::new(random::id(), Slot::Easy(Mode::Classic), Origin::Fresh, 0));
        let session = Self {
            level: RwSignal::new(Level::EASY),
            state: RwSignal::new(PlayState::Loading),
            game: RwSignal::new(Game::new(Level::EASY)),
            attempt,
            position: RwSignal::new(0),
            touched: StoredValue::new(None),
            stopwatch: Stopwatch::new(attempt),
            result: RwSignal::new(None),
            replaced: RwSignal::new(Vec::new()),
            search: RwSignal::new(None),
            said: RwSignal::new(String::new()),
            solver: Solver::default(),
            tasks: Tasks::default(),
            address,
            requests: StoredValue::new(0),
            lock: StoredValue::new_local(None),
            is_tidying: StoredValue::new(false),
            saving: Timer::default(),
            search_limit: Timer::default(),
        };
        page::on_hidden(move || session.put_down());
        release::on_accepted(move || session.put_down());
        on_cleanup(move || session.put_down());
        session.pause_for_dialogs();
        effect(move || {
            if session.attempt.read().mode == Mode::NoGuess && settings::NO_GUESSING.is_on() {
                session.solver.warm_up();
            }
        });
        session
    }

    pub fn say(self, text: impl Into<String>) {
        self.say_text(text.into());
    }

    fn say_text(self, mut text: String) {
        // A screen reader speaks only a change.
        if *self.said.read_untracked() == text {
            text.push('\u{a0}');
        }
        self.said.set(text);
    }

    pub fn gesture(self, gesture: Gesture, point: Point) {
        let is_first_open =
            self.game.read_untracked().status() == Status::Ready && self.search.read_untracked().is_none();
        let on_number = self.game.read_untracked().tile(point).is_opened();
        self.intend(gesture.intent(on_number, settings::FLAG_MODE.is_on(), is_first_open), point);
    }

    fn intend(self, intent: Intent, point: Point) {
        if !self.state.get_untracked().takes_moves() || self.waits_for_board(intent, point) {
            return;
        }
        let action = intent.to_move(point, &self.game.read_untracked(), settings::QUESTION_MARKS.is_on());
        let Some(action) = action else { return };
        let level = self.game.read_untracked().needs_mines_for(action);
        match level {
            Some(level) if self.attempt.read_untracked().mode == Mode::NoGuess => return self.find_board(level, point),
            Some(level) => self.game.write().lay(Layout::random(level, point, &mut random::rng())),
            None => {}
        }
        self.apply(action);
    }

    pub fn apply(self, action: Move) {
        let ms = self.stopwatch.read();
        let outcome = self.game.write_untracked().apply(action, ms);
        self.save_soon();
        let Some(touched) = outcome.touched else { return self.say(say::NOTHING_OPENED) };
        touched.add_to(&mut self.touched.write_value());
        self.game.notify();
        if matches!(action, Move::Mark(..)) {
            Sound::Mark.play();
            return self.say(self.describe(action, outcome));
        }
        *self.position.write() += 1;
        self.drop_replaced();
        if self.game.read_untracked().status().is_over() {
            return self.finish(ms);
        }
        Sound::Tap.play();
        self.say(self.describe(action, outcome));
        if self.state.get_untracked() == PlayState::Ready {
            self.run();
        }
    }

    fn describe(self, action: Move, outcome: Outcome) -> String {
        let game = self.game.read_untracked();
        match action {
            Move::Mark(point, _) => say::MARKED.with(&[&face_name(game.face(point)), &game.mines_left()]),
            Move::Open(point) if outcome.opened == 1 => face_name(game.face(point)),
            _ => say::OPENED.with(&[&outcome.opened]),
        }
    }

    fn finish(self, ms: u32) {
        self.stopwatch.set(ms);
        self.saving.clear();
        let game = self.game.read_untracked();
        let entry = Entry::minesweeper(&self.attempt.read_untracked(), &game, time::moment());
        saves::record(&entry, &game);
        self.result.set(Some(entry));
        let (state, sound, words) = match game.status() {
            Status::Won => (PlayState::Won, Sound::Win, say::WON_IN),
            _ => (PlayState::Lost, Sound::Loss, say::LOST_AFTER),
        };
        self.state.set(state);
        sound.play();
        self.say(words.with(&[&records::stopwatch(ms)]));
    }

    fn run(self) {
        self.stopwatch.run();
        self.state.set(PlayState::Playing);
        // A no-guess board may arrive when the player has gone.
        if page::is_hidden() {
            self.put_down();
        }
    }

    pub fn toggle_pause(self) {
        match self.state.get_untracked() {
            PlayState::Playing => self.put_down(),
            PlayState::Paused => {
                self.run();
                self.say(say::RESUMED);
            }
            _ => {}
        }
    }

    /// Pauses if the clock runs, and stores whatever isn't stored yet.
    fn put_down(self) {
        let was_playing = self.state.get_untracked() == PlayState::Playing;
        if was_playing {
            self.stopwatch.set(self.stopwatch.read());
            self.state.set(PlayState::Paused);
            self.say(common::PAUSED);
        }
        if was_playing || self.saving.is_pending() {
            self.save();
        }
    }

    fn pause_for_dialogs(self) {
        let mut paused_game = None;
        effect(move || {
            let (state, id) = (self.state.get(), self.attempt.read_untracked().id);
            if dialog::is_any_open() && state == PlayState::Playing {
                paused_game = Some(id);
                untrack(|| self.put_down());
            } else if !dialog::is_any_open() && paused_game.take() == Some(id) && state == PlayState::Paused {
                untrack(|| self.toggle_pause());
            }
        });
    }

    /// Marks the game as practice, because of a hint or the probabilities, or else because it was shared.
    pub fn make_practice(self, is_aided: bool) {
        let attempt = self.attempt.get_untracked();
        let changed =
            Attempt { aided: attempt.aided || is_aided, shared: attempt.shared || !is_aided, ..attempt.clone() };
        if changed != attempt && !self.state.get_untracked().is_over() {
            self.attempt.set(changed);
            self.save();
        }
    }

    fn save_soon(self) {
        if !self.saving.is_pending() {
            self.saving.set(SAVE_DELAY_MS, move || self.save());
        }
    }

    fn save(self) {
        self.saving.clear();
        if !matches!(self.state.get_untracked(), PlayState::Ready | PlayState::Playing | PlayState::Paused) {
            return;
        }
        let (elapsed_ms, touched) = (self.stopwatch.read(), time::moment().ms);
        let attempt = Attempt { elapsed_ms, touched, ..self.attempt.get_untracked() };
        saves::write(attempt, self.game.read_untracked().recording().clone());
    }
}
