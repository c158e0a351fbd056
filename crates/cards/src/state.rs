//! The words in which a game describes itself.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Board after board, each with a preview and less time.
    Stages,
    /// One board with no clock, scored in turns.
    Relaxed,
    /// One board with no clock; a pair earns another turn. The second player may be a computer.
    TwoPlayers,
}

/// A pause is not a phase: a paused game keeps the one it was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Preview,
    Playing,
    Celebration,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    One,
    Two,
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The clock reached zero in this stage.
    TimeUp { stage: u8 },
    /// The last stage was cleared.
    AllStagesCleared,
    /// A relaxed board was cleared.
    Cleared { turns: u32 },
    /// One of two players has more pairs, with any head start.
    Winner(Player),
    /// Two players have as many pairs as each other.
    Draw,
}

/// Something worth a word or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The preview of this stage began, after a celebration.
    StageBegan(u8),
    PreviewEnded,
    /// The first card of a turn came up, in this place.
    Turned(usize),
    /// The second card, in this place, matched the first.
    Pair(usize),
    /// The second card, in this place, differed from the first.
    Mismatch(usize),
    /// A mismatch had its time and turned back.
    TurnedBack,
    /// The clock now shows this many seconds, at least one.
    SecondsLeft(u32),
    /// This stage was cleared, and another follows.
    StageCleared(u8),
    Over(Outcome),
}
