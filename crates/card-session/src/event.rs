//! What can happen to a session.

use crate::Target;
use cards::{Dealt, Mode, Setup, Size};
use records::{Id, Moment, Name, SavedCards};
use session::Ticket;

#[derive(Clone, Debug)]
pub enum Event {
    /// The address asks for a target, and perhaps for one of its games.
    Open(Target, Option<Id>),
    /// The page is left. The session can be opened again.
    Close,
    /// Begins a game, in place of any that is under way.
    Start,
    /// Clears a finished game away.
    Clear,
    BringBack,
    Turn(usize),
    Pause,
    /// It also takes the game over from a tab that has it.
    Resume,
    Wake,

    /// [`Context::is_covered`] has changed.
    DialogChanged,
    /// [`Context::choices`] have changed.
    ChoicesChanged,
    /// Storage may have changed, or midnight may have passed.
    Refresh,
    /// Every game in progress. If storage can't be read the page says so, and gives those that it has in memory.
    Found(Ticket, Vec<SavedCards>),
    Loaded(Ticket, Loaded),
    /// None if the deck can't be had, or can't fill the board.
    Dealt(Ticket, Option<Vec<Dealt>>),
    LockLost(Id),
    /// [`Context::has_pictures`] says whether they came.
    PicturesAnswered,
}

/// The answer to [`Effect::Load`](crate::Effect::Load).
#[derive(Clone, Debug)]
pub enum Loaded {
    Save { save: SavedCards, has_lock: bool },
    Ended,
    Failed,
}

/// The world outside, at the moment of an event.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// Milliseconds on a monotonic clock.
    pub now: f64,
    pub moment: Moment,
    pub seed: u64,
    pub is_hidden: bool,
    /// A dialog lies over the table.
    pub is_covered: bool,
    pub has_pictures: bool,
    pub choices: Choices,
}

/// What the players have chosen for their next round, whatever its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub two_players: Setup,
    pub computer: Setup,
    pub names: [Name; 2],
}

impl Choices {
    /// How the target's next game is set up.
    pub fn setup(&self, target: Target) -> Setup {
        let sized = |setup: Setup, size: Size| Setup {
            size,
            deck: target.deck(),
            head_start: setup.head_start.map(|pairs| pairs.min(size.longest_head_start())),
            ..setup
        };
        match target {
            Target::Stages => Setup::of(Mode::Stages),
            Target::Daily(_) => Setup::of(Mode::Relaxed),
            Target::Relaxed(size, _) => sized(Setup::of(Mode::Relaxed), size),
            Target::TwoPlayers(size, _) => sized(self.two_players, size),
            Target::Computer(size, _) => sized(self.computer, size),
        }
    }
}
