//! The ways from an ended game to the next.

use super::controller::Controller;
use super::remembered;
use crate::platform::events::{intercept, is_within};
use crate::platform::subscription::Lasting;
use crate::platform::time;
use crate::ui::Button;
use crate::ui::messages::result as say;
use leptos::prelude::*;
use minesweeper::Level;
use records::Slot;
use session::{Event, NextStep, PlayState, Target};
use web_sys::{KeyboardEvent, MouseEvent};

/// A press this soon after the end was meant for the game.
const TOO_SOON_MS: f64 = 500.0;
const MIDDLE_BUTTON: i16 = 1;

/// The step that suits the player, and Play again too if that is something else.
#[component]
pub fn NextButtons(controller: Controller, step: Lasting<NextStep>) -> impl IntoView {
    let is_daily = matches!(controller.attempt.get().slot, Slot::Daily(_));
    let take = move |step| match step {
        NextStep::Again => controller.send(Event::NewGame),
        NextStep::Retry => controller.send(Event::Retry),
        NextStep::Medium => controller.choose(Target::for_level(Level::MEDIUM, remembered::rules())),
        NextStep::Hard => controller.choose(Target::for_level(Level::HARD, remembered::rules())),
        NextStep::Daily => controller.choose(Target::Daily(time::today())),
    };
    let button = move |step, class: &'static str| {
        let label = match step {
            NextStep::Again => say::PLAY_AGAIN,
            NextStep::Retry => say::TRY_AGAIN,
            NextStep::Medium => say::PLAY_MEDIUM,
            NextStep::Hard => say::PLAY_HARD,
            NextStep::Daily => say::PLAY_DAILY,
        };
        view! { <Button label class on_press=controller.view.then_focus(move || take(step)) /> }
    };
    match (is_daily, controller.state.get()) {
        (false, _) => restart_from_board(move || take(NextStep::Again)),
        (true, PlayState::Lost) => restart_from_board(move || take(NextStep::Retry)),
        (true, _) => {}
    }
    move || {
        let step = step.get();
        let has_both = step != NextStep::Again && !is_daily;
        view! {
            {button(step, if has_both { "primary suggested" } else { "primary" })}
            {has_both.then(|| button(NextStep::Again, ""))}
        }
    }
}

/// By Space, Enter or the middle button. The board doesn't hear that press, which would be a move in the new game.
fn restart_from_board(restart: impl Fn() + Copy + 'static) {
    let ended = time::now();
    let on_press = move |event: &web_sys::Event| {
        if is_within(event.target(), ".port") && time::now() - ended > TOO_SOON_MS {
            event.prevent_default();
            event.stop_propagation();
            restart();
        }
    };
    intercept("keydown", move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") && !event.repeat() {
            on_press(&event);
        }
    });
    intercept("pointerdown", move |event: MouseEvent| {
        if event.button() == MIDDLE_BUTTON {
            on_press(&event);
        }
    });
}
