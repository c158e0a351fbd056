//! What lies over the board before a game starts, and during a pause.

use super::choices::{Sizes, Strengths};
use super::commentary;
use super::focus::lead_focus_to;
use super::little;
use super::modes::{PEOPLE, SMILE};
use super::players_dialog::Editor;
use super::standing_line::{DailyStanding, StandingLine};
use super::table::Table;
use crate::platform::address::Address;
use crate::ui::messages::{cards as say, common};
use crate::ui::{Button, Icon};
use card_session::{Event, Target};
use cards::{DeckId, Player};
use leptos::prelude::*;

#[component]
pub fn Sheet(table: Table, editor: Editor, follows_a_game: bool) -> impl IntoView {
    let (shown, mode) = (Memo::new(move |_| table.run().target), table.now().target);
    let paused = Memo::new(move |_| table.run().game.is_paused());
    let title = move || commentary::status(table).unwrap_or_else(|| commentary::invitation(&table.run())).to_string();
    let deck = move || {
        let deck = Some(shown.get().deck()).filter(|&deck| deck != DeckId::Animals)?;
        Some(view! { <bdi class="cards-deck-name">{table.library.name(deck).to_string()}</bdi> " " })
    };
    let (address, start) = (Address::of_page(), move || table.send(Event::Start));
    let resume_buttons = move || {
        view! {
            <Button label=common::RESUME icon=Icon::PLAY class="primary" on_press=move || table.send(Event::Resume) />
            // A daily deal would be the same cards again, now seen.
            {(!matches!(mode, Target::Daily(_))).then(|| view! { <Button label=say::NEW_GAME on_press=start /> })}
        }
    };
    let other_button = move || match mode {
        Target::Stages => {
            view! { <Button label=say::SMALL_GAME icon=SMILE on_press=move || address.go(little::ADDRESS) /> }
                .into_any()
        }
        Target::TwoPlayers(..) | Target::Computer(..) => {
            view! { <Button label=say::PLAYERS icon=PEOPLE on_press=move || editor.open_at(Player::One) /> }.into_any()
        }
        Target::Relaxed(..) | Target::Daily(_) => ().into_any(),
    };
    let start_buttons = move || {
        view! {
            <Button label=say::START icon=Icon::PLAY class="primary" on_press=start />
            {other_button()}
        }
    };
    let sheet = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        if paused.get_untracked() {
            lead_focus_to(sheet, ".primary");
        } else if follows_a_game {
            lead_focus_to(sheet, ".cards-sizes [aria-pressed=true]");
        }
    });
    view! {
        <div class="cards-sheet surface stack" class:has-sizes=mode.size().is_some() node_ref=sheet>
            <h2>{deck} {title}</h2>
            <Show when=move || table.run().is_elsewhere fallback=move || view! { <p class="soft cards-rules">{commentary::rules(mode)}</p> }>
                <p class="soft">{say::ELSEWHERE}</p>
            </Show>
            {mode.size().map(|_| view! { <Sizes shown library=table.library address /> })}
            <Show when=move || matches!(mode, Target::Computer(..)) && !paused.get()>
                <Strengths />
            </Show>
            <StandingLine table />
            <div class="buttons">
                <Show when=move || paused.get() fallback=start_buttons>{resume_buttons}</Show>
            </div>
            <Show when=move || !paused.get()><DailyStanding table /></Show>
        </div>
    }
}
