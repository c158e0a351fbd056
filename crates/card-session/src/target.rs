//! The addresses of the card page.

use cards::{DeckId, Mode, Setup, Size};
use records::{Date, SavedCards};

/// What an address asks for. Each has a game in progress of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Stages,
    Relaxed(Size, DeckId),
    TwoPlayers(Size, DeckId),
    Computer(Size, DeckId),
    Daily(Date),
}

impl Target {
    /// One of each mode, in the order of the page's buttons.
    pub fn modes(day: Date) -> [Self; 5] {
        let (size, deck) = (Size::STANDARD, DeckId::Animals);
        [
            Self::Stages,
            Self::Relaxed(size, deck),
            Self::TwoPlayers(size, deck),
            Self::Computer(size, deck),
            Self::Daily(day),
        ]
    }

    pub fn of_save(save: &SavedCards) -> Self {
        match (save.daily, save.progress.setup()) {
            (Some(daily), _) => Self::Daily(daily.date),
            (_, Setup { computer: Some(_), size, deck, .. }) => Self::Computer(size, deck),
            (_, Setup { mode: Mode::TwoPlayers, size, deck, .. }) => Self::TwoPlayers(size, deck),
            (_, Setup { mode: Mode::Relaxed, size, deck, .. }) => Self::Relaxed(size, deck),
            (_, Setup { mode: Mode::Stages, .. }) => Self::Stages,
        }
    }

    /// None where the player has no choice of it.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Relaxed(size, _) | Self::TwoPlayers(size, _) | Self::Computer(size, _) => Some(size),
            Self::Stages | Self::Daily(_) => None,
        }
    }

    pub fn deck(self) -> DeckId {
        match self {
            Self::Relaxed(_, deck) | Self::TwoPlayers(_, deck) | Self::Computer(_, deck) => deck,
            _ => DeckId::Animals,
        }
    }

    /// The same mode, if it has a choice of size and deck.
    pub fn with(self, size: Size, deck: DeckId) -> Self {
        match self {
            Self::Relaxed(..) => Self::Relaxed(size, deck),
            Self::TwoPlayers(..) => Self::TwoPlayers(size, deck),
            Self::Computer(..) => Self::Computer(size, deck),
            _ => self,
        }
    }

    /// The value of `mode` in the address.
    pub fn mode(self) -> &'static str {
        match self {
            Self::Stages => "stages",
            Self::Relaxed(..) => "relaxed",
            Self::TwoPlayers(..) => "two-players",
            Self::Computer(..) => "computer",
            Self::Daily(_) => "daily",
        }
    }

    /// It leaves out what is the default.
    pub fn query(self) -> String {
        let query = match (self, self.size()) {
            (Self::Stages, _) => String::new(),
            (Self::Daily(date), _) => format!("daily={date}"),
            (_, None | Some(Size::STANDARD)) => format!("mode={}", self.mode()),
            (_, Some(size)) => format!("mode={}&pairs={}", self.mode(), size.pairs()),
        };
        match self.deck() {
            DeckId::Animals => query,
            deck => format!("{query}&deck={deck}"),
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
