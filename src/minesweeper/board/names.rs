//! What a tile is called.

use super::look::{Light, Look, Tone};
use crate::ui::figures;
use crate::ui::wording::minesweeper as say;
use minesweeper::Face;

pub fn face_name(face: Face) -> String {
    match face {
        Face::Closed => say::CLOSED.into(),
        Face::Flag => say::FLAG.into(),
        Face::Question => say::QUESTION_MARK.into(),
        Face::Open(0) => say::EMPTY.into(),
        Face::Open(number) => u32::from(number).to_string(),
        Face::NotReached(number) => say::NOT_REACHED.with(&[&face_name(Face::Open(number))]),
        Face::Mine => say::MINE.into(),
        Face::Exploded => say::EXPLODED.into(),
        Face::WrongFlag => say::WRONG_FLAG.into(),
    }
}

pub fn cell_name(look: Look) -> String {
    let mut name = face_name(look.face);
    if let Some(chance) = look.chance {
        name = say::WITH_CHANCE.with(&[&name, &figures::percent(chance.permille)]);
    }
    let more = match look.light {
        _ if look.tone == Tone::Paused => say::WHILE_PAUSED,
        Some(Light::Look) => say::HIGHLIGHTED,
        Some(Light::Safe) => say::PROVED_SAFE,
        Some(Light::Mine) => say::PROVED_MINE,
        None => return name,
    };
    more.with(&[&name])
}
