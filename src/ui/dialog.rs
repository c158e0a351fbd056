//! A modal dialog. The browser traps the focus, closes it on Escape and gives the focus back.

use super::messages::common as say;
use super::{Button, Icon, Key, Notices};
use crate::platform::{events::listen, subscription};
use leptos::prelude::*;

thread_local! {
    static SHOWN: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

/// Whether a dialog covers the page. Reading it in an effect follows it.
pub fn is_any_open() -> bool {
    count() > 0
}

fn count() -> u32 {
    SHOWN.with(|shown| {
        subscription::unsubscribe_on_cleanup(shown);
        shown.get()
    })
}

#[component]
pub fn Dialog(open: RwSignal<bool>, title: Key, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    let content = move || {
        SHOWN.with(|shown| *shown.write() += 1);
        let depth = SHOWN.with(|shown| shown.get_untracked());
        on_cleanup(|| SHOWN.with(|shown| *shown.write() -= 1));
        // Only now is there something inside to take the focus.
        Effect::new(move || _ = dialog.get_untracked().map(|dialog| dialog.show_modal()));
        view! {
            <div class="dialog-head">
                <h2>{title}</h2>
                <Button label=say::CLOSE icon=Icon::CLOSE class="quiet icon-only" on_press=move || open.set(false) />
            </div>
            // All else lies behind the topmost dialog, and can't be pressed or read out.
            <Show when=move || { count() <= depth }>
                <Notices />
            </Show>
            <div class="dialog-body">{children()}</div>
        }
    };
    listen(&window(), "popstate", move |_: web_sys::Event| open.set(false));
    Effect::new(move || {
        if let (false, Some(dialog)) = (open.get(), dialog.get_untracked()) {
            dialog.close();
        }
    });
    view! {
        <dialog
            node_ref=dialog
            aria-label=move || open.get().then(|| title.to_string())
            on:close=move |_| open.set(dialog.get_untracked().is_some_and(|dialog| dialog.open()))
            // Its content fills it, so a press on the dialog itself is one on the backdrop.
            on:mousedown=move |press| {
                if press.target() == press.current_target() {
                    press.prevent_default();
                    open.set(false);
                }
            }
        >
            <Show when=move || open.get()>{untrack(&content)}</Show>
        </dialog>
    }
}
