//! What can happen to a session.

use crate::{Request, Target, Ticket, Timer};
use minesweeper::solver::{Impossible, Ruling, SafeTiles};
use minesweeper::{Layout, Move, Point, Recording};
use records::{Entry, Id, Moment, Save};

/// What the player means to do to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open,
    Mark,
    Chord,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The address asks for a game.
    Open(Request),
    /// The player picks a level. Unlike an address, that starts anew if its game is on show and over.
    Choose(Request),
    Play(Intent, Point),
    /// A move that a hint makes for the player.
    Apply(Move),
    TogglePause,
    /// The tab is hidden or closed, or the page is left.
    Leave,
    /// [`Context::is_covered`] has changed.
    DialogChanged,
    NewGame,
    Retry,
    Undo,
    BringBack,
    /// Takes the game over from the tab that has it.
    PlayHere,
    /// A hint or the probabilities were shown.
    Helped,
    Shared(Id),
    /// Gives up the move that waits for the worker.
    CancelSearch,
    KeepSearching,
    FewerMines,
    SettleForAnyLogic,
    SettleForClassic,

    Timeout(Timer),
    Found(Ticket, Found),
    Loaded {
        ticket: Ticket,
        save: Option<Save>,
        has_lock: bool,
    },
    /// The save may well be there, but it couldn't be read.
    LoadFailed(Ticket),
    /// Another try at this game's daily was begun before it.
    LaterTry(Id),
    /// Storage may have an answer that it didn't have before.
    StorageChanged,
    LockLost(Id),
    /// In per cent.
    Progress(Ticket, u8),
    Answered(Ticket, Answer),
    WorkerFailed(Ticket),
}

/// The answer to the [`Job`](crate::Job) of the same name.
#[derive(Clone, Debug)]
pub enum Answer {
    Deal(Option<Layout>),
    Referee(Result<Ruling, Impossible>),
    FindSafeTiles(Result<SafeTiles, Impossible>),
}

/// The answer to [`Effect::Find`](crate::Effect::Find).
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// Every game in progress.
    pub saves: Vec<Summary>,
    /// The won or lost game that was asked about.
    pub ended: Option<(Entry, Recording)>,
    /// Storage couldn't be read, so there may be more.
    pub is_partial: bool,
}

/// Enough of a save to choose it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: Id,
    pub target: Target,
    pub replaced: bool,
    pub touched: i64,
}

impl Summary {
    pub fn of(Save { attempt, recording }: &Save) -> Option<Self> {
        let target = Target::of(attempt.slot, recording)?;
        Some(Self { id: attempt.id, target, replaced: attempt.replaced, touched: attempt.touched })
    }
}

/// The world outside, at the moment of an event.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// Milliseconds on a monotonic clock.
    pub now: f64,
    pub moment: Moment,
    pub seed: u64,
    pub is_hidden: bool,
    /// A dialog lies over the board.
    pub is_covered: bool,
    pub question_marks: bool,
    /// A chord on a number whose closed neighbours must all be mines flags them.
    pub flags_neighbours: bool,
    /// Those that the controls show, by which a new game is played.
    pub rules: records::Rules,
}

impl Default for Context {
    fn default() -> Self {
        Self {
            now: 0.0,
            moment: Moment { ms: 0, offset_minutes: 0 },
            seed: 0,
            is_hidden: false,
            is_covered: false,
            question_marks: true,
            flags_neighbours: false,
            rules: records::Rules::CLASSIC,
        }
    }
}
