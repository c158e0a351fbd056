//! Shows what became of each of many files.

use crate::history::games::names::Names;
use crate::history::shortlist::Shortlist;
use crate::history::state::History;
use crate::history::summary::{Note, Remark, Summary};
use crate::ui::messages::{common, history as say};
use crate::ui::{Button, Icon, Message};
use leptos::prelude::*;
use session::Target;

const SHOWN_AT_FIRST: usize = 20;

#[component]
pub fn SummaryPanel(history: History, summary: Summary) -> impl IntoView {
    let Summary { added, known, corrected, notes, stop } = summary;
    let refused = notes.iter().filter(|note| matches!(note.remark, Remark::Refused(_))).count();
    let sentences = [
        (known > 0).then(|| say::known(known)),
        (corrected > 0).then(|| say::corrected(corrected)),
        (refused > 0).then(|| say::refused(refused)),
        stop,
    ];
    let totals = sentences.into_iter().flatten().fold(say::added(added), Message::then);
    let total = notes.len();
    let shortlist = Shortlist::new(SHOWN_AT_FIRST);
    let rows = move || notes.iter().take(shortlist.length()).map(row).collect_view();
    // The focus makes a screen reader say it, and brings it into view.
    let news = NodeRef::<leptos::html::P>::new();
    Effect::new(move || _ = news.get().map(|news| news.focus()));
    let close = move || {
        history.summary.set(None);
        history.refocus();
    };
    view! {
        <section class="history-import-summary surface">
            <div class="history-head">
                <h2>{say::YOUR_FILES}</h2>
                <Button label=common::CLOSE icon=Icon::CLOSE class="quiet icon-only" on_press=close />
            </div>
            <p node_ref=news tabindex="-1">{totals}</p>
            {(total > 0).then(|| view! { <ul aria-label=say::YOUR_FILES>{rows}</ul> })}
            {shortlist.button(move || total)}
            {(added + known > 0).then(|| view! { <h3>{say::WHICH_NAMES}</h3> <Names history /> })}
        </section>
    }
}

fn row(note: &Note) -> impl IntoView + use<> {
    let remark = match &note.remark {
        Remark::Refused(text) | Remark::Merged(text) => view! { <span class="soft">{text.clone()}</span> }.into_any(),
        Remark::Board(link) => {
            view! { <a href=session::address::of(&Target::Board(link.clone()))>{say::PLAY_BOARD}</a> }.into_any()
        }
    };
    view! { <li><bdi>{note.path.clone()}</bdi> " " {remark}</li> }
}
