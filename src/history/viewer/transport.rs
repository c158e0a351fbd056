//! The buttons that play and step, and the game's clock.

use super::playback::Playback;
use crate::ui::messages::{common, viewer as say};
use crate::ui::{Button, Icon, Key, Message};
use leptos::prelude::*;

pub fn transport(playback: Playback) -> AnyView {
    let step = |label: Key, icon, target: fn(usize) -> usize| {
        let destination = move || target(playback.at()).min(playback.length());
        let disabled = Signal::derive(move || destination() == playback.at());
        view! { <Button label icon class="quiet icon-only" disabled on_press=move || playback.go_to(destination()) /> }
            .into_any()
    };
    let play = Signal::derive(move || Message::from(if playback.is_playing.get() { common::PAUSE } else { say::PLAY }));
    let speed = Signal::derive(move || say::speed(playback.speed.get()));
    view! {
        <div class="transport" class:playing=move || playback.is_playing.get()>
            {step(say::TO_START, Icon("M6 5v14M18 5l-7 7 7 7"), |_| 0)}
            {step(say::PREVIOUS, Icon::BACK, |at| at.saturating_sub(1))}
            <Button label=play icon=Icon::PLAY class="primary icon-only" on_press=move || playback.play_or_pause() />
            {step(say::NEXT, Icon::FORWARD, |at| at + 1)}
            {step(say::TO_END, Icon("M18 5v14M6 5l7 7-7 7"), |_| usize::MAX)}
            <span role="timer" aria-label=common::TIME>{move || records::stopwatch(playback.ms.get())}</span>
            <Button label=speed class="quiet" on_press=move || playback.change_speed() />
        </div>
    }
    .into_any()
}
