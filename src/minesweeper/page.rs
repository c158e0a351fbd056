//! The page: its parts put together, its address followed, and its keys.

use super::board::{Board, BoardView, Input, Navigator, with_key};
use super::coach::Coach;
use super::custom_form::CustomForm;
use super::daily_bar::DailyBar;
use super::explanations;
use super::gestures::GameKey;
use super::help::Help;
use super::level_picker::LevelPicker;
use super::notes::Notes;
use super::panel::Panel;
use super::session::{PlayState, Session};
use super::tools::Tools;
use super::wanted::{self, Wanted};
use crate::platform::address::Address;
use crate::platform::time;
use crate::ui::wording::{common, minesweeper as say};
use crate::ui::{Alert, Button, Icon, dialog, effect, live, when};
use leptos::prelude::*;
use records::Slot;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let session = Session::start(address);
    let fault = RwSignal::new(String::new());
    effect(move || {
        address.track();
        if address.is_leaving() {
            return;
        }
        untrack(|| {
            let (wanted, faults) = Wanted::read(&|name| address.parameter(name), &address.fragment(), time::today());
            let is_own = session.state.get() != PlayState::Loading && wanted == session.on_show();
            if !(is_own && faults.is_empty()) {
                fault.set(faults.join(" "));
            }
            if !(is_own && address.is(&wanted.address())) {
                session.open(wanted);
            }
        });
    });
    let game = move || view! { <Game session fault /> }.into_any();
    view! {
        <h1 class="visually-hidden">{common::MINESWEEPER}</h1>
        {when(move || session.state.get() != PlayState::Loading, game)}
    }
}

#[component]
fn Game(session: Session, fault: RwSignal<String>) -> impl IntoView {
    let view = BoardView::default();
    let coach = Coach::new(session, view);
    let (help_is_open, aside) = (RwSignal::new(false), RwSignal::new(None));
    let (game, state) = (session.game, session.state);

    let is_narrow = Memo::new(move |_| game.read().size().width() <= 16);

    let on_input = move |input| match input {
        Input::Play(gesture, point) => session.gesture(gesture, point),
        Input::ReadAround(_) if state.get().hides_board() => {}
        Input::ReadAround(point) => {
            let game = game.read();
            let face = |point| if coach.hides_mines() { game.tile(point).face() } else { game.face(point) };
            session.say(explanations::surroundings(point, &game, view, &face));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        let is_busy = target.is_some_and(|input| input.type_() != "checkbox") || untrack(dialog::is_any_open);
        let Some(key) = with_key(&event, |key| key.in_game()).filter(|_| !is_busy) else { return };
        event.prevent_default();
        match key {
            _ if event.repeat() => {}
            GameKey::NewGame => {
                // The focus may be on a button of the result, which is about to go.
                view.take_focus();
                session.new_game();
            }
            GameKey::Pause => session.toggle_pause(),
            GameKey::Hint => coach.hint(),
            GameKey::Help => help_is_open.set(true),
        }
    };
    let alert = move || match fault.get() {
        text if text.is_empty() => ().into_any(),
        text => view! { <Alert text on_dismiss=view.then_focus(move || fault.set(String::new())) /> }.into_any(),
    };
    view! {
        <div class=move || if is_narrow.get() { "game narrow" } else { "game" }.to_owned() on:keydown=on_key>
            <div class="choices">{live(alert)} <Choices session view fault /></div>
            <Panel
                game
                state
                ms=session.stopwatch.shown_ms
                on_new_game=move || session.new_game()
                on_retry=move || session.retry()
                on_pause=move || session.toggle_pause()
            />
            <div class="field-room">
                <Board game overlay=move || coach.overlay() view on_input />
                {when(move || state.get().hides_board(), move || view! { <Cover session view /> }.into_any())}
            </div>
            <div class="side">
                <Notes session coach view aside />
                <Navigator view game touched=session.touched paused=move || state.get().hides_board() />
                <Tools session coach help_is_open aside />
            </div>
            <p role="status" class="visually-hidden">{live(move || session.said.get())}</p>
            <Help open=help_is_open />
        </div>
    }
}

#[component]
fn Choices(session: Session, view: BoardView, fault: RwSignal<String>) -> impl IntoView {
    let form_is_open = RwSignal::new(false);
    let slot = move || session.attempt.read().slot;
    let choose = move |wanted| {
        form_is_open.set(false);
        fault.set(String::new());
        session.open(wanted);
    };
    let on_custom = move || {
        form_is_open.set(!form_is_open.get());
        session.resume_custom();
    };
    let form = move || {
        let on_level = move |level| {
            view.take_focus();
            choose(Wanted::Level(Slot::Custom(wanted::last_mode()), level));
        };
        let on_close = view.then_focus(move || form_is_open.set(false));
        view! { <CustomForm last=wanted::last_custom() on_level=Rc::new(on_level) on_close /> }.into_any()
    };
    view! {
        <LevelPicker
            on_show=Signal::derive(slot)
            on_level=Rc::new(move |slot| choose(Wanted::in_slot(slot)))
            on_custom
            on_daily=move || choose(Wanted::Daily(time::today()))
        />
        {when(move || form_is_open.get(), form)}
        {when(move || matches!(slot(), Slot::Daily(_)), move || view! { <DailyBar session /> }.into_any())}
    }
}

/// Over the board while it is hidden.
#[component]
fn Cover(session: Session, view: BoardView) -> impl IntoView {
    let is_elsewhere = move || session.state.get() == PlayState::Elsewhere;
    let card = move || {
        if is_elsewhere() {
            let on_press = view.then_focus(move || session.play_here());
            view! {
                <p>{say::ELSEWHERE}</p>
                <Button label=say::PLAY_HERE class="primary" on_press />
            }
            .into_any()
        } else {
            view! {
                {Icon::PLAY.view()}
                <h2>{common::PAUSED}</h2>
                <p class="soft">{say::PRESS_TO_RESUME}</p>
            }
            .into_any()
        }
    };
    // A large target for pointers; the panel has the button for everyone else.
    let resume = move |_| {
        if !untrack(is_elsewhere) {
            view.take_focus();
            view.ignore_double_click();
            session.toggle_pause();
        }
    };
    view! {
        <div class="cover" on:click=resume>
            <div class="surface">{live(card)}</div>
        </div>
    }
}
