//! The solver's answers, and a tile's surroundings, as plain sentences.

use super::board::{BoardView, Light, face_name};
use crate::ui::figures::percent;
use crate::ui::wording::coach as say;
use minesweeper::coach::{Hint, Proof, Reason, Verdict};
use minesweeper::{Face, Game, Point};

/// A sentence, and the tiles that it speaks of.
pub struct Lesson {
    pub text: String,
    pub lit: Vec<(Point, Light)>,
    pub look_at: Point,
}

/// By the screen's rows and columns, counted from 1 as a screen reader does.
fn place(point: Point, view: BoardView) -> String {
    let spot = view.flip(point);
    say::PLACE.with(&[&(u32::from(spot.row) + 1), &(u32::from(spot.col) + 1)])
}

/// Where to look, the reason, then the move. A guess has no reason to give.
pub fn steps(hint: &Hint) -> usize {
    if matches!(hint, Hint::Guess { .. }) { 1 } else { 3 }
}

pub fn hint(hint: &Hint, step: usize, game: &Game, view: BoardView) -> Lesson {
    let (proof, is_wrong_flag) = match hint {
        Hint::Proven(proof) => (proof, false),
        Hint::WrongFlag(proof) => (proof, true),
        &Hint::Guess { tile, chance, exact } => {
            let words = if exact { say::GUESS } else { say::ROUGH_GUESS };
            let text = words.with(&[&place(tile, view), &percent(chance.permille)]);
            return Lesson { text, lit: vec![(tile, Light::Look)], look_at: tile };
        }
    };
    let tile = place(proof.tile, view);
    let start = proof.key_numbers.first().map(|key| key.0).or(proof.numbers.first().copied());
    let numbers = || key_numbers(proof).into_iter().map(|number| (number, Light::Look)).collect();
    let (text, lit, look_at) = match (step, start) {
        (0, _) if is_wrong_flag => (say::WRONG_FLAG.with(&[&tile]), vec![(proof.tile, Light::Look)], proof.tile),
        (0, Some(start)) => (say::LOOK.with(&[&place(start, view)]), numbers(), start),
        (0, None) => (say::LOOK_AT_TOTAL.into(), Vec::new(), proof.tile),
        (1, _) => (reason(proof, game, view), lights(proof), proof.tile),
        _ if is_wrong_flag => (say::REMOVE_FLAG.with(&[&tile]), lights(proof), proof.tile),
        _ => (if proof.is_mine { say::FLAG_IT } else { say::OPEN_IT }.with(&[&tile]), lights(proof), proof.tile),
    };
    Lesson { text, lit, look_at }
}

pub fn verdict(verdict: &Verdict, game: &Game, view: BoardView) -> Lesson {
    let (text, lit) = match *verdict {
        Verdict::ProvableMine(ref proof) => {
            let numbers = key_numbers(proof).into_iter().map(|number| (number, Light::Look)).collect();
            (say::PROVABLE_MINE.with(&[&reason(proof, game, view)]), numbers)
        }
        Verdict::NeedlessGuess { safe, chance } => {
            (say::NEEDLESS_GUESS.with(&[&percent(chance.permille), &place(safe, view)]), vec![(safe, Light::Safe)])
        }
        Verdict::ForcedGuess { chance, exact } => (
            if exact { say::FORCED_GUESS } else { say::ROUGH_FORCED_GUESS }.with(&[&percent(chance.permille)]),
            Vec::new(),
        ),
    };
    Lesson { text, lit, look_at: Point::default() }
}

/// The numbers that the sentence speaks of.
fn key_numbers(proof: &Proof) -> Vec<Point> {
    if proof.key_numbers.is_empty() {
        proof.numbers.clone()
    } else {
        proof.key_numbers.iter().map(|key| key.0).collect()
    }
}

/// Every cited number, the mines that they prove on the way, and the tile.
fn lights(proof: &Proof) -> Vec<(Point, Light)> {
    let mut lit: Vec<_> = proof.numbers.iter().map(|&number| (number, Light::Look)).collect();
    lit.extend(proof.known_mines.iter().map(|&mine| (mine, Light::Mine)));
    lit.push((proof.tile, if proof.is_mine { Light::Mine } else { Light::Safe }));
    lit
}

fn reason(proof: &Proof, game: &Game, view: BoardView) -> String {
    let tile = place(proof.tile, view);
    let key = |nth: usize| {
        proof.key_numbers.get(nth).map_or((0, String::new()), |key| (u32::from(key.1), place(key.0, view)))
    };
    let ((first, first_at), (second, second_at)) = (key(0), key(1));
    let outcome = if proof.is_mine { say::IS_MINE } else { say::IS_SAFE }.with(&[&tile]);
    let opposite = if proof.is_mine { say::NO_MINE } else { say::A_MINE };
    match (proof.reason, proof.is_mine) {
        (Reason::OneNumber, false) if first == 0 => say::BESIDE_EMPTY.with(&[&first_at, &outcome]),
        (Reason::OneNumber, false) => say::HAS_ITS_MINES.with(&[&first, &first_at, &outcome]),
        (Reason::OneNumber, true) => say::NEEDS_ALL.with(&[&first, &first_at, &outcome]),
        (Reason::TwoNumbers, false) => say::SHARES_ALL.with(&[&first, &first_at, &second, &second_at, &outcome]),
        (Reason::TwoNumbers, true) => say::SHARES_TOO_FEW.with(&[&first, &first_at, &second, &second_at, &outcome]),
        (Reason::SeveralNumbers, _) => say::SEVERAL.with(&[&proof.numbers.len(), &opposite, &outcome]),
        (Reason::MineTotal, _) => say::TOTAL.with(&[&game.recording().mine_count(), &opposite, &outcome]),
    }
}

/// A tile's neighbours, clockwise from the one above, for a player who listens.
pub fn surroundings(point: Point, game: &Game, view: BoardView, face: &dyn Fn(Point) -> Face) -> String {
    let sides = [
        (0, -1, say::ABOVE),
        (1, -1, say::ABOVE_RIGHT),
        (1, 0, say::RIGHT),
        (1, 1, say::BELOW_RIGHT),
        (0, 1, say::BELOW),
        (-1, 1, say::BELOW_LEFT),
        (-1, 0, say::LEFT),
        (-1, -1, say::ABOVE_LEFT),
    ];
    let spot = view.flip(point);
    let mut text = format!("{}: {}.", place(point, view), face_name(face(point)));
    for (across, down, side) in sides {
        let other = view.flip(Point::new(spot.col.wrapping_add_signed(across), spot.row.wrapping_add_signed(down)));
        if game.size().contains(other) {
            text += &format!(" {side} {}.", face_name(face(other)));
        }
    }
    text
}
