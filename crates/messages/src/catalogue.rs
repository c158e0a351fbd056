//! What the app fetches of a language: a JSON array of messages, in the order of their ids.
//!
//! A message is an array of pieces. A piece is a text, the number of an argument, or that number and an object with
//! a message for each plural form.

use crate::language::Language;
use crate::parse::{Pattern, Piece, variables};
use serde_json::{Value, json};

/// The sections that the code in the first download uses.
const FIRST: [&str; 6] = ["board", "common", "hub", "minesweeper", "page", "settings"];
/// The sections that go into the HTML, and not to the app.
const STATIC: [&str; 2] = ["boot", "preview"];

/// A language comes in two parts, so that a route which is fetched later adds no text to the first download.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    First,
    Later,
}

impl Part {
    pub const ALL: [Self; 2] = [Self::First, Self::Later];
}

impl Language {
    /// The file that the app asks for, within its own folder.
    pub fn file_name(&self, part: Part) -> String {
        format!("locales/{}-{}.json", self.tag, part as u8)
    }

    pub fn catalogue(&self, part: Part) -> String {
        let message = |(_, pattern): (_, &Pattern)| to_json(pattern, &Vec::from_iter(variables(pattern)));
        Value::from_iter(self.messages_of(part).map(message)).to_string()
    }

    pub(crate) fn messages_of(&self, part: Part) -> impl Iterator<Item = (&String, &Pattern)> {
        self.messages.iter().filter(move |(id, _)| {
            let section = id.split('-').next().unwrap_or_default();
            !STATIC.contains(&section) && FIRST.contains(&section) == (part == Part::First)
        })
    }
}

fn to_json(pattern: &Pattern, arguments: &[&str]) -> Value {
    let number = |name: &str| arguments.iter().position(|&argument| argument == name);
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => json!(text),
        Piece::Variable(name) => json!(number(name)),
        Piece::Plural(name, forms) => {
            let forms: Value = forms.iter().map(|(key, form)| (key.as_str(), to_json(form, arguments))).collect();
            json!([number(name), forms])
        }
    };
    pattern.iter().map(piece).collect()
}
