//! Which game an address asks for, and the address of a game.

use crate::platform::local;
use crate::ui::settings;
use crate::ui::wording::minesweeper as say;
use leptos::prelude::untrack;
use minesweeper::{BoardLink, Level, LevelError, LinkError, Recording, Size};
use records::{Date, Mode, Slot};

const LAST_LEVEL: &str = "level";
const LAST_CUSTOM: &str = "custom-level";
const FIRST_CUSTOM: Level = Level::new(Size::new(24, 24).unwrap(), 100).unwrap();

#[derive(Clone, PartialEq)]
pub enum Wanted {
    /// The game in progress, else the last level played.
    Any,
    /// One of the four levels' slots, and its level.
    Level(Slot, Level),
    Board(BoardLink),
    Daily(Date),
}

impl Wanted {
    /// What the address asks for, as far as it can be read, and what is wrong with the rest.
    pub fn read(parameter: &dyn Fn(&str) -> Option<String>, fragment: &str, today: Date) -> (Self, Vec<String>) {
        let value = |name| parameter(name).map(|value| value.trim().to_ascii_lowercase());
        let mut faults = Vec::new();
        let mode = match value("mode").as_deref() {
            Some("no-guess") => Some(Mode::NoGuess),
            Some("classic") => Some(Mode::Classic),
            other => {
                faults.extend(other.map(|mode| say::BAD_MODE.with(&[&excerpt(mode)])));
                None
            }
        };
        let choices = [
            fragment.split_once('=').map(|(name, link)| read_board(name, link)),
            value("daily").map(|date| read_daily(&date, today)),
            value("level").map(|level| read_level(&level, parameter, mode.unwrap_or_else(last_mode))),
            mode.map(|mode| Ok(Self::last_level(mode))),
        ];
        let mut wanted = None;
        for choice in choices.into_iter().flatten() {
            match choice {
                Ok(choice) => _ = wanted.get_or_insert(choice),
                Err(fault) => faults.push(fault),
            }
        }
        (wanted.unwrap_or(Self::Any), faults)
    }

    pub fn last_level(mode: Mode) -> Self {
        let name = untrack(|| local::get(LAST_LEVEL)).unwrap_or_default();
        Self::in_slot(slot_named(&name, mode).unwrap_or(Slot::Easy(mode)))
    }

    /// A level's slot, with the last values if it is the custom one.
    pub fn in_slot(slot: Slot) -> Self {
        Self::Level(slot, slot.level().unwrap_or_else(last_custom))
    }

    /// What a game in `slot` answers to.
    pub fn of(slot: Slot, recording: &Recording) -> Self {
        let wanted = match slot {
            Slot::Link => recording.link().map(Self::Board),
            Slot::Daily(date) => Some(Self::Daily(date)),
            _ => Level::new(recording.size(), recording.mine_count()).map(|level| Self::Level(slot, level)),
        };
        wanted.unwrap_or(Self::Any)
    }

    pub fn address(&self) -> String {
        let rest = match self {
            Self::Any => String::new(),
            Self::Board(link) => format!("#board={link}"),
            Self::Daily(date) => format!("?daily={date}"),
            Self::Level(slot, level) => {
                let [width, height, mines] = level_values(*level);
                let custom = format!("&width={width}&height={height}&mines={mines}");
                let mode = if slot.mode() == Mode::NoGuess { "&mode=no-guess" } else { "" };
                ["?level=", slot_name(*slot), if slot.level().is_none() { &custom } else { "" }, mode].concat()
            }
        };
        ["minesweeper/", &rest].concat()
    }

    /// A level and its mode are what the next visit starts with.
    pub fn remember(&self) {
        let Self::Level(slot, level) = *self else { return };
        if untrack(last_mode) != slot.mode() {
            settings::NO_GUESSING.toggle();
        }
        if untrack(|| local::get(LAST_LEVEL)).as_deref().unwrap_or("easy") != slot_name(slot) {
            local::set(LAST_LEVEL, slot_name(slot));
        }
        if slot.level().is_none() {
            local::set(LAST_CUSTOM, &level_values(level).join(" "));
        }
    }
}

pub fn last_mode() -> Mode {
    if settings::NO_GUESSING.is_on() { Mode::NoGuess } else { Mode::Classic }
}

pub fn last_custom() -> Level {
    let values = untrack(|| local::get(LAST_CUSTOM)).unwrap_or_default();
    let mut values = values.split(' ');
    let mut next = || values.next().unwrap_or_default();
    Level::parse(next(), next(), next()).unwrap_or(FIRST_CUSTOM)
}

