//! The best or the daily's result, and the button that shares it.

use super::table::Table;
use crate::platform::scope::Tasks;
use crate::ui::messages::common;
use crate::ui::{Button, Icon, Key, share};
use leptos::prelude::*;

#[component]
pub fn StandingLine(table: Table) -> impl IntoView {
    let standing = Memo::new(move |_| table.standing.get());
    view! { <p class="cards-best">{move || standing.get().line.map(|line| line.to_string())}</p> }
}

/// It is there only once there is a daily result.
#[component]
pub fn ShareButton(table: Table, #[prop(optional)] class: &'static str) -> impl IntoView {
    let line = Memo::new(move |_| table.standing.read().to_share.clone());
    let (answer, tasks) = (RwSignal::new(None::<Key>), Tasks::default());
    let send = move || {
        if let Some(line) = line.get() {
            tasks.spawn(async move { answer.set(share::text(&line).await) });
        }
    };
    view! {
        <Show when=move || line.read().is_some()>
            <Button label=common::SHARE icon=Icon::SHARE class on_press=send />
            <p class="cards-shared" aria-live="polite">{move || answer.get().map(|answer| answer.to_string())}</p>
        </Show>
    }
}
