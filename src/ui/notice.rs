//! Messages that float, so that no board moves, and go when their cause does. An open dialog shows them inside it.

use super::messages::{Key, Message, common as say};
use super::{Action, Button, Icon};
use crate::platform::{local, release, subscription};
use crate::storage::{self, Health};
use leptos::prelude::*;
use records::Unreadable;
use std::cell::Cell;

#[derive(Clone)]
struct Notice {
    text: Message,
    offer: Option<(Key, fn())>,
    /// It is about the app as a whole, and outlives the page that it came on.
    is_everywhere: bool,
}

thread_local! {
    static NOTICES: ArcRwSignal<Vec<Notice>> = ArcRwSignal::new(Vec::new());
    static HAS_REPORTED_SAVE: Cell<bool> = const { Cell::new(false) };
}

/// Shows a message until the player dismisses it or leaves the page, in place of any other with its key.
pub fn notify(text: impl Into<Message>) {
    show(Notice { text: text.into(), offer: None, is_everywhere: false });
}

/// The same, for a message that is as true on any other page.
pub fn notify_everywhere(text: impl Into<Message>) {
    show(Notice { text: text.into(), offer: None, is_everywhere: true });
}

/// The same, with a button.
pub fn offer(text: Key, label: Key, action: fn()) {
    show(Notice { text: text.into(), offer: Some((label, action)), is_everywhere: true });
}

fn show(notice: Notice) {
    withdraw(notice.text.key);
    NOTICES.with(|notices| notices.write().push(notice));
}

pub fn withdraw(key: Key) {
    withdraw_where(&|notice| notice.text.key == key);
}

/// Takes away what the last page had to say.
pub fn leave_page() {
    withdraw_where(&|notice| !notice.is_everywhere);
}

fn withdraw_where(goes: &dyn Fn(&Notice) -> bool) {
    NOTICES.with(|notices| notices.maybe_update(|all| all.extract_if(.., |notice| goes(notice)).count() > 0));
}

pub fn show_while(applies: bool, key: Key) {
    if applies { notify(key) } else { withdraw(key) }
}

/// Says once that a game in progress has been set aside.
pub fn report_saves(unreadable: &[Unreadable]) {
    if let Some(why) = unreadable.first().filter(|_| !HAS_REPORTED_SAVE.replace(true)) {
        notify(if *why == Unreadable::Newer { say::NEWER_SAVE } else { say::DAMAGED_SAVE });
    }
}

/// Tells the player what the platform finds: failing storage, a new release.
pub fn watch_platform() {
    local::follow_other_tabs();
    storage::follow_other_tabs();
    Effect::new(|told: Option<Health>| {
        let health = match storage::health() {
            Health::Fine if local::has_failed() => Health::CannotWrite,
            health => health,
        };
        if told != Some(health) {
            for (fault, key) in [(Health::CannotWrite, say::CANNOT_SAVE), (Health::CannotRead, say::CANNOT_READ)] {
                if health == fault { notify_everywhere(key) } else { withdraw(key) }
            }
        }
        health
    });
    release::on_ready(|| offer(say::NEW_RELEASE, say::UPDATE, release::accept));
}

#[component]
pub fn Notices() -> impl IntoView {
    let notice = |Notice { text, offer, .. }| {
        let key = text.key;
        let offer = offer.map(|(label, on_press)| view! { <Button label class="primary" on_press /> });
        view! { <Alert text on_dismiss=move || withdraw(key)>{offer}</Alert> }
    };
    let all = |notices: &ArcRwSignal<Vec<Notice>>| {
        subscription::unsubscribe_on_cleanup(notices);
        notices.get()
    };
    view! { <div class="notices">{move || NOTICES.with(all).into_iter().map(notice).collect_view()}</div> }
}

/// A message that names what went wrong, read out as soon as it appears.
#[component]
pub fn Alert(
    text: Message,
    #[prop(into)] on_dismiss: Action,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="alert">
            <p role="alert">{text}</p>
            {children.map(|children| children())}
            <Button label=say::DISMISS icon=Icon::CLOSE class="quiet icon-only" on_press=on_dismiss />
        </div>
    }
}
