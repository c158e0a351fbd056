//! The player's best at each game, in words.

use crate::ui::messages::today as say;
use crate::ui::{self, Message, figures, levels};
use leptos::prelude::*;
use records::{Entry, Play};

/// The line that each game shows, which the later part fills in.
#[derive(Clone, Copy, Default)]
pub struct Bests {
    pub minesweeper: RwSignal<Option<Message>>,
    pub cards: RwSignal<Option<Message>>,
}

impl Bests {
    pub fn show(self, entries: &[Entry]) {
        let line = |best: Option<&Entry>| Some(best.and_then(describe).unwrap_or(say::NO_BEST.into()));
        self.minesweeper.set(line(history::best_at_minesweeper(entries)));
        self.cards.set(line(history::best_at_cards(entries)));
    }
}

fn describe(best: &Entry) -> Option<Message> {
    match &best.play {
        Play::Minesweeper(win) => {
            Some(say::best_time(levels::title(win.size, win.mines, win.mode), figures::time(win.ms)))
        }
        &Play::Cards(result) => ui::cards::best_line(result),
    }
}
