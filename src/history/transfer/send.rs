//! Sending a backup to another device.

use crate::history::state::History;
use crate::history::transfer::{backup, data};
use crate::platform::files::{self, Shared};
use crate::storage::keeping;
use crate::ui::messages::history as say;
use crate::ui::{Button, Icon};
use leptos::prelude::*;

const SEND: Icon = Icon("M4 12l16-8-5 16-3.5-6.5zM11.5 13.5L20 4");

/// By the share sheet where there is one, else as a download.
#[component]
pub fn SendButton(history: History) -> impl IntoView {
    let send = move || {
        history.run(say::EXPORTING, backup::backup, async move |content| {
            // The job is done, however long the share sheet stays open.
            history.tasks.spawn(async move {
                let name = data::dated("backup", "txt");
                let news = match files::share_file(&name, backup::MEDIA_TYPE, &content).await {
                    Shared::Declined => return,
                    Shared::BySheet => say::SENT.into(),
                    Shared::Copied | Shared::Failed => {
                        files::download(&name, backup::MEDIA_TYPE, &content);
                        say::saved_to_send(name)
                    }
                };
                keeping::postpone_reminder();
                history.done(news);
            });
        });
    };
    view! { <Button label=say::SEND icon=SEND class="history-send" on_press=send /> }
}
