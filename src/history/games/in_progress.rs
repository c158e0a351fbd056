//! The games in progress, each with a way back into it.

use crate::history::games::delete::{Deletion, Question};
use crate::history::shortlist::Shortlist;
use crate::history::state::History;
use crate::ui::messages::history as say;
use crate::ui::saves::InProgress;
use crate::ui::{Button, Icon};
use leptos::prelude::*;

/// The rest wait behind a button.
const SHOWN_AT_FIRST: usize = 3;

#[component]
pub fn GamesInProgress(history: History, deletion: Deletion) -> impl IntoView {
    let shortlist = Shortlist::new(SHOWN_AT_FIRST);
    let rows = move || {
        history.in_progress.get().iter().take(shortlist.length()).map(|game| row(game, deletion)).collect_view()
    };
    view! {
        <section class="history-playing surface">
            <h2>{say::IN_PROGRESS}</h2>
            <ul aria-label=say::IN_PROGRESS>{rows}</ul>
            {shortlist.button(move || history.in_progress.get().len())}
        </section>
    }
}

fn row(game: &InProgress, deletion: Deletion) -> impl IntoView + use<> {
    let question = Question::GiveUp(Box::new(game.clone()));
    let give_up = game.can_be_given_up().then(|| {
        let ask = move || deletion.ask(question.clone());
        view! { <Button label=say::GIVE_UP icon=Icon::CLOSE class="quiet icon-only" on_press=ask /> }
    });
    view! {
        <li class="history-row">
            <div class="history-summary wrap">
                <span class="history-title">{game.title()} " "</span>
                {game.is_replaced().then(|| view! { <span class="history-tag">{say::REPLACED} " "</span> })}
                <span class="history-when">{game.progress()}</span>
            </div>
            <a href=game.address() class="button">{Icon::PLAY.view()} <span>{say::CONTINUE}</span></a>
            {give_up}
        </li>
    }
}
