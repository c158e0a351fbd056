//! The screen on which a board is played to its end.

use super::desk::Head;
use super::look_alike::LookAlike;
use super::player::Player;
use super::rewards;
use crate::board::{Board, Highlight, Navigator, TileSource};
use crate::coach::{Coach, Panel};
use crate::platform::events::listen;
use crate::platform::keys::Key;
use crate::ui::messages::{self, board, common, journey as say, learn};
use crate::ui::shortcuts::Command;
use crate::ui::{Action, Button, Icon, Message, Value, dialog, settings};
use cards::Animal;
use learning::{Attempt, Topic};
use leptos::prelude::*;
use minesweeper::journey;
use web_sys::KeyboardEvent;

/// Its children say where the player stands.
#[component]
pub fn WholeBoard(
    player: Player,
    title: Message,
    /// What is said when there is nothing else to say.
    #[prop(into)]
    tip: Signal<Message>,
    /// What is said of a win.
    #[prop(into)]
    praise: Signal<Message>,
    /// The card that the win gave.
    #[prop(into)]
    prize: Signal<Option<Animal>>,
    /// The way on after a win.
    #[prop(into)]
    label: Signal<Message>,
    #[prop(into)] go_on: Action,
    children: Children,
) -> impl IntoView {
    let Player { attempt, lesson, remark, is_won, coach: coach @ Coach { view, .. }, .. } = player;
    let tiles = TileSource::within(attempt, |attempt| attempt.game());
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let key = Key::of(&event);
        let is_plain = !key.alt && !key.control && !event.repeat();
        untrack(|| {
            if is_plain && Command::of(&key) == Some(Command::Hint) && !dialog::is_any_open() {
                player.hint();
            }
        });
    });

    // There are none while the coach explains, except on a mistake.
    let words = Memo::new(move |_| match remark.get() {
        _ if is_won.get() => Some(Message::from(say::WON).then(praise.get())),
        Some(remark) => Some(remark.words),
        None if coach.story().is_some() => None,
        None if player.untaught.get().is_some() => player.lesson_words().or(Some(say::SOMETHING_NEW.into())),
        None => player.lesson_words().or_else(|| Some(tip.get())),
    });
    let mood = Memo::new(move |_| match remark.get() {
        _ if is_won.get() => "won",
        Some(remark) if remark.is_mistake => "wrong",
        None if lesson.read().page().is_none() => "",
        _ => "teaching",
    });
    let speech = move || {
        let words = words.get()?;
        let picture = match (prize.get(), is_won.get() && player.board.is_some()) {
            (Some(animal), true) => rewards::portrait(animal, "journey-card"),
            (None, true) => rewards::stars(attempt.read_untracked().stars()),
            _ => rewards::portrait(Animal::Owl, "journey-owl"),
        };
        Some(view! { <div class=format!("journey-speech row {}", mood.get())>{picture} <p>{words}</p></div> })
    };
    let status = move || {
        let is_lesson_hidden = remark.read().is_some() || coach.story().is_some();
        let marks = if is_lesson_hidden { Vec::new() } else { player.lesson_marks() };
        let marks = marks.into_iter().map(|(tile, mark)| match mark {
            Highlight::Mine => say::spoken(board::proved_mine(view.place(tile))).into(),
            Highlight::Safe => say::spoken(board::proved_safe(view.place(tile))).into(),
            _ => say::spoken(board::highlighted(view.place(tile))).into(),
        });
        let all = words.get().map(Value::from).into_iter().chain(coach.spoken()).chain(marks);
        let line = player.said.get().or_else(|| all.reduce(|first, next| common::sentences(first, next).into()));
        line.map(|line| line.to_string())
    };

    // One button in one place does whatever comes next.
    let is_ready = move || is_won.get() || player.awaits_next();
    let label = move || match lesson.read().page() {
        _ if is_won.get() => label.get(),
        _ if player.awaits_next() => learn::NEXT.into(),
        Some(page) if page.topic == Topic::YourTurn && !page.safe.is_empty() && coach.story().is_none() => {
            say::WHY.into()
        }
        _ => messages::minesweeper::HINT.into(),
    };
    let press = move || match is_won.get() {
        true => go_on.run(),
        false if player.awaits_next() => player.next(),
        false => player.hint(),
    };
    let start_again = move || {
        let link = player.board.map_or(attempt.read().link(), |board| board.link());
        player.start(Attempt::new(link));
    };
    // Flags come with the second board.
    let flag_mode = settings::FLAG_MODE;
    let has_flags = player.board != Some(journey::Board::FIRST) || flag_mode.is_on();
    view! {
        <div class="desk whole board-page" class:narrow=move || attempt.read().game().size().width() <= 16>
            <Head title mines_left=move || Some(attempt.read().game().mines_left())>{children()}</Head>
            <div class="desk-board board-area">
                <Board tiles overlay=move || player.overlay() view fills=true on_input=move |input| player.on_input(input) />
            </div>
            <div class="desk-coach">{speech} <Panel coach /></div>
            <div class="desk-buttons wrap">
                <Button label=say::START_AGAIN icon=Icon::RETRY class="icon-only" on_press=start_again />
                {has_flags.then(|| view! {
                    <Button label=flag_mode.label icon=Icon::FLAG pressed=move || flag_mode.is_on() on_press=move || flag_mode.toggle() />
                })}
                <div class="go-on" class:ready=is_ready><Button label on_press=press /></div>
            </div>
            <Navigator view tiles />
            <p role="status" class="visually-hidden">{status}</p>
            {player.board.and_then(|board| board.lesson()).map(|idea| view! { <LookAlike idea open=player.shows_look_alike /> })}
        </div>
    }
}
