//! What the game asks of the coach, and what that lays over the board.

use super::Controller;
use crate::board::{Highlight, Overlay, Tiles};
use crate::coach::Reply;
use crate::ui::messages::coach as say;
use crate::ui::settings;
use leptos::prelude::*;
use minesweeper::coach::Position;
use minesweeper::{Face, Status};
use session::{Change, Event, PlayState};

/// The verdict is asked for after this, so that the loss is painted first.
const VERDICT_DELAY_MS: u32 = 50;

impl Controller {
    pub(super) fn follow_with_coach(self, change: Change) {
        if let Change::Marked(_) = change {
            return self.coach.forget_hint();
        }
        self.coach.forget();
        self.note.set(None);
        if change == Change::Game {
            // Left on, the probabilities would turn every later game into practice.
            self.shows_chances.set(false);
            self.shows_all_mines.set(false);
        }
        self.ask_chances();
        if self.state.get() == PlayState::Lost {
            self.verdict_delay.set(VERDICT_DELAY_MS, move || self.ask_verdict());
        }
    }

    pub fn toggle_chances(self) {
        self.shows_chances.update(|shows| *shows = !*shows);
        self.ask_chances();
    }

    fn ask_chances(self) {
        if !self.shows_chances.get() || self.coach.chances().is_some() {
            return;
        }
        let position = self.session.with_untracked(|session| {
            (session.game().status() == Status::Playing).then(|| Position::of(session.game()))
        });
        let Some(position) = position else { return };
        self.coach.ask_chances(position, move |reply| match reply {
            Reply::Shown => self.send(Event::Helped),
            Reply::Outdated => self.ask_chances(),
            Reply::Failed => self.shows_chances.set(false),
        });
    }

    fn ask_verdict(self) {
        let session = self.session.read_untracked();
        let (game, Some(before), Some(last)) = (session.game(), session.game().undone(), session.game().last_move())
        else {
            return;
        };
        let exploded = game.size().around(last).points().filter(|&point| game.face(point) == Face::Exploded).collect();
        self.coach.ask_verdict(Position::of(&before), exploded, |_| {});
    }

    /// Asks for a hint, or takes the one on show a step further. After its last step it plays the move.
    pub fn hint(self) {
        if !self.state.get().takes_moves() {
            return;
        }
        if self.is_unopened.get() {
            self.note.set(Some(say::FIRST_IS_SAFE));
            self.say(say::FIRST_IS_SAFE);
        } else if !self.coach.has_hint() {
            self.ask_hint();
        } else if let Some(action) = self.coach.advance_hint() {
            self.send(Event::Apply(action));
        } else {
            self.show_hint();
        }
    }

    fn ask_hint(self) {
        let session = self.session.read_untracked();
        let game = session.game();
        let flags = game.size().points().filter(|&point| game.tile(point).is_flagged()).collect();
        self.coach.ask_hint(Position::of(game), flags, game.last_move(), move |reply| match reply {
            Reply::Shown if self.state.get().takes_moves() => {
                self.send(Event::Helped);
                self.show_hint();
            }
            _ => self.coach.forget_hint(),
        });
    }

    fn show_hint(self) {
        self.say_hint();
        self.coach.look_at_hint();
    }

    /// Whether the probabilities on show are only estimates.
    pub fn is_estimating(self) -> bool {
        self.shows_chances.get() && self.coach.chances().is_some_and(|chances| !chances.exact)
    }

    pub fn hides_mines(self) -> bool {
        self.state.get() == PlayState::Lost && settings::HIDE_MINES.is_on() && !self.shows_all_mines.get()
    }

    pub fn overlay(self) -> Overlay {
        let awaited = || self.search.get().map(|search| (search.first, Highlight::Look)).into_iter().collect();
        Overlay {
            chances: self.coach.chances().filter(|_| self.shows_chances.get()).map(|chances| chances.tiles),
            highlights: self.coach.explanation().map_or_else(awaited, |explanation| explanation.highlights),
            paused: self.state.get().hides_board(),
            hides_mines: self.hides_mines(),
        }
    }
}
