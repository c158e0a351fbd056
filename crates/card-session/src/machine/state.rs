//! The session's state.

use crate::{Context, Effect, Run, Target};
use cards::{DeckId, Game};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use records::Id;
use session::{DialogPause, Ticket};

/// What storage or a deck has been asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    /// The target's game in progress: the one with this id, else the one played last.
    Find(Option<Id>),
    /// Whether the daily that is about to start has been begun elsewhere.
    FindBeforeStart,
    Load(Purpose),
    /// The cards of the game that is about to start.
    Deal,
}

/// Why a save is being loaded.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Show,
    /// The address names this very game.
    Pick,
    BringBack,
    PlayHere,
}

#[derive(Clone, Copy)]
pub(super) enum Request {
    Start,
    Resume,
}

#[derive(Clone)]
pub struct Session {
    pub(super) run: Run,
    /// Whether an address has asked for `run`'s target, and the page hasn't been left since.
    pub(super) is_open: bool,
    /// Whether storage has answered since this mode was opened.
    pub(super) is_ready: bool,
    /// Other targets' games that storage doesn't have: finished ones, and new ones that could still be taken back.
    pub(super) set_aside: Vec<Run>,
    pub(super) question: Option<(Ticket, Question)>,
    pub(super) last_ticket: Ticket,
    /// A press that waits for storage or the pictures.
    pub(super) request: Option<Request>,
    pub(super) awaits_pictures: bool,
    pub(super) dialog_pause: DialogPause,
    // These three belong to the event in hand.
    pub(super) context: Context,
    pub(super) rng: SmallRng,
    pub(super) effects: Vec<Effect>,
}

impl Session {
    /// A session that shows `game`, which storage knows nothing of, until it is opened.
    pub fn new(target: Target, game: Game, context: Context) -> Self {
        let mut rng = SmallRng::seed_from_u64(context.seed);
        Self {
            run: Run::new(target, game, Id(rng.next_u64()), context.moment.date()),
            is_open: false,
            is_ready: false,
            set_aside: Vec::new(),
            question: None,
            last_ticket: Ticket::default(),
            request: None,
            awaits_pictures: false,
            dialog_pause: DialogPause::default(),
            context,
            rng,
            effects: Vec::new(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Until then the page shows no table, so that a new game never flashes up in place of a saved one.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Whether the game on show may yet give way to a saved or newly dealt one.
    pub fn is_waiting(&self) -> bool {
        self.question.is_some()
    }

    /// Start or Resume was pressed, and the pictures are still on their way.
    pub fn is_loading(&self) -> bool {
        self.awaits_pictures && self.request.is_some()
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// A game that is ready to start.
    pub(super) fn new_run(&mut self, target: Target) -> Run {
        let game = Game::new(self.context.choices.setup(target), &mut self.rng);
        let id = match (target, Id(self.rng.next_u64())) {
            (Target::Relaxed(_, deck), id) if deck != DeckId::Animals => id.for_other_deck(),
            (_, id) => id,
        };
        Run::new(target, game, id, self.context.moment.date())
    }

    /// Whatever was awaited for the game that goes is dropped. Returns that game.
    pub(super) fn show(&mut self, run: Run) -> Run {
        (self.question, self.request, self.dialog_pause) = (None, None, DialogPause::default());
        self.effects.extend([Effect::SetTimer(None), Effect::Shown(run.id)]);
        std::mem::replace(&mut self.run, run)
    }
}
