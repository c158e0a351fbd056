//! The card that a link opens on: who it is from, what it is, and how the last round went.

use super::outcome::{Dealer, Outcome};
use super::{duel, words};
use crate::ui::messages::{cards, challenge as say};
use crate::ui::{Button, Dialog, Icon, Key, Message};
use challenges::{Player, Race};
use leptos::prelude::*;

/// For a round that the player has played, it shows how that went.
#[component]
pub fn Invitation(
    open: RwSignal<bool>,
    race: Memo<Option<Race>>,
    /// What else the player should know of the board.
    #[prop(into)]
    remark: Signal<Option<Key>>,
    deal: Dealer,
    on_start: Callback<()>,
) -> impl IntoView {
    let is_played = Memo::new(move |_| race.read().as_ref().is_some_and(|race| race.own.is_some()));
    let summary = move || {
        let race = race.get()?;
        let heading: Message = match &race.rival {
            Some(rival) if race.own.is_none() && rival.player == Player::REPLAY => say::RACE_REPLAY.into(),
            Some(rival) if race.own.is_none() => say::from(words::rival(rival)),
            _ => say::PLAYED.into(),
        };
        let target = match (&race.own, race.duel()) {
            (None, _) => race.table.first().map(|(_, best)| say::to_beat(words::score(&race.setup.board, best))),
            (Some(own), None) => Some(say::own_result(words::score(&race.setup.board, own))),
            (Some(_), Some(_)) => None,
        };
        Some(view! {
            <div class="invitation">
                <h3>{heading}</h3>
                <p>{words::board(&race.setup)}</p>
                {target.map(|target| view! { <p class="invitation-target">{target}</p> })}
                <p class="soft" aria-live="polite">{move || remark.get().map(|remark| remark.to_string())}</p>
            </div>
        })
    };
    let previous = move || {
        let race = race.get().filter(|race| race.own.is_none())?;
        let duel = duel::of_two(race.previous.as_ref()?, race.rival.as_ref()?);
        Some(view! { <div class="duel previous stack"><p class="soft">{say::LAST_ROUND}</p> {duel}</div> })
    };
    let start = move || {
        open.set(false);
        on_start.run(());
    };
    view! {
        <Dialog open title=say::TITLE>
            {previous}
            {summary}
            <Show
                when=move || is_played.get()
                fallback=move || view! { <Button label=cards::START icon=Icon::PLAY class="primary" on_press=start attr:autofocus=true /> }
            >
                <Outcome race deal />
            </Show>
        </Dialog>
    }
}
