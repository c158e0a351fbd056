//! What the parts of the history page share.

use crate::history::job::Job;
use crate::history::selection::Selection;
use crate::history::summary::Summary;
use crate::platform::address::Address;
use crate::platform::page;
use crate::platform::scope::{self, Tasks, Timer};
use crate::platform::subscription::Lasting;
use crate::storage::{self, Results, StorageError};
use crate::ui::messages::history as say;
use crate::ui::saves::{self, InProgress};
use crate::ui::{Key, Message};
use futures::lock::Mutex;
use history::{Extras, Player};
use leptos::prelude::*;
use records::{Elapsed, Entry, Id, Unreadable};
use std::rc::Rc;
use std::sync::Arc;

/// How long news of a finished job stays up.
const STATUS_MS: u32 = 8000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Loading,
    Loaded,
    Failed,
}

#[derive(Clone, Copy)]
pub struct History {
    pub stage: Lasting<Stage>,
    /// In order of play.
    pub entries: RwSignal<Vec<Entry>>,
    pub extras: RwSignal<Extras>,
    /// How many games are still to be measured. None until that is known.
    pub unmeasured: RwSignal<Option<usize>>,
    pub selection: Selection,
    /// Everyone with an imported game.
    pub players: Memo<Vec<Player>>,
    /// The latest first.
    pub in_progress: Lasting<Vec<InProgress>>,
    pub unreadable: Lasting<Vec<Unreadable>>,
    /// Of the last import of many files, until it is closed.
    pub summary: RwSignal<Option<Summary>>,
    pub status: RwSignal<Option<Message>>,
    /// What went wrong last.
    pub problem: RwSignal<Option<Message>>,
    pub job: RwSignal<Option<Job>>,
    pub heading: NodeRef<leptos::html::H1>,
    pub address: Address,
    pub tasks: Tasks,
    /// What `entries` was made from.
    results: StoredValue<Option<Rc<Results>>, LocalStorage>,
    /// Held by the reload that is under way.
    turn: StoredValue<Arc<Mutex<()>>>,
    status_timer: Timer,
}

impl History {
    pub fn new() -> Self {
        let (address, entries, extras) = (Address::of_page(), RwSignal::<Vec<Entry>>::default(), RwSignal::default());
        let history = Self {
            stage: Lasting::new(Stage::Loading),
            entries,
            extras,
            unmeasured: RwSignal::default(),
            selection: Selection::new(address, entries, extras),
            players: Memo::new(move |_| history::players(&entries.read())),
            in_progress: Lasting::new(Vec::new()),
            unreadable: Lasting::new(Vec::new()),
            summary: RwSignal::default(),
            status: RwSignal::default(),
            problem: RwSignal::default(),
            job: RwSignal::default(),
            heading: NodeRef::new(),
            address,
            tasks: Tasks::default(),
            results: StoredValue::new_local(None),
            turn: StoredValue::default(),
            status_timer: Timer::default(),
        };
        on_cleanup(move || history.job.read_untracked().iter().for_each(Job::cancel));
        history
    }

    pub async fn reload(self) {
        let _turn = self.turn.get_value().lock_owned().await;
        self.stage.set(if self.read().await.is_ok() { Stage::Loaded } else { Stage::Failed });
    }

    async fn read(self) -> Result<(), StorageError> {
        let results = storage::results().await?;
        let in_progress = saves::list().await;
        if in_progress.is_partial {
            return Err(StorageError);
        }
        let clocks = storage::list::<Elapsed>().await?;
        self.unreadable.set([&results.unreadable[..], &in_progress.unreadable, &clocks.unreadable].concat());
        self.in_progress.set(in_progress.saves);

        if self.results.write_value().replace(results.clone()).is_none_or(|old| !Rc::ptr_eq(&old, &results)) {
            let mut entries = results.entries.clone();
            entries.sort_by_cached_key(|entry| entry.at.ms);
            self.unmeasured.set(None);
            self.entries.set(entries);
        }
        Ok(())
    }

    /// The Minesweeper games that have no extra measures yet, in order of play.
    pub fn lacking_measures(self) -> Vec<Id> {
        let (entries, extras) = (self.entries.read_untracked(), self.extras.read_untracked());
        let games = entries.iter().filter(|entry| entry.mine_result().is_some());
        games.map(|entry| entry.id).filter(|id| !extras.contains_key(id)).collect()
    }

    /// Shows the list as it now is, in place of a game if one is on show.
    pub async fn refresh(self) {
        if self.selection.source.read_untracked().is_none() {
            self.reload().await;
        }
        self.show_list().await;
    }

    /// The same after a change that storage has announced, which starts a reload by itself.
    pub async fn show_list(self) {
        if self.selection.source.read_untracked().is_some() {
            self.address.replace(&self.selection.parameters.get_untracked().address());
        }
        drop(self.turn.get_value().lock_owned().await);
    }

    /// Runs one long job at a time, with its progress on show. `then` runs only if the page is still there.
    pub fn run<T: 'static>(
        self,
        doing: Key,
        work: impl AsyncFnOnce(&Job) -> Result<T, Message> + 'static,
        then: impl AsyncFnOnce(T) + 'static,
    ) {
        if self.job.read_untracked().is_some() {
            return self.failed(say::ONE_AT_A_TIME);
        }
        let job = Job::new(doing);
        self.tell(None, None);
        self.job.set(Some(job.clone()));
        scope::detach(async move {
            let outcome = work(&job).await;
            self.tasks.spawn(async move {
                match outcome {
                    Ok(outcome) => then(outcome).await,
                    Err(news) if job.is_cancelled() => self.done(news),
                    Err(why) => self.failed(why),
                }
                self.job.set(None);
            });
        });
    }

    /// Says that a short job has begun, until `done` or `failed`.
    pub fn busy(self, doing: Key) {
        self.tell(Some(doing.into()), None);
    }

    pub fn done(self, news: impl Into<Message>) {
        self.tell(Some(news.into()), None);
        self.status_timer.set(STATUS_MS, move || self.status.set(None));
    }

    pub fn failed(self, why: impl Into<Message>) {
        self.tell(None, Some(why.into()));
    }

    pub fn tell(self, status: Option<Message>, problem: Option<Message>) {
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
