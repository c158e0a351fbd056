//! Lessons, puzzles, and the player's own mistakes.

mod course;
mod desk;
mod lesson;
mod mistakes;
mod overview;
mod puzzles;
mod report;
mod safe_move;
mod trainer;

use crate::platform::address::Address;
use crate::ui::messages::learn as say;
use crate::ui::{Alert, Message};
use learning::{Lesson, Series};
use leptos::prelude::*;
use minesweeper::solver::Pattern;
use records::Id;

#[derive(Clone, PartialEq)]
enum Screen {
    /// With what is wrong with the address, if anything.
    Overview(Option<Message>),
    Lesson(Lesson),
    Puzzles(Series),
    Mistakes,
    /// The position before a game's losing move.
    SafeMove(Id),
}

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let screen = Memo::new(move |_| screen(address));
    move || match screen.get() {
        Screen::Overview(fault) => view! {
            {fault.map(|text| view! { <Alert text on_dismiss=move || address.replace("learn/") /> })}
            <overview::Overview />
        }
        .into_any(),
        Screen::Lesson(lesson) => view! { <lesson::LessonPage lesson /> }.into_any(),
        Screen::Puzzles(series) => view! { <puzzles::Puzzles series /> }.into_any(),
        Screen::Mistakes => view! { <mistakes::Mistakes /> }.into_any(),
        Screen::SafeMove(id) => view! { <safe_move::SafeMove id /> }.into_any(),
    }
}

fn screen(address: Address) -> Screen {
    let (name, found) = if let Some(name) = address.parameter("lesson") {
        ("lesson", Lesson::named(&name).map(Screen::Lesson))
    } else if let Some(name) = address.parameter("puzzle") {
        let screen = match name.as_str() {
            "rated" => Some(Screen::Puzzles(Series::Rated)),
            "run" => Some(Screen::Puzzles(Series::Run)),
            "mistakes" => Some(Screen::Mistakes),
            name => Pattern::from_name(name).map(|pattern| Screen::Puzzles(Series::Pattern(pattern))),
        };
        ("puzzle", screen)
    } else if let Some(id) = address.parameter("game") {
        ("game", id.parse().ok().map(Screen::SafeMove))
    } else {
        return Screen::Overview(None);
    };
    found.unwrap_or_else(|| Screen::Overview(Some(say::bad_address(name))))
}
