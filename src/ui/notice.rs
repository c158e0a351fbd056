//! Messages about the app as a whole, which float over the header so that no board moves.

use super::wording::common as say;
use super::{Action, Button, Icon, Word, effect, live, settings};
use crate::platform::{local, release, store};
use leptos::prelude::*;

#[derive(Clone)]
struct Notice {
    text: String,
    offer: Option<(Word, fn())>,
}

thread_local! {
    static NOTICES: ArcRwSignal<Vec<Notice>> = ArcRwSignal::new(Vec::new());
}

/// Shows a message until the player dismisses it.
pub fn notify(text: impl Into<String>) {
    show(Notice { text: text.into(), offer: None });
}

fn show(notice: Notice) {
    dismiss(&notice.text);
    NOTICES.with(|notices| notices.write().push(notice));
}

fn dismiss(text: &str) {
    NOTICES.with(|notices| notices.write().retain(|notice| notice.text != text));
}

/// Tells the player what the platform finds: failing storage, a bad setting, a new release.
pub fn watch_platform() {
    local::follow_other_tabs();
    effect(|| {
        if store::has_failed() {
            untrack(|| notify(say::CANNOT_SAVE));
        }
    });
    for name in settings::unreadable() {
        notify(say::BAD_SETTING.with(&[&name]));
    }
    release::on_ready(|| show(Notice { text: say::NEW_RELEASE.into(), offer: Some((say::UPDATE, release::accept)) }));
}

#[component]
pub fn Notices() -> impl IntoView {
    let notice = |Notice { text, offer }| {
        let shown = text.clone();
        let offer = offer.map(|(label, act)| view! { <Button label class="primary" on_press=act /> }.into_any());
        view! { <Alert text=shown on_dismiss=move || dismiss(&text)>{offer.unwrap_or(().into_any())}</Alert> }
            .into_any()
    };
    let all = move || NOTICES.with(|notices| notices.get()).into_iter().map(notice).collect::<Vec<_>>().into_any();
    view! { <div class="notices">{live(all)}</div> }
}

/// A message that names what went wrong, read out as soon as it appears.
#[component]
pub fn Alert(
    text: String,
    #[prop(into)] on_dismiss: Action,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="alert">
            <p role="alert">{text}</p>
            {children.map_or(().into_any(), |children| children())}
            <Button label=say::DISMISS icon=Icon::CLOSE class="quiet icon-only" on_press=on_dismiss />
        </div>
    }
}
