//! Asking which names in the imported games are the player's own.

use crate::history::games::describe;
use crate::history::shortlist::Shortlist;
use crate::history::state::History;
use crate::storage::own_names;
use crate::ui::messages::history as say;
use crate::ui::{Button, Dialog};
use history::Player;
use leptos::prelude::*;

const SHOWN_AT_FIRST: usize = 8;

#[component]
pub fn NamesButton(history: History) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Show when=move || !history.players.read().is_empty()>
            <Button label=say::WHICH_NAMES class="quiet" on_press=move || open.set(true) />
        </Show>
        <Dialog open title=say::WHICH_NAMES>
            <Names history />
        </Dialog>
    }
}

#[component]
pub fn Names(history: History) -> impl IntoView {
    let shortlist = Shortlist::new(SHOWN_AT_FIRST);
    let players = move || history.players.read().iter().take(shortlist.length()).map(checkbox).collect_view();
    let merge = move |change| own_names::set_merged(event_target_checked(&change));
    view! {
        <div class="history-names column">
            <p class="soft">{say::NAMES_WHY}</p>
            <div role="group" aria-label=say::WHICH_NAMES>{players}</div>
            {shortlist.button(move || history.players.read().len())}
            <label>
                <input type="checkbox" role="switch" class="switch" prop:checked=|| own_names::get().merged on:change=merge />
                {say::MERGE}
            </label>
        </div>
    }
}

fn checkbox(player: &Player) -> impl IntoView + use<> {
    let name = StoredValue::new(player.name.clone());
    let is_own = move || own_names::get().names.contains(&*name.read_value());
    let choose = move |change| own_names::claim(name.get_value(), event_target_checked(&change));
    view! {
        <label>
            <input type="checkbox" prop:checked=is_own on:change=choose />
            <bdi>{describe::player(&player.name)}</bdi>
            " "
            <span class="soft">{say::game_count(player.games)}</span>
        </label>
    }
}
