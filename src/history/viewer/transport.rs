//! The buttons that play and step, and the game's clock.

use super::player::Player;
use crate::ui::wording::{common, viewer as say};
use crate::ui::{Button, Icon, Word, live};
use leptos::prelude::*;

pub fn transport(player: Player) -> AnyView {
    let step = |label: Word, icon, target: fn(usize) -> usize| {
        let destination = move || target(player.at()).min(player.length());
        let disabled = Signal::derive(move || destination() == player.at());
        view! { <Button label icon class="quiet icon-only" disabled on_press=move || player.go_to(destination()) /> }
            .into_any()
    };
    let play = Signal::derive(move || String::from(if player.is_playing.get() { common::PAUSE } else { say::PLAY }));
    let speed = Signal::derive(move || say::SPEED.with(&[&player.speed.get()]));
    view! {
        <div class=move || String::from(if player.is_playing.get() { "transport playing" } else { "transport" })>
            {step(say::TO_START, Icon("M6 5v14M18 5l-7 7 7 7"), |_| 0)}
            {step(say::PREVIOUS, Icon::BACK, |at| at.saturating_sub(1))}
            <Button label=play icon=Icon::PLAY class="primary icon-only" on_press=move || player.play_or_pause() />
            {step(say::NEXT, Icon("M9 5l7 7-7 7"), |at| at + 1)}
            {step(say::TO_END, Icon("M18 5v14M6 5l7 7-7 7"), |_| usize::MAX)}
            <span role="timer" aria-label=common::TIME>{live(move || records::stopwatch(player.ms.get()))}</span>
            <Button label=speed class="quiet" on_press=move || player.change_speed() />
        </div>
    }
    .into_any()
}
