//! From an address to a request, and from a target to its address.

mod fault;
mod rules;

pub use fault::Fault;

use crate::{Prefer, Request, Target};
use minesweeper::Level;
use records::{Date, Id, Rules, Slot};

/// What a challenge's fragment starts with. The rest is read by the `challenges` crate, which is fetched later.
pub const CHALLENGE: &str = "challenge=";

/// What stands in for whatever an address leaves out.
#[derive(Clone, Debug)]
pub struct Defaults {
    /// The name of the last level played.
    pub level: String,
    pub custom: Level,
    pub rules: Rules,
    pub today: Date,
}

impl Defaults {
    /// A level's slot, with the last values if it is the custom one.
    pub fn target(&self, slot: Slot) -> Target {
        Target::Level(slot, slot.level().unwrap_or(self.custom))
    }
}

/// What the address asks for, as far as it can be read, and what is wrong with the rest.
pub fn read(parameter: &dyn Fn(&str) -> Option<String>, fragment: &str, defaults: &Defaults) -> (Request, Vec<Fault>) {
    let value = |name: &str| parameter(name).map(|value| value.trim().to_ascii_lowercase());
    let mut faults = Vec::new();
    let rules = rules::read(&value, &mut faults);
    let game = value("game").and_then(|id| id.parse().map_err(|()| faults.push(Fault::Game(id))).ok());
    let last_level = |rules| defaults.target(slot_named(&defaults.level, rules).unwrap_or(Slot::Easy(rules)));
    let choices = [
        fragment.split_once('=').map(|(name, link)| read_board(name, link)),
        value("daily").map(|date| read_daily(date, defaults.today)),
        value("level").map(|level| read_level(level, parameter, rules.unwrap_or(defaults.rules), defaults)),
        rules.map(|rules| Ok(last_level(rules))),
    ];
    let mut target = None;
    for choice in choices.into_iter().flatten() {
        match choice {
            Ok(choice) => _ = target.get_or_insert(choice),
            Err(fault) => faults.push(fault),
        }
    }
    let prefer = game.map_or(if target.is_some() { Prefer::Nothing } else { Prefer::Latest }, Prefer::Game);
    (Request { target: target.unwrap_or_else(|| last_level(defaults.rules)), prefer }, faults)
}

/// Relative to the site's base.
pub fn of(target: &Target) -> String {
    match *target {
        Target::Board(ref link) => format!("minesweeper/#board={link}"),
        Target::Daily(date) => format!("minesweeper/?daily={date}"),
        Target::Level(slot, level) => {
            let mut address = format!("minesweeper/?level={}", slot_name(slot));
            if slot.level().is_none() {
                let size = level.size();
                address += &format!("&width={}&height={}&mines={}", size.width(), size.height(), level.mines());
            }
            address + &rules::parameters(slot.rules())
        }
    }
}

/// The same, but it names even the plain rules, for which the rules last chosen would otherwise stand in.
pub fn with_rules(target: &Target) -> String {
    let is_plain = matches!(target, Target::Level(slot, _) if slot.rules() == Rules::CLASSIC);
    of(target) + if is_plain { "&mode=classic" } else { "" }
}

/// The address that opens one stored game, in progress or ended.
pub fn of_game(id: Id) -> String {
    format!("minesweeper/?game={id}")
}

/// The value of `level`. Empty for a link or a daily.
pub fn slot_name(slot: Slot) -> &'static str {
    match slot {
        Slot::Easy(_) => "easy",
        Slot::Medium(_) => "medium",
        Slot::Hard(_) => "hard",
        Slot::Custom(_) => "custom",
        Slot::Link | Slot::Daily(_) => "",
    }
}

fn slot_named(name: &str, rules: Rules) -> Option<Slot> {
    let slots = [Slot::Easy(rules), Slot::Medium(rules), Slot::Hard(rules), Slot::Custom(rules)];
    slots.into_iter().find(|&slot| slot_name(slot) == name)
}

fn read_level(
    name: String,
    parameter: &dyn Fn(&str) -> Option<String>,
    rules: Rules,
    defaults: &Defaults,
) -> Result<Target, Fault> {
    let slot = slot_named(&name, rules).ok_or(Fault::Level(name))?;
    let values = ["width", "height", "mines"].map(parameter);
    if slot.level().is_some() || values.iter().all(Option::is_none) {
        return Ok(defaults.target(slot));
    }
    let [width, height, mines] = values.map(Option::unwrap_or_default);
    Level::parse(&width, &height, &mines).map(|level| Target::Level(slot, level)).map_err(Fault::Custom)
}

fn read_daily(text: String, today: Date) -> Result<Target, Fault> {
    match text.parse() {
        Ok(date) if date <= today => Ok(Target::Daily(date)),
        Ok(date) => Err(Fault::FutureDate(date)),
        Err(()) => Err(Fault::Date(text)),
    }
}

fn read_board(name: &str, link: &str) -> Result<Target, Fault> {
    if !name.eq_ignore_ascii_case("board") {
        return Err(Fault::LinkKind(name.into()));
    }
    link.parse().map(Target::Board).map_err(Fault::Link)
}
