//! The session's state, and which part of it each event goes to.

mod opening;
mod play;
mod referee;
mod replacing;
mod search;
mod waiting;

pub use search::Search;

use crate::{Context, DialogPause, Effect, Event, Request, Summary, Target, Ticket, Timer};
use minesweeper::{Clock, Game, Level};
use opening::Opening;
use rand::{Rng, SeedableRng, rngs::SmallRng};
use records::{Attempt, Base, Entry, Id, Origin, Rules, Slot};
use referee::SafeTiles;
use waiting::Waiting;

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
struct Current {
    target: Target,
    attempt: Attempt,
    game: Game,
    state: PlayState,
    clock: Clock,
    result: Option<Entry>,
    /// The games that this one has replaced.
    replaced: Vec<Id>,
    /// The lost game that it goes on from.
    base: Option<Base>,
    /// A move that waits for the worker.
    waiting: Option<Waiting>,
    safe_tiles: SafeTiles,
    has_unsaved_moves: bool,
    dialog_pause: DialogPause,
}

impl Current {
    fn new(target: Target, attempt: Attempt, game: Game, state: PlayState) -> Self {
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
    current: Current,
    /// What New game lays.
    level: Level,
    /// The games in progress, as storage last listed them and as this session has changed them since.
    saves: Vec<Summary>,
    /// The question to storage that is waited for.
    opening: Option<(Ticket, Opening)>,
    /// A request whose answer may still change. It is made again until the player makes a move.
    unanswered: Option<Request>,
    last_ticket: Ticket,
    // These three belong to the event in hand.
    context: Context,
    rng: SmallRng,
    effects: Vec<Effect>,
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
    pub fn handle(&mut self, event: Event, context: Context) -> Vec<Effect> {
        (self.context, self.rng) = (context, SmallRng::seed_from_u64(context.seed));
        match event {
            Event::Open(request) => self.open(request),
            Event::Choose(request) => self.choose(request),
            Event::Found(ticket, found) => self.on_found(ticket, found),
            Event::Loaded { ticket, save, has_lock } => self.on_loaded(ticket, save, has_lock),
            Event::LoadFailed(ticket) => self.on_load_failed(ticket),
            Event::LaterTry(id) => self.on_later_try(id),
            Event::StorageChanged | Event::Timeout(Timer::ReadAgain) => self.ask_again(),
            Event::LockLost(id) => self.on_lock_lost(id),
            Event::PlayHere => self.play_here(),

            Event::Play(intent, point) => self.play(intent, point),
            Event::Apply(action) => self.play_hint(action),
            Event::TogglePause => self.toggle_pause(),
            Event::Leave => self.pause_and_save(),
            Event::DialogChanged => self.follow_dialog(),
            Event::Helped => self.make_practice(|attempt| &mut attempt.aided),
            Event::Shared(id) if id == self.current.attempt.id => self.make_practice(|attempt| &mut attempt.shared),
            Event::Shared(_) => {}
            Event::Timeout(Timer::Save) => self.save(),
            Event::Timeout(Timer::Second) => self.on_second(),

            Event::NewGame => self.new_game(),
            Event::Retry => self.retry(),
            Event::Undo => self.undo(),
            Event::BringBack => self.bring_back(),

            Event::Progress(ticket, percent) => self.on_progress(ticket, percent),
            Event::Answered(ticket, answer) => self.on_answer(ticket, answer),
            Event::WorkerFailed(ticket) => self.on_worker_failed(ticket),
            Event::Timeout(Timer::SearchLimit) => self.offer_choice(),
            Event::Timeout(Timer::SlowRuling) => self.on_slow_ruling(),
            Event::Timeout(Timer::LookAhead) => self.look_ahead(),
            Event::CancelSearch => self.cancel_wait(),
            Event::KeepSearching => self.keep_searching(),
            Event::FewerMines => self.search_with_fewer_mines(),
            Event::SettleForAnyLogic => self.settle_for_any_logic(),
            Event::SettleForClassic => self.settle_for_classic(),
        }
        std::mem::take(&mut self.effects)
    }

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

    fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket.advance()
    }

    fn new_attempt(&mut self, slot: Slot, origin: Origin) -> Attempt {
        Attempt::new(Id(self.rng.next_u64()), slot, origin, self.context.moment.ms)
    }
}
