//! Which game the player asks for.

use minesweeper::{BoardLink, Level, Recording};
use records::{Date, Id, MineResult, Origin, Rules, Slot};

/// What an address names. Each has its own game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// One of the four levels' slots, and its level.
    Level(Slot, Level),
    Board(BoardLink),
    Daily(Date),
}

impl Target {
    /// The target of a game in `slot`. None if the two contradict each other.
    pub fn of(slot: Slot, recording: &Recording) -> Option<Self> {
        match slot {
            Slot::Link => recording.link().map(Self::Board),
            Slot::Daily(date) => Some(Self::Daily(date)),
            _ => Level::new(recording.size(), recording.mine_count()).map(|level| Self::Level(slot, level)),
        }
    }

    /// The target of an ended game, whose slot isn't stored.
    pub(crate) fn of_result(result: &MineResult, recording: &Recording) -> Option<Self> {
        match (result.daily, result.level()) {
            (Some(date), _) => Some(Self::Daily(date)),
            (_, Some(level)) if !matches!(result.origin, Origin::Link | Origin::Imported { .. }) => {
                Some(Self::for_level(level, result.mode))
            }
            _ => recording.link().map(Self::Board),
        }
    }

    /// The preset with this size and count, if there is one, and else custom.
    pub fn for_level(level: Level, rules: Rules) -> Self {
        let mut presets = [Slot::Easy(rules), Slot::Medium(rules), Slot::Hard(rules)].into_iter();
        Self::Level(presets.find(|slot| slot.level() == Some(level)).unwrap_or(Slot::Custom(rules)), level)
    }

    /// The same level under other rules, or None for a link or a daily.
    pub fn with_rules(&self, rules: Rules) -> Option<Self> {
        let Self::Level(slot, level) = *self else { return None };
        Some(if slot.level().is_some() {
            Self::for_level(level, rules)
        } else {
            Self::Level(Slot::Custom(rules), level)
        })
    }

    pub fn slot(&self) -> Slot {
        match *self {
            Self::Level(slot, _) => slot,
            Self::Board(_) => Slot::Link,
            Self::Daily(date) => Slot::Daily(date),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub target: Target,
    pub prefer: Prefer,
}

/// Which stored game comes before the target's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    Nothing,
    /// The game in progress that was played last, whatever it is.
    Latest,
    /// This game, in progress or ended, whatever it is.
    Game(Id),
    /// The game that was on show at this address, in progress or ended.
    Shown(Id),
    /// The game in progress of any size in the target's slot. Without one, nothing changes.
    Slot,
    /// The last try at a challenge's board, in progress or ended. Without one, a new game by these rules.
    Race(Option<Id>, Rules),
}

impl Request {
    pub fn of(target: Target) -> Self {
        Self { target, prefer: Prefer::Nothing }
    }
}
