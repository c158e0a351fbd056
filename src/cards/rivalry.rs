//! What carries over from one round to the next. Reading it in an effect follows it.

use super::players;
use crate::platform::local;
use crate::storage::progress;
use crate::ui::messages::cards as say;
use crate::ui::setting;
use card_session::Choices;
use cards::{Mode, Player, Setup, Strength};
use records::{Tallies, Tally};

const STRENGTH: &str = "cards-strength";

pub fn strength() -> Strength {
    setting::parsed(STRENGTH, say::STRENGTH, |number| Strength::of_number(number.parse().ok()?))
        .unwrap_or(Strength::Fair)
}

pub fn set_strength(strength: Strength) {
    local::set(STRENGTH, &strength.number().to_string());
}

pub fn choices() -> Choices {
    Choices {
        two_players: Rivalry { computer: None }.setup(),
        computer: Rivalry { computer: Some(strength()) }.setup(),
        names: players::PLAYERS.map(players::name),
    }
}

/// Once a round for two has begun, the other player starts the next.
pub fn pass_start(setup: Setup) {
    if setup.mode == Mode::TwoPlayers {
        local::set(&Rivalry::of(setup).key("starter"), &(setup.starter.other() as u8 + 1).to_string());
    }
}

/// The two players, or the player and one strength of the computer.
#[derive(Clone, Copy)]
pub struct Rivalry {
    computer: Option<Strength>,
}

impl Rivalry {
    pub fn of(setup: Setup) -> Self {
        Self { computer: setup.computer }
    }

    fn setup(self) -> Setup {
        let parse = |text: &str| {
            let (first, second) = text.split_once(' ')?;
            Some([first.parse().ok()?, second.parse().ok()?])
        };
        let head_start = setting::parsed(&self.key("head-start"), say::HEAD_START, parse).unwrap_or_default();
        let starter = if local::get(&self.key("starter")).as_deref() == Some("2") { Player::Two } else { Player::One };
        Setup { computer: self.computer, head_start, starter, ..Setup::of(Mode::TwoPlayers) }
    }

    pub fn set_head_start(self, [first, second]: [u8; 2]) {
        local::set(&self.key("head-start"), &format!("{first} {second}"));
    }

    /// None until it has been read.
    pub fn tally(self) -> Option<Tally> {
        match progress::get::<Tallies>()? {
            Ok(mut tallies) => Some(tallies.against(self.computer.map(Strength::number)).clone()),
            Err(_) => None,
        }
    }

    pub fn change_tally(self, change: impl FnOnce(&mut Tally) + 'static) {
        progress::update::<Tallies>(move |tallies| change(tallies.against(self.computer.map(Strength::number))));
    }

    fn key(self, what: &str) -> String {
        match self.computer {
            Some(strength) => format!("cards-{what}-computer-{}", strength.number()),
            None => format!("cards-{what}-two-players"),
        }
    }
}
