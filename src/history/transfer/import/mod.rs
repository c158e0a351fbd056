//! Taking in files, chosen or dropped. One replay or board opens; anything more ends in a summary.

mod batch;
mod file;
mod summary;

pub use summary::SummaryPanel;

use crate::history::job::Job;
use crate::history::known::{self, Kept};
use crate::history::state::History;
use crate::history::summary::Summary;
use crate::history::transfer::worker::ImportWorker;
use crate::history::transfer::{backup, refusal};
use crate::platform::events::listen;
use crate::platform::files::folders::{self, Chosen};
use crate::platform::files::received;
use crate::ui::messages::history as say;
use crate::ui::{Button, Icon, Message};
use file::Found;
use import_worker::MAX_FILES;
use leptos::prelude::*;
use session::Target;
use web_sys::{DragEvent, Event, HtmlInputElement};

const UPLOAD: Icon = Icon("M12 16V5M8 9l4-4 4 4M5 20h14");
const FOLDER: Icon = Icon("M3.5 5.5h6l2 2.5h9v11h-17z");
/// Enough to tell that there are too many.
const LISTED: usize = MAX_FILES + 1;

#[component]
pub fn ImportButton(history: History) -> impl IntoView {
    view! {
        <label class="button history-import">
            {UPLOAD.view()} <span>{say::IMPORT}</span>
            <input type="file" multiple on:change=move |change| take_chosen(history, &change) />
        </label>
    }
}

/// iOS opens the picker only for an input that is in the page and takes many files.
#[component]
pub fn FolderButton(history: History) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    let pick = move || {
        if let Some(input) = input.get_untracked() {
            input.set_webkitdirectory(true);
            input.click();
        }
    };
    view! {
        <Button label=say::ADD_FOLDER icon=FOLDER on_press=pick />
        <input node_ref=input type="file" multiple hidden on:change=move |change| take_chosen(history, &change) />
    }
}

fn take_chosen(history: History, change: &Event) {
    let input = event_target::<HtmlInputElement>(change);
    let files = folders::listed(input.files(), LISTED);
    if !files.is_empty() {
        import(history, async { files });
    }
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
}

/// Keeps what was imported in step with the other games, for as long as the current component lives.
pub fn keep_in_step(history: History) {
    // A summary would speak of games that have been deleted.
    Effect::new(move |before: Option<usize>| {
        let games = history.entries.read().len();
        if before.is_some_and(|before| games < before) {
            history.summary.set(None);
        }
        games
    });
    // If storage fails, the next visit tries again.
    history.tasks.spawn(async move {
        if known::demote_copies().await.is_ok_and(|found_any| found_any) {
            history.reload().await;
        }
    });
}

/// Takes what is dropped anywhere on the page, or is handed to the installed app.
#[component]
pub fn DropZone(history: History) -> impl IntoView {
    received::receive("history", move |files| {
        let chosen = |file: web_sys::File| Chosen { path: file.name(), file: Some(file) };
        import(history, std::future::ready(files.into_iter().map(chosen).collect()));
    });
    let is_dragging = RwSignal::new(false);
    for name in ["dragover", "dragleave", "drop"] {
        listen(&window(), name, move |drag: DragEvent| {
            let Some(data) = drag.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else {
                return;
            };
            drag.prevent_default();
            is_dragging.set(name == "dragover");
            if name == "drop" {
                import(history, folders::dropped(&data, LISTED));
            }
        });
    }
    view! {
        <Show when=move || is_dragging.get()>
            <p class="history-drop">{say::DROP_HERE}</p>
        </Show>
    }
}

enum Outcome {
    Open { address: String, news: Option<Message> },
    Merged(Message),
    Many(Summary),
}

fn import(history: History, files: impl Future<Output = Vec<Chosen>> + 'static) {
    let work = async move |job: &Job| {
        let refused = |why| if job.is_cancelled() { why } else { Message::from(say::NOT_IMPORTED).then(why) };
        import_files(files.await, job).await.map_err(refused)
    };
    history.run(say::IMPORTING, work, async move |outcome| match outcome {
        Outcome::Open { address, news } => {
            history.address.go(&address);
            news.into_iter().for_each(|news| history.done(news));
        }
        Outcome::Merged(news) => {
            history.show_list().await;
            history.done(news);
        }
        Outcome::Many(summary) => {
            history.refresh().await;
            history.summary.set(Some(summary));
        }
    });
}

async fn import_files(files: Vec<Chosen>, job: &Job) -> Result<Outcome, Message> {
    let worker = ImportWorker::new();
    let [Chosen { path, file: Some(file) }] = &files[..] else {
        return batch::of_files(files, &worker, job).await.map(Outcome::Many);
    };
    let found = file::read(&worker, file).await;
    job.report(0.0)?;
    match found? {
        Found::Replay(replay) => {
            let Kept { id, is_new, news } = known::keep(&replay).await?;
            Ok(Outcome::Open { address: crate::history::review::address_of_end(id), news: (!is_new).then_some(news) })
        }
        Found::Board(link) => Ok(Outcome::Open { address: session::address::of(&Target::Board(link)), news: None }),
        Found::Backup => backup::merge(file, job).await.map(Outcome::Merged),
        Found::Zip(zipped) => batch::of_zip(path, file, zipped, &worker, job).await.map(Outcome::Many),
        Found::Refused(why) => Err(refusal::of_file(why)),
    }
}
