//! What the solver says of the position on show.

use crate::board::{Highlight, Overlay};
use crate::coach::{self, Coach, Story};
use crate::platform::scope::Tasks;
use crate::ui::messages::{analyse as say, coach as coach_say, common};
use crate::ui::{Message, figures};
use analysis::{Diagram, Editor, Piece};
use leptos::prelude::*;
use minesweeper::solver::{Chance, Explanation, Study};
use minesweeper::{Point, Size};
use solver_worker::{Analyse, Explain};
use std::sync::Arc;

/// Where the easiest safe tile is beyond a cut edge or rests on a doubt, the easiest of so many others is explained.
const MOST_TRIED: usize = 8;
/// A screen reader is told where this many marked tiles are.
const MOST_SPOKEN: usize = 8;

#[derive(Clone)]
struct Found {
    size: Size,
    /// None while there is nothing to go on.
    summary: Option<Message>,
    /// None if the position is impossible.
    chances: Option<Arc<[Chance]>>,
    /// The best guess, or the numbers that clash.
    marked: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Findings {
    pub coach: Coach,
    editor: RwSignal<Editor>,
    tasks: Tasks,
    /// It stays on show until the next arrives, so that an edit makes nothing flicker.
    found: RwSignal<Option<Found>>,
    /// A tile that was asked about and has no proof, and what there is to say of it.
    remark: RwSignal<Option<(Point, Message)>>,
    /// Counts the edits and the questions, so that only the last is answered.
    ticket: StoredValue<u32>,
    is_by_hand: StoredValue<bool>,
}

impl Findings {
    /// Asks after each edit, one question at a time, so that painting builds no queue.
    pub fn follow(editor: RwSignal<Editor>, coach: Coach) -> Self {
        let findings = Self {
            coach,
            editor,
            tasks: Tasks::default(),
            found: RwSignal::new(None),
            remark: RwSignal::new(None),
            ticket: StoredValue::default(),
            is_by_hand: StoredValue::default(),
        };
        // The diagram that the ticket is for, and whether the solver has yet to be asked about it.
        let (latest, is_due, is_asking) = (StoredValue::new(None), StoredValue::new(false), RwSignal::new(false));
        Effect::new(move || {
            let diagram = editor.read().diagram().clone();
            if latest.read_value().as_ref() != Some(&diagram) {
                latest.set_value(Some(diagram.clone()));
                is_due.set_value(true);
                findings.forget();
            }
            if !is_asking.get() && std::mem::take(&mut *is_due.write_value()) {
                is_asking.set(true);
                let ticket = findings.ticket.get_value();
                findings.tasks.spawn(async move {
                    findings.analyse(diagram, ticket).await;
                    is_asking.set(false);
                });
            }
        });
        findings
    }

    /// Call it with an edit on the board, which mustn't then scroll away from under the hand.
    pub fn hold_still(self) {
        self.is_by_hand.set_value(true);
    }

    fn forget(self) {
        self.coach.forget();
        self.remark.set(None);
        *self.ticket.write_value() += 1;
    }

    async fn analyse(self, diagram: Diagram, ticket: u32) {
        let (piece, is_by_hand) = (Piece::of(&diagram), std::mem::take(&mut *self.is_by_hand.write_value()));
        let job = Analyse { position: piece.position.clone(), total: piece.total };
        let Some(study) = coach::answer(self.coach.solver, job).await else { return self.found.set(None) };
        let found = found(&diagram, &piece, study);
        let safe = found.chances.as_ref().map_or(Vec::new(), |chances| diagram.tiles_with(chances, Chance::SAFE));
        self.found.set(Some(found));
        if self.ticket.get_value() == ticket && !safe.is_empty() {
            let explanation = self.easiest(&diagram, &safe).await;
            self.tell(&diagram, explanation.map(|found| Story::of_explanation(&piece.position, &found)), ticket);
        }
        if self.ticket.get_value() == ticket && !is_by_hand {
            self.reveal();
        }
    }

    async fn explanation(self, piece: &Piece<'_>, tile: Option<Point>) -> Option<Explanation> {
        let tile = tile.map(|tile| piece.point_of(tile));
        coach::answer(self.coach.solver, Explain { position: piece.position.clone(), total: piece.total, tile })
            .await?
            .ok()?
    }

    /// Why the easiest of the board's `safe` tiles is, leaning on no doubtful reading if that can be done.
    async fn easiest(self, diagram: &Diagram, safe: &[Point]) -> Option<Explanation> {
        let piece = Piece::of(diagram);
        let easiest = self.explanation(&piece, None).await?;
        let is_on_board = easiest.last_step().safe.iter().any(|&point| piece.closed_tile_at(point).is_some());
        if is_on_board && !piece.rests_on_doubt(&easiest) {
            return Some(easiest);
        }
        let sure = self.surely_safe(diagram).await;
        if is_on_board && sure.is_empty() {
            return Some(easiest);
        }
        let mut explanations = Vec::new();
        for &tile in if sure.is_empty() { safe } else { &sure }.iter().take(MOST_TRIED) {
            explanations.extend(self.explanation(&piece, Some(tile)).await);
        }
        explanations.into_iter().min_by_key(|found| (piece.rests_on_doubt(found), found.grade(), found.steps.len()))
    }

    /// The tiles that are safe whatever those in doubt really are.
    async fn surely_safe(self, diagram: &Diagram) -> Vec<Point> {
        let sure = diagram.without_doubts();
        let piece = Piece::of(&sure);
        let job = Analyse { position: piece.position.clone(), total: piece.total };
        let Some(Study::Possible { chances, .. }) = coach::answer(self.coach.solver, job).await else {
            return Vec::new();
        };
        let safe = sure.tiles_with(&piece.crop(&chances), Chance::SAFE);
        safe.into_iter().filter(|&tile| !diagram.is_unsure(tile)).collect()
    }

