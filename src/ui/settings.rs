//! Every setting, with the name it is stored under and its default.

use super::messages::{LANGUAGES, options as say, rules, settings};
use super::setting::{Choice, Switch};
use super::shortcuts::SHORTCUTS;
use minesweeper::parse_whole_number;

/// Where the board remembers the player's zooms.
pub const ZOOMS: &str = "zoom";

pub const LANGUAGE: Choice = Choice {
    name: "language",
    label: say::LANGUAGE,
    default: "system",
    values: || ["system"].into_iter().chain(LANGUAGES.iter().map(|language| language.tag)).collect(),
    name_of: |tag| {
        LANGUAGES.iter().find(|language| language.tag == tag).map_or(say::AS_BROWSER.into(), |own| own.name.into())
    },
    clears: None,
};
pub const THEME: Choice = Choice {
    name: "theme",
    label: say::THEME,
    default: "system",
    values: || vec!["system", "light", "dark", "contrast", "classic"],
    name_of: |theme| match theme {
        "light" => say::LIGHT.into(),
        "dark" => say::DARK.into(),
        "contrast" => say::HIGH_CONTRAST.into(),
        "classic" => say::CLASSIC_GREY.into(),
        _ => say::AS_SYSTEM.into(),
    },
    clears: None,
};
pub const SOUND: Switch = Switch { name: "sound", label: say::SOUND, default: false };

pub const TILE_SIZE: Choice = Choice {
    name: "tile-size",
    label: say::TILE_SIZE,
    default: "fit",
    values: || vec!["fit", "16", "20", "24", "32", "40", "48", "64"],
    name_of: |size| parse_whole_number(size).map_or(say::FIT.into(), |size| say::pixels(size).into()),
    clears: Some(ZOOMS),
};
pub const LONG_PRESS: Choice = Choice {
    name: "long-press",
    label: say::LONG_PRESS,
    default: "350",
    values: || vec!["150", "250", "350", "500", "750", "1000"],
    name_of: |ms| say::milliseconds(parse_whole_number(ms).unwrap_or_default()).into(),
    clears: None,
};
pub const EFFECTS: Switch = Switch { name: "effects", label: say::EFFECTS, default: true };
pub const QUESTION_MARKS: Switch = Switch { name: "question-marks", label: say::QUESTION_MARKS, default: true };
pub const LEFT_CHORDS: Switch = Switch { name: "left-chords", label: say::LEFT_CHORDS, default: true };
pub const ACT_ON_RELEASE: Switch = Switch { name: "act-on-release", label: say::ACT_ON_RELEASE, default: false };
pub const DIM_FINISHED: Switch = Switch { name: "dim-finished", label: say::DIM_FINISHED, default: false };
pub const HIDE_CLOCK: Switch = Switch { name: "hide-clock", label: say::HIDE_CLOCK, default: false };
pub const HIDE_MINES: Switch = Switch { name: "hide-mines", label: say::HIDE_MINES, default: false };
pub const FLAG_NEIGHBOURS: Switch = Switch { name: "flag-neighbours", label: say::FLAG_NEIGHBOURS, default: false };
pub const EIGHT_BY_EIGHT: Switch = Switch { name: "eight-by-eight", label: say::EIGHT_BY_EIGHT, default: false };
pub const PLAIN_SECONDS: Switch = Switch { name: "plain-seconds", label: say::PLAIN_SECONDS, default: false };
pub const KEYS_FOLLOW_POINTER: Switch =
    Switch { name: "keys-follow-pointer", label: say::KEYS_FOLLOW_POINTER, default: false };

// These are on the game's page or in its Rules.
pub const NO_GUESSING: Switch = Switch { name: "no-guessing", label: settings::NO_GUESSING, default: false };
pub const FLAG_MODE: Switch = Switch { name: "flag-mode", label: settings::FLAG_MODE, default: false };
pub const NO_LUCK: Switch = Switch { name: "no-luck", label: rules::NO_LUCK, default: false };
pub const GRADE: Choice = Choice {
    name: "grade",
    label: rules::LOGIC,
    default: "any",
    values: || vec!["any", "1", "2", "3", "4"],
    name_of: |grade| match grade {
        "1" => rules::ONE_NUMBER.into(),
        "2" => rules::TWO_NUMBERS.into(),
        "3" => rules::SEVERAL_NUMBERS.into(),
        "4" => rules::MINE_TOTAL.into(),
        _ => rules::ANY_GRADE.into(),
    },
    clears: None,
};
pub const FIRST_OPEN: Choice = Choice {
    name: "first-open",
    label: rules::FIRST_OPEN,
    default: "opening",
    values: || vec!["opening", "safe"],
    name_of: |first| if first == "safe" { rules::SAFE.into() } else { rules::OPENING.into() },
    clears: None,
};

pub const GENERAL: (&[Choice], &[Switch]) = (&[LANGUAGE, THEME], &[SOUND]);
/// For every page that has a minefield.
pub const BOARD: (&[Choice], &[Switch]) =
    (&[TILE_SIZE, LONG_PRESS], &[LEFT_CHORDS, ACT_ON_RELEASE, DIM_FINISHED, PLAIN_SECONDS]);
/// For the Minesweeper page alone.
pub const GAME: (&[Choice], &[Switch]) =
    (&[], &[EFFECTS, QUESTION_MARKS, FLAG_NEIGHBOURS, EIGHT_BY_EIGHT, HIDE_CLOCK, HIDE_MINES]);

/// The label of a setting whose stored value this release doesn't know. Reading it in an effect follows it.
pub fn first_unreadable() -> Option<super::Key> {
    let choices = [GENERAL.0, BOARD.0, &[GRADE, FIRST_OPEN]].concat();
    let switches = [GENERAL.1, BOARD.1, GAME.1, &[KEYS_FOLLOW_POINTER, NO_GUESSING, FLAG_MODE, NO_LUCK]].concat();
    let choices = choices.iter().filter(|choice| !choice.is_readable()).map(|choice| choice.label);
    let switches = switches.iter().filter(|switch| !switch.is_readable()).map(|switch| switch.label);
    let shortcuts = SHORTCUTS.iter().filter(|shortcut| !shortcut.is_readable()).map(|shortcut| shortcut.label);
    choices.chain(switches).chain(shortcuts).next()
}
