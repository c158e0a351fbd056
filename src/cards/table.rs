//! Joins the rules to the browser: the clock, the one timer, sounds and the history.

use super::animals::load_pictures;
use super::record::{self, Best};
use crate::platform::scope::{Tasks, Timer, detach};
use crate::platform::{page, random, time};
use crate::ui::wording::cards as say;
use crate::ui::{Sound, dialog, effect, notice};
use cards::{Event, Game, Mode, Outcome, Phase};
use leptos::prelude::*;
use records::Entry;
use std::ops::Deref;

pub struct Run {
    pub game: Game,
    /// The latest event other than a passing second.
    pub latest: Option<Event>,
    /// Start was pressed, and the pictures are still on their way.
    pub loading: bool,
    pub best: Option<Best>,
}

thread_local! {
    /// Each mode's game waits here while the player is elsewhere.
    static LEFT: [std::cell::Cell<Option<Game>>; 3] = Default::default();
}

#[derive(Clone, Copy)]
pub struct Table {
    run: RwSignal<Run>,
    timer: Timer,
    tasks: Tasks,
}

impl Table {
    /// The game that was left in this mode, else a new one. It pauses whenever it is out of sight.
    pub fn of(mode: Mode) -> Self {
        let left = LEFT.with(|left| left[mode as usize].take());
        let table = Self::new(left.unwrap_or_else(|| Game::new(mode, &mut random::rng())));
        detach(async { _ = load_pictures().await });
        page::on_hidden(move || table.pause());
        table.pause_under_dialogs();
        on_cleanup(move || {
            table.pause();
            LEFT.with(|left| left[mode as usize].set(Some(table.run.read_untracked().game.clone())));
        });
        table
    }

    /// Must be called while a component is set up. The timer ends with that component.
    pub fn new(game: Game) -> Self {
        let mode = game.mode();
        let run = RwSignal::new(Run { game, latest: None, loading: false, best: None });
        let table = Self { run, timer: Timer::default(), tasks: Tasks::default() };
        table.look_up_best(mode, None);
        table
    }

    /// Reading it in an effect follows the game.
    pub fn run(self) -> impl Deref<Target = Run> {
        self.run.read()
    }

    /// Whether the game is waiting for Start or Resume.
    pub fn is_covered(self) -> bool {
        let game = &self.run().game;
        game.is_paused() || matches!(game.phase(), Phase::Ready | Phase::Over)
    }

    pub fn start(self) {
        if std::mem::replace(&mut self.run.write().loading, true) {
            return;
        }
        self.tasks.spawn(async move {
            let loaded = load_pictures().await;
            self.run.write().loading = false;
            if loaded.is_none() {
                return untrack(|| notice::notify(say::NO_PICTURES));
            }
            self.run.write().latest = None;
            self.act(&|game, now| {
                game.start(now);
                if page::is_hidden() || untrack(dialog::is_any_open) { game.pause(now) } else { Vec::new() }
            });
        });
    }

    pub fn turn(self, index: usize) {
        self.act(&|game, now| game.turn(index, now));
    }

    pub fn pause(self) {
        self.act(&Game::pause);
    }

    pub fn resume(self) {
        self.act(&|game, now| {
            game.resume(now);
            Vec::new()
        });
    }

    /// Every change to the game comes through here, so the timer is always set for the game as it stands.
    pub fn act(self, action: &dyn Fn(&mut Game, f64) -> Vec<Event>) {
        let now = time::now();
        let mut run = self.run.write();
        for event in action(&mut run.game, now) {
            if let Some(sound) = sound_of(event) {
                sound.play();
            }
            if let Event::Over(outcome) = event {
                run.best = None;
                self.look_up_best(run.game.mode(), Some(record::add(&run.game, outcome)));
            }
            if !matches!(event, Event::SecondsLeft(_)) {
                run.latest = Some(event);
            }
        }
        match run.game.next_wake() {
            Some(due) => self.timer.set((due - now).ceil() as u32, move || self.act(&Game::wake)),
            None => self.timer.clear(),
        }
    }

    fn look_up_best(self, mode: Mode, just_played: Option<Entry>) {
        self.tasks.spawn(async move {
            let best = record::look_up(mode, just_played).await;
            self.run.write().best = best;
        });
    }

    /// Closing a dialog resumes only a game that opening it paused.
    fn pause_under_dialogs(self) {
        let mut paused_by_dialog = false;
        effect(move || {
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

fn sound_of(event: Event) -> Option<Sound> {
    match event {
        Event::Turned(_) | Event::Mismatch(_) => Some(Sound::Tap),
        Event::Pair(_) => Some(Sound::Pair),
        Event::SecondsLeft(..=5) => Some(Sound::Mark),
        Event::Over(Outcome::TimeUp { .. }) => Some(Sound::Loss),
        Event::StageCleared(_) | Event::Over(_) => Some(Sound::Win),
        _ => None,
    }
}
