//! What the coach has on show, and what it waits for.

use super::slide::Segment;
use super::solver::Solver;
use super::stories::Story;
use crate::board::{BoardView, Highlight, Overlay};
use crate::platform::subscription::Lasting;
use crate::ui::Value;
use leptos::prelude::*;
use minesweeper::solver::{Chance, Position};
use minesweeper::{Move, Point};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Story,
    Chances,
}

/// A question that the worker has. There is one on each topic at a time, so quick play leaves it no backlog.
pub(super) struct Question {
    pub topic: Topic,
    pub is_outdated: bool,
}

#[derive(Clone, PartialEq)]
pub struct Chances {
    /// By `Size::index`.
    pub tiles: Arc<[Chance]>,
    pub exact: bool,
}

/// A story, and the slide of it that is on show.
#[derive(Clone)]
pub(super) struct Shown {
    pub(super) story: Arc<Story>,
    pub(super) at: usize,
    /// Whether the board scrolls to what it speaks of.
    pub(super) scrolls: bool,
    highlights: Vec<(Point, Highlight)>,
    /// Worded as it is spoken, since rows and columns change when the screen is turned.
    spoken: Arc<dyn Fn() -> Value + Send + Sync>,
}

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.story, &other.story) && self.at == other.at
    }
}

/// Make it while a component is set up, and put its [`Panel`](super::Panel) beside the board.
#[derive(Clone, Copy)]
pub struct Coach {
    pub solver: Solver,
    pub view: BoardView,
    pub(super) shown: Lasting<Option<Shown>>,
    pub(super) chances: Lasting<Option<Chances>>,
    pub(super) questions: StoredValue<Vec<Question>>,
}

/// With a solver and a view of its own.
impl Default for Coach {
    fn default() -> Self {
        Self::new(Solver::default(), BoardView::default())
    }
}

impl Coach {
    pub fn new(solver: Solver, view: BoardView) -> Self {
        Self { solver, view, shown: Lasting::new(None), chances: Lasting::new(None), questions: StoredValue::default() }
    }

    /// Call it when the numbers have changed.
    pub fn forget(self) {
        self.shown.set(None);
        self.chances.set(None);
        self.questions.write_value().iter_mut().for_each(|question| question.is_outdated = true);
    }

    /// Call it when a mark has changed, which the chances don't look at.
    pub fn forget_story(self) {
        self.shown.set(None);
        self.questions.write_value().iter_mut().for_each(|asked| asked.is_outdated |= asked.topic == Topic::Story);
    }

    /// Stops the worker, and drops whatever it was asked.
    pub fn cancel(self) {
        self.solver.cancel();
        self.questions.write_value().clear();
    }

    /// Shows the first slide of `story`.
    pub fn tell(self, story: Story) {
        self.show(Arc::new(story), 0, true);
    }

    /// If it `scrolls`, the [`Panel`](super::Panel) brings the slide into view.
    pub(super) fn show(self, story: Arc<Story>, at: usize, scrolls: bool) {
        let (slide, told) = (&story.slides[at], story.clone());
        let spoken = Arc::new(move || told.slides[at].spoken(self.view));
        self.shown.set(Some(Shown { highlights: slide.highlights(), story, at, scrolls, spoken }));
    }

    /// Goes to the last slide. If that is on show, it gives the move that the story ends in.
    pub fn conclude(self) -> Option<Move> {
        let Shown { story, at, .. } = self.shown.get()?;
        let (last, action) = (story.slides.len() - 1, story.action);
        self.show(story, last, true);
        action.filter(|_| at == last)
    }

    /// Reading this, or any of the following, in an effect follows it.
    pub fn story(self) -> Option<Arc<Story>> {
        self.shown.get().map(|shown| shown.story)
    }

    /// Whether a slide before the last is on show.
    pub fn is_midway(self) -> bool {
        self.shown.get().is_some_and(|shown| shown.at + 1 < shown.story.slides.len())
    }

    /// The slide on show as a screen reader should hear it, with rows and columns.
    pub fn spoken(self) -> Option<Value> {
        self.shown.get().map(|shown| (shown.spoken)())
    }

    /// The sentence of the slide on show, as plain text.
    pub fn sentence(self) -> Option<String> {
        let Shown { story, at, .. } = self.shown.get()?;
        let text = |segment| match segment {
            Segment::Text(text) => text,
            Segment::Number(lit) => lit.shows.to_string(),
        };
        Some(story.slides[at].segments().into_iter().map(text).collect())
    }

    /// The tiles that the slide on show marks.
    pub fn overlay(self) -> Overlay {
        let Some(Shown { story, at, highlights, .. }) = self.shown.get() else { return Overlay::default() };
        let earlier: Option<Arc<Position>> = story.earlier.clone().filter(|_| at > 0);
        Overlay { highlights, earlier, ..Overlay::default() }
    }

    pub fn chances(self) -> Option<Chances> {
        self.chances.get()
    }
}
