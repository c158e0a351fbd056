//! The screen on which any exercise is done.

use super::trainer::Trainer;
use crate::board::{Board, Navigator, Tiles};
use crate::coach::{Coach, Panel};
use crate::ui::messages::{common, learn as say, minesweeper};
use crate::ui::{Action, Button, Icon, Message, Value, settings};
use leptos::prelude::*;

#[component]
pub fn Desk(
    trainer: Trainer,
    #[prop(into)] title: Signal<Message>,
    /// Where the player stands: a rating or a count.
    #[prop(into)]
    standing: Signal<Option<Message>>,
    #[prop(into)] task: Signal<Message>,
    /// One button in one place is Show me until then, and afterwards the way on.
    #[prop(into)]
    can_go_on: Signal<bool>,
    #[prop(into)] label: Signal<Message>,
    #[prop(into)] go_on: Action,
) -> impl IntoView {
    let Trainer { shown, feedback, flag_mode, coach: coach @ Coach { view, .. }, .. } = trainer;
    let is_ready = Memo::new(move |_| trainer.is_ready());
    // The board comes onto the page after its first exercise has started.
    Effect::new(move || {
        if view.is_shown() {
            untrack(|| trainer.bring_into_view());
        }
    });
    let words = move || feedback.get().map_or_else(|| task.get(), |feedback| feedback.words);
    let is = move |right: bool| feedback.read().as_ref().is_some_and(|feedback| feedback.is_right == right);
    let status = move || {
        let line = coach.spoken().into_iter().fold(words(), common::sentences);
        trainer.read_out.get().unwrap_or(line).to_string()
    };
    let mines_left = move || shown.read().0.as_ref().map(|exercise| exercise.mines_left());
    let label = move || if can_go_on.get() { label.get() } else { say::SHOW_ME.into() };
    let press = move || if can_go_on.get() { go_on.run() } else { trainer.show_me() };
    view! {
        <div class="desk board-page" class:narrow=move || shown.read().size().width() <= 16>
            <Head title mines_left>{move || standing.get().map(|standing| standing.to_string())}</Head>
            <p class="desk-task" class:right=move || is(true) class:wrong=move || is(false)>{move || words().to_string()}</p>
            <div class="desk-board board-area">
                <Show when=move || is_ready.get()>
                    <Board tiles=shown overlay=move || trainer.overlay() view fills=true on_input=move |input| trainer.on_input(input) />
                </Show>
            </div>
            <div class="desk-coach"><Panel coach /></div>
            <div class="desk-buttons wrap">
                <Button label=settings::FLAG_MODE.label icon=Icon::FLAG pressed=flag_mode on_press=move || flag_mode.set(!flag_mode.get()) />
                <div class="go-on" class:ready=can_go_on><Button label disabled=move || !trainer.is_ready() on_press=press /></div>
            </div>
            <Navigator view tiles=shown />
            <p role="status" class="visually-hidden">{status}</p>
        </div>
    }
}

/// Its children say where the player stands.
#[component]
pub fn Head(
    #[prop(into)] title: Signal<Message>,
    #[prop(into)] mines_left: Signal<Option<i32>>,
    children: Children,
) -> impl IntoView {
    let mines_left = move || mines_left.get().map(|left| Value::from(left).to_string());
    view! {
        <div class="desk-head row wrap">
            <a href="learn/" class="button quiet icon-only">{Icon::BACK.view()} <span>{say::BACK}</span></a>
            <h1>{move || title.get().to_string()}</h1>
            <p class="desk-standing">{children()}</p>
            <p class="desk-mines row" role="group" aria-label=minesweeper::MINES_LEFT>{Icon::FLAG.view()} {mines_left}</p>
        </div>
    }
}

/// In place of an exercise, with the way back.
#[component]
pub fn Nothing(#[prop(into)] title: Message, #[prop(into)] why: Message) -> impl IntoView {
    view! {
        <div class="learn-nothing surface stack">
            <h1>{title}</h1>
            <p role="status">{why}</p>
            <a href="learn/" class="button primary">{say::BACK}</a>
        </div>
    }
}

/// Explains the answer as soon as one is given: the player's own tile if it is right, and the way to one if not.
pub fn explain_answers(trainer: Trainer) {
    Effect::new(move || match trainer.feedback.get() {
        Some(feedback) if feedback.is_right => trainer.explain_answer(),
        Some(_) => trainer.guide(),
        None => {}
    });
}
