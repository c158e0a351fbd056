//! The size and the computer's strength, as pictures that a child can choose from.

use super::library::Library;
use super::pictures::portrait;
use super::{players, rivalry};
use crate::platform::address::Address;
use crate::ui::cards::wording;
use crate::ui::messages::cards as say;
use card_session::Target;
use cards::{Size, Strength};
use leptos::prelude::*;

#[component]
pub fn Sizes(shown: Memo<Target>, library: Library, address: Address) -> impl IntoView {
    let button = move |size: Size| {
        let is_shown = move || shown.get().size() == Some(size);
        let fits = move || library.most_pairs(shown.get().deck()).is_none_or(|most| size.pairs() <= most);
        view! {
            <button
                type="button"
                class="button cards-choice"
                aria-label=say::size(size.pairs())
                aria-pressed=move || is_shown().to_string()
                hidden=move || !is_shown() && !fits()
                on:click=move |_| address.replace(&shown.with_untracked(|target| target.with(size, target.deck()).address()))
            >
                <span
                    class="cards-plan"
                    style=("--long-side", size.columns().to_string())
                    style=("--short-side", size.rows().to_string())
                ></span>
                {size.pairs()}
            </button>
        }
    };
    view! { <div class="cards-choices cards-sizes wrap" role="group" aria-label=say::SIZES>{Size::ALL.map(button)}</div> }
}

#[component]
pub fn Strengths() -> impl IntoView {
    let button = |strength: Strength| {
        view! {
            <button
                type="button"
                class="button cards-choice"
                aria-pressed=move || (rivalry::strength() == strength).to_string()
                on:click=move |_| rivalry::set_strength(strength)
            >
                {portrait(players::mascot(strength))}
                {wording::strength(strength)}
            </button>
        }
    };
    view! { <div class="cards-choices wrap" role="group" aria-label=say::STRENGTH>{Strength::ALL.map(button)}</div> }
}
