//! The Decks dialog: choosing, making and sharing a deck.

mod crop;
mod draft;
mod editor;
mod list;
mod receiving;
mod sharing;
mod shrinking;

pub use receiving::add_from_link;

use super::library::Library;
use crate::ui::Dialog;
use crate::ui::messages::decks as say;
use cards::DeckId;
use draft::Draft;
use editor::Editor;
use leptos::prelude::*;
use list::List;
use sharing::Sharing;

/// A draft outlasts the dialog, so that a press beside it loses nothing.
#[component]
pub fn DecksDialog(
    open: RwSignal<bool>,
    library: Library,
    chosen: Memo<DeckId>,
    choose: Callback<DeckId>,
) -> impl IntoView {
    let (draft, shared) = (Draft::new(library), RwSignal::new(None));
    let choose = Callback::new(move |deck| {
        choose.run(deck);
        open.set(false);
    });
    Effect::watch(move || open.get(), move |_, _, _| shared.set(None), false);
    let screen = Memo::new(move |_| (draft.is_open.get(), shared.get()));
    let content = NodeRef::<leptos::html::Div>::new();
    // The button that led here has gone, and the focus with it.
    let lead_focus = move || Some(content.get_untracked()?.focus());
    Effect::watch(move || screen.get(), move |_, _, _| _ = lead_focus(), false);
    let shown = move || match screen.get() {
        (true, _) => view! { <Editor draft choose /> }.into_any(),
        (_, Some(id)) => view! { <Sharing id on_back=move || shared.set(None) /> }.into_any(),
        _ => view! { <List draft shared chosen choose /> }.into_any(),
    };
    view! {
        <Dialog open title=say::TITLE>
            <div class="decks stack" tabindex="-1" node_ref=content>{shown}</div>
        </Dialog>
    }
}
