//! What a session asks of the page.

use crate::{Claim, Ticket};
use minesweeper::{Face, Recording, Rect};
use records::{Base, Date, Entry, Id, Save};
use solver_worker::{Deal, FindSafeTiles, Referee};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// List the saves, and look for an ended game: the one with this id, else a try at this daily.
    Find {
        ticket: Ticket,
        id: Option<Id>,
        daily: Option<Date>,
    },
    /// Claim a game's lock, and only then read it, since another tab may play on until the lock comes.
    /// The page keeps the lock of the game on show, and no other.
    Load {
        ticket: Ticket,
        id: Id,
        claim: Claim,
    },
    /// Claim a new game's lock. No other tab knows of it yet, so play needn't wait.
    Lock(Id),
    Save(Save),
    SaveClock(Id, u32),
    Delete(Id),
    /// Move a game to the history.
    Record {
        entry: Entry,
        recording: Recording,
        base: Option<Base>,
    },
    /// Note a try at this daily, which the player has begun, and say if it is a later one.
    BeginDaily(Date, Id),
    /// End these replaced games, unless another tab has brought them back.
    GiveUp(Vec<Id>),

    Ask(Ticket, Job),
    CancelWorker,
    /// In place of the same timer's earlier setting.
    SetTimer(Timer, u32),
    ClearTimer(Timer),
    /// Write the address of the game on show.
    WriteAddress,
    Redraw(Change),
    Announce(Announcement),
}

/// Work for the solver. Each gets the [`Answer`](crate::Answer) of its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Deal(Deal),
    Referee(Referee),
    FindSafeTiles(FindSafeTiles),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Save,
    /// The clock's next whole second.
    Second,
    SearchLimit,
    SlowRuling,
    /// The search for safe tiles under No luck.
    LookAhead,
    /// Another try after a read that failed.
    ReadAgain,
}

/// How the board has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Marked(Rect),
    Opened(Rect),
    /// Another game is on show.
    Game,
}

/// Something worth a word or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Marked {
        face: Face,
        mines_left: i32,
    },
    OpenedOne(Face),
    Opened(u32),
    NothingOpened,
    /// The game has just ended, at this time on its clock.
    Won(u32),
    Lost(u32),
    /// A game that ended earlier is on show again.
    Ended {
        is_won: bool,
        ms: u32,
    },
    Paused,
    Resumed,
    Elsewhere,
    NewGame,
    /// New game led to a level that had a game in progress, and that is shown instead.
    GameWaiting,
    /// The game that the address named is no longer stored.
    GameGone,
    Undone,
    NoBoardYet,
    SolverFailed,
    /// Under No luck: the move wasn't made, since the worker gave no ruling.
    RefereeFailed,
    /// The move was made without a judgement.
    TooLargeToJudge,
    /// The move wasn't made, since it could be neither judged nor spared.
    TooLargeToPlay,
    /// Nor were the opens that waited behind a move that wasn't made.
    QueueDropped,
}
