//! The exercise on show: it takes the player's answers, and has the coach explain.

use crate::board::gestures::intent;
use crate::board::{Highlight, Input, Overlay, Tiles};
use crate::coach::{self, Coach};
use crate::platform::scope::Tasks;
use crate::ui::messages::learn as say;
use crate::ui::{Message, figures, sound};
use learning::{Exercise, Reply};
use leptos::prelude::*;
use minesweeper::solver::Position;
use minesweeper::{Face, Level, Point, Size};
use session::Intent;
use solver_worker::FindChances;

/// The numbers that prove a tile safe are nearly always within this many tiles of it.
const REACH: u16 = 3;

/// None until the first is ready.
#[derive(Default)]
pub struct OnShow(pub Option<Exercise>);

impl Tiles for OnShow {
    fn size(&self) -> Size {
        self.0.as_ref().map_or(Level::EASY.size(), |exercise| exercise.position.size())
    }

    fn face(&self, point: Point) -> Face {
        self.0.as_ref().map_or(Face::Closed, |exercise| exercise.face(point))
    }
}

/// What was said of the last answer.
#[derive(Clone, PartialEq)]
pub struct Feedback {
    pub words: Message,
    pub is_right: bool,
    tile: Point,
}

/// Make it while a component is set up.
#[derive(Clone, Copy, Default)]
pub struct Trainer {
    pub shown: RwSignal<OnShow>,
    pub feedback: RwSignal<Option<Feedback>>,
    /// Whether the first answer was right, once there is one. Asking to be shown counts as a wrong one.
    pub first_try: RwSignal<Option<bool>>,
    pub flag_mode: RwSignal<bool>,
    /// What a screen reader was last told of a tile's neighbours.
    pub read_out: RwSignal<Option<Message>>,
    pub coach: Coach,
    pub tasks: Tasks,
    /// Where the player was looking.
    near: StoredValue<Point>,
}

impl Trainer {
    /// There is none if the worker failed, which the player has then been told.
    pub async fn prepare(self, position: Position) -> Option<Exercise> {
        let chances = coach::answer(self.coach.solver, FindChances(position.clone())).await?.ok()?;
        Some(Exercise::new(position, chances.tiles))
    }

    pub fn is_ready(self) -> bool {
        self.shown.read().0.is_some()
    }

    pub fn is_answered(self) -> bool {
        self.first_try.get().is_some()
    }

    pub fn start(self, exercise: Exercise, near: Point) {
        self.coach.forget();
        self.shown.set(OnShow(Some(exercise)));
        self.feedback.set(None);
        self.read_out.set(None);
        self.first_try.set(None);
        self.near.set_value(near);
        self.bring_into_view();
    }

    /// Shows an answer with the numbers around it and, if there is room, the place where the player was.
    pub fn bring_into_view(self) {
        let (shown, near) = (self.shown.read_untracked(), self.near.get_value());
        let Some(exercise) = &shown.0 else { return };
        // On an opened tile, a second press of the key that brought this exercise answers nothing.
        self.coach.view.go_to(exercise.opened_tile_near(near).unwrap_or(near), true);
        if let Some(safe) = exercise.safe_tile_near(near) {
            let size = exercise.position.size();
            let last = Point::new((safe.col + REACH).min(size.width() - 1), (safe.row + REACH).min(size.height() - 1));
            let first = Point::new(safe.col.saturating_sub(REACH), safe.row.saturating_sub(REACH));
            [first, last, safe].into_iter().for_each(|point| self.coach.view.reveal(point));
        }
    }

    /// Shows the answer, with the way to it a step back.
    pub fn show_me(self) {
        self.judge(false);
        self.ask_hint(move || _ = self.coach.conclude());
    }

    /// Shows the way to the answer, which is still the player's to give.
    pub fn guide(self) {
        self.ask_hint(|| {});
    }

    fn ask_hint(self, then: impl Fn() + 'static) {
        let Some(exercise) = self.shown.read_untracked().0.clone() else { return };
        let near = self.feedback.get_untracked().map_or(self.near.get_value(), |feedback| feedback.tile);
        self.coach.forget_story();
        self.coach.ask_hint(exercise.position, Vec::new(), Some(near), move |_| then());
    }

    /// Why the tile that was just found is safe.
    pub fn explain_answer(self) {
        let Some((exercise, feedback)) = self.shown.read_untracked().0.clone().zip(self.feedback.get_untracked())
        else {
            return;
        };
        self.coach.ask_why(exercise.position, feedback.tile, move |_| _ = self.coach.conclude());
    }

    pub fn on_input(self, input: Input) {
        let (gesture, tile) = match input {
            Input::Play(gesture, tile) => (gesture, tile),
            Input::ReadAround(tile) => return self.read_out.set(self.coach.view.surroundings(tile)),
        };
        let reply = self.shown.write().0.as_mut().and_then(|exercise| {
            match intent(gesture, exercise.position.number(tile).is_some(), self.flag_mode.get_untracked(), false) {
                Intent::Open => return exercise.open(tile),
                Intent::Mark => exercise.toggle_flag(tile),
                Intent::Chord => {}
            }
            None
        });
        self.read_out.set(None);
        let Some(reply) = reply else { return };
        let words = match reply {
            Reply::Solved => say::RIGHT_SAFE.into(),
            Reply::Mine => say::WRONG_MINE.into(),
            Reply::Risky(chance) => say::wrong_risky(figures::chance(chance)),
        };
        let is_right = reply == Reply::Solved;
        self.feedback.set(Some(Feedback { words, is_right, tile }));
        if is_right {
            sound::play(sound::TAP);
            self.coach.forget_story();
        }
        self.judge(is_right);
    }

    fn judge(self, is_right: bool) {
        if self.first_try.get_untracked().is_none() {
            self.first_try.set(Some(is_right));
        }
    }

    pub fn overlay(self) -> Overlay {
        let mut overlay = self.coach.overlay();
        let mark = |Feedback { tile, is_right, .. }| (tile, if is_right { Highlight::Cited } else { Highlight::Look });
        overlay.highlights.splice(..0, self.feedback.get().map(mark));
        overlay
    }
}
