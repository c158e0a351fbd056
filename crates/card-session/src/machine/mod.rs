//! The session's state, and which part of it each event goes to.

mod opening;
mod play;

use crate::{Context, Effect, Event, Run, Target};
use cards::Game;
use opening::Question;
use play::Request;
use rand::{Rng, SeedableRng, rngs::SmallRng};
use records::Id;
use session::{DialogPause, Ticket};

#[derive(Clone)]
pub struct Session {
    run: Run,
    /// Whether an address has asked for `run`'s target, and the page hasn't been left since.
    is_open: bool,
    /// Whether storage has answered since this mode was opened.
    is_ready: bool,
    /// Other targets' games that storage doesn't have: finished ones, and new ones that could still be taken back.
    set_aside: Vec<Run>,
    question: Option<(Ticket, Question)>,
    last_ticket: Ticket,
    /// A press that waits for storage or the pictures.
    request: Option<Request>,
    awaits_pictures: bool,
    dialog_pause: DialogPause,
    // These three belong to the event in hand.
    context: Context,
    rng: SmallRng,
    effects: Vec<Effect>,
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

    pub fn handle(&mut self, event: Event, context: Context) -> Vec<Effect> {
        (self.context, self.rng) = (context, SmallRng::seed_from_u64(context.seed));
        match event {
            Event::Open(target, id) => self.open(target, id),
            Event::Close => self.close(),
            Event::Clear => self.clear(),
            Event::BringBack => self.bring_back(),
            Event::Refresh => self.refresh(),
            Event::Found(ticket, saves) => self.on_found(ticket, saves),
            Event::Loaded(ticket, loaded) => self.on_loaded(ticket, loaded),
            Event::LockLost(id) => self.on_lock_lost(id),

            Event::Start => self.request = Some(Request::Start),
            Event::Resume => self.request = Some(Request::Resume),
            Event::PicturesAnswered => self.on_pictures(),
            Event::Turn(card) => self.turn(card),
            Event::Pause => self.pause(),
            Event::Wake => self.act(Game::wake),
            Event::DialogChanged => self.follow_dialog(),
            Event::ChoicesChanged => self.follow_choices(),
        }
        self.grant_request();
        std::mem::take(&mut self.effects)
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Until then the page shows no table, so that a new game never flashes up in place of a saved one.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Start or Resume was pressed, and the pictures are still on their way.
    pub fn is_loading(&self) -> bool {
        self.awaits_pictures && self.request.is_some()
    }

    fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// A game that is ready to start.
    fn new_run(&mut self, target: Target) -> Run {
        let game = Game::new(self.context.choices.setup(target), &mut self.rng);
        Run::new(target, game, Id(self.rng.next_u64()), self.context.moment.date())
    }

    /// Whatever was awaited for the game that goes is dropped. Returns that game.
    fn show(&mut self, run: Run) -> Run {
        (self.question, self.request, self.dialog_pause) = (None, None, DialogPause::default());
        self.effects.extend([Effect::SetTimer(None), Effect::Shown(run.id)]);
        std::mem::replace(&mut self.run, run)
    }
}
