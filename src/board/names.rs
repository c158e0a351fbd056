//! What a tile is called.

use super::look::{Highlight, Look, Tone};
use crate::ui::messages::board as say;
use crate::ui::{Value, figures};
use minesweeper::Face;

pub fn face_name(face: Face) -> Value {
    match face {
        Face::Closed => say::CLOSED.into(),
        Face::Flag => say::FLAG.into(),
        Face::Question => say::QUESTION_MARK.into(),
        Face::Open(0) => say::EMPTY.into(),
        Face::Open(number) => number.to_string().into(),
        Face::NotReached(number) => say::not_reached(face_name(Face::Open(number))).into(),
        Face::Mine => say::MINE.into(),
        Face::Exploded => say::EXPLODED.into(),
        Face::WrongFlag => say::WRONG_FLAG.into(),
    }
}

pub fn cell_name(look: Look) -> String {
    let face = face_name(look.face);
    let name = match look.chance {
        Some(chance) => say::with_chance(figures::chance(chance), face).into(),
        None => face,
    };
    let name = if look.tone == Tone::Unsure { say::unsure(name).into() } else { name };
    let name = match look.highlight {
        _ if look.tone == Tone::Paused => say::while_paused(name).into(),
        Some(Highlight::Look | Highlight::Cited) => say::highlighted(name).into(),
        Some(Highlight::Safe) => say::proved_safe(name).into(),
        Some(Highlight::Mine) => say::proved_mine(name).into(),
        None => name,
    };
    name.to_string()
}
