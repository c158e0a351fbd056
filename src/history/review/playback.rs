//! Where the viewer stands in a game, and playing on from there in real time.

use super::seeker::{Seeker, moves_made};
use crate::platform::{page, scope::Frame, time};
use leptos::html::Div;
use leptos::prelude::*;
use minesweeper::{Clock, Game, Move, Recording};

pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];

#[derive(Clone, Copy)]
pub struct Playback {
    pub seeker: StoredValue<Seeker>,
    pub game: RwSignal<Game>,
    /// The game's own clock at the moment on show.
    pub ms: RwSignal<u32>,
    pub speed: RwSignal<f64>,
    pub is_playing: RwSignal<bool>,
    /// Whether it has been taken anywhere since it was made.
    pub has_moved: RwSignal<bool>,
    pub board: NodeRef<Div>,
    frame: Frame,
}

impl Playback {
    /// It starts at the end, which shows how the game went.
    pub fn new(recording: &Recording) -> Self {
        let seeker = Seeker::new(recording);
        let playback = Self {
            game: RwSignal::new(seeker.end().clone()),
            ms: RwSignal::new(seeker.ms_after(seeker.moves().len())),
            seeker: StoredValue::new(seeker),
            speed: RwSignal::new(1.0),
            is_playing: RwSignal::new(false),
            has_moved: RwSignal::new(false),
            board: NodeRef::new(),
            frame: Frame::default(),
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
        self.has_moved.set(true);
        let seeker = self.seeker.read_value();
        seeker.seek(&mut self.game.write(), count);
        self.ms.set(seeker.ms_after(self.at()));
    }

    /// For a control that may be far down the page.
    pub fn show(self, index: usize) {
        self.go_to(index);
        self.reveal_board();
    }

    pub fn reveal_board(self) {
        if let Some(board) = self.board.get_untracked().filter(|board| board.get_bounding_client_rect().top() < 0.0) {
            board.scroll_into_view();
        }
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

    pub fn set_speed(self, speed: f64) {
        self.speed.set(speed);
        if self.is_playing.get() {
            self.play_from_here();
        }
    }

    pub fn pause(self) {
        self.frame.cancel();
        self.is_playing.set(false);
    }

    fn play_from_here(self) {
        let mut clock = Clock::stopped_at(self.ms.get());
        clock.run(time::now() * self.speed.get());
        self.tick(clock);
    }

    /// Makes the moves that are due by `clock`, so a late frame loses no time.
    fn tick(self, clock: Clock) {
        let (seeker, at, ms) = (self.seeker.read_value(), self.at(), clock.read(time::now() * self.speed.get()));
        let due = seeker.moves()[at..].iter().take_while(|timed| timed.ms <= ms).count();
        if at + due == self.length() {
            return self.go_to(at + due);
        }
        if due > 0 {
            seeker.seek(&mut self.game.write(), at + due);
        }
        self.ms.set(ms);
        self.frame.request(move || untrack(|| self.tick(clock)));
    }
}
