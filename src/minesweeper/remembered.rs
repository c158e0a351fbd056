//! What the next visit starts with: the level, the rules, and whether to say how to play.

use crate::platform::{local, time};
use crate::ui::{setting, settings};
use leptos::prelude::untrack;
use minesweeper::solver::Grade;
use minesweeper::{Level, Size, parse_whole_number};
use records::{Deal, FirstOpen, Rules, Slot};
use session::Target;
use session::address::{Defaults, slot_name};

const LAST_LEVEL: &str = "level";
const LAST_CUSTOM: &str = "custom-level";
const TIP_SEEN: &str = "tip-seen";
const FIRST_CUSTOM: Level = Level::new(Size::new(24, 24).unwrap(), 100).unwrap();

/// As the switch and the Rules dialog have them.
pub fn rules() -> Rules {
    let rules = Rules {
        deal: if settings::NO_GUESSING.is_on() { Deal::NoGuess } else { Deal::Random },
        grade: parse_whole_number(settings::GRADE.get()).and_then(|number| Grade::from_number(number as u8)),
        no_luck: settings::NO_LUCK.is_on(),
        first_open: FirstOpen::from_name(settings::FIRST_OPEN.get()).unwrap_or_default(),
    };
    rules.normalized()
}

/// The level on show under those rules, or None for a link or a daily.
pub fn with_rules(slot: Slot, level: Level) -> Option<Target> {
    (!matches!(slot, Slot::Link | Slot::Daily(_))).then_some(Target::Level(slot, level))?.with_rules(rules())
}

/// Lets the controls show the rules that an address names, and leaves the player's own choice stored.
pub fn use_for_this_visit(named: Rules) {
    let mut values = vec![
        (settings::NO_GUESSING.name, (named.deal == Deal::NoGuess).to_string()),
        (settings::NO_LUCK.name, named.no_luck.to_string()),
    ];
    // A choice that doesn't apply to this deal is kept for the other.
    values.push(match (named.deal, named.grade) {
        (Deal::Random, _) => (settings::FIRST_OPEN.name, named.first_open.name().into()),
        (Deal::NoGuess, Some(grade)) => (settings::GRADE.name, grade.number().to_string()),
        (Deal::NoGuess, None) => (settings::GRADE.name, settings::GRADE.default.into()),
    });
    setting::set_overrides(values);
}

pub fn defaults() -> Defaults {
    untrack(|| {
        let values = local::get(LAST_CUSTOM).unwrap_or_default();
        let mut values = values.split(' ');
        let mut next = || values.next().unwrap_or_default();
        Defaults {
            level: local::get(LAST_LEVEL).unwrap_or("easy".into()),
            custom: Level::parse(next(), next(), next()).unwrap_or(FIRST_CUSTOM),
            rules: rules(),
            today: time::today(),
        }
    })
}

/// The level, but not its rules, which only the player changes. A visit alone stores nothing.
pub fn remember(target: &Target) {
    let Target::Level(slot, level) = *target else { return };
    if defaults().level != slot_name(slot) {
        local::set(LAST_LEVEL, slot_name(slot));
    }
    if slot.level().is_none() {
        local::set(LAST_CUSTOM, &level_values(level).join(" "));
    }
}

/// Whether the player has yet to end a game. Reading it in an effect follows it.
pub fn needs_tip() -> bool {
    local::get(TIP_SEEN).is_none()
}

pub fn end_tip() {
    local::set(TIP_SEEN, "true");
}

/// Width, height and mines.
pub fn level_values(level: Level) -> [String; 3] {
    [level.size().width().into(), level.size().height().into(), level.mines()].map(|value: u32| value.to_string())
}
