//! Taking the data away, and asking the browser to keep it.

use crate::history::games::delete::{Deletion, Question};
use crate::history::state::History;
use crate::history::transfer::backup;
use crate::history::transfer::import::FolderButton;
use crate::platform::files::{self, Download};
use crate::platform::scope::{Tasks, Timer};
use crate::platform::time;
use crate::storage;
use crate::ui::messages::history as say;
use crate::ui::{Button, Icon};
use leptos::prelude::*;

pub const DOWNLOAD: Icon = Icon("M12 4v11M8 11l4 4 4-4M5 20h14");
/// How long the CSV waits for measures that are being worked out.
const MEASURES_WAIT_MS: u32 = 5000;

#[component]
pub fn Data(history: History, deletion: Deletion) -> impl IntoView {
    let backup = move || {
        history.run(say::EXPORTING, backup::backup, async move |file| {
            offer(history, dated("backup", "txt"), backup::MEDIA_TYPE, &file);
            storage::keeping::postpone_reminder();
        });
    };
    let (is_waiting, wait) = (RwSignal::new(false), Timer::default());
    let write_csv = move || {
        wait.clear();
        is_waiting.set(false);
        untrack(|| export_csv(history));
    };
    Effect::new(move || {
        if is_waiting.get() && history.unmeasured.get() == Some(0) {
            write_csv();
        }
    });
    let csv = move || {
        history.busy(say::PREPARING_CSV);
        is_waiting.set(true);
        wait.set(MEASURES_WAIT_MS, write_csv);
    };
    // Records that were set aside stay.
    let delete_all =
        move || deletion.ask(Question::DeleteAll(history.entries.read().iter().map(|entry| entry.id).collect()));
    let is_empty = Signal::derive(move || history.entries.read().is_empty());
    view! {
        <section class="history-data surface">
            <h2>{say::YOUR_DATA}</h2>
            <p class="soft">{say::DATA_WHY}</p>
            <div class="buttons">
                <Button label=say::EXPORT_BACKUP icon=DOWNLOAD on_press=backup />
                <Button label=say::EXPORT_CSV icon=DOWNLOAD disabled=is_empty on_press=csv />
                <FolderButton history />
            </div>
            <Keeping history />
            <Button label=say::DELETE_ALL class="quiet danger" disabled=is_empty on_press=delete_all />
        </section>
    }
}

fn export_csv(history: History) {
    let (entries, extras, own) = (history.entries.read(), history.extras.read(), storage::own_names::get());
    let table = records::to_csv(&entries, |id| extras.get(&id).copied(), |entry| own.is_own(entry));
    offer(history, dated("history", "csv"), "text/csv", &Download::of(&table));
    history.problem.set(match (history.lacking_measures().len(), history.unmeasured.get()) {
        (0, _) => None,
        (count, Some(0)) => Some(say::csv_unmeasured(count)),
        _ => Some(say::CSV_INCOMPLETE.into()),
    });
}

/// A file's name, from its kind and the day.
pub fn dated(kind: &str, extension: &str) -> String {
    format!("flip-and-flag-{kind}-{}.{extension}", time::today())
}

/// Downloads a file, and says so.
pub fn offer(history: History, name: String, media_type: &str, content: &Download) {
    files::download(&name, media_type, content);
    history.done(say::exported(name));
}

#[component]
fn Keeping(history: History) -> impl IntoView {
    let (tasks, kept) = (Tasks::default(), RwSignal::new(false));
    tasks.spawn(async move { kept.set(storage::keeping::is_kept().await) });
    let ask = move || {
        tasks.spawn(async move {
            if storage::keeping::ask_to_keep().await {
                kept.set(true);
                history.done(say::KEPT);
                history.refocus();
            } else {
                history.failed(say::NOT_KEPT);
            }
        });
    };
    view! {
        <p class="soft">{move || if kept.get() { say::KEPT } else { say::MAY_BE_CLEARED }.to_string()}</p>
        <Show when=move || !kept.get()>
            <Button label=say::KEEP class="quiet" on_press=ask />
        </Show>
    }
}
