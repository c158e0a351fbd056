//! A hint, a verdict or a bare explanation, as slides to step through.

use super::slide::{Lit, Marks, Slide};
use super::{walk, wall};
use crate::ui::messages::coach as say;
use crate::ui::{Key, Message, Value, figures};
use minesweeper::solver::{Advice, Cause, Explanation, Grade, Loss, Pattern, Position};
use minesweeper::{Mark, Move, Point, Rect, Size};
use std::sync::Arc;

/// The most numbers that are lit at one time.
const MOST_LIT: usize = 4;

pub struct Story {
    pub pattern: Option<Pattern>,
    /// Whether the position had a tile that was provably safe.
    pub has_safe_tile: bool,
    pub(super) size: Size,
    /// There is at least one.
    pub(super) slides: Vec<Slide>,
    /// What a hint plays at its end.
    pub(super) action: Option<Move>,
    /// The position that all slides but the first are about, if the board has moved on.
    pub(super) earlier: Option<Arc<Position>>,
}

impl Story {
    pub fn of_explanation(position: &Position, explanation: &Explanation) -> Self {
        let (pattern, slides) = match (wall::slides(position, explanation), explanation.pattern) {
            (Some(slides), pattern) => (pattern, slides),
            // Only one end of it is then shown.
            (None, Pattern::OneTwoOne | Pattern::OneTwoTwoOne) => {
                (Pattern::OneTwo, walk::slides(position, explanation))
            }
            // A run of single numbers may be named for its first step, but the name is shown on its last.
            (None, Pattern::Full | Pattern::Tight) => {
                (explanation.last_step().pattern, walk::slides(position, explanation))
            }
            (None, pattern) => (pattern, walk::slides(position, explanation)),
        };
        let has_safe_tile = !explanation.last_step().safe.is_empty();
        Self { pattern: Some(pattern), has_safe_tile, ..Self::of_slides(position, slides) }
    }

    /// It ends as soon as `tile` is proved.
    pub fn of_tile(position: &Position, explanation: &Explanation, tile: Point) -> Self {
        let mut story = Self::of_explanation(position, explanation);
        if let Some(last) = story.slides.iter().position(|slide| slide.proves(tile)) {
            story.slides.truncate(last + 1);
        }
        story
    }

    /// For a board of `size` that shows only `window` of the position.
    pub fn cropped(mut self, window: Rect, size: Size) -> Self {
        self.slides.iter_mut().for_each(|slide| slide.crop(window));
        Self { size, ..self }
    }

    /// The tiles that its conclusion speaks of, the one that matters most last.
    pub fn subject(&self) -> Vec<Point> {
        self.slides[self.slides.len() - 1].focus()
    }

    pub fn of_advice(position: &Position, advice: &Advice) -> Self {
        match *advice {
            Advice::Guess { tile, chance, exact } => {
                let words = if exact { say::guess } else { say::rough_guess };
                Self::of_slides(position, vec![Slide::new(words(figures::chance(chance)), &[], &[tile])])
            }
            Advice::WrongFlag(flag, ref explanation) => {
                let story = Self::of_tile(position, explanation, flag).after(Slide::new(say::WRONG_FLAG, &[], &[flag]));
                Self { action: Some(Move::Mark(flag, Mark::None)), ..story }
            }
            Advice::Safe(ref explanation) => {
                let words = if explanation.pattern == Pattern::Counting { say::LOOK_AT_TOTAL } else { say::LOOK };
                let story = Self::of_explanation(position, explanation).after(overview(position, explanation, words));
                Self { action: story.subject().pop().map(Move::Open), ..story }
            }
        }
    }

    pub(super) fn of_loss(position: &Position, loss: &Loss, wrong_flags: &[Point], marks_safe_tile: bool) -> Self {
        let at_risk = |chance, words: fn(Value) -> Message| Slide::new(words(figures::chance(chance)), &[], &[]);
        let forced = |chance, words| match loss.safer {
            Some((tile, less)) => {
                Slide::new(say::risky_guess(figures::chance(chance), figures::chance(less)), &[], &[tile])
            }
            None => at_risk(chance, words),
        };
        let flags = || Slide::new(say::FLAG_OPENED_MINE, &[], wrong_flags);
        let (mut first, reason) = match loss.cause {
            Cause::WrongFlag(flag, ref explanation) => (flags(), Some(Self::of_tile(position, explanation, flag))),
            Cause::ProvableMine(mine, ref explanation) => {
                (Slide::new(say::SHOWN_MINE, &[], &[mine]), Some(Self::of_tile(position, explanation, mine)))
            }
            Cause::NeedlessGuess(chance, ref missed) => {
                (at_risk(chance, say::needless_guess), Some(Self::of_explanation(position, missed)))
            }
            Cause::SealedGuess(chance) => (forced(chance, say::sealed_guess), None),
            Cause::ForcedGuess(chance) => (forced(chance, say::forced_guess), None),
            Cause::Unjudged(chance, ref missed) => {
                let words = if missed.is_some() { say::rough_missed } else { say::rough_forced_guess };
                (at_risk(chance, words), missed.as_ref().map(|missed| Self::of_explanation(position, missed)))
            }
        };
        if let Some(safe) = loss.safe.filter(|_| marks_safe_tile && first.tiles.is_empty()) {
            first = Slide::new(first.words.then(say::MISSED), &[], &[safe]);
            first.proved.safe.push(safe);
        }
        let mut story = reason.unwrap_or_else(|| Self::of_slides(position, Vec::new())).after(first);
        if !wrong_flags.is_empty() && !matches!(loss.cause, Cause::WrongFlag(..)) {
            story = story.after(flags());
        }
        Self { has_safe_tile: loss.safe.is_some(), earlier: Some(Arc::new(position.clone())), ..story }
    }

    fn of_slides(position: &Position, slides: Vec<Slide>) -> Self {
        Self { pattern: None, has_safe_tile: false, size: position.size(), slides, action: None, earlier: None }
    }

    fn after(mut self, first: Slide) -> Self {
        self.slides.insert(0, first);
        self
    }
}

/// The pattern's numbers and the tiles that it leans on, without its conclusion.
fn overview(position: &Position, explanation: &Explanation, words: Key) -> Slide {
    let (last, earlier) = (explanation.last_step(), &explanation.steps[..explanation.steps.len() - 1]);
    // A run of single numbers may be named for its first step, but the place to look is its last.
    let numbers = if explanation.grade() == Grade::OneNumber { &last.numbers } else { &explanation.pattern_numbers };
    let mines = earlier.iter().flat_map(|step| &step.mines).copied().collect();
    let safe = earlier.iter().flat_map(|step| &step.safe).copied().collect();
    let slide = Slide::new(words, &Lit::all(position, &numbers[..numbers.len().min(MOST_LIT)]), &[]);
    let proved = Marks { mines, safe }.only(|tile| last.total || slide.concerns(tile));
    let words = if proved.mines.is_empty() { slide.words } else { slide.words.then(say::DRAWN_MINES) };
    Slide { words, proved, ..slide }
}
