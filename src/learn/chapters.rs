//! Each chapter's name, tip, animal and colour.

use crate::ui::Key;
use crate::ui::messages::journey as say;
use cards::Animal;
use minesweeper::journey::Chapter;

#[derive(Clone, Copy)]
pub struct Theme {
    pub name: Key,
    pub tip: Key,
    /// The card that it gives.
    pub animal: Animal,
    /// The hue of its part of the map, in degrees.
    pub hue: u16,
}

pub fn theme(chapter: Chapter) -> Theme {
    let (name, tip, animal, hue) = match chapter.number() {
        1 => (say::NAME_STEPS, say::TIP_STEPS, Animal::Snail, 100),
        2 => (say::NAME_CHORDS, say::TIP_CHORDS, Animal::Rabbit, 45),
        3 => (say::NAME_SHARING, say::TIP_SHARING, Animal::Duck, 195),
        4 => (say::NAME_WALLS, say::TIP_WALLS, Animal::Cat, 15),
        5 => (say::NAME_DISGUISES, say::TIP_DISGUISES, Animal::Octopus, 270),
        6 => (say::NAME_CORNERS, say::TIP_CORNERS, Animal::Crab, 35),
        7 => (say::NAME_COUNTING, say::TIP_COUNTING, Animal::Sheep, 130),
        8 => (say::NAME_MEDIUM, say::TIP_MEDIUM, Animal::Giraffe, 52),
        9 => (say::NAME_HARD, say::TIP_HARD, Animal::Whale, 215),
        _ => (say::NAME_GUESSING, say::TIP_GUESSING, Animal::Lion, 335),
    };
    Theme { name, tip, animal, hue }
}