/// Width, height and mines.
pub fn level_values(level: Level) -> [String; 3] {
    [level.size().width().into(), level.size().height().into(), level.mines()].map(|value: u32| value.to_string())
}

/// A message for each of width, height and mines that is wrong.
pub fn level_faults(error: LevelError) -> [Option<String>; 3] {
    let side = |is_wrong: bool, name| {
        is_wrong.then(|| say::OUT_OF_RANGE.with(&[name, Size::SIDES.start(), Size::SIDES.end()]))
    };
    let mines = error.most_mines.map(|most| say::OUT_OF_RANGE.with(&[&say::MINES, &1u32, &most]));
    [side(error.width, &say::WIDTH), side(error.height, &say::HEIGHT), mines]
}

/// The preset with this size and count, if there is one, and else custom.
pub fn slot_for(level: Level, mode: Mode) -> Slot {
    let presets = [Slot::Easy(mode), Slot::Medium(mode), Slot::Hard(mode)];
    presets.into_iter().find(|slot| slot.level() == Some(level)).unwrap_or(Slot::Custom(mode))
}

/// The same level's slot in another mode, or None for a link or a daily.
pub fn in_mode(slot: Slot, mode: Mode) -> Option<Slot> {
    slot_named(slot_name(slot), mode)
}

fn slot_name(slot: Slot) -> &'static str {
    match slot {
        Slot::Easy(_) => "easy",
        Slot::Medium(_) => "medium",
        Slot::Hard(_) => "hard",
        Slot::Custom(_) => "custom",
        Slot::Link | Slot::Daily(_) => "",
    }
}

fn slot_named(name: &str, mode: Mode) -> Option<Slot> {
    [Slot::Easy(mode), Slot::Medium(mode), Slot::Hard(mode), Slot::Custom(mode)]
        .into_iter()
        .find(|&slot| slot_name(slot) == name)
}

fn read_level(name: &str, parameter: &dyn Fn(&str) -> Option<String>, mode: Mode) -> Result<Wanted, String> {
    let slot = slot_named(name, mode).ok_or_else(|| say::BAD_LEVEL.with(&[&excerpt(name)]))?;
    let values = ["width", "height", "mines"].map(parameter);
    if slot.level().is_some() || values.iter().all(Option::is_none) {
        return Ok(Wanted::in_slot(slot));
    }
    let [width, height, mines] = values.map(Option::unwrap_or_default);
    Level::parse(&width, &height, &mines).map(|level| Wanted::Level(slot, level)).map_err(|error| {
        let faults: Vec<_> = level_faults(error).into_iter().flatten().collect();
        say::BAD_CUSTOM.with(&[&faults.join(" ")])
    })
}

fn read_daily(text: &str, today: Date) -> Result<Wanted, String> {
    match text.parse() {
        Ok(date) if date <= today => Ok(Wanted::Daily(date)),
        Ok(date) => Err(say::FUTURE_DAILY.with(&[&date, &today])),
        Err(()) => Err(say::BAD_DATE.with(&[&excerpt(text), &today])),
    }
}

fn read_board(name: &str, link: &str) -> Result<Wanted, String> {
    if !name.eq_ignore_ascii_case("board") {
        return Err(say::UNKNOWN_LINK.with(&[&excerpt(name)]));
    }
    link.parse().map(Wanted::Board).map_err(|error| {
        let cause = match error {
            LinkError::Shape => say::LINK_SHAPE.into(),
            LinkError::Side => say::LINK_SIDE.with(&[Size::SIDES.start(), Size::SIDES.end()]),
            LinkError::Length { expected, found } if found < expected => say::LINK_SHORT.with(&[&found, &expected]),
            LinkError::Length { expected, found } => say::LINK_LONG.with(&[&found, &expected]),
            LinkError::Character => say::LINK_CHARACTER.into(),
            LinkError::Padding => say::LINK_PADDING.into(),
            LinkError::NoMines => say::LINK_NO_MINES.into(),
            LinkError::FirstOutside => say::LINK_FIRST_OUTSIDE.into(),
            LinkError::FirstIsMine => say::LINK_FIRST_IS_MINE.into(),
        };
        say::BAD_LINK.with(&[&cause])
    })
}

/// Enough of a value to recognise it by.
fn excerpt(value: &str) -> String {
    value.char_indices().nth(30).map_or(value.to_owned(), |(end, _)| [&value[..end], "…"].concat())
}
