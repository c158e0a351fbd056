//! Which games to show. Each choice has a name, which is its value in the address.

use crate::own::OwnNames;
use crate::{Board, Extras};
use minesweeper::ExtraMeasures;
use records::{CardResult, Date, Ending, Entry, Play, Rules};

/// A game must match every choice that is made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub board: Option<Board>,
    pub rules: Option<Rules>,
    pub outcome: Outcome,
    pub who: Option<Who>,
    pub flags: Option<Flags>,
    /// The first and last days, by the player's calendar.
    pub from: Option<Date>,
    pub to: Option<Date>,
}

impl Filter {
    /// Every choice but the outcome, since statistics need the games that weren't won too.
    pub(crate) fn covers(&self, entry: &Entry, own: &OwnNames, extras: &Extras) -> bool {
        self.board.is_none_or(|board| board == Board::of(entry))
            && self.rules.is_none_or(|rules| entry.mine_result().is_some_and(|result| result.mode == rules))
            && self.who.as_ref().is_none_or(|who| who.played(entry, own))
            && self.from.is_none_or(|from| entry.at.date() >= from)
            && self.to.is_none_or(|to| entry.at.date() <= to)
            && self.flags.is_none_or(|flags| Flags::of(entry, extras) == Some(flags))
    }
}

minesweeper::named_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Outcome {
        /// As a choice, all but the unfinished. As a game's outcome, a card game that is neither won nor lost.
        #[default]
        Finished = "",
        Won = "won",
        Lost = "lost",
        Unfinished = "unfinished",
        Any = "any",
    }
}

impl Outcome {
    pub(crate) fn of(entry: &Entry) -> Self {
        match &entry.play {
            _ if entry.is_won() => Self::Won,
            Play::Minesweeper(result) if result.ending == Ending::Dropped => Self::Unfinished,
            Play::Minesweeper(_) | Play::Cards(CardResult::Stages { .. }) => Self::Lost,
            Play::Cards(CardResult::Match(game)) if game.computer.is_some() && game.totals()[0] < game.totals()[1] => {
                Self::Lost
            }
            Play::Cards(_) => Self::Finished,
        }
    }

    pub(crate) fn includes(self, entry: &Entry) -> bool {
        match self {
            Self::Any => true,
            Self::Finished => Self::of(entry) != Self::Unfinished,
            _ => Self::of(entry) == self,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// The games played in this app.
    Here,
    /// Those, and the imported games under the player's own names.
    Me,
    /// The imported games under this name.
    Named(String),
}

impl Who {
    pub fn name(&self) -> String {
        match self {
            Self::Here => "here".into(),
            Self::Me => "me".into(),
            Self::Named(name) => format!("name:{name}"),
        }
    }

    /// Only a player's name keeps its case.
    pub(crate) fn from_name(text: &str) -> Option<Self> {
        match text.split_once(':') {
            Some((prefix, name)) => prefix.eq_ignore_ascii_case("name").then(|| Self::Named(name.into())),
            None => [Self::Here, Self::Me].into_iter().find(|who| who.name().eq_ignore_ascii_case(text)),
        }
    }

    fn played(&self, entry: &Entry, own: &OwnNames) -> bool {
        match self {
            Self::Here => entry.imported_player().is_none(),
            Self::Me => own.is_own(entry),
            Self::Named(name) => entry.imported_player() == Some(name),
        }
    }
}

minesweeper::named_enum! {
    /// Whether a game had a flag on a mine.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Flags {
        With = "some",
        Without = "none",
    }
}

impl Flags {
    /// None until the game has been measured.
    pub(crate) fn of(entry: &Entry, extras: &Extras) -> Option<Self> {
        extras.get(&entry.id).map(Self::from)
    }
}

impl From<&ExtraMeasures> for Flags {
    fn from(extra: &ExtraMeasures) -> Self {
        if extra.clicks.flags > 0 { Self::With } else { Self::Without }
    }
}
