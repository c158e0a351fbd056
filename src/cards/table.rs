//! Joins the rules to the browser: the clock, the one timer, sounds and storage.

mod opening;
mod run;

pub use run::Run;

use super::pictures::load_pictures;
use super::rivalry::{self, Rivalry};
use super::standing::Standing;
use super::{record, sounds};
use crate::platform::lock::Lock;
use crate::platform::scope::{Tasks, Timer, detach};
use crate::platform::{page, random, release, time};
use crate::storage;
use crate::ui::cards::Target;
use crate::ui::messages::cards as say;
use crate::ui::{dialog, notice};
use cards::{Event, Game, Mode, Phase, Slip};
use leptos::prelude::*;
use records::{DailyDeal, Entry};
use std::ops::Deref;

#[derive(Clone, Copy)]
pub struct Table {
    run: RwSignal<Run>,
    /// The turn that the look back is showing.
    pub slip: RwSignal<Option<Slip>>,
    /// Whether the board is transposed. The style sheet goes by the same query.
    pub upright: RwSignal<bool>,
    lock: StoredValue<Option<Lock>, LocalStorage>,
    timer: Timer,
    tasks: Tasks,
}

impl Table {
    /// A table that pauses whenever it is out of sight. [`Table::open`] puts a game on it.
    pub fn of(target: Target) -> Self {
        let table = Self::new(target, ready_game(target));
        detach(async { _ = load_pictures().await });
        page::on_hidden(move || table.pause());
        release::on_accepted(move || table.pause());
        table.pause_under_dialogs();
        table.follow_setup();
        on_cleanup(move || {
            table.put_away();
            notice::withdraw(say::NO_PICTURES);
        });
        table
    }

    /// Must be called while a component is set up. The timer ends with that component.
    pub fn new(target: Target, game: Game) -> Self {
        Self {
            run: RwSignal::new(Run::new(target, game)),
            slip: RwSignal::new(None),
            upright: page::media("(orientation: portrait)"),
            lock: StoredValue::new_local(None),
            timer: Timer::default(),
            tasks: Tasks::default(),
        }
    }

    /// Reading it in an effect follows the game.
    pub fn run(self) -> impl Deref<Target = Run> {
        self.run.read()
    }

    /// The same, without following it.
    pub fn now(self) -> impl Deref<Target = Run> {
        self.run.read_untracked()
    }

    /// Whether the game is waiting for Start or Resume.
    pub fn is_covered(self) -> bool {
        let game = &self.run().game;
        game.is_paused() || matches!(game.phase(), Phase::Ready | Phase::Over)
    }

    /// A game that is under way is given up.
    pub fn start(self) {
        self.when_playable(move || {
            let target = self.now().target;
            if let Some(unfinished) = &self.now().saved {
                storage::saves::give_up_cards(self.now().id, unfinished);
            }
            self.set_out(target);
            self.hold_new_game();
            self.act(&|game, now| {
                if let Target::Daily(date) = target {
                    let (year, month, day) = date.parts();
                    *game = Game::daily(year, month, day, now);
                } else {
                    game.start(now);
                }
                pause_if_unseen(game, now)
            });
            let setup = self.now().game.setup();
            if setup.mode == Mode::TwoPlayers {
                Rivalry::of(setup).set_starter(setup.starter.other());
            }
        });
    }

    /// Replaces the game on show with one that is ready to start.
    pub fn set_out(self, target: Target) {
        self.show(Run::new(target, ready_game(target)));
    }

    fn show(self, run: Run) {
        self.lock.set_value(None);
        self.timer.clear();
        self.slip.set(None);
        self.run.set(run);
        self.look_up_standing(None);
    }

    /// A card that stays up says its name again.
    pub fn turn(self, index: usize) {
        let (card, left_over) = self.run.with_untracked(|run| (run.game.card(index), run.game.left_over(index)));
        if let Some(animal) = card.animal.filter(|_| card.matched).or(left_over) {
            sounds::say_name(animal);
        }
        self.act(&|game, now| game.turn(index, now));
    }

    pub fn pause(self) {
        self.act(&Game::pause);
    }

    pub fn resume(self) {
        self.when_playable(move || {
            self.act(&|game, now| {
                game.resume(now);
                pause_if_unseen(game, now)
            });
        });
    }

    /// Every change to the game comes through here, so the timer is always set for the game as it stands.
    pub fn act(self, action: &dyn Fn(&mut Game, f64) -> Vec<Event>) {
        let now = time::now();
        let mut run = self.run.write();
        // A daily deal belongs to the day of its first move.
        if let (Target::Daily(date), None) = (run.target, run.game.last_turned()) {
            run.daily = Some(DailyDeal { date, begun: time::today() });
        }
        let events = action(&mut run.game, now);
        sounds::play(&events, &run.game);
        run.latest = events.iter().copied().rfind(|event| !matches!(event, Event::SecondsLeft(_))).or(run.latest);
        let progress = run.game.progress();
        let has_changed = std::mem::replace(&mut run.saved, progress.clone()) != progress;
        if let Some(progress) = progress.filter(|_| has_changed && !run.is_elsewhere) {
            record::save(&run.to_save(progress));
        }
        match run.game.next_wake() {
            Some(due) => self.timer.set((due - now).ceil() as u32, move || self.act(&Game::wake)),
            None => self.timer.clear(),
        }
        if let Some(&Event::Over(outcome)) = events.last() {
            let entry = untrack(|| record::add(&run, outcome));
            run.standing = Standing::default();
            drop(run);
            self.look_up_standing(Some(entry));
        }
    }

    fn look_up_standing(self, just_played: Option<Entry>) {
        let (target, id) = (self.now().target, self.now().id);
        self.tasks.spawn(async move {
            let standing = Standing::of(target, just_played).await;
            if self.now().id == id {
                self.run.write().standing = standing;
            }
        });
    }

    /// Until it starts, a game shows the strength and head start as they are chosen.
    fn follow_setup(self) {
        let waiting = Memo::new(move |_| {
            let run = self.run();
            (run.game.phase() == Phase::Ready).then(|| rivalry::next_setup(run.target))
        });
        Effect::new(move || {
            if let Some(setup) = waiting.get().filter(|&setup| setup != self.now().game.setup()) {
                self.run.write().game = Game::with_setup(setup, &mut random::rng());
            }
        });
    }

    /// Closing a dialog resumes only a game that opening it paused.
    fn pause_under_dialogs(self) {
        let mut paused_by_dialog = false;
        Effect::new(move || {
            if !dialog::is_any_open() {
                if std::mem::take(&mut paused_by_dialog) {
                    self.resume();
                }
            } else if !untrack(|| self.is_covered()) {
                paused_by_dialog = true;
                self.pause();
            }
        });
    }
}

fn ready_game(target: Target) -> Game {
    Game::with_setup(untrack(|| rivalry::next_setup(target)), &mut random::rng())
}

fn pause_if_unseen(game: &mut Game, now: f64) -> Vec<Event> {
    if page::is_hidden() || untrack(dialog::is_any_open) { game.pause(now) } else { Vec::new() }
}
