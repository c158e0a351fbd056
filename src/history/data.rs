//! Taking the data away, and asking the browser to keep it.

use super::delete::{Deletion, TRASH};
use super::state::History;
use super::transfer;
use crate::platform::scope::Tasks;
use crate::platform::{files, store, time};
use crate::ui::wording::history as say;
use crate::ui::{Button, Icon, live, when};
use leptos::prelude::*;

pub const DOWNLOAD: Icon = Icon("M12 4v11M8 11l4 4 4-4M5 20h14");

pub fn view(history: History, deletion: Deletion) -> AnyView {
    let backup = move || {
        history.busy(say::EXPORTING);
        history.tasks.spawn(async move {
            match transfer::backup().await {
                Ok(text) => offer(history, "backup", "txt", "text/plain", text.as_bytes()),
                Err(why) => history.failed(why.into()),
            }
        });
    };
    let csv = move || {
        let table = records::to_csv(&history.loaded.read().entries);
        offer(history, "history", "csv", "text/csv", table.as_bytes());
    };
    let is_empty = Signal::derive(move || history.loaded.read().entries.is_empty());
    view! {
        <section class="history-data surface">
            <h2>{say::YOUR_DATA}</h2>
            <p class="soft">{say::DATA_WHY}</p>
            <div class="buttons">
                <Button label=say::EXPORT_BACKUP icon=DOWNLOAD on_press=backup />
                <Button label=say::EXPORT_CSV icon=DOWNLOAD disabled=is_empty on_press=csv />
                <Button label=say::DELETE_ALL icon=TRASH class="danger" disabled=is_empty on_press=move || deletion.ask(None) />
            </div>
            {keeping(history)}
        </section>
    }
    .into_any()
}

/// Downloads a file named for its kind and the day.
pub fn offer(history: History, kind: &str, extension: &str, media_type: &str, bytes: &[u8]) {
    let name = format!("flip-and-flag-{kind}-{}.{extension}", time::today());
    files::download(&name, media_type, bytes);
    history.done(say::EXPORTED.with(&[&name]));
}

fn keeping(history: History) -> AnyView {
    let (tasks, kept) = (Tasks::default(), RwSignal::new(false));
    tasks.spawn(async move { kept.set(store::is_kept().await) });
    let ask = move || {
        tasks.spawn(async move {
            if store::ask_to_keep().await {
                kept.set(true);
                history.done(say::KEPT.into());
                history.refocus();
            } else {
                history.failed(say::NOT_KEPT.into());
            }
        });
    };
    view! {
        <p class="soft">{live(move || String::from(if kept.get() { say::KEPT } else { say::MAY_BE_CLEARED }))}</p>
        {when(move || !kept.get(), move || view! { <Button label=say::KEEP on_press=ask /> }.into_any())}
    }
    .into_any()
}
