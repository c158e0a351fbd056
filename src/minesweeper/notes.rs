//! What stands beside the board: the result, a wait, a hint, or a word on how to play.

use super::board::BoardView;
use super::coach::Coach;
use super::result::ResultCard;
use super::session::{PlayState, Session};
use crate::platform::address::Address;
use crate::platform::store;
use crate::ui::wording::{coach as coaching, common, help, minesweeper as say};
use crate::ui::{Button, Icon, Word, live, when};
use leptos::prelude::*;
use minesweeper::Status;
use records::{Entry, Mode};

#[derive(Clone, Copy)]
enum Note {
    Result,
    Choice,
    Wait,
    Text,
}

#[component]
pub fn Notes(session: Session, coach: Coach, view: BoardView, aside: RwSignal<Option<(u32, Word)>>) -> impl IntoView {
    let address = Address::of_page();
    let act = move |action: fn(Session)| view.then_focus(move || action(session));
    let note = move || match session.search.read().as_ref().map(|search| search.progress) {
        _ if session.state.get().is_over() => Note::Result,
        Some(None) => Note::Choice,
        Some(Some(_)) => Note::Wait,
        None => Note::Text,
    };
    let key = Memo::new(move |_| match note() {
        Note::Result => session.attempt.read().id.to_string(),
        other => (other as u32).to_string(),
    });
    let aside_now =
        move || aside.get().filter(|aside| aside.0 == session.position.get()).map(|aside| String::from(aside.1));
    let text = Memo::new(move |_| {
        let is_ready = session.game.read().status() == Status::Ready;
        let lesson = coach.lesson().filter(|_| !session.state.get().hides_board()).map(|lesson| lesson.text);
        let caveat = || coach.is_estimating().then(|| coaching::ESTIMATES.into());
        let first = || {
            (is_ready && session.said.read().starts_with(coaching::FIRST_IS_SAFE.get()))
                .then(|| coaching::FIRST_IS_SAFE.into())
        };
        lesson.or_else(aside_now).or_else(caveat).or_else(first).unwrap_or_default()
    });

    let result = move |entry: Entry| {
        let Some(result) = entry.mine_result().cloned() else { return ().into_any() };
        let (is_best, id) = (RwSignal::new(false), entry.id);
        session.tasks.spawn(async move {
            if entry.counts()
                && session.state.get_untracked() == PlayState::Won
                && records::is_new_best(&entry, &store::results().await.entries)
            {
                is_best.try_set(true);
            }
        });
        let undo = move || view! { <Button label=say::UNDO icon=Icon::UNDO on_press=act(Session::undo) /> }.into_any();
        let reveal = move || {
            let on_press = view.then_focus(move || coach.show_all_mines());
            view! { <Button label=say::SHOW_MINES on_press /> }.into_any()
        };
        let is_lost = move || session.state.get() == PlayState::Lost;
        view! {
            <ResultCard result is_best>
                <p class=if untrack(is_lost) { "verdict lost" } else { "verdict" }>
                    {live(move || text.get())}
                </p>
                <div class="buttons">
                    {when(is_lost, undo)}
                    <Button label=common::REVIEW icon=Icon::REVIEW on_press=move || address.go(&format!("history/?game={id}")) />
                    {when(move || coach.hides_mines(), reveal)}
                    {tags(session)}
                </div>
            </ResultCard>
        }
        .into_any()
    };
    let choice = move || {
        let fewer = session.thinner_level().map_or(().into_any(), |level| {
            let label = move || say::FEWER_MINES.with(&[&level.mines()]);
            view! { <Button label on_press=act(Session::search_thinner) /> }.into_any()
        });
        view! {
            <div class="note surface">
                <p>{say::NO_BOARD_YET}</p>
                <div class="buttons">
                    <Button label=say::KEEP_TRYING on_press=act(Session::search_on) />
                    {fewer}
                    <Button label=say::PLAY_CLASSIC on_press=act(Session::settle_for_classic) />
                </div>
            </div>
        }
        .into_any()
    };
    let wait = move || {
        let percent = move || {
            session
                .search
                .read()
                .as_ref()
                .and_then(|search| search.progress)
                .map(|percent| u32::from(percent).to_string())
        };
        view! {
            <div class="note wait surface">
                <label>{say::FINDING} <progress max="100" value=percent /></label>
                <Button label=common::CANCEL on_press=act(Session::cancel_search) />
            </div>
        }
        .into_any()
    };
    let offer =
        move || view! { <Button label=say::BRING_BACK icon=Icon::UNDO on_press=act(Session::bring_back) /> }.into_any();
    let words = move || {
        let is_quiet = move || text.read().is_empty();
        let has_replaced = move || !session.replaced.read().is_empty();
        let tip = move || {
            view! {
                <p class="tip soft">
                    <span class="for-mouse">{help::TIP_MOUSE}</span>
                    <span class="for-touch">{help::TIP_TOUCH}</span>
                </p>
            }
            .into_any()
        };
        view! {
            {when(move || !is_quiet(), move || view! { <p class="note lesson">{live(move || text.get())}</p> }.into_any())}
            {when(move || is_quiet() && has_replaced(), offer)}
            {when(move || is_quiet() && !has_replaced(), tip)}
            {when(move || coach.lesson().is_none(), move || tags(session))}
        }
        .into_any()
    };
    let shown = move || {
        key.read();
        untrack(|| match note() {
            Note::Result => session.result.get().map_or(().into_any(), result),
            Note::Choice => choice(),
            Note::Wait => wait(),
            Note::Text => words(),
        })
    };
    view! { <div class="notes">{live(shown)}</div> }
}

/// Says so when the game won't count, or isn't the no-guess one that was asked for.
fn tags(session: Session) -> AnyView {
    let tag = move |word: Word, applies: fn(&records::Attempt) -> bool| {
        when(move || applies(&session.attempt.read()), move || view! { <span class="tag">{word}</span> }.into_any())
    };
    vec![
        tag(common::PRACTICE, |attempt| {
            !attempt.counts() && (attempt.origin != records::Origin::Daily || attempt.aided)
        }),
        tag(common::CLASSIC, |attempt| attempt.mode == Mode::Classic && attempt.slot.mode() == Mode::NoGuess),
    ]
    .into_any()
}