    fn tell(self, diagram: &Diagram, story: Option<Story>, ticket: u32) {
        if let Some(story) = story.filter(|_| self.ticket.get_value() == ticket) {
            self.coach.show_conclusion(story.cropped(Piece::of(diagram).window, diagram.size()));
        }
    }

    /// Explains one tile in place of the easiest.
    pub fn explain(self, tile: Point) {
        self.forget();
        let (diagram, ticket) = (self.editor.read_untracked().diagram().clone(), self.ticket.get_value());
        if diagram.is_opened(tile) {
            return self.remark.set(Some((tile, say::ALREADY_OPEN.into())));
        }
        self.tasks.spawn(async move {
            let piece = Piece::of(&diagram);
            let explanation = self.explanation(&piece, Some(tile)).await;
            if explanation.is_none() && self.ticket.get_value() == ticket {
                let found = self.found.get_untracked().filter(|found| found.size == diagram.size());
                let chance = found.and_then(|found| Some(found.chances?[diagram.size().index(tile)]));
                self.remark.set(chance.map(|chance| (tile, say::uncertain(figures::chance(chance)))));
            }
            let story = explanation.map(|found| Story::of_tile(&piece.position, &found, piece.point_of(tile)));
            self.tell(&diagram, story, ticket);
        });
    }

    /// The tiles that are spoken of, the one that matters most last.
    fn subject(self) -> Vec<Point> {
        match (self.coach.story(), self.remark.get()) {
            (Some(story), _) => story.subject(),
            (_, Some((tile, _))) => vec![tile],
            _ => self.current().map_or(Vec::new(), |found| found.marked),
        }
    }

    pub fn is_out_of_view(self) -> bool {
        !self.coach.is_midway() && self.subject().last().is_some_and(|&tile| !self.coach.view.is_in_view(tile))
    }

    pub fn reveal(self) {
        untrack(|| self.subject()).into_iter().for_each(|tile| self.coach.view.reveal(tile));
    }

    /// What was found, unless it is for a board of another size.
    fn current(self) -> Option<Found> {
        self.found.get().filter(|found| found.size == self.editor.read().diagram().size())
    }

    /// Whether the solver has answered yet.
    pub fn is_ready(self) -> bool {
        self.found.read().is_some()
    }

    pub fn is_impossible(self) -> bool {
        self.found.read().as_ref().is_some_and(|found| found.chances.is_none())
    }

    /// It starts with any doubt about the reading.
    pub fn summary(self) -> Option<Message> {
        let (editor, summary) = (self.editor.read(), self.found.read().as_ref()?.summary.clone());
        let warning = match editor.diagram().unsure_tiles().len() {
            0 => (self.is_impossible() && editor.diagram().source().is_some()).then(|| say::CHECK_PICTURE.into()),
            count => Some(say::check(count)),
        };
        warning.into_iter().chain(summary).reduce(Message::then)
    }

    pub fn remark(self) -> Option<Message> {
        self.remark.get().map(|(_, remark)| remark)
    }

    /// The summary, where its tiles are, and the explanation.
    pub fn spoken(self) -> Option<Message> {
        let marked = self.found.get()?.marked;
        let places =
            marked.into_iter().take(MOST_SPOKEN).map(|tile| coach_say::spoken_tile(self.coach.view.place(tile)));
        let summary = places.chain(self.remark()).fold(self.summary()?, Message::then);
        Some(self.coach.spoken().into_iter().fold(summary, common::sentences))
    }

    pub fn overlay(self) -> Overlay {
        let mut overlay = self.coach.overlay();
        // The chances would run ahead of the steps.
        if self.coach.is_midway() {
            return overlay;
        }
        // The chances already show what is proved.
        overlay.highlights.retain(|&(_, highlight)| highlight == Highlight::Cited);
        if let Some(found) = self.current().filter(|found| found.summary.is_some()) {
            let asked_about = self.remark.get().map(|(tile, _)| tile);
            overlay.highlights.extend(found.marked.into_iter().chain(asked_about).map(|tile| (tile, Highlight::Look)));
            overlay.chances = found.chances;
        }
        overlay
    }
}

fn found(diagram: &Diagram, piece: &Piece, study: Study) -> Found {
    let size = diagram.size();
    let impossible = |summary, marked| Found { size, summary: Some(summary), chances: None, marked };
    let (chances, exact, guess) = match study {
        Study::NumbersClash(numbers) => {
            let numbers = numbers.into_iter().filter_map(|number| piece.window.relative(number));
            return impossible(say::NUMBERS_CLASH.into(), numbers.collect());
        }
        Study::TotalClashes { fewest, most } => {
            return impossible(say::total_clashes(fewest, piece.position.mines(), most), Vec::new());
        }
        Study::Possible { chances, exact, guess } => (piece.crop(&chances), exact, guess),
    };
    let [mines, safe] = [Chance::MINE, Chance::SAFE].map(|chance| diagram.tiles_with(&chances, chance).len());
    if mines + safe == 0 && !diagram.has_opened_tile() {
        return Found { size, summary: None, chances: Some(chances.into()), marked: Vec::new() };
    }
    let guess = piece.best_guess(&chances, guess);
    let summary = match guess {
        Some(tile) => say::guess(figures::chance(chances[size.index(tile)])),
        None => say::certain(mines, safe),
    };
    let lacks_total = guess.is_some() && diagram.total().is_none();
    let summary = if lacks_total { summary.then(say::TOTAL_MAY_HELP) } else { summary };
    let summary = if exact { summary } else { summary.then(say::ESTIMATES) };
    Found { size, summary: Some(summary), chances: Some(chances.into()), marked: Vec::from_iter(guess) }
}
