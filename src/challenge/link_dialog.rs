//! A round's link, to share or to scan.

use super::store;
use crate::platform::scope::Tasks;
use crate::platform::{address, local};
use crate::ui::messages::challenge as say;
use crate::ui::{Button, Dialog, Icon, Key, Qr, share};
use leptos::portal::Portal;
use leptos::prelude::*;
use records::{Id, Name};

const NAME: &str = "challenge-name";

#[component]
pub fn LinkDialog(open: RwSignal<bool>, #[prop(into)] round: Signal<Option<Id>>) -> impl IntoView {
    view! {
        // Outside the result, whose styles it would take on.
        <Portal>
            <Dialog open title=say::TITLE>
                {move || round.get().map(|round| view! { <Link round /> })}
            </Dialog>
        </Portal>
    }
}

#[component]
fn Link(round: Id) -> impl IntoView {
    let name = RwSignal::new(untrack(|| local::get(NAME)).unwrap_or_default());
    let url = Memo::new(move |_| {
        let link = store::get().and_then(|all| all.link(round, &name.read()));
        link.map(|link| address::absolute(&link.address())).unwrap_or_default()
    });
    // A code may be scanned without a press, so showing it counts as sending.
    Effect::new(move || store::update(|all, now| all.note_sent(round, now)));
    let (news, tasks) = (RwSignal::new(None::<Key>), Tasks::default());
    let rename = move |input: web_sys::Event| {
        let text = event_target_value(&input);
        local::set(NAME, &text);
        name.set(text);
        news.set(None);
    };
    let select = |focus: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&focus).select();
    let send = move || tasks.spawn(async move { news.set(share::text(&url.get_untracked()).await) });
    view! {
        <p>{say::ABOUT}</p>
        <label class="challenge-field">
            {say::NAME}
            <input type="text" maxlength=Name::MOST_CHARACTERS autocomplete="nickname" value=name.get_untracked() on:input=rename />
        </label>
        <Button label=say::SHARE_LINK icon=Icon::SHARE class="primary" on_press=send attr:autofocus=true />
        <p class="challenge-news soft" aria-live="polite">{move || news.get().map(|news| news.to_string())}</p>
        {move || view! { <Qr text=url.get() label=say::QR /> }}
        <input
            type="text"
            class="challenge-link soft"
            aria-label=say::LINK
            readonly
            prop:value=move || url.get()
            on:focus=select
        />
    }
}
