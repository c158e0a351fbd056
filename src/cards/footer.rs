//! Below the board: Decks, the status line or a way back to the last game, sound and Pause.

use super::commentary;
use super::grid::{Grid, Place};
use super::sounds::{self, SPEECH};
use super::table::Table;
use crate::platform::audio::speech;
use crate::ui::messages::{cards as say, common, decks, minesweeper};
use crate::ui::settings::SOUND;
use crate::ui::{Button, Icon};
use card_session::Event;
use leptos::prelude::*;

const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
const BUBBLE: Icon =
    Icon("M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8 9h8M8 12.5h5");

#[component]
pub fn Footer(table: Table) -> impl IntoView {
    let toggle_sound = || {
        SOUND.toggle();
        sounds::greet();
    };
    let toggle_speech = || {
        SPEECH.set(!sounds::is_speaking());
        SOUND.set(SOUND.is_on() || SPEECH.is_on());
        sounds::say_name(&cards::Face::Animal(cards::Animal::Cat));
    };
    let has_voice = speech::has_voice(|| say::VOICE_LANGUAGE.to_string());
    let status = move || commentary::status(table).map(|line| line.to_string()).unwrap_or_default();
    // Whoever can't see the computer's cards must be told where they are.
    let computers_card = move || {
        let Place { row, column } = Grid::of(table).place_of(commentary::computers_card(&table.run())?);
        Some(format!("{} ", say::computer_turns(column, row)))
    };
    view! {
        <div class="cards-footer row">
            // On a phone, the modes and the site's pages show only while the game stands still.
            <Button label=minesweeper::MENU icon=MENU class="icon-only cards-menu" on_press=move || table.send(Event::Pause) />
            <Button label=decks::TITLE icon=Icon::CARDS class="cards-decks" on_press=move || table.shows_decks.set(true) />
            <Show when=move || table.run().can_bring_back()>
                <Button label=minesweeper::BRING_BACK icon=Icon::UNDO class="cards-bring-back" on_press=move || table.send(Event::BringBack) />
            </Show>
            <p class="cards-status" role="status">
                <span class="visually-hidden">{computers_card}</span>
                <span>{status}</span>
            </p>
            <Show when=move || has_voice.get() && table.is_covered() && !table.run().can_bring_back()>
                <Button label=SPEECH.label icon=BUBBLE pressed=sounds::is_speaking on_press=toggle_speech />
            </Show>
            <Button label=SOUND.label icon=Icon::SPEAKER class="icon-only sound" pressed=|| SOUND.is_on() on_press=toggle_sound />
            <Button
                label=common::PAUSE
                icon=Icon::PAUSE
                class="icon-only cards-pause"
                disabled=move || table.is_covered()
                on_press=move || table.send(Event::Pause)
            />
        </div>
    }
}
