//! A quiet line for a player with much to lose.

use crate::platform::scope::Tasks;
use crate::storage::{self, keeping};
use crate::ui::messages::{common, history as say};
use crate::ui::{Button, Icon};
use leptos::prelude::*;

#[component]
pub fn BackupReminder() -> impl IntoView {
    let is_due = RwSignal::new(false);
    Tasks::default().spawn(async move {
        if let Ok(results) = storage::results().await {
            is_due.set(keeping::is_backup_due(&results.entries).await);
        }
    });
    let dismiss = move || {
        keeping::postpone_reminder();
        is_due.set(false);
    };
    view! {
        <Show when=move || is_due.get()>
            <p class="backup-reminder soft row">
                <span>{say::BACKUP_DUE} " " <a href="history/">{say::MAKE_BACKUP}</a></span>
                <Button label=common::DISMISS icon=Icon::CLOSE class="quiet icon-only" on_press=dismiss />
            </p>
        </Show>
    }
}
