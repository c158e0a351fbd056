//! What the solver says of the position on show.

use crate::board::{BoardView, Highlight, Overlay};
use crate::coach::{self, Coach};
use crate::platform::scope::Tasks;
use crate::platform::solver::Solver;
use crate::ui::messages::{analyse as say, coach as coach_say, common};
use crate::ui::{Message, figures};
use analysis::{Diagram, Editor};
use leptos::prelude::*;
use minesweeper::solver::{Chance, Position, Request, Response, Study};
use minesweeper::{Point, Size};
use std::sync::Arc;

#[derive(Clone)]
struct Found {
    size: Size,
    summary: Message,
    /// None if the position is impossible.
    chances: Option<Arc<[Chance]>>,
    /// The best guess, or the numbers that clash.
    marked: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Findings {
    pub coach: Coach,
    view: BoardView,
    editor: RwSignal<Editor>,
    /// It stays on show until the next arrives, so that an edit makes nothing flicker.
    found: RwSignal<Option<Found>>,
}

impl Findings {
    /// Asks after each edit, one question at a time, so that painting builds no queue.
    pub fn follow(editor: RwSignal<Editor>, solver: Solver, view: BoardView) -> Self {
        let findings = Self { coach: Coach::new(solver, view), view, editor, found: RwSignal::new(None) };
        let (tasks, asked) = (Tasks::default(), StoredValue::new(None::<Diagram>));
        let is_asking = RwSignal::new(false);
        Effect::new(move || {
            let diagram = editor.read().diagram().clone();
            if asked.read_value().as_ref() == Some(&diagram) {
                return;
            }
            findings.coach.forget();
            if is_asking.get() {
                return;
            }
            is_asking.set(true);
            asked.set_value(Some(diagram.clone()));
            tasks.spawn(async move {
                findings.study(solver, diagram).await;
                is_asking.set(false);
            });
        });
        findings
    }

    async fn study(self, solver: Solver, diagram: Diagram) {
        let (position, total) = (diagram.position(), diagram.total());
        let answer = coach::answer(solver, Request::Study { position: position.clone(), total }).await;
        let Some(Response::Study(study)) = answer else { return self.found.set(None) };
        self.found.set(Some(found(&position, study)));
        if self.editor.read_untracked().diagram() == &diagram && !untrack(|| self.is_impossible()) {
            self.coach.ask_about(position, total, None, |_| {});
        }
    }

    /// Explains one tile in place of the easiest.
    pub fn explain(self, tile: Point) {
        let diagram = self.editor.read_untracked().diagram().clone();
        self.coach.forget_story();
        self.coach.ask_about(diagram.position(), diagram.total(), Some(tile), |_| {});
    }

    pub fn is_impossible(self) -> bool {
        self.found.read().as_ref().is_some_and(|found| found.chances.is_none())
    }

    pub fn summary(self) -> Option<Message> {
        self.found.read().as_ref().map(|found| found.summary.clone())
    }

    /// The summary, where its tiles are, and the explanation.
    pub fn spoken(self) -> Option<Message> {
        let Found { summary, marked, .. } = self.found.get()?;
        let places = marked.into_iter().take(8).map(|tile| coach_say::spoken_tile(self.view.place(tile)));
        Some(self.coach.spoken().into_iter().fold(places.fold(summary, Message::then), common::sentences))
    }

    pub fn overlay(self) -> Overlay {
        let mut overlay = self.coach.overlay();
        // The chances would run ahead of the steps.
        if self.coach.is_midway() {
            return overlay;
        }
        // The chances already show what is proved.
        overlay.highlights.retain(|&(_, highlight)| highlight == Highlight::Cited);
        if let Some(found) = self.found.get().filter(|found| found.size == self.editor.read().diagram().size()) {
            overlay.highlights.extend(found.marked.into_iter().map(|tile| (tile, Highlight::Look)));
            overlay.chances = found.chances;
        }
        overlay
    }
}

fn found(position: &Position, study: Study) -> Found {
    let size = position.size();
    let (summary, chances, marked) = match study {
        Study::NumbersClash(numbers) => (say::NUMBERS_CLASH.into(), None, numbers),
        Study::TotalClashes { fewest, most } => (say::total_clashes(fewest, position.mines(), most), None, Vec::new()),
        Study::Possible { chances, exact, guess } => {
            let closed = || size.points().filter(|&tile| position.number(tile).is_none());
            let count = |chance| closed().filter(|&tile| chances[size.index(tile)] == chance).count();
            let summary = match guess {
                Some(tile) => say::guess(figures::chance(chances[size.index(tile)])),
                None => say::certain(count(Chance::MINE), count(Chance::SAFE)),
            };
            (if exact { summary } else { summary.then(say::ESTIMATES) }, Some(chances.into()), Vec::from_iter(guess))
        }
    };
    Found { size, summary, chances, marked }
}
