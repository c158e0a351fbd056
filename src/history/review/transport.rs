//! The buttons that play and step, and the game's clock.

use super::playback::{Playback, SPEEDS};
use crate::platform::intl::Style;
use crate::ui::messages::{common, viewer as say};
use crate::ui::{Button, Icon, Key, Message, Value, figures};
use leptos::prelude::*;

pub fn transport(playback: Playback) -> AnyView {
    let step = |label: Key, icon, target: fn(usize) -> usize| {
        let destination = move || target(playback.at()).min(playback.length());
        let disabled = Signal::derive(move || destination() == playback.at());
        view! { <Button label icon class="quiet icon-only" disabled on_press=move || playback.go_to(destination()) /> }
            .into_any()
    };
    let play = Signal::derive(move || Message::from(if playback.is_playing.get() { common::PAUSE } else { say::PLAY }));
    let option = |(place, speed): (usize, f64)| view! { <option value=place selected=speed == 1.0>{say::times(Value::Figure(speed, Style::Number))}</option> };
    let choose = move |event| {
        let place = event_target_value(&event).parse().unwrap_or(0);
        playback.set_speed(SPEEDS[place]);
    };
    view! {
        <div class="transport row wrap" class:playing=move || playback.is_playing.get()>
            {step(say::TO_START, Icon("M6 5v14M18 5l-7 7 7 7"), |_| 0)}
            {step(say::PREVIOUS, Icon::BACK, |at| at.saturating_sub(1))}
            <Button label=play icon=Icon::PLAY class="primary icon-only" on_press=move || playback.play_or_pause() />
            {step(say::NEXT, Icon::FORWARD, |at| at + 1)}
            {step(say::TO_END, Icon("M18 5v14M6 5l7 7-7 7"), |_| usize::MAX)}
            <span role="timer" aria-label=common::TIME>{move || figures::time(playback.ms.get())}</span>
            <select aria-label=say::SPEED on:change=choose>{SPEEDS.into_iter().enumerate().map(option).collect_view()}</select>
        </div>
    }
    .into_any()
}
