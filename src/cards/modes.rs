//! The row of modes.

use super::request::size_of;
use crate::platform::address::Address;
use crate::platform::{local, time};
use crate::ui::cards::wording;
use crate::ui::messages::{cards as say, decks};
use crate::ui::{Button, Icon, setting};
use card_session::Target;
use cards::{DeckId, Size};
use leptos::prelude::*;

pub const SMILE: Icon = Icon("M12 3a9 9 0 1 0 .01 0M8 14q4 4.5 8 0M9 9.5v.5M15 9.5v.5");
pub const PEOPLE: Icon = Icon("M7 5a3 3 0 1 0 .01 0M17 5a3 3 0 1 0 .01 0M2 19a5 5 0 0 1 10 0a5 5 0 0 1 10 0");
const ROBOT: Icon =
    Icon("M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M12 8V4M9 12v1M15 12v1M10 16.5h4");
const CALENDAR: Icon =
    Icon("M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4");

/// The size and deck last shown, which go along to the next mode.
const LAST_SIZE: &str = "cards-pairs";
const LAST_DECK: &str = "cards-deck";

#[component]
pub fn Modes(shown: Memo<Target>, address: Address) -> impl IntoView {
    Effect::new(move || {
        if let Some(size) = shown.get().size() {
            local::set(LAST_SIZE, &size.pairs().to_string());
            local::set(LAST_DECK, &shown.get().deck().to_string());
        }
    });
    let button = move |mode: Target| {
        let icon = match mode {
            Target::Stages => Icon::CLOCK,
            Target::Relaxed(..) => SMILE,
            Target::TwoPlayers(..) => PEOPLE,
            Target::Computer(..) => ROBOT,
            Target::Daily(_) => CALENDAR,
        };
        let choose = move || {
            let size = setting::parsed(LAST_SIZE, say::SIZES, size_of).unwrap_or(Size::STANDARD);
            let deck = setting::parsed(LAST_DECK, decks::TITLE, |name| name.parse().ok()).unwrap_or(DeckId::Animals);
            let target = if let Target::Daily(_) = mode { Target::Daily(time::today()) } else { mode.with(size, deck) };
            address.replace(&target.address());
        };
        view! { <Button label=wording::mode(mode) icon pressed=move || shown.get().mode() == mode.mode() on_press=choose /> }
    };
    view! {
        <div class="segments cards-modes" role="group" aria-label=say::MODE>
            {Target::modes(time::today()).map(button)}
        </div>
    }
}
