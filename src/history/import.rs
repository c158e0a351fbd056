//! Taking in a file, chosen or dropped. A backup is merged here; a worker reads anything else.

use super::state::History;
use super::{describe, refusal, transfer};
use crate::platform::events::listen;
use crate::platform::scope::Timer;
use crate::platform::store::{self, Change};
use crate::platform::worker::Worker;
use crate::platform::{files, time};
use crate::ui::wording::history as say;
use crate::ui::{Icon, when};
use leptos::prelude::*;
use minesweeper::formats::{self, ImportError, Imported};
use records::{Entry, Shelf, backup};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};

const UPLOAD: Icon = Icon("M12 16V5M8 9l4-4 4 4M5 20h14");
/// A real replay takes milliseconds, so this is for a slow download of the reader, or one that is stuck.
const READ_LIMIT_MS: u32 = 30_000;

#[derive(Clone, Copy)]
struct Importer {
    history: History,
    worker: Worker,
    limit: Timer,
}

pub fn control(history: History) -> AnyView {
    let importer = Importer { history, worker: Worker::new("import-worker"), limit: Timer::default() };
    let choose = move |change| {
        let input = event_target::<HtmlInputElement>(&change);
        importer.take(input.files());
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    let dragging = RwSignal::new(false);
    for name in ["dragover", "dragleave", "drop"] {
        listen(&window(), name, move |drag: DragEvent| {
            let Some(data) = drag.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else {
                return;
            };
            drag.prevent_default();
            dragging.set(name == "dragover");
            if name == "drop" {
                importer.take(data.files());
            }
        });
    }
    view! {
        <label class="button history-import">
            {UPLOAD.view()} <span>{say::IMPORT}</span> <input type="file" on:change=choose />
        </label>
        {when(move || dragging.get(), || view! { <p class="history-drop">{say::DROP_HERE}</p> }.into_any())}
    }
    .into_any()
}

impl Importer {
    fn take(self, files: Option<FileList>) {
        let Some(files) = files else { return };
        if files.length() > 1 {
            return self.refuse(say::ONE_AT_A_TIME.into());
        }
        let Some(file) = files.get(0) else { return };
        self.worker.cancel();
        self.limit.clear();
        self.history.busy(say::IMPORTING);
        self.history.tasks.spawn(async move { self.import(file).await.unwrap_or_else(|why| self.refuse(why)) });
    }

    fn refuse(self, why: String) {
        self.history.failed(say::NOT_IMPORTED.with(&[&why]));
    }

    /// Looks at the file's start and size before it reads the rest, so a huge one is refused at once.
    async fn import(self, file: File) -> Result<(), String> {
        let head = file.slice_with_i32_and_i32(0, backup::HEAD_BYTES as i32).or(Err(say::UNREADABLE_FILE))?;
        let is_backup = backup::is_backup(&files::read(head.unchecked_ref()).await.ok_or(say::UNREADABLE_FILE)?);
        if file.size() > if is_backup { backup::MAX_BYTES } else { formats::MAX_BYTES } as f64 {
            return Err(refusal::of_file(ImportError::TooLarge));
        }
        let bytes = files::read(&file).await.ok_or(say::UNREADABLE_FILE)?;
        if is_backup {
            let news = transfer::merge(backup::read(bytes).map_err(refusal::of_backup)?).await?;
            self.history.refresh().await;
            self.history.done(news);
        } else {
            self.ask_worker(&bytes);
        }
        Ok(())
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
            None => self.refuse(say::NO_READER.into()),
        }
    }

    async fn open(self, imported: Imported) {
        let address = match imported {
            Imported::Board(link) => format!("minesweeper/#board={link}"),
            Imported::Replay { recording, player, ms } => {
                let entry = Entry::imported(&recording, player, ms, time::moment());
                if store::bytes(Shelf::Results, &entry.id.to_string()).await.is_none() {
                    store::add_result(&entry, vec![Change::put(entry.id, &recording)]);
                }
                describe::address(&entry)
            }
        };
        self.history.done(String::new());
        self.history.address.go(&address);
    }
}
