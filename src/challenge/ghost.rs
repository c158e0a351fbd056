//! The rival's progress beside the player's, as the game goes on.

use super::words;
use crate::ui::Message;
use crate::ui::messages::challenge as say;
use challenges::{Lead, Race};
use leptos::prelude::*;

/// `moment` is the player's time and progress, in the board's units.
#[component]
pub fn Ghost(race: Memo<Option<Race>>, moment: Memo<(u32, u32)>, is_over: Memo<bool>) -> impl IntoView {
    let ghost = Memo::new(move |_| {
        let race = race.get()?;
        let rival = race.rival?;
        Some((race.setup.board, words::rival(&rival), rival.score?.trace))
    });
    let lead = Memo::new(move |_| {
        let (at, progress) = moment.get();
        ghost.with(|ghost| ghost.as_ref().map(|(board, _, trace)| words::rounded(board, trace.lead(at, progress))))
    });
    let bars = move || {
        let (board, name, trace) = ghost.get()?;
        let (goal, label) = (board.goal(), name.clone());
        Some(view! {
            <div class="ghost" class:ended=is_over class:behind=move || matches!(lead.get(), Some(Lead::Behind(_)))>
                <span aria-hidden="true">{say::YOU}</span>
                <progress aria-label=say::YOU max=goal value=move || moment.get().1 />
                <bdi aria-hidden="true">{name}</bdi>
                <progress aria-label=label max=goal value=move || trace.progress_at(moment.get().0) />
                <b>{move || lead.get().map(|lead| words::lead(&board, lead).to_string())}</b>
            </div>
        })
    };
    let is_reply = Memo::new(move |_| race.read().as_ref().is_some_and(|race| race.is_reply));
    // A screen reader hears only of a change of leader, and the verdict.
    let news = Memo::new(move |last: Option<&Option<Message>>| {
        if is_over.get() {
            return race.read().as_ref().and_then(|race| Some(words::verdict(&race.duel()?, race.rival.as_ref()?)));
        }
        match lead.get()? {
            Lead::Level => last.cloned().flatten().filter(|_| moment.get().0 > 0),
            lead => Some(words::side(lead).into()),
        }
    });
    view! {
        {bars}
        <Show when=move || is_reply.get() && ghost.read().is_none()>
            <p class="ghost-note soft" class:ended=is_over>{say::SET_THE_PACE}</p>
        </Show>
        <p class="visually-hidden" aria-live="polite">{move || news.get().map(|news| news.to_string())}</p>
    }
}
