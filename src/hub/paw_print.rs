//! The easter egg: each press on a faint paw print calls out another of the animals.

use crate::ui::cards::{name_of, picture_of};
use crate::ui::messages::today as say;
use crate::ui::{Button, Icon, sound};
use cards::Animal;
use leptos::prelude::*;

const PAW: Icon =
    Icon("M4.5 10v1.5M9 5v2M15 5v2M19.5 10v1.5M12 12c-3 0-3 2.5-5 4.5s0 4 2 3.5q3-1 6 0c2 .5 4-1.5 2-3.5S15 12 12 12");

#[component]
pub fn PawPrint() -> impl IntoView {
    let presses = RwSignal::new(0_usize);
    let call = move || {
        sound::play(sound::PAIR);
        presses.set(presses.get() + 1);
    };
    let visitor = move || {
        let animal = Animal::ALL[presses.get().checked_sub(1)? % Animal::ALL.len()];
        Some(view! { <img src=picture_of(animal) alt="" /> <span>{name_of(animal)}</span> })
    };
    view! {
        <div class="paw-print row">
            <Button label=say::PAW_PRINT icon=PAW class="quiet icon-only repeats" on_press=call />
            <div class="row" aria-live="polite">{visitor}</div>
        </div>
    }
}
