//! What a session holds. The other files here each change it for one kind of event.

use crate::{Context, DialogPause, Effect, Intent, Request, Summary, Target, Ticket};
use minesweeper::{Clock, Game, Level, Move, Point};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use records::{Attempt, Base, Entry, Id, Origin, Rules, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    /// No game has been read from storage yet.
    Loading,
    /// The clock is waiting for an open.
    Ready,
    Playing,
    Paused,
    /// Another tab has this game.
    Elsewhere,
    Won,
    Lost,
}

impl PlayState {
    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }

    pub fn hides_board(self) -> bool {
        matches!(self, Self::Paused | Self::Elsewhere)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// The game on show, with everything that ends when another takes its place.
pub(super) struct Current {
    pub(super) target: Target,
    pub(super) attempt: Attempt,
    pub(super) game: Game,
    pub(super) state: PlayState,
    pub(super) clock: Clock,
    pub(super) result: Option<Entry>,
    /// The games that this one has replaced.
    pub(super) replaced: Vec<Id>,
    /// The lost game that it goes on from.
    pub(super) base: Option<Base>,
    /// A move that waits for the worker.
    pub(super) waiting: Option<Waiting>,
    pub(super) safe_tiles: SafeTiles,
    pub(super) has_unsaved_moves: bool,
    pub(super) dialog_pause: DialogPause,
}

impl Current {
    pub fn new(target: Target, attempt: Attempt, game: Game, state: PlayState) -> Self {
        Self {
            target,
            clock: Clock::stopped_at(attempt.elapsed_ms),
            attempt,
            game,
            state,
            result: None,
            replaced: Vec::new(),
            base: None,
            waiting: None,
            safe_tiles: SafeTiles::default(),
            has_unsaved_moves: false,
            dialog_pause: DialogPause::default(),
        }
    }
}

pub struct Session {
    pub(super) current: Current,
    /// What New game lays.
    pub(super) level: Level,
    /// The games in progress, as storage last listed them and as this session has changed them since.
    pub(super) saves: Vec<Summary>,
    /// The question to storage that is waited for.
    pub(super) opening: Option<(Ticket, Opening)>,
    /// A request whose answer may still change. It is made again until the player makes a move.
    pub(super) unanswered: Option<Request>,
    pub(super) last_ticket: Ticket,
    // These three belong to the event in hand.
    pub(super) context: Context,
    pub(super) rng: SmallRng,
    pub(super) effects: Vec<Effect>,
}

/// What storage has been asked.
pub(super) enum Opening {
    Find(Request),
    /// If the save has gone meanwhile, the target gets a new game.
    Load(Id, Target, Purpose),
}

/// Why a save is being loaded.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Resume,
    /// The player asked for this very game.
    Pick,
    InsteadOfNew,
    /// The game that was asked for is no longer stored.
    InsteadOfGone,
    BringBack,
    PlayHere,
}

pub(super) struct Waiting {
    pub action: Move,
    pub stage: Stage,
    /// None while the player chooses how to go on.
    pub ticket: Option<Ticket>,
    /// What the player has done meanwhile, which is played in order once the answer is there.
    pub queued: Vec<(Intent, Point)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// For a no-guess board. The progress is in per cent.
    Searching(u8),
    NoBoard,
    /// For the referee of No luck.
    Judging,
    JudgingSlowly,
}

/// A tile that is provably safe stays so, which makes an answer about an earlier position still good.
#[derive(Default)]
pub(super) struct SafeTiles {
    pub tiles: Vec<Point>,
    /// At most one question is out, so that quick play leaves the worker no backlog.
    pub ticket: Option<Ticket>,
    /// More has been opened since it went.
    pub is_outdated: bool,
}

impl Default for Session {
    fn default() -> Self {
        let (level, slot) = (Level::EASY, Slot::Easy(Rules::CLASSIC));
        let attempt = Attempt::new(Id(0), slot, Origin::Fresh, 0);
        Self {
            current: Current::new(Target::Level(slot, level), attempt, Game::new(level), PlayState::Loading),
            level,
            saves: Vec::new(),
            opening: None,
            unanswered: None,
            last_ticket: Ticket::default(),
            context: Context::default(),
            rng: SmallRng::seed_from_u64(0),
            effects: Vec::new(),
        }
    }
}

impl Session {
    pub fn state(&self) -> PlayState {
        self.current.state
    }

    /// What New game lays.
    pub fn level(&self) -> Level {
        self.level
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn attempt(&self) -> &Attempt {
        &self.current.attempt
    }

    /// What the address of the current game names.
    pub fn target(&self) -> &Target {
        &self.current.target
    }

    pub fn result(&self) -> Option<&Entry> {
        self.current.result.as_ref()
    }

    /// The clock's reading at the last event.
    pub fn elapsed_ms(&self) -> u32 {
        self.clock_at(self.context.now)
    }

    /// Its reading at a later time on the monotonic clock.
    pub fn clock_at(&self, now: f64) -> u32 {
        self.current.clock.read(now)
    }

    pub fn can_bring_back(&self) -> bool {
        !self.current.replaced.is_empty()
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn new_ticket(&mut self) -> Ticket {
        self.last_ticket.advance()
    }

    pub(super) fn new_attempt(&mut self, slot: Slot, origin: Origin) -> Attempt {
        Attempt::new(Id(self.rng.next_u64()), slot, origin, self.context.moment.ms)
    }
}
