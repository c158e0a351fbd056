//! What the parts of the history page share.

use crate::platform::address::Address;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::{page, store};
use crate::ui::Word;
use leptos::prelude::*;
use records::{Elapsed, Entry, Save, Shelf, Unreadable};
use std::collections::BinaryHeap;

/// How long news of a finished job stays up.
const STATUS_MS: u32 = 8000;

#[derive(Clone, Default)]
pub struct Loaded {
    /// In order of play.
    pub entries: Vec<Entry>,
    pub unreadable: Vec<Unreadable>,
}

#[derive(Clone, Copy)]
pub struct History {
    pub loaded: RwSignal<Loaded>,
    pub is_loaded: RwSignal<bool>,
    /// How many of the newest games the list has paged past. It outlasts a look at one game.
    pub skipped: RwSignal<usize>,
    pub status: RwSignal<String>,
    /// What went wrong last, or nothing.
    pub problem: RwSignal<String>,
    pub heading: NodeRef<leptos::html::H1>,
    pub address: Address,
    pub tasks: Tasks,
    status_timer: Timer,
}

impl History {
    pub fn new() -> Self {
        Self {
            loaded: RwSignal::default(),
            is_loaded: RwSignal::new(false),
            skipped: RwSignal::new(0),
            status: RwSignal::default(),
            problem: RwSignal::default(),
            heading: NodeRef::new(),
            address: Address::of_page(),
            tasks: Tasks::default(),
            status_timer: Timer::default(),
        }
    }

    pub async fn reload(self) {
        let results = store::results().await;
        let mut unreadable = results.unreadable.clone();
        for (_, bytes) in store::all(Shelf::Saves).await {
            unreadable.extend(records::decode::<Save>(&bytes).err());
        }
        for (_, bytes) in store::all(Shelf::Clocks).await {
            unreadable.extend(records::decode::<Elapsed>(&bytes).err());
        }
        self.loaded.set(Loaded { entries: in_order(&results.entries), unreadable });
        self.is_loaded.set(true);
    }

    /// Shows the list as it now is, in place of a game if one is on show.
    pub async fn refresh(self) {
        if untrack(|| self.address.parameter("game")).is_some() {
            self.address.replace("history/");
        } else {
            self.reload().await;
        }
    }

    /// Says that a job has begun, until `done` or `failed`.
    pub fn busy(self, doing: Word) {
        self.tell(doing.into(), String::new());
    }

    pub fn done(self, news: String) {
        self.tell(news, String::new());
        self.status_timer.set(STATUS_MS, move || self.status.set(String::new()));
    }

    pub fn failed(self, why: String) {
        self.tell(String::new(), why);
    }

    fn tell(self, status: String, problem: String) {
        self.status_timer.clear();
        self.status.set(status);
        self.problem.set(problem);
    }

    /// For when the control that had the focus has gone.
    pub fn refocus(self) {
        if let Some(heading) = self.heading.get_untracked() {
            page::focus(&heading);
        }
    }
}

/// A heap, because the standard sorts each add kilobytes to the download.
fn in_order(entries: &[Entry]) -> Vec<Entry> {
    let mut places = BinaryHeap::new();
    entries.iter().enumerate().for_each(|(at, entry)| places.push((entry.at.ms, at)));
    places.into_sorted_vec().into_iter().map(|(_, at)| entries[at].clone()).collect()
}
