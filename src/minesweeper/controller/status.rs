//! The status line, which a screen reader speaks.

use super::state::{Controller, Said};
use crate::board::face_name;
use crate::ui::messages::{common, luck, minesweeper as say};
use crate::ui::{Key, Value, figures, notice};
use leptos::prelude::*;
use session::Announcement;

impl Controller {
    pub fn status(self) -> String {
        let Said { text, explains, is_odd } = self.said.get();
        let line = match (text, explains.then(|| self.coach.spoken()).flatten()) {
            (Some(text), Some(explanation)) => common::sentences(text, explanation).to_string(),
            (text, explanation) => text.or(explanation).map(|line| line.to_string()).unwrap_or_default(),
        };
        if is_odd { line + "\u{a0}" } else { line }
    }

    pub fn say(self, text: impl Into<Value>) {
        self.say_anew(Some(text.into()), false);
    }

    pub fn say_hint(self) {
        self.say_anew(None, true);
    }

    fn say_anew(self, text: Option<Value>, explains: bool) {
        self.said
            .update(|said| *said = Said { is_odd: said.text == text && !explains && !said.is_odd, text, explains });
    }

    pub fn no_board_text(self) -> Key {
        if self.attempt.get().mode.grade.is_some() { say::NO_GRADED_BOARD } else { say::NO_BOARD_YET }
    }

    pub(super) fn clear_status(self) {
        self.said.set(Said::default());
    }

    pub(super) fn announce(self, announcement: Announcement) {
        if let Some(listener) = self.on_announcement.get_value() {
            listener(announcement);
        }
        match announcement {
            Announcement::GameWaiting => self.note.set(Some(say::GAME_WAITING)),
            Announcement::GameGone => self.note.set(Some(say::GAME_GONE)),
            _ => {}
        }
        match announcement {
            Announcement::Marked { face, mines_left } => self.say(say::marked(face_name(face), mines_left)),
            Announcement::OpenedOne(face) => self.say(face_name(face)),
            Announcement::Opened(count) => self.say(say::opened(count)),
            Announcement::NothingOpened => self.say(say::NOTHING_OPENED),
            Announcement::Won(ms) | Announcement::Ended { is_won: true, ms } => {
                self.say(say::won_in(figures::time(ms)))
            }
            Announcement::Lost(ms) | Announcement::Ended { ms, .. } => {
                self.say_anew(Some(say::lost_after(figures::time(ms)).into()), true);
            }
            Announcement::Paused => self.say(common::PAUSED),
            Announcement::Resumed => self.say(say::RESUMED),
            Announcement::Elsewhere => self.say(say::ELSEWHERE),
            Announcement::NewGame => self.say(say::NEW_GAME),
            Announcement::GameWaiting => self.say(say::GAME_WAITING),
            Announcement::GameGone => self.say(say::GAME_GONE),
            Announcement::Undone => self.say(say::UNDONE),
            Announcement::NoBoardYet => self.say(self.no_board_text()),
            Announcement::SolverFailed => notice::notify(common::SOLVER_FAILED),
            Announcement::RefereeFailed => notice::notify(say::REFEREE_FAILED),
            // Its text came with the part that asked the worker.
            Announcement::TooLargeToJudge => notice::notify(luck::TOO_LARGE),
            Announcement::TooLargeToPlay => notice::notify(luck::NOT_PLAYED),
            Announcement::QueueDropped => notice::notify(say::QUEUE_DROPPED),
        }
    }
}
