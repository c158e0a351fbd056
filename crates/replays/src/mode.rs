//! The rules that a replay was played by, and whether it can set a record.

use minesweeper::solver::Grade;
use records::{Deal, FirstOpen, MineResult, Origin, Rules};
use serde::{Deserialize, Serialize};

const PROGRAM: &str = "Flip & Flag";

// EVF's and RMV's numbers.
const STANDARD: u16 = 0;
const KNOWN_BOARD: u16 = 1;
const FIRST_OPENING: u16 = 4;
const NO_GUESS: u16 = 5;
const NO_GUESS_NO_LUCK: u16 = 6;
const NO_LUCK: u16 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Its games are compared with our classic ones.
    #[default]
    Standard,
    /// Another mode, whose rules we have too.
    Variant(Rules),
    /// The board was known, the game was assisted, or we lack its rules.
    Practice(Rules),
}

impl Mode {
    pub(crate) const PRACTICE: Self = Self::Practice(Rules::CLASSIC);

    pub fn of(result: &MineResult) -> Self {
        let is_fresh = matches!(result.origin, Origin::Fresh | Origin::Imported { .. });
        match result.mode {
            rules if !is_fresh || result.aided || result.shared => Self::Practice(rules),
            Rules::CLASSIC => Self::Standard,
            rules => Self::Variant(rules),
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::CLASSIC,
            Self::Variant(rules) | Self::Practice(rules) => rules,
        }
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice(_))
    }

    /// Whether it is the game of the rankings, whose first open need only be safe.
    pub fn is_standard(self) -> bool {
        self == Self::Standard || self == Self::Variant(Rules { first_open: FirstOpen::Safe, ..Rules::CLASSIC })
    }

    pub(crate) fn from_number(number: u16) -> Self {
        match number {
            STANDARD => Self::Standard,
            FIRST_OPENING => Self::Variant(Rules::CLASSIC),
            NO_GUESS => Self::Variant(Rules::NO_GUESS),
            NO_GUESS_NO_LUCK => Self::Variant(Rules { no_luck: true, ..Rules::NO_GUESS }),
            NO_LUCK => Self::Variant(Rules { no_luck: true, ..Rules::CLASSIC }),
            _ => Self::PRACTICE,
        }
    }

    pub(crate) fn number(self) -> u16 {
        match self {
            Self::Practice(_) => KNOWN_BOARD,
            Self::Variant(Rules { deal: Deal::NoGuess, no_luck: true, .. }) => NO_GUESS_NO_LUCK,
            Self::Variant(Rules { deal: Deal::NoGuess, .. }) => NO_GUESS,
            Self::Variant(Rules { no_luck: true, .. }) => NO_LUCK,
            Self::Variant(Rules::CLASSIC) => FIRST_OPENING,
            Self::Variant(_) | Self::Standard => STANDARD,
        }
    }

    /// From RAWVF's `Mode`.
    pub(crate) fn from_name(name: &str) -> Self {
        match name.to_ascii_lowercase().as_str() {
            "" | "classic" | "standard" | "normal" => Self::Standard,
            "ng" => Self::Variant(Rules::NO_GUESS),
            _ => Self::PRACTICE,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self.number() {
            KNOWN_BOARD => "upk",
            NO_GUESS => "ng",
            NO_GUESS_NO_LUCK | NO_LUCK => "lucky",
            _ => "classic",
        }
    }

    /// The program's name in a file that we write. No format has a field for all our rules, so they follow it, as in
    /// `Flip & Flag (no-guess, grade 2, practice)`.
    pub(crate) fn program(self) -> String {
        if self == Self::Standard {
            return PROGRAM.into();
        }
        let rules = self.rules();
        let grade = rules.grade.map(grade_name);
        let words = [
            Some(rules.mode_name()),
            grade.as_deref(),
            (rules.first_open == FirstOpen::Safe).then_some("safe"),
            rules.no_luck.then_some("no-luck"),
            self.is_practice().then_some("practice"),
        ];
        format!("{PROGRAM} ({})", words.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// The inverse of [`Mode::program`], where that names any rules.
    pub(crate) fn from_program(program: &str) -> Option<Self> {
        let words = program.strip_prefix(PROGRAM)?.strip_prefix(" (")?.strip_suffix(')')?;
        let has = |word: &str| words.split(", ").any(|other| other == word);
        let rules = Rules {
            deal: if has(Rules::NO_GUESS.mode_name()) { Deal::NoGuess } else { Deal::Random },
            grade: Grade::ALL.into_iter().find(|&grade| has(&grade_name(grade))),
            no_luck: has("no-luck"),
            first_open: if has("safe") { FirstOpen::Safe } else { FirstOpen::Opening },
        };
        Some(if has("practice") { Self::Practice } else { Self::Variant }(rules.normalized()))
    }

    /// Whether we wrote the file.
    pub(crate) fn is_our_program(program: &str) -> bool {
        program.starts_with(PROGRAM)
    }
}

fn grade_name(grade: Grade) -> String {
    format!("grade {}", grade.number())
}
