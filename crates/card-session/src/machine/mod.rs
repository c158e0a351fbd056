//! Which part of the session each event goes to.

mod opening;
mod play;
mod state;

pub use state::Session;

use crate::{Context, Effect, Event};
use cards::Game;
use rand::{SeedableRng, rngs::SmallRng};
use state::Request;

impl Session {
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
            Event::Dealt(ticket, cards) => self.on_dealt(ticket, cards),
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
}
