//! Keeps the coach in step with the game, and says what lies over the board.

use super::state::Controller;
use crate::board::{Highlight, Overlay};
use crate::ui::settings;
use session::{Change, PlayState};

/// The verdict is asked for after this, so that the loss is painted first.
const VERDICT_DELAY_MS: u32 = 50;

impl Controller {
    pub(super) fn follow_with_coach(self, change: Change) {
        if let Change::Marked(_) = change {
            return self.coach.forget_story();
        }
        self.coach.forget();
        self.note.set(None);
        if change == Change::Game {
            // Left on, the probabilities would turn every later game into practice.
            self.shows_chances.set(false);
            self.shows_all_mines.set(false);
        }
        self.follow_with_chances();
        if self.state.get() == PlayState::Lost {
            self.verdict_delay.set(VERDICT_DELAY_MS, move || self.run(|extras| extras.verdict));
        }
    }

    pub fn toggle_chances(self) {
        self.shows_chances.update(|shows| *shows = !*shows);
        self.follow_with_chances();
    }

    fn follow_with_chances(self) {
        if self.shows_chances.get() {
            self.run(|extras| extras.chances);
        }
    }

    /// Whether the probabilities on show are only estimates.
    pub fn is_estimating(self) -> bool {
        self.shows_chances.get() && self.coach.chances().is_some_and(|chances| !chances.exact)
    }

    pub fn hides_mines(self) -> bool {
        self.state.get() == PlayState::Lost && settings::HIDE_MINES.is_on() && !self.shows_all_mines.get()
    }

    pub fn overlay(self) -> Overlay {
        let mut overlay = self.coach.overlay();
        overlay.highlights.extend(self.search.get().map(|search| (search.first, Highlight::Look)));
        Overlay {
            chances: self.coach.chances().filter(|_| self.shows_chances.get()).map(|chances| chances.tiles),
            paused: self.state.get().hides_board(),
            hides_mines: self.hides_mines(),
            ..overlay
        }
    }
}
