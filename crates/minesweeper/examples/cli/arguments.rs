//! Reading a command's arguments.

use minesweeper::solver::Grade;
use minesweeper::{Level, LevelError, Size};
use std::hash::{BuildHasher, RandomState};

/// The words not yet read. Options are taken first, so they may come anywhere.
pub struct Arguments(Vec<String>);

impl Arguments {
    pub fn new(words: &[String]) -> Self {
        Self(words.to_vec())
    }

    pub fn switch(&mut self, name: &str) -> bool {
        self.0.iter().position(|word| word == name).map(|place| self.0.remove(place)).is_some()
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, String> {
        let Some(place) = self.0.iter().position(|word| word == name) else { return Ok(None) };
        self.0.remove(place);
        (place < self.0.len()).then(|| Some(self.0.remove(place))).ok_or(format!("{name} needs a value"))
    }

    pub fn number(&mut self, name: &str) -> Result<Option<u64>, String> {
        let parse = |text: String| text.parse().map_err(|_| format!("{name} must be a whole number, not {text:?}"));
        self.text(name)?.map(parse).transpose()
    }

    pub fn grade(&mut self) -> Result<Option<Grade>, String> {
        let parse = |text: String| {
            let grade = text.parse().ok().and_then(Grade::from_number);
            grade.ok_or(format!("--grade must be 1, 2, 3 or 4, not {text:?}"))
        };
        self.text("--grade")?.map(parse).transpose()
    }

    /// The seed given, or a fresh one.
    pub fn seed(&mut self) -> Result<u64, String> {
        Ok(self.number("--seed")?.unwrap_or_else(|| RandomState::new().hash_one(0)))
    }

    /// What is left, which must be one word for each of `names`.
    pub fn finish<const N: usize>(self, names: [&str; N]) -> Result<[String; N], String> {
        if let Some(option) = self.0.iter().find(|word| word.starts_with("--")) {
            return Err(format!("unknown or repeated option {option}"));
        }
        self.0.try_into().map_err(|words: Vec<_>| match N {
            0 => format!("unexpected {:?}", words[0]),
            _ => format!("expected {}", names.join(" ")),
        })
    }
}

pub fn level(width: &str, height: &str, mines: &str) -> Result<Level, String> {
    Level::parse(width, height, mines).map_err(|error| match error {
        LevelError { width: false, height: false, most_mines: Some(most) } => {
            format!("MINES must be a whole number from 1 to {most}")
        }
        LevelError { width, .. } => {
            let name = if width { "W" } else { "H" };
            format!("{name} must be a whole number from {} to {}", Size::SIDES.start(), Size::SIDES.end())
        }
    })
}
