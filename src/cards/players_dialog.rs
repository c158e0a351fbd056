//! Where each player picks a name, a colour and an animal, and the head start is set.

use super::choices::Strengths;
use super::pictures::portrait;
use super::players::{self, COLOURS, Colour, PLAYERS, Profile};
use super::rivalry::{self, Rivalry};
use super::table::Table;
use crate::platform::time;
use crate::ui::cards::name_of;
use crate::ui::messages::cards as say;
use crate::ui::{Button, Dialog, Icon, Key, Message};
use cards::{Animal, Phase, Player, Setup};
use leptos::prelude::*;
use records::{Name, Tally};

/// Opens the dialog from elsewhere on the page.
#[derive(Clone, Copy, Default)]
pub struct Editor {
    open: RwSignal<bool>,
    /// The player whose choices are on show.
    chosen: RwSignal<Player>,
}

impl Editor {
    pub fn open_at(self, player: Player) {
        self.chosen.set(player);
        self.open.set(true);
    }
}

#[component]
pub fn PlayersDialog(table: Table, editor: Editor) -> impl IntoView {
    let Editor { open, chosen } = editor;
    let next = Memo::new(move |_| rivalry::choices().setup(table.run().target));
    let tab = move |player| {
        let profile = move || Profile::of(next.get(), player);
        view! {
            <button
                type="button"
                class="button"
                data-colour=move || profile().colour.name
                aria-pressed=move || (chosen.get() == player).to_string()
                on:click=move |_| chosen.set(player)
            >
                {move || portrait(profile().animal)}
                <bdi class="cards-name">{move || profile().name.to_string()}</bdi>
            </button>
        }
    };
    let has_computer = next.get_untracked().computer.is_some();
    // Each player has fields of their own, since a field that was used again would keep what was typed in it.
    let choices = move |player| {
        let fields = move || match player {
            Player::Two if has_computer => view! { <Strengths /> }.into_any(),
            player => untrack(|| view! { <Looks player /> }).into_any(),
        };
        view! { <Show when=move || chosen.get() == player>{fields()}</Show> }
    };
    view! {
        <Dialog open title=say::PLAYERS>
            <div class="segments cards-tabs">{PLAYERS.map(tab)}</div>
            {PLAYERS.map(choices)}
            <div>
                <HeadStart next chosen />
                <Rounds next />
            </div>
            <Show when=move || table.run().game.phase() == Phase::Playing>
                <p class="soft">{say::FROM_NEXT_ROUND}</p>
            </Show>
            <Button label=say::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
}

#[component]
fn Looks(player: Player) -> impl IntoView {
    let colour = move |colour: Colour| {
        let radio = radio(
            "colour",
            colour.label,
            move || players::colour(player) == colour,
            move || players::set_colour(player, colour),
        );
        view! { <label data-colour=colour.name>{radio}</label> }
    };
    let animal = move |animal: Animal| {
        let radio = radio(
            "animal",
            name_of(animal),
            move || players::animal(player) == animal,
            move || players::set_animal(player, animal),
        );
        view! { <label>{radio} {portrait(animal)}</label> }
    };
    view! {
        <label class="cards-name-field row">
            {say::NAME}
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxlength=Name::MOST_CHARACTERS
                placeholder=say::player(player as u8 + 1)
                value=players::name(player).as_str().to_owned()
                on:input=move |input| players::set_name(player, &event_target_value(&input))
            />
        </label>
        <div class="cards-swatches" role="radiogroup" aria-label=say::COLOUR>{COLOURS.map(colour)}</div>
        <div class="cards-zoo" role="radiogroup" aria-label=say::ANIMAL data-colour=move || players::colour(player).name>
            {Animal::ALL.map(animal)}
        </div>
    }
}

fn radio(
    group: &'static str,
    label: Key,
    checked: impl Fn() -> bool + Send + 'static,
    choose: impl Fn() + 'static,
) -> AnyView {
    view! { <input type="radio" name=group aria-label=label title=label prop:checked=checked on:change=move |_| untrack(&choose) /> }
        .into_any()
}

/// The tally. After Reset, the same button takes that back until the next win.
#[component]
fn Rounds(next: Memo<Setup>) -> impl IntoView {
    let tally = Memo::new(move |_| Rivalry::of(next.get()).tally());
    let wins = move || tally.read().as_ref().map(Tally::wins);
    let can_undo = move || tally.read().as_ref().is_some_and(Tally::can_undo_reset);
    let press = move || {
        let (undoes, ms) = (can_undo(), time::moment().ms);
        Rivalry::of(next.get()).change_tally(move |tally| if undoes { tally.undo_reset() } else { tally.reset(ms) });
    };
    let label = Signal::derive(move || Message::from(if can_undo() { say::UNDO_RESET } else { say::RESET_TALLY }));
    let line = move || wins().map_or(say::TALLY_UNREAD.into(), |[first, second]| say::tally(first, second));
    view! {
        <div class="setting">
            <p aria-live="polite">{move || line().to_string()}</p>
            <Button label disabled=move || !can_undo() && wins().is_none_or(|wins| wins == [0; 2]) on_press=press />
        </div>
    }
}

/// Only one player has a head start at a time.
#[component]
fn HeadStart(next: Memo<Setup>, chosen: RwSignal<Player>) -> impl IntoView {
    let pairs = move || next.get().head_start[chosen.get() as usize];
    let set = move |pairs: u8| {
        Rivalry::of(next.get()).set_head_start(PLAYERS.map(|player| if player == chosen.get() { pairs } else { 0 }));
    };
    let is_longest = move || pairs() == next.get().size.longest_head_start();
    view! {
        <div class="setting" role="group" aria-label=say::HEAD_START>
            <p>{say::HEAD_START}</p>
            <div class="cards-stepper row">
                <Button label=say::FEWER_PAIRS icon=Icon::MINUS class="icon-only" disabled=move || pairs() == 0 on_press=move || set(pairs() - 1) />
                <p aria-live="polite">{move || say::size(pairs()).to_string()}</p>
                <Button label=say::MORE_PAIRS icon=Icon::PLUS class="icon-only" disabled=is_longest on_press=move || set(pairs() + 1) />
            </div>
        </div>
    }
}
