//! Taking in a file, chosen or dropped. A backup is merged here; a worker reads anything else.

use super::job::Job;
use super::state::History;
use super::{describe, refusal, transfer};
use crate::platform::events::listen;
use crate::platform::scope::Timer;
use crate::platform::store::{self, Change};
use crate::platform::worker::Worker;
use crate::platform::{files, time};
use crate::ui::messages::history as say;
use crate::ui::{Icon, Message};
use leptos::prelude::*;
use minesweeper::formats::{self, ImportError, Imported};
use records::{Entry, Store, backup};
use session::Target;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};

const UPLOAD: Icon = Icon("M12 16V5M8 9l4-4 4 4M5 20h14");
/// A real replay takes milliseconds, so this is for a slow download of the reader, or one that is stuck.
const READ_LIMIT_MS: u32 = 30_000;

#[derive(Clone, Copy)]
pub struct Importer {
    /// A file is being dragged over the page.
    pub is_dragging: RwSignal<bool>,
    history: History,
    worker: Worker,
    limit: Timer,
}

#[component]
pub fn ImportButton(importer: Importer) -> impl IntoView {
    let choose = move |change| {
        let input = event_target::<HtmlInputElement>(&change);
        importer.take(input.files());
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    view! {
        <label class="button history-import">
            {UPLOAD.view()} <span>{say::IMPORT}</span> <input type="file" on:change=choose />
        </label>
    }
}

fn refusal_for(why: impl Into<Message>) -> Message {
    Message::from(say::NOT_IMPORTED).then(why)
}

impl Importer {
    pub fn new(history: History) -> Self {
        let worker = Worker::new("import-worker");
        let importer = Self { is_dragging: RwSignal::new(false), history, worker, limit: Timer::default() };
        for name in ["dragover", "dragleave", "drop"] {
            listen(&window(), name, move |drag: DragEvent| {
                let Some(data) = drag.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else {
                    return;
                };
                drag.prevent_default();
                importer.is_dragging.set(name == "dragover");
                if name == "drop" {
                    importer.take(data.files());
                }
            });
        }
        importer
    }

    fn take(self, files: Option<FileList>) {
        let Some(files) = files else { return };
        if files.length() > 1 || self.history.job.read_untracked().is_some() {
            return self.refuse(say::ONE_AT_A_TIME);
        }
        let Some(file) = files.get(0) else { return };
        self.worker.cancel();
        self.limit.clear();
        self.history.busy(say::IMPORTING);
        self.history.tasks.spawn(async move { self.import(file).await.unwrap_or_else(|why| self.refuse(why)) });
    }

    fn refuse(self, why: impl Into<Message>) {
        self.history.failed(refusal_for(why));
    }

    /// Looks at the file's start and size before it reads the rest, so a huge one is refused at once.
    async fn import(self, file: File) -> Result<(), Message> {
        let is_backup =
            backup::is_backup(&files::read(&file, 0.0, backup::HEAD_BYTES).await.ok_or(say::UNREADABLE_FILE)?);
        if file.size() > if is_backup { backup::MAX_BYTES } else { formats::MAX_BYTES } as f64 {
            return Err(refusal::of_file(ImportError::TooLarge));
        }
        if is_backup {
            self.merge(file);
        } else {
            self.ask_worker(&files::read(&file, 0.0, formats::MAX_BYTES).await.ok_or(say::UNREADABLE_FILE)?);
        }
        Ok(())
    }

    fn merge(self, file: File) {
        let history = self.history;
        let work = async move |job: &Job| {
            transfer::merge(&file, job).await.map_err(|why| if job.is_cancelled() { why } else { refusal_for(why) })
        };
        history.run(say::IMPORTING, work, async move |news| {
            history.refresh().await;
            history.done(news);
        });
    }

    fn ask_worker(self, bytes: &[u8]) {
        self.limit.set(READ_LIMIT_MS, move || self.on_reply(None));
        let on_reply = move |reply| {
            self.on_reply(reply);
            true
        };
        self.worker.ask(bytes, Box::new(on_reply));
    }

    fn on_reply(self, reply: Option<Vec<u8>>) {
        // A file may have left the worker broken, so each gets a new one.
        self.worker.cancel();
        self.limit.clear();
        match reply.and_then(|reply| postcard::from_bytes(&reply).ok()) {
            Some(Ok(imported)) => self.history.tasks.spawn(self.open(imported)),
            Some(Err(error)) => self.refuse(refusal::of_file(error)),
            None => self.refuse(say::NO_READER),
        }
    }

    async fn open(self, imported: Imported) {
        let address = match imported {
            Imported::Board(link) => session::address::of(&Target::Board(link)),
            Imported::Replay { recording, player, ms } => {
                let entry = Entry::imported(&recording, player, ms, time::moment());
                match store::bytes(Store::Results, &entry.id.to_string()).await {
                    Ok(None) => store::add_result(&entry, vec![Change::put(entry.id, &recording)]),
                    Ok(Some(_)) => {}
                    Err(_) => return self.refuse(say::NOT_READ),
                }
                describe::address(&entry)
            }
        };
        self.history.tell(None, None);
        self.history.address.go(&address);
    }
}
