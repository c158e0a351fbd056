//! A hint, a verdict or a bare explanation, as slides to step through.

use super::slide::{Marks, Slide};
use super::walk;
use crate::ui::messages::coach as say;
use crate::ui::{Message, Value, figures};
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
        Self {
            pattern: Some(explanation.pattern),
            has_safe_tile: !explanation.last_step().safe.is_empty(),
            slides: walk::slides(position, explanation),
            ..Self::of_slide(position, Slide::saying(say::LOOK))
        }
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
        let (first, explanation, action) = match *advice {
            Advice::Guess { tile, chance, exact } => {
                let words = if exact { say::guess } else { say::rough_guess };
                return Self::of_slide(
                    position,
                    Slide { ringed: vec![tile], ..Slide::saying(words(figures::chance(chance))) },
                );
            }
            Advice::WrongFlag(flag, ref explanation) => (
                Slide { ringed: vec![flag], ..Slide::saying(say::WRONG_FLAG) },
                explanation,
                Move::Mark(flag, Mark::None),
            ),
            Advice::Safe(ref explanation) => {
                let words = if explanation.pattern == Pattern::Counting { say::LOOK_AT_TOTAL } else { say::LOOK };
                (
                    overview(position, explanation, words.into()),
                    explanation,
                    Move::Open(explanation.last_step().safe[0]),
                )
            }
        };
        Self { action: Some(action), ..Self::of_explanation(position, explanation).after(first) }
    }

    pub(super) fn of_loss(position: &Position, loss: &Loss, wrong_flags: &[Point], marks_safe_tile: bool) -> Self {
        let forced = |chance, words: fn(Value) -> Message| match loss.safer.filter(|_| wrong_flags.is_empty()) {
            Some((tile, less)) => Slide {
                ringed: vec![tile],
                ..Slide::saying(say::risky_guess(figures::chance(chance), figures::chance(less)))
            },
            None => Slide::saying(words(figures::chance(chance))),
        };
        let (mut first, explanation) = match loss.cause {
            Cause::WrongFlag(_, ref explanation) => (Slide::saying(say::FLAG_OPENED_MINE), Some(explanation)),
            Cause::ProvableMine(mine, ref explanation) => {
                let mut first = overview(position, explanation, say::SHOWN_MINE.into());
                first.proved.mines.push(mine);
                (Slide { ringed: vec![mine], ..first }, Some(explanation))
            }
            Cause::NeedlessGuess(chance, ref explanation) => {
                (Slide::saying(say::needless_guess(figures::chance(chance))), Some(explanation))
            }
            Cause::SealedGuess(chance) => (forced(chance, say::sealed_guess), None),
            Cause::ForcedGuess(chance) => (forced(chance, say::forced_guess), None),
            Cause::Unjudged(chance, ref missed) => {
                let words = if missed.is_some() { say::rough_missed } else { say::rough_forced_guess };
                (Slide::saying(words(figures::chance(chance))), missed.as_ref())
            }
        };
        if !wrong_flags.is_empty() && !matches!(loss.cause, Cause::WrongFlag(..)) {
            first.words = Message::from(say::FLAG_OPENED_MINE).then(first.words);
        }
        first.ringed.extend(wrong_flags);
        if let Some(safe) = loss.safe.filter(|_| marks_safe_tile) {
            first.words = first.words.then(say::MISSED);
            first.proved.safe.push(safe);
            first.ringed.insert(0, safe);
        }
        let story = match explanation {
            Some(explanation) => Self::of_explanation(position, explanation).after(first),
            None => Self::of_slide(position, first),
        };
        Self { has_safe_tile: loss.safe.is_some(), earlier: Some(Arc::new(position.clone())), ..story }
    }

    fn of_slide(position: &Position, slide: Slide) -> Self {
        Self {
            pattern: None,
            has_safe_tile: false,
            size: position.size(),
            slides: vec![slide],
            action: None,
            earlier: None,
        }
    }

    fn after(mut self, first: Slide) -> Self {
        self.slides.insert(0, first);
        self
    }
}

/// The pattern's numbers and the tiles that it leans on, without its conclusion.
fn overview(position: &Position, explanation: &Explanation, words: Message) -> Slide {
    let (last, earlier) = (explanation.last_step(), &explanation.steps[..explanation.steps.len() - 1]);
    // A run of single numbers may be named for its first step, but the place to look is its last.
    let numbers = if explanation.grade() == Grade::OneNumber { &last.numbers } else { &explanation.pattern_numbers };
    let mines = earlier.iter().flat_map(|step| &step.mines).copied().collect();
    let safe = earlier.iter().flat_map(|step| &step.safe).copied().collect();
    let numbers = walk::light(position, numbers.iter().copied().take(MOST_LIT));
    Slide { numbers, proved: Marks { mines, safe }, ..Slide::saying(words) }
}
