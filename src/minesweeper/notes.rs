//! What stands beside the board: the result, a wait, a hint, or a word on how to play.

use super::controller::{Controller, Pick};
use super::extra::{DelayedExtra, Extra};
use super::remembered;
use crate::ui::lazy::Component;
use crate::ui::messages::{common, minesweeper as say};
use crate::ui::{Key, settings};
use leptos::prelude::*;
use records::{Attempt, Id, Origin, Slot};
use session::PlayState;

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Outcome(Id),
    Search,
    Judging,
    Hint,
    Words,
}

#[component]
pub fn Notes(controller: Controller) -> impl IntoView {
    let shown = Memo::new(move |_| match controller.state.get() {
        state if state.is_over() => Shown::Outcome(controller.attempt.get().id),
        _ if controller.search.get().is_some() => Shown::Search,
        _ if controller.is_judging.get() => Shown::Judging,
        state if !state.hides_board() && controller.coach.story().is_some() => Shown::Hint,
        _ => Shown::Words,
    });
    let content = move || {
        let view: Pick<Component> = match shown.get() {
            Shown::Outcome(_) => |extras| extras.outcome,
            Shown::Search => |extras| extras.search,
            Shown::Judging => |extras| extras.judging,
            Shown::Hint => |extras| extras.hint_panel,
            Shown::Words => return view! { <Words controller /> }.into_any(),
        };
        view! { <Extra view /> }.into_any()
    };
    view! { <div class="notes">{content}</div> }
}

#[component]
fn Words(controller: Controller) -> impl IntoView {
    let remark = move || controller.note.get().or(controller.is_estimating().then_some(say::ESTIMATES));
    // The styles hide the tip while anything stands before it, which is quicker than making it anew in every game.
    view! {
        {move || remark().map(|text| view! { <p class="note lesson">{text}</p> })}
        <Tip controller />
    }
}

#[component]
fn Tip(controller: Controller) -> impl IntoView {
    let tip = |usual: Key, in_flag_mode: Key| {
        move || match settings::FLAG_MODE.is_on() {
            true => in_flag_mode.to_string(),
            false if remembered::needs_tip() => usual.to_string(),
            false => String::new(),
        }
    };
    let controls = move || {
        view! {
            <p class="for-mouse">{tip(say::TIP_MOUSE, say::TIP_FLAG_MODE_MOUSE)}</p>
            <p class="for-touch">{tip(say::TIP_TOUCH, say::TIP_FLAG_MODE)}</p>
        }
    };
    view! {
        <div class="tip soft">
            <DelayedExtra view=|extras| extras.lesson_offer />
            <Show when=move || controller.attempt.get().mode.no_luck fallback=controls>
                <Extra view=|extras| extras.no_luck_tip />
            </Show>
        </div>
    }
}

/// What help would cost the game, if anything.
pub fn warning(controller: Controller) -> String {
    let (attempt, state) = (controller.attempt.get(), controller.state.get());
    let warning = if state == PlayState::Elsewhere || state.is_over() {
        None
    } else if attempt.counts() {
        Some(say::WILL_BE_PRACTICE)
    } else {
        (attempt.origin == Origin::Daily && !attempt.aided && is_on_its_day(controller)).then_some(say::FLAWLESS_RULE)
    };
    warning.map(|text| text.to_string()).unwrap_or_default()
}

/// Whether the game is a daily that was begun on its date, or still can be.
fn is_on_its_day(controller: Controller) -> bool {
    let Attempt { slot, begun, .. } = controller.attempt.get();
    begun.map_or_else(
        || controller.state.get().is_over() || slot == Slot::Daily(controller.today.get()),
        |day| slot == Slot::Daily(day),
    )
}

/// Says so when the game won't count, or isn't played by the rules that were asked for.
#[component]
pub fn Tags(controller: Controller) -> impl IntoView {
    move || {
        let attempt @ Attempt { slot, mode, .. } = controller.attempt.get();
        let standing = match slot {
            Slot::Daily(_) if !is_on_its_day(controller) => Some(say::NOT_FOR_STREAK),
            Slot::Daily(_) => attempt.is_practice().then_some(say::ANOTHER_TRY),
            _ => attempt.is_practice().then_some(common::PRACTICE),
        };
        let is_level = !matches!(slot, Slot::Link | Slot::Daily(_));
        let other_rules = (is_level && slot.rules() != remembered::rules()).then_some(say::OTHER_RULES);
        let instead = match slot.rules() {
            asked if asked.deal != mode.deal => Some(common::CLASSIC),
            asked if asked.grade != mode.grade => Some(say::ANY_LOGIC),
            asked => (asked != mode).then_some(say::ORDINARY_BOARD),
        };
        let tags = [standing, instead.or(other_rules)];
        tags.into_iter().flatten().map(|tag| view! { <span class="tag">{tag}</span> }).collect_view()
    }
}
