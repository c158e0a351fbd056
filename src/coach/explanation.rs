//! The solver's answers as plain sentences, with the tiles that they speak of.

use crate::board::{BoardView, Highlight};
use crate::ui::messages::coach as say;
use crate::ui::{Message, figures};
use minesweeper::Point;
use minesweeper::coach::{Hint, Proof, Reason, Verdict};

pub struct Explanation {
    pub text: Message,
    pub highlights: Vec<(Point, Highlight)>,
}

/// How far a hint has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    WhereToLook,
    Reason,
    Move,
}

/// The tile to bring into view.
pub fn subject(hint: &Hint, step: Step) -> Point {
    match hint {
        Hint::Proven(proof) if step == Step::WhereToLook => key_numbers(proof).first().copied().unwrap_or(proof.tile),
        Hint::Proven(proof) | Hint::WrongFlag(proof) => proof.tile,
        Hint::Guess { tile, .. } => *tile,
    }
}

/// `mines` is the position's total.
pub fn hint(hint: &Hint, step: Step, mines: u32, view: BoardView) -> Explanation {
    let tile = subject(hint, step);
    let (place, alone) = (view.place(tile), vec![(tile, Highlight::Look)]);
    let (text, highlights) = match (hint, step) {
        (&Hint::Guess { chance, exact: true, .. }, _) => (say::guess(figures::chance(chance), place), alone),
        (&Hint::Guess { chance, .. }, _) => (say::rough_guess(figures::chance(chance), place), alone),
        (Hint::WrongFlag(_), Step::WhereToLook) => (say::wrong_flag(place), alone),
        (Hint::Proven(proof), Step::WhereToLook) => match key_numbers(proof) {
            numbers if numbers.is_empty() => (say::LOOK_AT_TOTAL.into(), Vec::new()),
            numbers => (say::look(place), to_look_at(&numbers)),
        },
        (Hint::Proven(proof) | Hint::WrongFlag(proof), Step::Reason) => (reason(proof, mines, view), highlights(proof)),
        (Hint::WrongFlag(proof), Step::Move) => (say::remove_flag(place), highlights(proof)),
        (Hint::Proven(proof), Step::Move) if proof.is_mine => (say::flag_it(place), highlights(proof)),
        (Hint::Proven(proof), Step::Move) => (say::open_it(place), highlights(proof)),
    };
    Explanation { text, highlights }
}

pub fn verdict(verdict: &Verdict, mines: u32, view: BoardView) -> Explanation {
    let (text, highlights) = match *verdict {
        Verdict::ProvableMine(ref proof) => {
            (Message::from(say::PROVABLE_MINE).then(reason(proof, mines, view)), to_look_at(&key_numbers(proof)))
        }
        Verdict::NeedlessGuess { safe, chance } => {
            (say::needless_guess(figures::chance(chance), view.place(safe)), vec![(safe, Highlight::Safe)])
        }
        Verdict::ForcedGuess { chance, exact: true } => (say::forced_guess(figures::chance(chance)), Vec::new()),
        Verdict::ForcedGuess { chance, .. } => (say::rough_forced_guess(figures::chance(chance)), Vec::new()),
    };
    Explanation { text, highlights }
}

/// The numbers that the sentence speaks of.
fn key_numbers(proof: &Proof) -> Vec<Point> {
    if proof.key_numbers.is_empty() {
        proof.numbers.clone()
    } else {
        proof.key_numbers.iter().map(|key| key.0).collect()
    }
}

fn to_look_at(numbers: &[Point]) -> Vec<(Point, Highlight)> {
    numbers.iter().map(|&number| (number, Highlight::Look)).collect()
}

/// Every cited number, the mines that they prove on the way, and the tile.
fn highlights(proof: &Proof) -> Vec<(Point, Highlight)> {
    let mut highlights = to_look_at(&proof.numbers);
    highlights.extend(proof.known_mines.iter().map(|&mine| (mine, Highlight::Mine)));
    highlights.push((proof.tile, if proof.is_mine { Highlight::Mine } else { Highlight::Safe }));
    highlights
}

fn reason(proof: &Proof, mines: u32, view: BoardView) -> Message {
    let key = |nth: usize| {
        let (point, number) = proof.key_numbers.get(nth).copied().unwrap_or_default();
        (number, view.place(point))
    };
    let (tile, (first, first_at), (second, second_at)) = (view.place(proof.tile), key(0), key(1));
    match (proof.reason, proof.is_mine) {
        (Reason::OneNumber, false) if first == 0 => say::beside_empty(first_at, tile),
        (Reason::OneNumber, false) => say::has_its_mines(first, first_at, tile),
        (Reason::OneNumber, true) => say::needs_all(first, first_at, tile),
        (Reason::TwoNumbers, false) => say::shares_all(first, first_at, second, second_at, tile),
        (Reason::TwoNumbers, true) => say::shares_too_few(first, first_at, second, second_at, tile),
        (Reason::SeveralNumbers, false) => say::several_safe(proof.numbers.len(), tile),
        (Reason::SeveralNumbers, true) => say::several_mine(proof.numbers.len(), tile),
        (Reason::MineTotal, false) => say::total_safe(mines, tile),
        (Reason::MineTotal, true) => say::total_mine(mines, tile),
    }
}
