//! Every setting, with the name it is stored under and its default.

use super::setting::{Choice, Switch};
use super::wording::settings as say;

pub const LANGUAGE: Choice = Choice {
    name: "language",
    label: say::LANGUAGE,
    default: "system",
    options: &[("system", say::AS_BROWSER), ("en", say::ENGLISH), ("ko", say::KOREAN)],
};
pub const THEME: Choice = Choice {
    name: "theme",
    label: say::THEME,
    default: "system",
    options: &[
        ("system", say::AS_SYSTEM),
        ("light", say::LIGHT),
        ("dark", say::DARK),
        ("contrast", say::HIGH_CONTRAST),
        ("classic", say::CLASSIC_GREY),
    ],
};
pub const SOUND: Switch = Switch { name: "sound", label: say::SOUND, default: false };

pub const TILE_SIZE: Choice = Choice {
    name: "tile-size",
    label: say::TILE_SIZE,
    default: "fit",
    options: &[
        ("fit", say::FIT),
        ("16", say::PIXELS),
        ("20", say::PIXELS),
        ("24", say::PIXELS),
        ("32", say::PIXELS),
        ("40", say::PIXELS),
        ("48", say::PIXELS),
        ("64", say::PIXELS),
    ],
};
pub const LONG_PRESS: Choice = Choice {
    name: "long-press",
    label: say::LONG_PRESS,
    default: "350",
    options: &[
        ("150", say::MILLISECONDS),
        ("250", say::MILLISECONDS),
        ("350", say::MILLISECONDS),
        ("500", say::MILLISECONDS),
        ("750", say::MILLISECONDS),
        ("1000", say::MILLISECONDS),
    ],
};
pub const QUESTION_MARKS: Switch = Switch { name: "question-marks", label: say::QUESTION_MARKS, default: true };
pub const LEFT_CHORDS: Switch = Switch { name: "left-chords", label: say::LEFT_CHORDS, default: true };
pub const ACT_ON_RELEASE: Switch = Switch { name: "act-on-release", label: say::ACT_ON_RELEASE, default: false };
pub const DIM_FINISHED: Switch = Switch { name: "dim-finished", label: say::DIM_FINISHED, default: false };
pub const HIDE_CLOCK: Switch = Switch { name: "hide-clock", label: say::HIDE_CLOCK, default: false };
pub const HIDE_MINES: Switch = Switch { name: "hide-mines", label: say::HIDE_MINES, default: false };

// These two are on the game's page, not in the dialog.
pub const NO_GUESSING: Switch = Switch { name: "no-guessing", label: say::NO_GUESSING, default: false };
pub const FLAG_MODE: Switch = Switch { name: "flag-mode", label: say::FLAG_MODE, default: false };

pub const GENERAL: (&[Choice], &[Switch]) = (&[LANGUAGE, THEME], &[SOUND]);
pub const MINESWEEPER: (&[Choice], &[Switch]) =
    (&[TILE_SIZE, LONG_PRESS], &[QUESTION_MARKS, LEFT_CHORDS, ACT_ON_RELEASE, DIM_FINISHED, HIDE_CLOCK, HIDE_MINES]);

/// The labels of the settings whose stored value this release doesn't know.
pub fn unreadable() -> Vec<super::Word> {
    let choices = [GENERAL.0, MINESWEEPER.0].concat();
    let switches = [GENERAL.1, MINESWEEPER.1, &[NO_GUESSING, FLAG_MODE]].concat();
    let choices = choices.iter().filter(|choice| !choice.is_readable()).map(|choice| choice.label);
    choices.chain(switches.iter().filter(|switch| !switch.is_readable()).map(|switch| switch.label)).collect()
}
