//! The exercise on show: it takes the player's answers, and has the coach explain.

use crate::board::gestures::Gesture;
use crate::board::{BoardView, Highlight, Input, Overlay, Tiles};
use crate::coach::{self, Coach, Solver};
use crate::platform::scope::Tasks;
use crate::ui::messages::learn as say;
use crate::ui::{Message, Sound, figures};
use learning::{Action, Exercise, Goal, Reply};
use leptos::prelude::*;
use minesweeper::solver::Position;
use minesweeper::{Face, Level, Point, Size};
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
#[derive(Clone, Copy)]
pub struct Trainer {
    pub shown: RwSignal<OnShow>,
    pub feedback: RwSignal<Option<Feedback>>,
    /// Whether the first answer was right, once there is one. Asking to be shown counts as a wrong one.
    pub first_try: RwSignal<Option<bool>>,
    pub is_solved: RwSignal<bool>,
    pub flag_mode: RwSignal<bool>,
    /// What a screen reader was last told of a tile's neighbours.
    pub read_out: RwSignal<Option<Message>>,
    pub view: BoardView,
    pub coach: Coach,
    pub solver: Solver,
    pub tasks: Tasks,
    is_guided: RwSignal<bool>,
    /// Where the player was looking.
    near: StoredValue<Point>,
}

impl Default for Trainer {
    fn default() -> Self {
        let (view, solver) = (BoardView::default(), Solver::default());
        Self {
            shown: RwSignal::default(),
            feedback: RwSignal::new(None),
            first_try: RwSignal::new(None),
            is_solved: RwSignal::new(false),
            flag_mode: RwSignal::new(false),
            read_out: RwSignal::new(None),
            view,
            coach: Coach::new(solver, view),
            solver,
            tasks: Tasks::default(),
            is_guided: RwSignal::new(false),
            near: StoredValue::default(),
        }
    }
}

impl Trainer {
    /// There is none if the worker failed, which the player has then been told.
    pub async fn prepare(self, position: Position, goal: Goal, flags: Vec<Point>) -> Option<Exercise> {
        let chances = coach::answer(self.solver, FindChances(position.clone())).await?.ok()?;
        Some(Exercise::new(position, chances.tiles, goal, flags))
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
        self.is_solved.set(false);
        self.is_guided.set(false);
        self.near.set_value(near);
        self.bring_into_view();
    }

    /// Shows an answer with the numbers around it and, if there is room, the place where the player was.
    pub fn bring_into_view(self) {
        let (shown, near) = (self.shown.read_untracked(), self.near.get_value());
        let Some(exercise) = &shown.0 else { return };
        // On an opened tile, a second press of the key that brought this exercise answers nothing.
        self.view.go_to(exercise.opened_tile_near(near).unwrap_or(near), true);
        if let Some(safe) = exercise.safe_tile_near(near) {
            let size = exercise.position.size();
            let last = Point::new((safe.col + REACH).min(size.width() - 1), (safe.row + REACH).min(size.height() - 1));
            let first = Point::new(safe.col.saturating_sub(REACH), safe.row.saturating_sub(REACH));
            [first, last, safe].into_iter().for_each(|point| self.view.reveal(point));
        }
    }

    pub fn show_me(self) {
        self.judge(false);
        self.guide();
    }

    /// Shows the way to the answer, which is still the player's to give.
    pub fn guide(self) {
        self.is_guided.set(true);
        let Some(exercise) = self.shown.read_untracked().0.clone() else { return };
        let (mine, Exercise { position, goal, .. }) = (exercise.mine_to_flag(), exercise);
        let near = self.feedback.get_untracked().map_or(self.near.get_value(), |feedback| feedback.tile);
        self.coach.forget_story();
        match (goal, mine) {
            (Goal::BestGuess, _) => {}
            (Goal::FindMines | Goal::FlagMines, Some(mine)) => self.coach.ask_why(position, mine, |_| {}),
            _ => self.coach.ask_hint(position, Vec::new(), Some(near), |_| {}),
        }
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
            Input::ReadAround(tile) => return self.read_out.set(self.view.surroundings(tile)),
        };
        let Some((reply, goal)) = self.shown.write().0.as_mut().map(|exercise| {
            let action = match (gesture, self.flag_mode.get_untracked()) {
                _ if exercise.position.number(tile).is_some() && gesture != Gesture::Mark => Action::Chord,
                (Gesture::Chord, _) => Action::Chord,
                (Gesture::Mark, _) | (Gesture::Tap, true) | (Gesture::LongPress, false) => Action::Flag,
                _ => Action::Open,
            };
            (exercise.act(action, tile), exercise.goal)
        }) else {
            return;
        };
        self.read_out.set(None);
        let Some(words) = words(reply, goal) else { return self.note(goal) };
        let is_right = reply == Reply::Solved;
        self.feedback.set(Some(Feedback { words, is_right, tile }));
        if is_right {
            Sound::Tap.play();
            self.coach.forget_story();
            self.is_solved.set(true);
        }
        self.judge(is_right);
    }

    /// A flag may have changed.
    fn note(self, goal: Goal) {
        if matches!(goal, Goal::FindMines | Goal::FlagMines) && !self.is_solved.get_untracked() {
            self.feedback.set(None);
            if self.is_guided.get_untracked() {
                self.guide();
            }
        }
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
        let shows_chances = |exercise: &&Exercise| exercise.goal == Goal::BestGuess && self.is_guided.get();
        Overlay {
            chances: self.shown.read().0.as_ref().filter(shows_chances).map(|exercise| exercise.chances().into()),
            ..overlay
        }
    }
}

fn words(reply: Reply, goal: Goal) -> Option<Message> {
    Some(match (reply, goal) {
        (Reply::Noted, _) => return None,
        (Reply::Solved, Goal::SafeTile) => say::RIGHT_SAFE.into(),
        (Reply::Solved, Goal::FindMines | Goal::FlagMines) => say::RIGHT_MINES.into(),
        (Reply::Solved, Goal::Chord) => say::RIGHT_CHORD.into(),
        (Reply::Solved, Goal::BestGuess) => say::RIGHT_GUESS.into(),
        (Reply::Mine, _) => say::WRONG_MINE.into(),
        (Reply::Risky(chance), Goal::BestGuess) => say::wrong_guess(figures::chance(chance)),
        (Reply::Risky(chance), _) => say::wrong_risky(figures::chance(chance)),
        (Reply::Unproved, _) => say::WRONG_UNPROVED.into(),
        (Reply::WrongAction, Goal::Chord) => say::WRONG_NOT_A_CHORD.into(),
        (Reply::WrongAction, _) => say::WRONG_NOT_A_FLAG.into(),
        (Reply::NoChord, _) => say::WRONG_CHORD.into(),
    })
}
