//! The addresses of the card page.

use cards::{Mode, Setup, Size};
use records::{Date, SavedCards};

/// What an address asks for. Each has a game in progress of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Stages,
    Relaxed(Size),
    TwoPlayers(Size),
    Computer(Size),
    Daily(Date),
}

impl Target {
    /// One of each mode, in the order of the page's buttons.
    pub fn modes(size: Size, day: Date) -> [Self; 5] {
        [Self::Stages, Self::Relaxed(size), Self::TwoPlayers(size), Self::Computer(size), Self::Daily(day)]
    }

    pub fn of_save(save: &SavedCards) -> Self {
        match (save.daily, save.progress.setup()) {
            (Some(daily), _) => Self::Daily(daily.date),
            (_, Setup { computer: Some(_), size, .. }) => Self::Computer(size),
            (_, Setup { mode: Mode::TwoPlayers, size, .. }) => Self::TwoPlayers(size),
            (_, Setup { mode: Mode::Relaxed, size, .. }) => Self::Relaxed(size),
            (_, Setup { mode: Mode::Stages, .. }) => Self::Stages,
        }
    }

    /// None where the player has no choice of it.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Relaxed(size) | Self::TwoPlayers(size) | Self::Computer(size) => Some(size),
            Self::Stages | Self::Daily(_) => None,
        }
    }

    pub fn with_size(self, size: Size) -> Self {
        match self {
            Self::Relaxed(_) => Self::Relaxed(size),
            Self::TwoPlayers(_) => Self::TwoPlayers(size),
            Self::Computer(_) => Self::Computer(size),
            Self::Stages | Self::Daily(_) => self,
        }
    }

    /// The value of `mode` in the address.
    pub fn mode(self) -> &'static str {
        match self {
            Self::Stages => "stages",
            Self::Relaxed(_) => "relaxed",
            Self::TwoPlayers(_) => "two-players",
            Self::Computer(_) => "computer",
            Self::Daily(_) => "daily",
        }
    }

    /// It leaves out what is the default.
    pub fn query(self) -> String {
        match (self, self.size()) {
            (Self::Stages, _) => String::new(),
            (Self::Daily(date), _) => format!("daily={date}"),
            (_, None | Some(Size::STANDARD)) => format!("mode={}", self.mode()),
            (_, Some(size)) => format!("mode={}&pairs={}", self.mode(), size.pairs()),
        }
    }

    pub fn address(self) -> String {
        format!("cards/?{}", self.query()).trim_end_matches('?').into()
    }

    /// The address that opens this very game, should its target have several.
    pub fn address_of(save: &SavedCards) -> String {
        match Self::of_save(save) {
            Self::Stages => format!("cards/?mode=stages&game={}", save.id),
            target => format!("{}&game={}", target.address(), save.id),
        }
    }
}
