//! Which part of the session each event goes to.

mod opening;
mod play;
mod referee;
mod replacing;
mod search;
mod state;
mod waiting;

pub use search::Search;
pub use state::{PlayState, Session};

use crate::{Context, Effect, Event, Timer};
use rand::{SeedableRng, rngs::SmallRng};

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
}
