//! What follows `#challenge=` in an address.

use super::v1;
use crate::link::MOST_OTHERS;
use crate::{Board, Game, Link};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use minesweeper::Level;
use records::{Id, Unreadable, pack, seal, unpack, unseal};
use serde::{Deserialize, Serialize};

/// The most characters of a link's text.
pub const MAX_LINK: usize = 1900;
/// The same for a Minesweeper board no larger than hard, which leaves 70 of 500 for the site's address.
const SHORT_LINK: usize = 430;
const VERSION: u8 = 1;
/// Chats take a last `-` or `_` for punctuation, so the text ends in a letter of its own.
const END: char = 'z';

#[derive(Serialize, Deserialize)]
struct V1 {
    setup: v1::Setup,
    sender: v1::Entrant,
    others: Vec<v1::Entrant>,
    answer: Option<(u64, v1::Score)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Link(Box<Link>),
    /// A round that is stored on this device.
    Stored(Id),
}

impl Request {
    /// Whatever a chat has put after a link is ignored. One that was cut short is damaged.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        if let Ok(id) = text.parse() {
            return Ok(Self::Stored(id));
        }
        let is_base64 = |letter: &u8| letter.is_ascii_alphanumeric() || b"-_".contains(letter);
        let length = text.bytes().take(MAX_LINK).take_while(is_base64).count();
        let (text, _) = text[..length].rsplit_once(END).ok_or(Unreadable::Damaged)?;
        let bytes = URL_SAFE_NO_PAD.decode(text).or(Err(Unreadable::Damaged))?;
        let (_, value) = unseal(&bytes, VERSION)?;
        unpack(value).and_then(into_live).map(|link| Self::Link(Box::new(link))).ok_or(Unreadable::Damaged)
    }

    pub fn round(&self) -> Id {
        match self {
            Self::Link(link) => link.setup.id(),
            Self::Stored(id) => *id,
        }
    }
}

fn into_live(stored: V1) -> Option<Link> {
    let setup = stored.setup.into_live().filter(|_| stored.others.len() <= MOST_OTHERS)?;
    let answer = match stored.answer {
        Some((id, score)) => Some((Id(id), score.into_live()?)),
        None => None,
    };
    Some(Link {
        sender: stored.sender.into_live(&setup.board)?,
        others: stored.others.into_iter().map(|other| other.into_live(&setup.board)).collect::<Option<_>>()?,
        answer,
        setup,
    })
}

impl Link {
    /// The last of the table are left out where they would make it too long.
    pub fn text(&self) -> String {
        let is_short = matches!(&self.setup.board, Board::Mines(board, _) if board.layout.size().area() <= Level::HARD.size().area());
        let mut stored = V1 {
            setup: (&self.setup).into(),
            sender: v1::Entrant::of(self.sender.0, &self.sender.1),
            others: self.others.iter().map(|(player, entrant)| v1::Entrant::of(*player, entrant)).collect(),
            answer: self.answer.as_ref().map(|(id, score)| (id.0, score.into())),
        };
        loop {
            let text = format!("{}{END}", URL_SAFE_NO_PAD.encode(seal(pack(VERSION, &stored))));
            if text.len() <= if is_short { SHORT_LINK } else { MAX_LINK } || stored.others.pop().is_none() {
                return text;
            }
        }
    }

    /// Relative to the site's base.
    pub fn address(&self) -> String {
        self.setup.board.game().address(&self.text())
    }
}

impl Game {
    /// The address of a link's text, or of a stored round's id.
    pub fn address(self, request: &dyn std::fmt::Display) -> String {
        format!("{}/#challenge={request}", if self == Self::Cards { "cards" } else { "minesweeper" })
    }
}
