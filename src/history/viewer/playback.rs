//! Where the viewer stands in a game, and playing on from there in real time.

use super::seeker::{Seeker, moves_made};
use crate::platform::{page, scope::Timer, time};
use leptos::prelude::*;
use minesweeper::{Clock, Game, Move, Recording};

/// How often the clock on show is refreshed during a long wait.
const TICK_MS: u32 = 100;
const SPEEDS: [u32; 4] = [1, 2, 4, 16];

#[derive(Clone, Copy)]
pub struct Playback {
    pub seeker: StoredValue<Seeker>,
    pub game: RwSignal<Game>,
    /// The game's own clock at the moment on show.
    pub ms: RwSignal<u32>,
    pub speed: RwSignal<u32>,
    pub is_playing: RwSignal<bool>,
    timer: Timer,
}

impl Playback {
    /// It starts at the end, which shows how the game went.
    pub fn new(recording: &Recording) -> Self {
        let seeker = Seeker::new(recording);
        let playback = Self {
            game: RwSignal::new(seeker.end().clone()),
            ms: RwSignal::new(seeker.ms_after(seeker.moves().len())),
            seeker: StoredValue::new(seeker),
            speed: RwSignal::new(1),
            is_playing: RwSignal::new(false),
            timer: Timer::default(),
        };
        page::on_hidden(move || playback.pause());
        playback
    }

    /// How many moves are made, which is also the index of the next. Reading it in an effect follows it.
    pub fn at(self) -> usize {
        moves_made(&self.game.read())
    }

    pub fn length(self) -> usize {
        self.seeker.read_value().moves().len()
    }

    pub fn next_move(self) -> Option<Move> {
        self.seeker.read_value().moves().get(self.at()).map(|timed| timed.action)
    }

    /// Pauses after `count` moves.
    pub fn go_to(self, count: usize) {
        self.pause();
        let seeker = self.seeker.read_value();
        seeker.seek(&mut self.game.write(), count);
        self.ms.set(seeker.ms_after(self.at()));
    }

    pub fn play_or_pause(self) {
        if self.is_playing.get() {
            return self.pause();
        }
        if self.at() == self.length() {
            self.go_to(0);
        }
        self.is_playing.set(true);
        self.play_from_here();
    }

    pub fn change_speed(self) {
        let speed = self.speed.get();
        self.speed.set(SPEEDS.into_iter().find(|&faster| faster > speed).unwrap_or(1));
        if self.is_playing.get() {
            self.play_from_here();
        }
    }

    fn pause(self) {
        self.timer.clear();
        self.is_playing.set(false);
    }

    fn play_from_here(self) {
        let mut clock = Clock::stopped_at(self.ms.get());
        clock.run(time::now() * f64::from(self.speed.get()));
        self.tick(clock);
    }

    /// Makes the moves that are due by `clock`, so a late timer loses no time.
    fn tick(self, clock: Clock) {
        let (seeker, speed, at) = (self.seeker.read_value(), self.speed.get(), self.at());
        let ms = clock.read(time::now() * f64::from(speed));
        let due = seeker.moves()[at..].iter().take_while(|timed| timed.ms <= ms).count();
        let Some(next) = seeker.moves().get(at + due) else { return self.go_to(at + due) };
        if due > 0 {
            seeker.seek(&mut self.game.write(), at + due);
        }
        self.ms.set(ms);
        self.timer.set((next.ms - ms).div_ceil(speed).min(TICK_MS), move || untrack(|| self.tick(clock)));
    }
}
